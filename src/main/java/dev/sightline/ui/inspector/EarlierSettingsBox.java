package dev.sightline.ui.inspector;

import dev.sightline.scene.EarlierSettings;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SensorLog;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/**
 * Says when a recorded sensor had other values than those that the inspector shows, which are its latest. Once the game
 * has gone, it offers to let those hold on every tick.
 */
final class EarlierSettingsBox extends VBox {
    private static final PseudoClass LATER = PseudoClass.getPseudoClass("later");

    private final Workspace workspace;
    private final GuardParts.SensorSlot slot;
    private final Label text = Controls.styledLabel("", "remark");
    private final Button apply =
            Controls.text("Apply to the whole recording", MaterialDesignH.HISTORY, this::applyToAllTicks);

    private record Changed(Entity observer, Sensor sensor, SensorLog log) {
        int lastChange() {
            List<EarlierSettings> earlier = log.get(SensorLog.EARLIER);
            return earlier.get(earlier.size() - 1).until();
        }
    }

    private EarlierSettingsBox(Workspace workspace, GuardParts.SensorSlot slot) {
        super(4);
        this.workspace = workspace;
        this.slot = slot;
        setId("earlier-settings");
        text.setWrapText(true);
        text.setMinHeight(USE_PREF_SIZE);
        apply.setId("apply-to-recording");
        apply.setTooltip(
                Controls.tooltip(
                        "Forget the earlier values, and judge every tick with those shown. The game’s verdicts stay as they were."));
        apply.managedProperty().bind(apply.visibleProperty());
        managedProperty().bind(visibleProperty());
        getChildren().addAll(text, apply);
    }

    static void addTo(Form form, GuardParts.SensorSlot slot) {
        if (form.scene().has(Scene.LINK)) {
            EarlierSettingsBox box = new EarlierSettingsBox(form.workspace(), slot);
            form.add(box);
            form.onTick(box::refresh);
        }
    }

    private Optional<Changed> changedSensorOf(Entity observer) {
        return observer.sensors().stream()
                .skip(slot.index())
                .findFirst()
                .flatMap(sensor -> SensorLog.find(observer, sensor.id())
                        .filter(log -> !log.get(SensorLog.EARLIER).isEmpty())
                        .map(log -> new Changed(observer, sensor, log)));
    }

    private void refresh() {
        Level level = workspace.snapshot().level();
        Optional<Changed> latest = slot.observers().stream()
                .map(level::indexOf)
                .filter(observer -> observer >= 0)
                .flatMap(observer -> changedSensorOf(level.entity(observer)).stream())
                .max(Comparator.comparingInt(Changed::lastChange));
        setVisible(latest.isPresent());
        apply.setVisible(!workspace.document().isLive());
        latest.ifPresent(this::describe);
    }

    private void describe(Changed changed) {
        int tick = workspace.snapshot().frame().tick();
        // A value that is on its way to the game is not worth a warning.
        boolean isPast = tick < changed.lastChange()
                && !workspace.playback().followingProperty().get();
        String then = isPast ? differences(changed.log().settingsOn(tick, changed.sensor()), changed.sensor()) : "";
        String whose = slot.observers().size() > 1
                ? workspace.nameOf(changed.observer().id())
                : "the game";
        text.setText((then.isEmpty() ? "" : "On this tick " + whose + " had " + then + ". ")
                + "The values shown hold from " + workspace.times().at(changed.lastChange()) + ".");
        text.pseudoClassStateChanged(LATER, !then.isEmpty());
    }

    private static String differences(Sensor then, Sensor now) {
        List<String> values = Sensor.SCHEMA.fields().stream()
                .filter(field -> !then.find(field).equals(now.find(field)))
                .flatMap(field ->
                        then.find(field).map(value -> field.label() + " " + SettingText.of(field, value)).stream())
                .toList();
        return values.isEmpty() ? "" : Phrases.list(values);
    }

    private void applyToAllTicks() {
        workspace.tryEdit(
                "Apply to the whole recording",
                scene -> slot.observersRef()
                        .update(
                                scene,
                                observer -> changedSensorOf(observer)
                                        .map(changed -> observer.with(
                                                Entity.SENSOR_LOGS,
                                                observer.get(Entity.SENSOR_LOGS).stream()
                                                        .map(log -> log.equals(changed.log())
                                                                ? log.without(SensorLog.EARLIER)
                                                                : log)
                                                        .toList()))
                                        .orElse(observer)));
    }
}
