package dev.sightline.ui.inspector;

import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.ui.model.FieldBinding;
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
    private final FieldBinding<?, List<String>> binding;
    private final FieldRow row;
    private final List<String> layers;

    MaskButton(FieldRow row, FieldBinding<?, List<String>> binding) {
        this.row = row;
        this.binding = binding;
        layers = binding.document().scene().layers();
        setMnemonicParsing(false);
        addOption("Nothing", List::isEmpty, (mask, on) -> List.of());
        addOption("Everything", MaskButton::isEverything, (mask, on) -> on ? List.of(Scene.EVERY_LAYER) : List.of());
        getItems().add(new SeparatorMenuItem());
        for (String layer : layers) {
            addOption(
                    layer,
                    mask -> has(mask, layer),
                    (mask, on) -> layers.stream()
                            .filter(other -> other.equals(layer) ? on : has(mask, other))
                            .toList());
        }
        row.onRefresh(() -> setText(
                binding.isMixed(Set::copyOf)
                        ? "Mixed"
                        : mask().isEmpty() ? "Nothing" : isEverything(mask()) ? "Everything" : layerNames()));
    }

    /** A game's ray usually has every layer but one or two, which are too many to list in the button. */
    private String layerNames() {
        Scene scene = binding.document().scene();
        List<String> others =
                scene.layers().stream().filter(layer -> !mask().contains(layer)).toList();
        boolean isRule = binding.ref()
                .firstIn(scene)
                .filter(part -> part instanceof Sensor sensor && sensor.isRule())
                .isPresent();
        return !isRule || mask().size() <= Math.max(2, others.size())
                ? String.join(", ", mask())
                : others.isEmpty() ? "All " + mask().size() + " layers" : "All but " + String.join(", ", others);
    }

    private List<String> mask() {
        return binding.value().orElse(List.of());
    }

    private static boolean isEverything(List<String> mask) {
        return mask.contains(Scene.EVERY_LAYER);
    }

    private static boolean has(List<String> mask, String layer) {
        return isEverything(mask) || mask.contains(layer);
    }

    /** Adds a checkbox. With several entities selected, it changes only its own layer in each entity's mask. */
    private void addOption(
            String name,
            Predicate<List<String>> isChecked,
            BiFunction<List<String>, Boolean, List<String>> updateMask) {
        CheckBox box = new CheckBox(name);
        box.setMnemonicParsing(false);
        box.setPrefWidth(170);
        box.getStyleClass().add("mask-option");
        box.setOnAction(event -> row.tryEdit(() -> {
            boolean on = box.isSelected();
            binding.previewChange(mask -> updateMask.apply(mask, on));
            binding.commit();
        }));
        row.onRefresh(() -> {
            box.setIndeterminate(binding.isMixed(isChecked::test));
            box.setSelected(!box.isIndeterminate() && isChecked.test(mask()));
        });
        getItems().add(new CustomMenuItem(box, false));
    }
}
