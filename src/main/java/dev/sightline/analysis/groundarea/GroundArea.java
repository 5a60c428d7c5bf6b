package dev.sightline.analysis.groundarea;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Vec3;
import dev.sightline.task.Progress;
import dev.sightline.vision.SensorView;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The area of floor on which a sensor, by its own method, would see a target: filled patches and their outline.
 *
 * @param polygons the corners of the patches, grouped once because an area is drawn many times
 */
public record GroundArea(List<Patch> patches, List<Border> borders, Map<Exposure, List<List<Vec3>>> polygons) {
    public static final GroundArea NONE = new GroundArea(List.of(), List.of());

    public GroundArea(List<Patch> patches, List<Border> borders) {
        this(
                patches,
                borders,
                patches.stream()
                        .collect(Collectors.groupingBy(
                                Patch::exposure,
                                () -> new EnumMap<>(Exposure.class),
                                Collectors.mapping(Patch::corners, Collectors.toList()))));
    }

    /** The stances in which the target is seen, in rising order of danger. */
    public enum Exposure {
        HIDDEN,
        STANDING_ONLY,
        EVEN_CROUCHING
    }

    /** A convex piece of floor. */
    public record Patch(List<Vec3> corners, Exposure exposure) {}

    /** One segment of the boundary between hidden and seen floor. */
    public record Border(Vec3 from, Vec3 to) {}

    /** How finely an area is traced. */
    public enum Quality {
        /** For many sensors while something moves. It uses the draft scanner. */
        ROUGH(1.6, 12, 0, 3),
        /** For a few or selected sensors while something moves. It uses the draft scanner. */
        DRAFT(0.6, 20, 0, 4),
        /** For many sensors at rest. It uses the same scanner as verdicts do. */
        SETTLED(0.5, 36, 0, 5),
        /** For a few or selected sensors at rest. It uses the same scanner as verdicts do. */
        EXACT(0.35, Integer.MAX_VALUE, 2, 5);

        /** The distance between the initial samples, in metres. */
        final double spacing;
        /** A sensor that reaches further than this many spacings is sampled more thinly, which bounds the cost. */
        final int maxRings;

        /** How many times a cell that the boundary crosses is split into four. */
        final int subdivisions;
        /** How many times a cell's side is halved to locate the boundary, counting the subdivisions. */
        final int bisections;

        Quality(double spacing, int maxRings, int subdivisions, int bisections) {
            this.maxRings = maxRings;
            this.spacing = spacing;
            this.subdivisions = subdivisions;
            this.bisections = bisections;
        }

        boolean isDraft() {
            return this == ROUGH || this == DRAFT;
        }
    }

    /**
     * Tests the proxy on all the floors within the sensor's reach, and traces the area in which it is seen.
     *
     * @throws CancellationException if {@code progress} throws it
     */
    public static GroundArea trace(SensorView view, TargetProxy proxy, Quality quality, Progress progress) {
        return AreaTrace.of(AreaReach.of(view, ProxyShape.of(view, proxy)), quality, progress)
                .area();
    }
}
