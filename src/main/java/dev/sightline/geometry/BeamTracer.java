package dev.sightline.geometry;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Finds which rays from an eye to a target are certain to be stopped, by beam tracing, at the cost of a few rays. Reusable, and
 * not thread-safe.
 *
 * <p>It starts with one beam around the target, and casts a ray through its middle. {@link OccluderClipper} then cuts away
 * whatever the occluder that was hit does not cover, and each piece that is cut away is traced in turn. The target is hidden if
 * no piece is left open. That is conservative: a piece stays open wherever there is doubt. Meshes count as two-sided.
 */
public final class BeamTracer {
    /** What can stop a ray. */
    @FunctionalInterface
    public interface Occluders {
        /** Any shape that stops the ray within the limit, or null. It must be the last one that the ray was cast at. */
        @Nullable
        Shape findAny(Ray ray, double limit);
    }

    private static final int MAX_PIECES = 48;
    private static final int MAX_VERTICES = 24;

    private final BeamSpace space = new BeamSpace();
    private final OccluderClipper clipper = new OccluderClipper(space);
    private final Ray ray = Ray.forSight();
    private final Vector3d rayPoint = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private final BeamSection whole = new BeamSection(2 * MAX_VERTICES);

    /** The first {@link #openCount} are open, and those from {@link #current} to {@link #pieceCount} are still to be traced. */
    private final BeamSection[] pieces = new BeamSection[MAX_PIECES];

    private int openCount;
    private int current;
    private int pieceCount;
    private boolean isAnyStopped;

    private final OccluderClipper.Beam currentBeam = new OccluderClipper.Beam() {
        @Override
        public BeamSection section() {
            return pieces[current];
        }

        @Override
        public boolean cut(Vector3d normal) {
            if (pieceCount == MAX_PIECES || pieces[current].size() >= MAX_VERTICES) {
                return false;
            }
            int kept = normal.dot(rayPoint) > 0 ? 1 : -1;
            whole.set(pieces[current]);
            pieces[current].setToHalf(whole, normal, kept);
            pieces[pieceCount++].setToHalf(whole, normal, -kept);
            return true;
        }
    };

    public BeamTracer() {
        for (int i = 0; i < MAX_PIECES; i++) {
            pieces[i] = new BeamSection(2 * MAX_VERTICES);
        }
    }

    /**
     * Whether it is certain that every ray from the eye to the target is stopped at least {@code minGap} metres before it.
     * Tracing ends as soon as a ray is found to reach the target.
     */
    public boolean isHidden(Vec3 eye, Shape target, double minGap, Occluders occluders) {
        isAnyStopped = false;
        if (!space.lookAt(eye, target, minGap)) {
            return false;
        }
        space.outline(pieces[0]);
        openCount = 0;
        pieceCount = 1;
        for (current = 0; current < pieceCount; current++) {
            double stretch = space.aim(ray, pieces[current].innerPoint(rayPoint));
            // An occluder beside the target is the second choice, because the floor under it would be found too.
            Shape occluder = occluders.findAny(ray.anyHit(true), (space.nearDepth() - minGap) * stretch);
            occluder = occluder != null ? occluder : occluders.findAny(ray, space.centerDepth() * stretch);
            if (occluder != null && clipTo(occluder)) {
                isAnyStopped = true;
            } else if (occluder == null && target.cast(ray, Double.MAX_VALUE) != Ray.MISS) {
                return false;
            } else {
                BeamSection open = pieces[current];
                pieces[current] = pieces[openCount];
                pieces[openCount++] = open;
            }
        }
        return openCount == 0;
    }

    private boolean clipTo(Shape occluder) {
        if (occluder instanceof MeshInstance mesh) {
            return clipper.clip(currentBeam, rayPoint, mesh, ray.meshRay().hitItem);
        }
        if (occluder instanceof Box box) {
            double distance = box.cast(ray, Double.MAX_VALUE);
            return (distance == 0 && ray.startsInside(box)) || clipper.clip(currentBeam, rayPoint, box, ray, distance);
        }
        return clipper.clip(currentBeam, rayPoint, (Capsule) occluder);
    }

    /** Whether the last trace showed that this ray is stopped. It must run from that trace's eye to its target. */
    public boolean isStopped(Ray sight) {
        if (!isAnyStopped) {
            return false;
        }
        space.directionToBeam(scratch.set(sight.dx, sight.dy, sight.dz));
        double x = scratch.x / scratch.z;
        double y = scratch.y / scratch.z;
        return !anyContains(0, openCount, x, y) && !anyContains(current, pieceCount, x, y);
    }

    private boolean anyContains(int from, int to, double x, double y) {
        for (int i = from; i < to; i++) {
            if (pieces[i].mayContain(x, y)) {
                return true;
            }
        }
        return false;
    }
}
