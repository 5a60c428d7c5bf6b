package dev.sightline.ui.tools;

import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridRules;
import dev.sightline.overlay.Focus;
import dev.sightline.overlay.Sketch;
import dev.sightline.scene.Range;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.viewport.Lens;
import dev.sightline.world.Body;
import dev.sightline.world.Raycaster;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The picking ray through one pixel of the viewport, with the modifier keys' state. Picking uses the engine's
 * raycaster, because JavaFX's own would test every triangle.
 *
 * @param x pixels from the viewport's left edge
 * @param y pixels from the viewport's top edge
 * @param cut the cutaway height in metres, above which nothing is hit
 * @param locked the ids of the entities that cannot be picked, along with their descendants
 */
record Pointer(
        Lens lens,
        double x,
        double y,
        Picture picture,
        double cut,
        Set<String> locked,
        boolean snapping,
        boolean shifted) {
    private static final double BESIDE_WALL = 0.4;
    private static final double MARK_RADIUS = 9;

    /** A point on a body, with the normal on the camera's side. */
    record Hit(Vec3 point, Vec3 normal, Body body) {}

    Vec3 direction() {
        return lens.through(x, y);
    }

    /** The nearest hit on a body that passes the filter, ignoring whatever is hidden or cut away. */
    Optional<Hit> hit(Predicate<Body> counts) {
        Vec3 start = lens.eye().y() > cut ? onLevel(cut).orElse(null) : lens.eye();
        if (start == null) {
            return Optional.empty();
        }
        Raycaster caster = new Raycaster();
        Ray ray = new Ray().set(start, direction());
        double distance = caster.cast(
                picture.world(),
                ray,
                8 * Range.WORLD_LIMIT,
                BoundsTree.ALL_LAYERS,
                body -> picture.request().focus().shows(picture.level(), body.entity()) && counts.test(body));
        return distance == Ray.MISS || ray.at(distance).y() > cut + 1e-6
                ? Optional.empty()
                : Optional.of(new Hit(
                        ray.at(distance), caster.hit().shape().normalAt(ray.at(distance), start), caster.hit()));
    }

    /** Where the ray meets the horizontal plane at a height. */
    Optional<Vec3> onLevel(double height) {
        return onPlane(new Vec3(0, height, 0), Vec3.UP).map(at -> at.withY(height));
    }

    Optional<Vec3> onPlane(Vec3 through, Vec3 normal) {
        double distance = through.minus(lens.eye()).dot(normal) / direction().dot(normal);
        return distance > 0 && distance < 40 * lens.standOff() + 100
                ? Optional.of(lens.eye().along(direction(), distance))
                : Optional.empty();
    }

    /**
     * The signed distance from {@code origin}, along the unit vector {@code axis}, of the point on that line that is
     * closest to the ray. It is empty if the line is seen end on.
     */
    Optional<Double> alongLine(Vec3 through, Vec3 line) {
        Vec3 across = direction().cross(line).cross(direction());
        double slant = across.dot(line);
        return slant < 1e-3
                ? Optional.empty()
                : Optional.of(lens.eye().minus(through).dot(across) / slant);
    }

    /** Where something would stand: on the surface under the pointer, or at the foot of it if that is a wall. */
    Optional<Vec3> footing(Predicate<Body> counts) {
        return hit(counts)
                .map(hit -> {
                    if (hit.normal().y() >= 0.5) {
                        return hit.point();
                    }
                    Ray down = new Ray().set(hit.point().along(hit.normal(), BESIDE_WALL), Vec3.UP.times(-1));
                    double drop = new Raycaster()
                            .cast(picture.world(), down, Range.WORLD_LIMIT, BoundsTree.ALL_LAYERS, counts);
                    return drop == Ray.MISS
                            ? down.at(0).withY(hit.body().bounds().minY())
                            : down.at(drop);
                })
                .or(() -> onLevel(0));
    }

    /** The floor point that an agent could be sent to, rounded for the scene file. */
    Optional<Vec3> tidyFloor() {
        return (picture.grid().isPresent()
                        ? floor(body -> true)
                        : footing(body -> !body.trigger() && !picture.level().isWalking(body.entity())))
                .map(this::tidy);
    }

    boolean canPick(int entity) {
        return picture.request().focus().shows(picture.level(), entity)
                && !Focus.isUnder(locked, picture.level(), entity);
    }

    /** The point on a solid surface, or else on the ground. */
    Optional<Vec3> surface() {
        return hit(body -> !body.trigger()).map(Hit::point).or(() -> onLevel(0));
    }

    /**
     * The point on the floor under the pointer. If the scene has a grid, which defines what counts as ground, the ray
     * passes through obstacles that stand on it.
     */
    Optional<Vec3> floor(Predicate<Body> counts) {
        GridRules rules = picture.grid().map(view -> view.grid().rules()).orElse(null);
        if (rules != null && rules.isFlat()) {
            return onLevel(rules.origin().y());
        }
        return hit(body -> counts.test(body)
                        && !body.trigger()
                        && !picture.level().isWalking(body.entity())
                        && (rules == null || (body.layer() & rules.groundMask()) != 0))
                .map(Hit::point)
                .or(() -> onLevel(0));
    }

    /** Picks an entity. Markers such as eyes have priority, then solid bodies, and triggers come last. */
    OptionalInt entity() {
        return picture.sketch().marks().stream()
                .filter(mark -> mark.entity() >= 0 && canPick(mark.entity()) && pixelsTo(mark.at()) < MARK_RADIUS)
                .min(Comparator.comparingDouble(mark -> pixelsTo(mark.at())))
                .map(Sketch.Mark::entity)
                .or(() -> hit(body -> !body.trigger() && canPick(body.entity()))
                        .or(() -> hit(body -> canPick(body.entity())))
                        .map(found -> found.body().entity()))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    double pixelsTo(Vec3 point) {
        return lens.project(point).map(pixel -> pixel.distance(x, y)).orElse(Double.POSITIVE_INFINITY);
    }

    double pixelsTo(Vec3 from, Vec3 to) {
        Vec3 here = new Vec3(x, y, 0);
        return lens.project(from)
                .flatMap(a -> lens.project(to)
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
    double tidy(double length) {
        return rounded(
                length,
                0.01,
                picture.grid().map(view -> view.grid().rules().cellSize()).orElse(0.5));
    }

    /** Snaps a point in XZ. Its height comes from a surface, so it is only rounded to millimetres. */
    Vec3 tidy(Vec3 point) {
        return new Vec3(tidy(point.x()), Numbers.round(point.y(), 3), tidy(point.z()));
    }
}
