package dev.sightline.ui.tools;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridRules;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.Selection;
import dev.sightline.scene.Range;
import dev.sightline.text.Numbers;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.ui.viewport.Openings;
import dev.sightline.ui.viewport.OrbitCamera;
import dev.sightline.ui.viewport.Terrain;
import dev.sightline.world.Body;
import dev.sightline.world.Raycaster;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The picking ray through one pixel of the viewport, with the modifier keys' state. Picking uses the engine's
 * raycaster, because JavaFX's own would test every triangle.
 *
 * @param x pixels from the viewport's left edge
 * @param y pixels from the viewport's top edge
 * @param cutHeight the cutaway height in metres, above which nothing is hit
 * @param openings the holes in roofs, through which the ray passes
 * @param locked the ids of the entities that cannot be picked, along with their descendants
 */
record PointerRay(
        OrbitCamera camera,
        double x,
        double y,
        EngineSnapshot snapshot,
        double cutHeight,
        Openings openings,
        Set<String> locked,
        boolean snapping,
        boolean shiftDown) {
    private static final double WALL_OFFSET = 0.4;
    private static final double MARKER_PICK_PIXELS = 9;
    private static final double LINE_PICK_PIXELS = 5;

    /** A point on a body, with the normal on the camera's side. */
    record Hit(Vec3 point, Vec3 normal, Body body) {}

    /** The same ray, cast into another snapshot. */
    PointerRay in(EngineSnapshot other) {
        return new PointerRay(camera, x, y, other, cutHeight, openings, locked, snapping, shiftDown);
    }

    Vec3 direction() {
        return camera.rayDirection(x, y);
    }

    /** The nearest hit on a body that passes the filter, ignoring whatever is hidden or cut away. */
    Optional<Hit> raycast(Predicate<Body> filter) {
        Optional<Hit> below = (camera.eye().y() > cutHeight ? atHeight(cutHeight) : Optional.of(camera.eye()))
                .flatMap(start -> raycastFrom(start, openings, filter))
                .filter(hit -> hit.point().y() <= cutHeight + 1e-6);
        if (cutHeight == ViewSettings.NO_CUT && openings.equals(Openings.NONE)) {
            return below;
        }
        Optional<Hit> hill = raycastFrom(
                camera.eye(),
                Openings.NONE,
                body -> !body.trigger()
                        && Terrain.staysWhole(body.shape(), snapshot.level(), cutHeight)
                        && filter.test(body));
        return Stream.concat(below.stream(), hill.stream())
                .min(Comparator.comparingDouble(hit -> hit.point().distance(camera.eye())));
    }

    private Optional<Hit> raycastFrom(Vec3 start, Openings holes, Predicate<Body> filter) {
        Raycaster caster = new Raycaster();
        return holes.cast(
                        caster,
                        snapshot.world(),
                        start,
                        direction(),
                        8 * Range.WORLD_LIMIT,
                        body -> snapshot.request().selection().isVisible(snapshot.level(), body.entity())
                                && filter.test(body))
                .map(point -> new Hit(point, caster.hit().shape().normalAt(point, start), caster.hit()));
    }

    /** Where the ray meets the horizontal plane at a height. */
    Optional<Vec3> atHeight(double height) {
        return onPlane(new Vec3(0, height, 0), Vec3.UP).map(at -> at.withY(height));
    }

    Optional<Vec3> onPlane(Vec3 origin, Vec3 normal) {
        double distance = origin.minus(camera.eye()).dot(normal) / direction().dot(normal);
        return distance > 0 && distance < 40 * camera.eyeDistance() + 100
                ? Optional.of(camera.eye().plusScaled(direction(), distance))
                : Optional.empty();
    }

    /**
     * The signed distance from {@code origin}, along the unit vector {@code axis}, of the point on that line that is
     * closest to the ray. It is empty if the line is seen end on.
     */
    Optional<Double> alongLine(Vec3 origin, Vec3 axis) {
        Vec3 perpendicular = direction().cross(axis).cross(direction());
        double denominator = perpendicular.dot(axis);
        return denominator < 1e-3
                ? Optional.empty()
                : Optional.of(camera.eye().minus(origin).dot(perpendicular) / denominator);
    }

    /** Where something would stand: on the surface under the pointer, or at the foot of it if that is a wall. */
    Optional<Vec3> standingPoint(Predicate<Body> filter) {
        return raycast(filter)
                .map(hit -> {
                    if (hit.normal().y() >= 0.5) {
                        return hit.point();
                    }
                    Ray down = new Ray().set(hit.point().plusScaled(hit.normal(), WALL_OFFSET), Vec3.UP.times(-1));
                    double drop =
                            new Raycaster().cast(snapshot.world(), down, Range.WORLD_LIMIT, Bvh.ALL_LAYERS, filter);
                    return drop == Ray.MISS
                            ? down.at(0).withY(hit.body().bounds().minY())
                            : down.at(drop);
                })
                .or(() -> atHeight(0));
    }

    /** The floor point that an agent could be sent to, rounded for the scene file. */
    Optional<Vec3> snappedFloor() {
        return (snapshot.grid().isPresent()
                        ? floorPoint(body -> true)
                        : standingPoint(
                                body -> !body.trigger() && !snapshot.level().isAgentDriven(body.entity())))
                .map(this::snap);
    }

    /** Where the end of a link would lie, rounded for the scene file. A flat grid has no floor but its own. */
    Optional<Vec3> landingPoint() {
        boolean isFlat =
                snapshot.grid().filter(view -> view.grid().rules().isFlat()).isPresent();
        return (isFlat ? floorPoint(body -> true) : standingPoint(snapshot.level()::isScenery)).map(this::snap);
    }

    boolean canPick(int entity) {
        return snapshot.request().selection().isVisible(snapshot.level(), entity)
                && !Selection.isInSubtreeOf(locked, snapshot.level(), entity);
    }

    /** The point on a solid surface, or else on the ground. */
    Optional<Vec3> surfacePoint() {
        return raycast(body -> !body.trigger()).map(Hit::point).or(() -> atHeight(0));
    }

    /**
     * The point on the floor under the pointer. If the scene has a grid, which defines what counts as ground, the ray
     * passes through obstacles that stand on it.
     */
    Optional<Vec3> floorPoint(Predicate<Body> filter) {
        GridRules rules = snapshot.grid().map(view -> view.grid().rules()).orElse(null);
        if (rules != null && rules.isFlat()) {
            return atHeight(rules.origin().y());
        }
        return raycast(body -> filter.test(body)
                        && !body.trigger()
                        && !snapshot.level().isAgentDriven(body.entity())
                        && (rules == null || (body.layer() & rules.groundMask()) != 0))
                .map(Hit::point)
                .or(() -> atHeight(0));
    }

    /** Picks an entity. Markers such as eyes have priority, then lines such as links, then solid bodies, and triggers come last. */
    OptionalInt pickEntity() {
        return pickMarker()
                .map(DrawList.Marker::entity)
                .or(this::pickLine)
                .or(() -> raycast(body -> !body.trigger() && canPick(body.entity()))
                        .or(() -> raycast(body -> canPick(body.entity())))
                        .map(found -> found.body().entity()))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    Optional<DrawList.Marker> pickMarker() {
        return snapshot.drawList().markers().stream()
                .filter(marker -> marker.entity() >= 0
                        && canPick(marker.entity())
                        && pixelsTo(marker.position()) < MARKER_PICK_PIXELS)
                .min(Comparator.comparingDouble(marker -> pixelsTo(marker.position())));
    }

    private Optional<Integer> pickLine() {
        return snapshot.drawList().pickLines().stream()
                .filter(line -> pixelsTo(line.from(), line.to()) < LINE_PICK_PIXELS && canPick(line.entity()))
                .min(Comparator.comparingDouble(line -> pixelsTo(line.from(), line.to())))
                .map(DrawList.PickLine::entity);
    }

    double pixelsTo(Vec3 point) {
        return camera.project(point).map(pixel -> pixel.distance(x, y)).orElse(Double.POSITIVE_INFINITY);
    }

    double pixelsTo(Vec3 from, Vec3 to) {
        Vec3 here = new Vec3(x, y, 0);
        return camera.project(from)
                .flatMap(a -> camera.project(to)
                        .map(b -> here.distance(here.nearestOnSegment(
                                new Vec3(a.getX(), a.getY(), 0), new Vec3(b.getX(), b.getY(), 0)))))
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Rounds a value to the fine step, or to the coarse one while snapping. */
    double rounded(double value, double fine, double coarse) {
        double step = snapping ? coarse : fine;
        return Numbers.round(Math.rint(value / step) * step, 6);
    }

    /** Rounds a length to centimetres or, while snapping, to the grid's cell size (half a metre without a grid). */
    double snap(double length) {
        return rounded(
                length,
                0.01,
                snapshot.grid().map(view -> view.grid().rules().cellSize()).orElse(0.5));
    }

    /** Snaps a point in XZ. Its height comes from a surface, so it is only rounded to millimetres. */
    Vec3 snap(Vec3 point) {
        return new Vec3(snap(point.x()), Numbers.round(point.y(), 3), snap(point.z()));
    }
}
