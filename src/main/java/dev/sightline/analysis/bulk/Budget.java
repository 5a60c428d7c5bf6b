package dev.sightline.analysis.bulk;

import dev.sightline.nav.GridRules;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import java.util.List;

/** Rejects work that would take more than a few minutes before it begins, by throwing {@link AnalysisRefusal}. */
public final class Budget {
    /** The limit on the number of agents and sensors, multiplied by the ticks that they are simulated for. */
    private static final double MOST_STEPS = 2e7;

    /** The limit on the number of times that a sensor is tested against a cell. */
    private static final double MOST_LOOKS = 3e8;

    private Budget() {}

    /** Checks the cost of simulating a level {@code runs} times. {@code remedy} ends the error message. */
    public static void requirePlayable(Level level, long ticks, int runs, String remedy) {
        long actors = 1
                + level.activeEntities()
                        .mapToLong(entity -> level.entity(entity).sensors().size() + (level.isMoving(entity) ? 1 : 0))
                        .sum();
        if ((double) ticks * actors * runs > MOST_STEPS) {
            throw new AnalysisRefusal(describe(ticks, runs)
                    + " are too many for this scene's agents and sensors: the limit is "
                    + Phrases.count((long) (MOST_STEPS / actors / runs), "tick") + ". " + remedy);
        }
    }

    /** Checks the cost of testing each sensor, on each tick, against every cell in its reach. */
    public static void requireLookable(List<Watcher> sensors, GridRules grid, long ticks) {
        requireLookable(sensors, grid, ticks, 1);
    }

    public static void requireLookable(List<Watcher> sensors, GridRules grid, long ticks, int runs) {
        double cells = (double) grid.width() * grid.depth();
        double inView = sensors.stream()
                .map(watcher -> watcher.volume().overlapBox().size())
                .mapToDouble(
                        size -> Math.min(cells, (size.x() / grid.cellSize() + 1) * (size.z() / grid.cellSize() + 1)))
                .sum();
        if (inView * ticks * runs > MOST_LOOKS) {
            throw new AnalysisRefusal(describe(ticks, runs) + " are too many with about "
                    + Phrases.count((long) inView, "cell")
                    + " in view on each: the limit is " + Phrases.count((long) (MOST_LOOKS / inView / runs), "tick")
                    + ". Reduce the ticks or the sensors' distance, or use larger cells.");
        }
    }

    public static void requireFloors(long floors, long most, String analysis) {
        if (floors > most) {
            throw new AnalysisRefusal(
                    "The grid's " + Phrases.count(floors, "cell") + " are too many for " + analysis + ": the limit is "
                            + Phrases.count(most, "cell") + ". Reduce the grid's size, or use larger cells.");
        }
    }

    private static String describe(long ticks, int runs) {
        return Phrases.count(ticks, "tick") + (runs > 1 ? ", played " + runs + " times over," : "");
    }
}
