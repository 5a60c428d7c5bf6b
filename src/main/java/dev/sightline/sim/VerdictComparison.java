package dev.sightline.sim;

import dev.sightline.scene.SensorLog;
import dev.sightline.scene.VerdictRun;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * How one sensor's verdict on one target stands against a linked game's.
 *
 * <p>A game's verdict is often a little old, because its physics is a step behind its scripts, or because it keeps a flag
 * between two looks. So a verdict of the game's counts as different only if ours has not changed within its delay. A
 * disagreement is reported when it begins and when it ends.
 *
 * @param target the target's index
 * @param changedOn the latest tick on which our verdict changed
 */
public record VerdictComparison(int target, int changedOn, boolean differs) {
    /** Far enough back for any delay, and not so far that a difference of ticks overflows. */
    private static final int NEVER = -1_000_000_001;

    /** What one sensor saw on the tick before and on this one, as indices of entities. */
    record Sightings(ResolvedSensor sensor, SensorLog log, List<Integer> before, List<Integer> now) {}

    /** Returns a sensor's comparisons after a tick, in file order of their targets. */
    static List<VerdictComparison> updated(
            List<VerdictComparison> earlier, Sightings sightings, World world, TickContext tickContext) {
        Level level = world.level();
        int tick = tickContext.tick();
        Optional<VerdictRun> game = sightings.log().verdictsOn(tick);
        SortedMap<Integer, VerdictComparison> byTarget = new TreeMap<>();
        earlier.forEach(comparison -> byTarget.put(comparison.target, comparison));
        // A target that neither side has ever seen has nothing to compare.
        Stream.concat(
                        sightings.now().stream(),
                        game.stream()
                                .flatMap(
                                        run -> run.get(VerdictRun.SEES).stream().map(level::indexOf)))
                .filter(target -> target >= 0)
                .forEach(target ->
                        byTarget.computeIfAbsent(target, first -> new VerdictComparison(first, NEVER, false)));

        List<VerdictComparison> all = new ArrayList<>(byTarget.size());
        String observer = level.id(sightings.sensor().observer());
        for (VerdictComparison was : byTarget.values()) {
            String target = level.id(was.target);
            boolean ours = sightings.now().contains(was.target);
            boolean changed = ours != sightings.before().contains(was.target);
            int changedOn = changed ? tick : was.changedOn;
            boolean present = world.isPresent(was.target)
                    && world.isPresent(sightings.sensor().observer());
            Optional<Boolean> theirs = game.flatMap(run -> run.verdictOn(target));
            boolean stillDiffers = was.differs && present && !changed && !theirs.equals(Optional.of(ours));
            boolean begins = !stillDiffers
                    && present
                    && theirs.equals(Optional.of(!ours))
                    && tick - changedOn >= game.orElseThrow().get(VerdictRun.DELAY);
            String sensor = sightings.log().id();
            if (was.differs && !stillDiffers) {
                tickContext.events().accept(new SimulationEvent.MismatchEnded(tick, observer, sensor, target));
            }
            if (begins) {
                tickContext
                        .events()
                        .accept(new SimulationEvent.LogMismatch(tick, observer, Optional.of(sensor), target, !ours));
            }
            all.add(new VerdictComparison(was.target, changedOn, stillDiffers || begins));
        }
        return all.equals(earlier) ? earlier : List.copyOf(all);
    }
}
