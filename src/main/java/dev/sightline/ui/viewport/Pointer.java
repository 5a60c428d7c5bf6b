package dev.sightline.ui.viewport;

import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridRules;
import dev.sightline.overlay.Sketch;
import dev.sightline.scene.Range;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.Picture;
import dev.sightline.world.Body;
import dev.sightline.world.Raycaster;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;

/** What lies under one pixel of the viewport. Picking uses the engine's rays: JavaFX's would try every triangle. */
public record Pointer(Lens lens, double x, double y, Picture picture, double cut, boolean snapping) {
    private static final double MARK_RADIUS = 9;

    /** A point on a body. */
    public record Hit(Vec3 point, Body body) {}

    public Vec3 direction() {
        return lens.through(x, y);
    }

    /** The nearest body that counts, leaving out what the cutaway hides. */
    public Optional<Hit> hit(Predicate<Body> counts) {
        Vec3 start = lens.eye().y() > cut ? onLevel(cut).orElse(null) : lens.eye();
        if (start == null) {
            return Optional.empty();
        }
        Raycaster caster = new Raycaster();
        Ray ray = new Ray().set(start, direction());
        double distance = caster.cast(picture.world(), ray, 8 * Range.WORLD_LIMIT, BoundsTree.ALL_LAYERS, counts);
        return distance == Ray.MISS || ray.at(distance).y() > cut + 1e-6
                ? Optional.empty()
                : Optional.of(new Hit(ray.at(distance), caster.hit()));
    }

    /** Where the pointer meets a level plane. */
    public Optional<Vec3> onLevel(double height) {
        double distance = (height - lens.eye().y()) / direction().y();
        return distance > 0 && distance < 40 * lens.standOff() + 100
                ? Optional.of(lens.eye().along(direction(), distance).withY(height))
                : Optional.empty();
    }

    /** The point on a solid surface, or else on the ground. */
    public Optional<Vec3> surface() {
        return hit(body -> !body.trigger()).map(Hit::point).or(() -> onLevel(0));
    }

    /** The point on a floor, through whatever stands on it if the scene has a grid to say which that is. */
    public Optional<Vec3> floor(Predicate<Body> counts) {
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

    /** An eye or other mark first, then a solid, and a trigger only where there is nothing else. */
    public OptionalInt entity() {
        return picture.sketch().marks().stream()
                .filter(mark -> mark.entity() >= 0 && pixelsTo(mark.at()) < MARK_RADIUS)
                .min(Comparator.comparingDouble(mark -> pixelsTo(mark.at())))
                .map(Sketch.Mark::entity)
                .or(() -> hit(body -> !body.trigger())
                        .or(() -> hit(body -> true))
                        .map(found -> found.body().entity()))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    public double pixelsTo(Vec3 point) {
        return lens.project(point).map(pixel -> pixel.distance(x, y)).orElse(Double.POSITIVE_INFINITY);
    }

    /** A point rounded for a scene file: to the grid's cells or half metres while snapping, and else to centimetres. */
    public double tidy(double coordinate) {
        double step = snapping
                ? picture.grid().map(view -> view.grid().rules().cellSize()).orElse(0.5)
                : 0.01;
        return Numbers.round(Math.round(coordinate / step) * step, 6);
    }
}
