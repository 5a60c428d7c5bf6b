package dev.sightline.ui.inspector;

import dev.sightline.scene.Scene;
import dev.sightline.ui.model.Setting;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;

/** A layer mask as a checklist of the scene's named layers. */
final class MaskButton extends MenuButton {
    private final Setting<?, List<String>> setting;
    private final FieldRow row;
    private final List<String> layers;

    MaskButton(FieldRow row, Setting<?, List<String>> setting) {
        this.row = row;
        this.setting = setting;
        layers = setting.document().scene().layers();
        setMnemonicParsing(false);
        option("Nothing", List::isEmpty, (mask, on) -> List.of());
        option("Everything", MaskButton::isEverything, (mask, on) -> on ? List.of(Scene.EVERY_LAYER) : List.of());
        getItems().add(new SeparatorMenuItem());
        for (String layer : layers) {
            option(
                    layer,
                    mask -> has(mask, layer),
                    (mask, on) -> layers.stream()
                            .filter(other -> other.equals(layer) ? on : has(mask, other))
                            .toList());
        }
        row.onRefresh(() -> setText(
                setting.isMixed(Set::copyOf)
                        ? "Mixed"
                        : mask().isEmpty()
                                ? "Nothing"
                                : isEverything(mask()) ? "Everything" : String.join(", ", mask())));
    }

    private List<String> mask() {
        return setting.value().orElse(List.of());
    }

    private static boolean isEverything(List<String> mask) {
        return mask.contains(Scene.EVERY_LAYER);
    }

    private static boolean has(List<String> mask, String layer) {
        return isEverything(mask) || mask.contains(layer);
    }

    /** Adds a checkbox. With several entities selected, it changes only its own layer in each entity's mask. */
    private void option(
            String name, Predicate<List<String>> ticked, BiFunction<List<String>, Boolean, List<String>> maskWhen) {
        CheckBox box = new CheckBox(name);
        box.setMnemonicParsing(false);
        box.setPrefWidth(170);
        box.getStyleClass().add("mask-option");
        box.setOnAction(event -> row.attempt(() -> {
            boolean on = box.isSelected();
            setting.previewChange(mask -> maskWhen.apply(mask, on));
            setting.commit();
        }));
        row.onRefresh(() -> {
            box.setIndeterminate(setting.isMixed(ticked::test));
            box.setSelected(!box.isIndeterminate() && ticked.test(mask()));
        });
        getItems().add(new CustomMenuItem(box, false));
    }
}
