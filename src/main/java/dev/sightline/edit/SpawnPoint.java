package dev.sightline.edit;

import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.text.Numbers;

/**
 * Where and when an entity is created.
 *
 * @param unit the length that stands for a metre in this level, by which noises, lamps, hiding places and doors are sized
 * @param tick the tick that the editor shows
 */
public record SpawnPoint(Vec3 position, double yaw, double unit, int tick) {
    private static final double PERSON_HEIGHT = 1.8;
    private static final int MAX_MEASURED = 50;

    /**
     * The length that stands for a metre, going by the median height of the first sensor's targets, who must fit into
     * hiding places. It is 1 unless they are far from life size. A guard is no measure, as its collider is often its range.
     */
    public static double unitIn(Frame frame) {
        double[] heights = frame.scans().stream()
                .limit(1)
                .flatMap(scan -> scan.view().targets().stream())
                .limit(MAX_MEASURED)
                .mapToDouble(target -> target.bounds().size().y())
                .filter(height -> height > 0)
                .sorted()
                .toArray();
        double ratio = heights.length == 0 ? 1 : heights[heights.length / 2] / PERSON_HEIGHT;
        return ratio >= 2
                ? Math.min(100, Math.rint(ratio))
                : ratio <= 0.25 ? Math.max(0.01, Numbers.round(ratio, 2)) : 1;
    }

    /** A point in a life-size level, on tick 0. */
    public static SpawnPoint of(Vec3 position, double yaw) {
        return new SpawnPoint(position, yaw, 1, 0);
    }
}
