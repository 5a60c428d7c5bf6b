package dev.sightline.sim;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.GameLogEntry;
import dev.sightline.scene.PackedLog;
import dev.sightline.scene.TimeBinarySearch;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Plays positions that a game logged, and compares the game's verdicts with ours. */
public final class GameLogPlayback {
    private GameLogPlayback() {}

    private static double timeOf(GameLogEntry entry) {
        return entry.get(GameLogEntry.TIME);
    }

    static double timeAt(List<GameLogEntry> log, int index) {
        return log instanceof PackedLog packed ? packed.time(index) : timeOf(log.get(index));
    }

    /** Interpolates the pose linearly between two entries. Before the first and after the last it stays still. */
    public static Pose poseAt(List<GameLogEntry> log, double seconds, Pose authored) {
        int count = TimeBinarySearch.countUpTo(log.size(), index -> timeAt(log, index), seconds);
        GameLogEntry from = log.get(Math.max(0, count - 1));
        GameLogEntry to = log.get(Math.min(log.size() - 1, count));
        double fraction = timeOf(to) > timeOf(from) ? (seconds - timeOf(from)) / (timeOf(to) - timeOf(from)) : 0;
        Vec3 start = from.getIfSet(GameLogEntry.ROTATION).orElseGet(authored.rotation()::euler);
        Vec3 end = to.getIfSet(GameLogEntry.ROTATION).orElse(start);
        Vec3 rotation = new Vec3(
                Degrees.deltaAngle(start.x(), end.x()),
                Degrees.deltaAngle(start.y(), end.y()),
                Degrees.deltaAngle(start.z(), end.z()));
        return Pose.ORIGIN.child(
                from.get(GameLogEntry.POSITION).lerp(to.get(GameLogEntry.POSITION), fraction),
                start.plusScaled(rotation, fraction),
                authored.signedScale());
    }

    /** Reports each verdict of the entry nearest to this tick that differs from what the entity's sensors last saw. */
    static void reportMismatches(ResolvedAgent agent, Predicate<String> sees, TickContext tickContext) {
        List<GameLogEntry> log = agent.settings().get(Agent.LOG);
        double seconds = tickContext.tick() / tickContext.tickRate();
        double half = 0.5 / tickContext.tickRate();
        log
                .subList(
                        TimeBinarySearch.countUpTo(log, GameLogPlayback::timeOf, seconds - half),
                        TimeBinarySearch.countUpTo(log, GameLogPlayback::timeOf, seconds + half))
                .stream()
                .min(Comparator.comparingDouble(entry -> Math.abs(timeOf(entry) - seconds)))
                .ifPresent(entry -> {
                    entry.get(GameLogEntry.SEES).stream()
                            .filter(sees.negate())
                            .forEach(target -> tickContext
                                    .events()
                                    .accept(new SimulationEvent.LogMismatch(
                                            tickContext.tick(), agent.id(), Optional.empty(), target, true)));
                    entry.get(GameLogEntry.MISSES).stream()
                            .filter(sees)
                            .forEach(target -> tickContext
                                    .events()
                                    .accept(new SimulationEvent.LogMismatch(
                                            tickContext.tick(), agent.id(), Optional.empty(), target, false)));
                });
    }
}
