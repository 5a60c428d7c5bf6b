package dev.sightline.analysis;

import dev.sightline.geometry.Vec3;
import dev.sightline.vision.Viewpoint;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Where on the floor a sensor, by its own method, would see a target. */
public record GroundArea(List<Patch> patches, List<Border> borders) {
    public static final GroundArea NONE = new GroundArea(List.of(), List.of());

    /** In rising order of danger. */
    public enum Exposure {
        HIDDEN,
        STANDING_ONLY,
        EVEN_CROUCHING
    }

    /** A convex piece of floor. */
    public record Patch(List<Vec3> corners, Exposure exposure) {}

    /** A piece of the line between hidden and seen. */
    public record Border(Vec3 from, Vec3 to) {}

    /** How finely an area is traced. */
    public enum Quality {
        /** For a crowd in motion. */
        ROUGH(1.6, 12, 0, 3),
        /** While something moves. */
        DRAFT(0.6, 20, 0, 4),
        /** For a crowd at rest, with the scanner that gives verdicts. */
        SETTLED(0.5, 36, 0, 5),
        /** With the very scanner that gives verdicts. */
        EXACT(0.35, Integer.MAX_VALUE, 2, 5);

        /** Metres between first samples. */
        final double spacing;
        /** A sensor that reaches further than this many spacings is sampled more thinly, which bounds the cost. */
        final int mostRings;

        /** How often a cell with an edge in it is quartered. */
        final int splits;
        /** How often, in all, the gap between two samples is halved to find that edge. */
        final int halvings;

        Quality(double spacing, int mostRings, int splits, int halvings) {
            this.mostRings = mostRings;
            this.spacing = spacing;
            this.splits = splits;
            this.halvings = halvings;
        }
    }

    /**
     * Tries the stand-in all over the floors in reach.
     *
     * @throws CancellationException once {@code cancelled} says so
     */
    public static GroundArea trace(Viewpoint view, StandIn standIn, Quality quality, BooleanSupplier cancelled) {
        if (!view.watcher().isEnabled()) {
            return NONE;
        }
        return new AreaTracer(new ExposureField(view, standIn, quality), quality).trace(cancelled);
    }
}
