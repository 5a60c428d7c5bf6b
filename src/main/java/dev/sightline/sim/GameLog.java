package dev.sightline.sim;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.LogEntry;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Plays positions that a game logged, and compares the game's verdicts with ours. */
final class GameLog {
    private GameLog() {}

    private static double timeOf(LogEntry entry) {
        return entry.get(LogEntry.TIME);
    }

    /** Interpolates the pose linearly between two entries. Before the first and after the last it stays still. */
    static Pose poseAt(List<LogEntry> log, double seconds, Pose authored) {
        int count = Timed.countUpTo(log, GameLog::timeOf, seconds);
        LogEntry from = log.get(Math.max(0, count - 1));
        LogEntry to = log.get(Math.min(log.size() - 1, count));
        double share = timeOf(to) > timeOf(from) ? (seconds - timeOf(from)) / (timeOf(to) - timeOf(from)) : 0;
        Vec3 start = from.written(LogEntry.ROTATION).orElseGet(authored.rotation()::euler);
        Vec3 end = to.written(LogEntry.ROTATION).orElse(start);
        Vec3 turn = new Vec3(
                Degrees.shorterTurn(start.x(), end.x()),
                Degrees.shorterTurn(start.y(), end.y()),
                Degrees.shorterTurn(start.z(), end.z()));
        return Pose.ORIGIN.child(
                from.get(LogEntry.POSITION).lerp(to.get(LogEntry.POSITION), share),
                start.along(turn, share),
                authored.scale());
    }

    /** Reports each verdict of the entry nearest to this tick that differs from what the entity's sensors last saw. */
    static void compare(Walker walker, Predicate<String> sees, TickContext now) {
        List<LogEntry> log = walker.agent().get(Agent.LOG);
        double seconds = now.tick() / now.tickRate();
        double half = 0.5 / now.tickRate();
        log
                .subList(
                        Timed.countUpTo(log, GameLog::timeOf, seconds - half),
                        Timed.countUpTo(log, GameLog::timeOf, seconds + half))
                .stream()
                .min(Comparator.comparingDouble(entry -> Math.abs(timeOf(entry) - seconds)))
                .ifPresent(entry -> {
                    entry.get(LogEntry.SEES).stream()
                            .filter(sees.negate())
                            .forEach(target ->
                                    now.events().accept(new Event.Disagreed(now.tick(), walker.id(), target, true)));
                    entry.get(LogEntry.MISSES).stream()
                            .filter(sees)
                            .forEach(target ->
                                    now.events().accept(new Event.Disagreed(now.tick(), walker.id(), target, false)));
                });
    }
}
