package dev.sightline.vision;

import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;

/**
 * A quick and conservative test that {@code precise} sees a proxy, for a sensor that any visible sample satisfies. It casts no
 * ray. Not thread-safe.
 *
 * <p>It looks for a ball inside the target that is inside the volume too, and to which the {@link OccluderTiles} show a clear
 * way. Every sample that is aimed at such a ball is visible. And some sample is, because the ball is sized to cover about a
 * sixteenth of the sampled patch, while the first 512 samples leave no rectangle of a 128th of it empty.
 */
final class PlainViewCheck {
    /** The heights of the balls, as fractions of the most that keeps them inside. A head is the likeliest to show. */
    private static final double[] HEIGHTS = {1, 0, -0.8};

    /** Nearer than this many times the target's bounding radius, perspective could shrink a ball's part of the patch. */
    static final double MIN_DISTANCE = 2.5;

    private final SensorView view;
    private final OccluderTiles tiles;

    PlainViewCheck(SensorView view) {
        this.view = view;
        tiles = new OccluderTiles(view);
    }

    /** True only if the target would be seen once it is moved by the offset. */
    boolean shows(Target target, Vec3 offset) {
        if (target.bodies().size() != 1
                || (target.ruleParts().isPresent()
                        && !target.ruleParts().get().siblings().isEmpty())) {
            return false;
        }
        Shape shape = target.bodies().get(0).shape();
        double halfX = shape.obbHalfExtent(0);
        double halfY = shape.obbHalfExtent(1);
        double halfZ = shape.obbHalfExtent(2);
        double radius = ballRadius(shape);

        Vec3 center = shape.obbCenter().plus(offset);
        if (!shape.isConvex()
                || radius < LineOfSightTester.STOP_SHORT
                || radius > halfX
                || radius > halfY
                || radius > halfZ
                || center.distance(view.eye()) < MIN_DISTANCE * Vec3.length(halfX, halfY, halfZ)) {
            return false;
        }
        for (double height : HEIGHTS) {
            Vec3 ball = center.plusScaled(shape.obbAxes().up(), height * (halfY - radius));
            if (view.signedDistance(ball.x(), ball.y(), ball.z()) < -radius
                    && tiles.isClear(ball, radius, target.entity())) {
                return true;
            }
        }
        return false;
    }

    /** From any side, the patch spans at most 2·halfWidth by 2·(halfHeight + halfWidth) metres at the target. */
    static double ballRadius(Shape shape) {
        double halfWidth = Vec3.length(shape.obbHalfExtent(0), 0, shape.obbHalfExtent(2));
        return Math.sqrt(halfWidth * (shape.obbHalfExtent(1) + halfWidth) / 12);
    }
}
