package dev.sightline.ui.panels;

import dev.sightline.overlay.Selection;
import dev.sightline.replay.Frame;
import dev.sightline.replay.SightingStatus;
import dev.sightline.scene.SensorLog;
import dev.sightline.sim.VerdictComparison;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a linked game last said about one sensor and target, on or before the tick that is shown.
 *
 * @param lookedOn the tick on which it said so
 * @param differs whether that counts as a disagreement on the tick that is shown
 */
record GameVerdict(boolean sees, int lookedOn, boolean differs) {
    /** It is empty unless the game's latest look was at this target. */
    static Optional<GameVerdict> of(SightingStatus status, Frame frame, boolean differs) {
        Level level = frame.level();
        return SensorLog.find(
                        level.entity(status.scan().observer()),
                        status.scan().view().sensor().id())
                .flatMap(log -> log.latestVerdicts(frame.tick()))
                .flatMap(run -> run.verdictOn(level.id(status.target()))
                        .map(sees -> new GameVerdict(sees, Math.min(run.to(), frame.tick()), differs)));
    }

    /** The pairs on which the game and Sightline disagree on a frame's tick. */
    static Set<Selection.SensorTargetPair> disagreementsIn(Frame frame) {
        Level level = frame.level();
        List<List<VerdictComparison>> bySensor = frame.state().comparisons();
        List<ResolvedSensor> sensors = bySensor.isEmpty() ? List.of() : ResolvedSensor.allIn(level);
        return IntStream.range(0, bySensor.size())
                .boxed()
                .flatMap(i -> bySensor.get(i).stream()
                        .filter(VerdictComparison::differs)
                        .map(comparison -> new Selection.SensorTargetPair(
                                level.id(sensors.get(i).observer()),
                                sensors.get(i).sensor().id(),
                                level.id(comparison.target()))))
                .collect(Collectors.toSet());
    }

    String brief() {
        return (sees ? "Seen" : "Hidden") + (differs ? ", differs" : "");
    }

    String sentence(SightingStatus status) {
        String said =
                (sees ? "seen" : "hidden") + (lookedOn < status.tick() ? ", as of its look on tick " + lookedOn : "");
        if (differs) {
            return "The game disagrees: it says " + said + ".";
        }
        return sees == status.countsAsSeen()
                ? "The game agrees" + (lookedOn < status.tick() ? ", as of its look on tick " + lookedOn : "") + "."
                : "The game says " + said + ". That may be older than Sightline’s verdict, so it is no disagreement.";
    }
}
