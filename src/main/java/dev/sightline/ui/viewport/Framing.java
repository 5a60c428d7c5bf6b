package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Waypoint;
import dev.sightline.ui.model.ViewSettings;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.Viewpoint;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.Raycaster;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Chooses what the camera should show, and where to cut the level so that it can be seen. */
public final class Framing {
    /** A scene is first seen from the south-east and above, so that +X is to the right and +Z away. */
    public static final double FIRST_YAW = -20;

    public static final double FIRST_PITCH = 48;

    /** The cutaway leaves this many metres of wall above an eye. */
    private static final double ABOVE_EYE = 0.8;

    private static final double EYE_HEIGHT = 1.6;

    private Framing() {}

    /**
     * The bounds to frame for a whole scene. They are those of the level, or those of the sensors and their targets if
     * the level is much larger or smaller than these.
     */
    public static Aabb everything(Frame frame) {
        Level level = frame.level();
        Aabb action = Aabb.EMPTY;
        for (Frame.Look look : frame.looks()) {
            action = action.union(withVolume(look.view()));
            action = look.verdicts().stream().map(Verdict::bounds).reduce(action, Aabb::union);
        }
        Aabb all = level.activeEntities()
                .mapToObj(entity -> frame.world().body(entity).map(Body::bounds).orElse(Aabb.EMPTY))
                .reduce(Aabb.EMPTY, Aabb::union);
        all = level.scene()
                .written(Scene.GRID)
                .filter(grid -> grid.get(GridSettings.GROUND_MASK).isEmpty())
                .map(Framing::extentOf)
                .orElse(Aabb.EMPTY)
                .union(all);
        if (!action.isEmpty()
                && (all.isEmpty()
                        || all.size().largest() > 4 * action.size().largest()
                        || all.size().largest() < action.size().largest() / 1.5)) {
            return action.grown(2);
        }
        if (!action.isEmpty() && all.size().y() > 3 * action.size().y()) {
            // The rest of a tall level is cut away or far below.
            return action.grown(2);
        }
        return all.isEmpty() ? Aabb.around(Vec3.ZERO, new Vec3(11, 1, 11)) : all;
    }

    private static Aabb extentOf(GridSettings grid) {
        Vec3 origin = grid.get(GridSettings.ORIGIN);
        List<Long> size = grid.get(GridSettings.SIZE);
        return Aabb.of(List.of(
                origin,
                origin.along(
                        new Vec3(size.get(0).doubleValue(), 0, size.get(1).doubleValue()),
                        grid.get(GridSettings.CELL_SIZE))));
    }

    /** The bounds of an entity's subtree, including the volumes of its sensors. */
    public static Aabb entity(Frame frame, int entity) {
        return frame.looks().stream()
                .filter(look -> frame.level().hierarchy().isWithin(look.observer(), entity))
                .map(look -> withVolume(look.view()))
                .reduce(frame.world().familyBounds(entity).grown(1.5), Aabb::union);
    }

    /** A sensor volume's XZ extent, around eye height. The rest of the volume is mostly sky or underground. */
    private static Aabb withVolume(Viewpoint view) {
        Aabb box = view.overlapBox().bounds();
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
    public static double cutFor(Frame frame, List<Integer> selected) {
        IntPredicate chosen = entity -> selected.isEmpty() || selected.contains(entity);
        Stream<Vec3> eyes = frame.looks().stream()
                .filter(look -> chosen.test(look.observer()))
                .map(look -> look.view().eye());
        Stream<Vec3> waypoints = frame.agents().stream()
                .filter(agent -> selected.isEmpty())
                .flatMap(agent -> frame.level().entity(agent).route().stream())
                .flatMap(route -> route.waypoints().stream())
                .flatMap(waypoint -> waypoint.written(Waypoint.POSITION).stream());
        Stream<Vec3> places = Stream.concat(
                waypoints,
                frame.agents().stream()
                        .filter(chosen::test)
                        .map(agent -> frame.world().pose(agent).position()));
        Raycaster caster = new Raycaster();
        Ray ray = new Ray();
        double cut = Double.NEGATIVE_INFINITY;
        for (Vec3 eye : Stream.concat(eyes, places.map(feet -> feet.plus(0, EYE_HEIGHT, 0)))
                .toList()) {
            // Narrow bodies such as beams and lintels are not roofs, and nor is a wall that contains the eye.
            double roof = caster.cast(
                    frame.world(),
                    ray.set(eye, Vec3.UP),
                    100,
                    BoundsTree.ALL_LAYERS,
                    body -> !body.trigger()
                            && !ray.startsInside(body.shape())
                            && Math.min(
                                            body.bounds().size().x(),
                                            body.bounds().size().z())
                                    > 4);
            cut = roof == Ray.MISS ? cut : Math.max(cut, eye.y() + Math.min(ABOVE_EYE, roof - 0.05));
        }
        return cut == Double.NEGATIVE_INFINITY ? ViewSettings.NO_CUT : cut;
    }
}
