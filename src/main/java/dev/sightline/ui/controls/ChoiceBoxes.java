package dev.sightline.ui.controls;

import java.util.List;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Factories for drop-down lists. */
public final class ChoiceBoxes {
    private ChoiceBoxes() {}

    public static <T> ComboBox<T> of(List<T> options, Function<T, String> label) {
        ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(options));
        box.setConverter(converter(label));
        return box;
    }

    /** Creates a list that shows {@code placeholder} while it has no value. */
    public static <T> ComboBox<T> of(List<T> options, Function<T, String> label, String placeholder) {
        ComboBox<T> box = of(options, label);
        box.setButtonCell(new ListCell<T>() {
            @Override
            protected void updateItem(@Nullable T option, boolean empty) {
                super.updateItem(option, empty);
                setText(option == null ? placeholder : label.apply(option));
            }
        });
        box.setPromptText(placeholder);
        return box;
    }

    /** Creates a display-only converter, for lists that never parse text. */
    public static <T> StringConverter<T> converter(Function<T, String> label) {
        return new StringConverter<T>() {
            @Override
            public String toString(@Nullable T option) {
                return option == null ? "" : label.apply(option);
            }

            @Override
            public @Nullable T fromString(String text) {
                return null;
            }
        };
    }
}
