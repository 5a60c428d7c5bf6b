package dev.sightline.ui.analysis;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.ui.controls.ChoiceBoxes;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;

/**
 * A drop-down list whose options are updated from the scene. Its callback fires only when the user chooses an option,
 * and never for those updates.
 */
final class OptionPicker<T> {
    private final ComboBox<T> box;
    private final Function<T, Object> identity;
    private boolean updating;

    /** {@code identity} gives an option's stable key, which does not change when the option is renamed. */
    OptionPicker(String id, Function<T, String> label, Function<T, Object> identity, Runnable onChoice) {
        this.identity = identity;
        box = ChoiceBoxes.of(List.of(), label);
        box.setId(id);
        box.setPrefWidth(140);
        box.setMinWidth(80);
        box.setFocusTraversable(false);
        box.valueProperty().addListener((property, before, now) -> {
            if (!updating) {
                onChoice.run();
            }
        });
    }

    static OptionPicker<AnalysisSubjects.Subject> ofEntities(String id, Runnable onChoice) {
        return new OptionPicker<>(id, AnalysisSubjects.Subject::name, AnalysisSubjects.Subject::id, onChoice);
    }

    static OptionPicker<SensorName> ofSensors(String id, Runnable onChoice) {
        return new OptionPicker<>(id, SensorName::label, name -> List.of(name.observer(), name.sensor()), onChoice);
    }

    ComboBox<T> box() {
        return box;
    }

    Optional<T> value() {
        return Optional.ofNullable(box.getValue());
    }

    /** Replaces the options. It keeps the choice if that is still among them, and otherwise selects the first. */
    void setOptions(List<T> options) {
        Optional<Object> chosen = value().map(identity);
        updating = true;
        if (!options.equals(box.getItems())) {
            box.getItems().setAll(options);
        }
        box.setValue(options.stream()
                .filter(option -> chosen.equals(Optional.of(identity.apply(option))))
                .findFirst()
                .or(() -> options.stream().findFirst())
                .orElse(null));
        updating = false;
    }

    /** Selects the first option that matches, unless the current one does. */
    void prefer(Predicate<T> preferred) {
        updating = true;
        Stream.concat(value().stream(), box.getItems().stream())
                .filter(preferred)
                .findFirst()
                .ifPresent(box::setValue);
        updating = false;
    }
}
