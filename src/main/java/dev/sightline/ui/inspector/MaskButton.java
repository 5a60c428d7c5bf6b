package dev.sightline.ui.inspector;

import dev.sightline.scene.Scene;
import dev.sightline.ui.model.Setting;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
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
        option("Nothing", () -> mask().isEmpty(), on -> List.of());
        option("Everything", this::isEverything, on -> on ? List.of(Scene.EVERY_LAYER) : List.of());
        getItems().add(new SeparatorMenuItem());
        for (String layer : layers) {
            option(
                    layer,
                    () -> has(layer),
                    on -> layers.stream()
                            .filter(other -> other.equals(layer) ? on : has(other))
                            .toList());
        }
        row.onRefresh(() ->
                setText(mask().isEmpty() ? "Nothing" : isEverything() ? "Everything" : String.join(", ", mask())));
    }

    private List<String> mask() {
        return setting.value().orElse(List.of());
    }

    private boolean isEverything() {
        return mask().contains(Scene.EVERY_LAYER);
    }

    private boolean has(String layer) {
        return isEverything() || mask().contains(layer);
    }

    private void option(String name, BooleanSupplier ticked, Function<Boolean, List<String>> maskWhen) {
        CheckBox box = new CheckBox(name);
        box.setMnemonicParsing(false);
        box.setPrefWidth(170);
        box.getStyleClass().add("mask-option");
        box.setOnAction(event -> row.attempt(() -> setting.set(maskWhen.apply(box.isSelected()))));
        row.onRefresh(() -> box.setSelected(ticked.getAsBoolean()));
        getItems().add(new CustomMenuItem(box, false));
    }
}
