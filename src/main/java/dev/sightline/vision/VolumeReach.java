package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Vec3;
import java.util.stream.IntStream;

/** The reach of a method that sees only what is inside the sensor's volume. */
class VolumeReach implements Reach {
    final SensorView view;

    VolumeReach(SensorView view) {
        this.view = view;
    }

    @Override
    public Aabb bounds(double targetRadius) {
        return view.overlapBox().bounds();
    }

    @Override
    public boolean isUnbounded() {
        return false;
    }

    @Override
    public double radiusXZ() {
        return view.volume() instanceof Cone
                ? view.volume().distance()
                : IntStream.range(0, 8)
                        .mapToDouble(corner -> view.overlapBox().corner(corner).distanceXZ(view.eye()))
                        .max()
                        .orElseThrow();
    }

    @Override
    public double signedDistance(double x, double y, double z) {
        return view.signedDistance(x, y, z);
    }

    @Override
    public boolean mayReach(double x, double y, double z, double radius) {
        return signedDistance(x, y, z) <= radius;
    }

    @Override
    public double padding(double targetRadius) {
        return targetRadius;
    }

    @Override
    public boolean needsPointInside() {
        return true;
    }

    @Override
    public boolean isStarShaped() {
        return true;
    }

    /** A cone of more than 180° also reaches above and below the gap behind its eye. */
    @Override
    public boolean isWidestAtEyeLevel() {
        return view.frame().up().y() > 1 - 1e-9
                && !(view.volume() instanceof Cone cone
                        && cone.horizontalAngle() > 180
                        && cone.horizontalAngle() < 360);
    }

    @Override
    public Aabb dependencyBounds(Aabb targets) {
        return targets.union(view.overlapBox().bounds());
    }

    /** The reach of the test against a frustum's planes, which also accepts bounds that do not touch the frustum. */
    static final class OfPlaneTest extends VolumeReach {
        OfPlaneTest(SensorView view) {
            super(view);
        }

        /** Moving each side plane out by the target's radius moves the apex back. */
        @Override
        public Aabb bounds(double targetRadius) {
            Frustum frustum = (Frustum) view.volume();
            double behind = targetRadius
                    / Math.min(frustum.horizontal().sin(), frustum.vertical().sin());
            double scale = (behind + frustum.distance() + targetRadius) / frustum.distance();
            return new Box(
                            view.toWorld(new Vec3(0, 0, (frustum.distance() + targetRadius - behind) / 2)),
                            view.frame(),
                            view.overlapBox().halfExtents().times(scale))
                    .bounds();
        }

        /** Ahead of the eye, the signed distance is the distance from the planes themselves. */
        @Override
        public boolean mayReach(double x, double y, double z, double radius) {
            return super.mayReach(x, y, z, radius)
                    || view.toLocal(new Vec3(x, y, z)).z() < 0;
        }

        @Override
        public double padding(double targetRadius) {
            return 3 * targetRadius;
        }

        @Override
        public boolean needsPointInside() {
            return false;
        }
    }

    /** The reach of a method that may see whatever touches the overlap box. */
    static final class OfOverlapBox extends VolumeReach {
        OfOverlapBox(SensorView view) {
            super(view);
        }

        @Override
        public boolean mayReach(double x, double y, double z, double radius) {
            return true;
        }

        @Override
        public boolean needsPointInside() {
            return false;
        }
    }
}
