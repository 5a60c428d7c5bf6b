package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridRules;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Reach;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.List;
import java.util.stream.IntStream;

/** Rejects work that would take more than a few minutes before it begins, by throwing {@link AnalysisException}. */
public final class WorkLimit {
    /** The limit on the number of agents and sensors, multiplied by the ticks that they are simulated for. */
    private static final double MAX_STEPS = 2e7;

    /** The limit on the number of times that a sensor is tested against a cell. */
    private static final double MAX_QUERIES = 3e8;

    /** The limit on the number of times that a scan's gain is found for a cell. */
    private static final double MAX_GAIN_QUERIES = 1.5e8;

    private WorkLimit() {}

    /** Checks the cost of simulating a level {@code runs} times. {@code remedy} ends the error message. */
    public static void checkSimulation(Level level, long ticks, int runs, String remedy) {
        long actors = 1
                + level.activeEntities()
                        .mapToLong(entity -> level.entity(entity).sensors().size() + (level.isDynamic(entity) ? 1 : 0))
                        .sum();
        if ((double) ticks * actors * runs > MAX_STEPS) {
            throw new AnalysisException(describe(ticks, runs)
                    + " are too many for this scene's agents and sensors: the limit is "
                    + Phrases.count((long) (MAX_STEPS / actors / runs), "tick") + ". " + remedy);
        }
    }

    /** Checks the cost of testing each sensor, on each tick, against every cell in its reach. */
    public static void checkVisibilityQueries(Level level, List<ResolvedSensor> sensors, GridRules grid, long ticks) {
        checkVisibilityQueries(level, sensors, grid, ticks, 1);
    }

    public static void checkVisibilityQueries(
            Level level, List<ResolvedSensor> sensors, GridRules grid, long ticks, int runs) {
        World world = new World(level);
        double inView = sensors.stream()
                .mapToDouble(sensor -> cellsInReach(sensor.viewIn(world), grid))
                .sum();
        if (inView * ticks * runs > MAX_QUERIES) {
            throw new AnalysisException(describe(ticks, runs) + " are too many with about "
                    + Phrases.count((long) inView, "cell")
                    + " in view on each: the limit is " + Phrases.count((long) (MAX_QUERIES / inView / runs), "tick")
                    + ". Reduce the ticks or the sensors' distance, or use larger cells.");
        }
    }

    /** Checks the cost of measuring the gain of each scan that feeds a meter, on every cell in its reach. */
    public static void checkGainQueries(PatrolPlayback playback, GridRules grid, long ticks) {
        World world = playback.worldAt(0);
        List<ResolvedSensor> sensors = playback.sensors();
        double perTick = IntStream.range(0, sensors.size())
                .filter(i -> playback.brainOf(i) >= 0)
                .mapToDouble(i -> cellsInReach(
                                sensors.get(i)
                                        .atLoseDistance()
                                        .orElse(sensors.get(i))
                                        .viewIn(world),
                                grid)
                        / (double) playback.scheduleOf(i).period())
                .sum();
        if (perTick * ticks > MAX_GAIN_QUERIES) {
            throw new AnalysisException(describe(ticks, 1) + " are too many for the time to alert, with about "
                    + Phrases.count((long) perTick, "cell") + " scanned on each: the limit is "
                    + Phrases.count((long) (MAX_GAIN_QUERIES / perTick), "tick")
                    + ". Reduce the ticks or the sensors' distance, or use larger cells.");
        }
    }

    private static double cellsInReach(SensorView view, GridRules grid) {
        Vec3 size = sizeOfReach(view);
        return Math.min(
                (double) grid.width() * grid.depth(),
                (size.x() / grid.cellSize() + 1) * (size.z() / grid.cellSize() + 1));
    }

    private static Vec3 sizeOfReach(SensorView view) {
        Reach reach = view.reach();
        return reach.isUnbounded()
                ? reach.bounds(0).size()
                : view.overlapBox().halfExtents().times(2);
    }

    public static void checkGridSize(long cells, long max, String analysis) {
        if (cells > max) {
            throw new AnalysisException(
                    "The grid's " + Phrases.count(cells, "cell") + " are too many for " + analysis + ": the limit is "
                            + Phrases.count(max, "cell") + ". Reduce the grid's size, or use larger cells.");
        }
    }

    private static String describe(long ticks, int runs) {
        return Phrases.count(ticks, "tick") + (runs > 1 ? ", played " + runs + " times over," : "");
    }
}
