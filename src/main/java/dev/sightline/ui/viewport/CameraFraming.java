package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.RuleRegion;
import dev.sightline.replay.Frame;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Waypoint;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Verdict;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.Raycaster;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Chooses what the camera should show, and where to cut the level so that it can be seen. */
public final class CameraFraming {
    /** A scene is first seen from the south-east and above, so that +X is to the right and +Z away. */
    public static final double INITIAL_YAW = -20;

    public static final double INITIAL_PITCH = 48;

    /** The cutaway leaves this many metres of wall above an eye. */
    private static final double CUT_ABOVE_EYE = 0.8;

    private static final double EYE_HEIGHT = 1.6;

    private CameraFraming() {}

    /**
     * The bounds to frame for a whole scene. They are those of the level, or those of the sensors and their targets if
     * the level is much larger or smaller than these.
     */
    public static Aabb sceneBounds(Frame frame) {
        Level level = frame.level();
        Aabb activity = Aabb.EMPTY;
        for (Frame.SensorScan scan : frame.scans()) {
            activity = activity.union(volumeBounds(scan.view()));
            activity = scan.verdicts().stream().map(Verdict::bounds).reduce(activity, Aabb::union);
        }
        Aabb all = level.activeEntities()
                .mapToObj(entity -> frame.world().body(entity).map(Body::bounds).orElse(Aabb.EMPTY))
                .reduce(Aabb.EMPTY, Aabb::union);
        all = level.scene()
                .getIfSet(Scene.GRID)
                .filter(grid -> grid.get(GridSettings.GROUND_MASK).isEmpty())
                .map(CameraFraming::extentOf)
                .orElse(Aabb.EMPTY)
                .union(all);
        if (!activity.isEmpty()
                && (all.isEmpty()
                        || all.size().maxComponent() > 4 * activity.size().maxComponent()
                        || all.size().maxComponent() < activity.size().maxComponent() / 1.5)) {
            return activity.expanded(2);
        }
        if (!activity.isEmpty() && all.size().y() > 3 * activity.size().y()) {
            // The rest of a tall level is cut away or far below.
            return activity.expanded(2);
        }
        return all.isEmpty() ? Aabb.around(Vec3.ZERO, new Vec3(11, 1, 11)) : all;
    }

    private static Aabb extentOf(GridSettings grid) {
        Vec3 origin = grid.get(GridSettings.ORIGIN);
        List<Long> size = grid.get(GridSettings.SIZE);
        return Aabb.of(List.of(
                origin,
                origin.plusScaled(
                        new Vec3(size.get(0).doubleValue(), 0, size.get(1).doubleValue()),
                        grid.get(GridSettings.CELL_SIZE))));
    }

    /** The bounds of an entity's subtree, including the volumes of its sensors. */
    public static Aabb entityBounds(Frame frame, int entity) {
        return frame.scans().stream()
                .filter(scan -> frame.level().hierarchy().isInSubtree(scan.observer(), entity))
                .map(scan -> volumeBounds(scan.view()))
                .reduce(frame.world().subtreeBounds(entity).expanded(1.5), Aabb::union);
    }

    /** A sensor volume's XZ extent, around eye height. The rest of the volume is mostly sky or underground. */
    private static Aabb volumeBounds(SensorView view) {
        Aabb box = RuleRegion.of(view).map(RuleRegion::bounds).orElseGet(view.overlapBox()::bounds);
        return new Aabb(
                box.minX(),
                view.eye().y() - 2,
                box.minZ(),
                box.maxX(),
                view.eye().y() + 1,
                box.maxZ());
    }

    /**
     * A cutaway height just above the highest selected eye or agent that is under a roof, or no cut if none is. With
     * nothing selected, all eyes, agents and waypoints count.
     */
    public static double cutHeightFor(Frame frame, List<Integer> selected) {
        IntPredicate included = entity -> selected.isEmpty() || selected.contains(entity);
        Stream<Vec3> eyes = frame.scans().stream()
                .filter(scan -> included.test(scan.observer()))
                .map(scan -> scan.view().eye());
        Stream<Vec3> waypoints = frame.agents().stream()
                .filter(agent -> selected.isEmpty())
                .flatMap(agent -> frame.level().entity(agent).route().stream())
                .flatMap(route -> route.waypoints().stream())
                .flatMap(waypoint -> waypoint.getIfSet(Waypoint.POSITION).stream());
        Stream<Vec3> positions = Stream.concat(
                waypoints,
                frame.agents().stream()
                        .filter(included::test)
                        .map(agent -> frame.world().pose(agent).position()));
        Raycaster caster = new Raycaster();
        Ray ray = new Ray();
        double cut = Double.NEGATIVE_INFINITY;
        for (Vec3 eye : Stream.concat(eyes, positions.map(feet -> feet.plus(0, EYE_HEIGHT, 0)))
                .toList()) {
            // Narrow bodies such as beams and lintels are not roofs, and nor is a wall that contains the eye.
            double roofDistance = caster.cast(
                    frame.world(),
                    ray.set(eye, Vec3.UP),
                    100,
                    Bvh.ALL_LAYERS,
                    body -> !body.trigger()
                            && !ray.startsInside(body.shape())
                            && Math.min(
                                            body.bounds().size().x(),
                                            body.bounds().size().z())
                                    > 4);
            cut = roofDistance == Ray.MISS
                    ? cut
                    : Math.max(cut, eye.y() + Math.min(CUT_ABOVE_EYE, roofDistance - 0.05));
        }
        return cut == Double.NEGATIVE_INFINITY ? ViewSettings.NO_CUT : cut;
    }
}
