package dev.sightline.ui.commands;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.tune.TunableField;
import dev.sightline.analysis.tune.TunedValue;
import dev.sightline.overlay.Selection;
import dev.sightline.scene.Check;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Phrases;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Pins and removes checks, and applies suggested values. Each is one undo step. */
public final class CheckCommands {
    private final Workspace workspace;

    public CheckCommands(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Pins what a sensor's last scan saw of a target, on one tick. */
    public void pinSight(Selection.SensorTargetPair pair, boolean seen, int tick) {
        Check check = Check.of(
                        pair.observer() + (seen ? "-sees-" : "-misses-") + pair.target() + "-at-" + tick,
                        seen ? Check.Type.SEES : Check.Type.HIDDEN)
                .with(Check.OBSERVER, pair.observer())
                .with(Check.TARGET, pair.target())
                .with(Check.FROM, (long) tick);
        boolean several = workspace
                .document()
                .scene()
                .entity(pair.observer())
                .filter(observer -> observer.sensors().size() > 1)
                .isPresent();
        pin(several ? check.with(Check.SENSOR, pair.sensor()) : check);
    }

    /** Pins whether a listener hears a source on one tick. */
    public void pinHearing(String observer, String source, boolean heard, int tick) {
        pinRange(heard ? Check.Type.HEARS : Check.Type.UNHEARD, Optional.of(observer), source, tick, tick);
    }

    /** Pins whether an alarm raises an observer's level for a target on one tick. */
    public void pinAlarm(String observer, String target, boolean alerted, int tick) {
        pinRange(alerted ? Check.Type.ALERTED : Check.Type.UNALERTED, Optional.of(observer), target, tick, tick);
    }

    /** Pins a check on a range of ticks, under an id that reads as what it says. */
    public void pinRange(Check.Type type, Optional<String> observer, String target, int from, int to) {
        String keyword = ValueType.Choice.keyword(type);
        String id = switch (type) {
            case SEES, HEARS -> observer.orElse("someone") + "-" + keyword + "-" + target;
            case ALERTED, UNALERTED -> observer.orElse("guards") + "-" + keyword + "-to-" + target;
            case HIDDEN ->
                target + "-hidden" + observer.map(name -> "-from-" + name).orElse("");
            default ->
                target + "-" + keyword + observer.map(name -> "-by-" + name).orElse("");
        };
        Check ranged = Check.of(id + (from == to ? "-at-" + from : ""), type)
                .with(Check.TARGET, target)
                .with(Check.FROM, (long) from);
        Check check = from == to ? ranged : ranged.with(Check.TO, (long) to);
        pin(observer.map(name -> check.with(Check.OBSERVER, name)).orElse(check));
    }

    /** Adds a check, under another id if its own is taken, unless the scene has one that says the same. */
    public void pin(Check check) {
        List<Check> checks = workspace.document().scene().get(Scene.CHECKS);
        Optional<Check> same = checks.stream()
                .filter(other -> other.with(Check.ID, check.id()).equals(check))
                .findFirst();
        String id = Phrases.uniqueName(
                check.id(), name -> checks.stream().anyMatch(other -> other.id().equals(name)));
        if (same.isPresent()) {
            workspace
                    .noticeProperty()
                    .set("That is pinned already, as "
                            + Phrases.quote(same.get().id()) + ".");
        } else if (workspace.tryEdit(
                "Pin check",
                scene -> scene.with(
                        Scene.CHECKS,
                        Stream.concat(checks.stream(), Stream.of(check.with(Check.ID, id)))
                                .toList()))) {
            workspace
                    .noticeProperty()
                    .set("Pinned " + Phrases.quote(id) + ". It is in the Checks tab, and reruns after every edit.");
        }
    }

    public void unpin(Check check) {
        workspace.tryEdit(
                "Remove check",
                scene -> scene.with(
                        Scene.CHECKS,
                        scene.get(Scene.CHECKS).stream()
                                .filter(other -> !other.id().equals(check.id()))
                                .toList()));
    }

    /** Finds a sensor as it was authored. The copy in a scan may have its range extended to the lose-sight distance. */
    public static Optional<Sensor> authoredSensor(SensorName name, Scene scene) {
        return scene.entity(name.observer()).stream()
                .flatMap(entity -> entity.sensors().stream())
                .filter(sensor -> sensor.id().equals(name.sensor()))
                .findFirst();
    }

    public static Optional<TunedValue> tunedValue(SensorName name, TunableField tunable, Level level) {
        return authoredSensor(name, level.scene())
                .flatMap(sensor -> tunable.valueIn(level, level.indexOf(name.observer()), sensor));
    }

    public void setField(SensorName sensor, TunableField tunable, double value) {
        tunedValue(sensor, tunable, workspace.snapshot().level())
                .ifPresent(tuned -> workspace.tryEdit(tunable.label(), scene -> tuned.set(scene, value)));
    }
}
