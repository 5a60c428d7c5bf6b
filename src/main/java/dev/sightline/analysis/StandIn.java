package dev.sightline.analysis;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Vec3;
import dev.sightline.vision.Target;
import dev.sightline.vision.Viewpoint;
import dev.sightline.world.Body;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A sensor's target, standing and crouching, ready to be tried at other places.
 *
 * @param feet the point of the floor that it stands over now
 */
public record StandIn(Target standing, Target crouching, Vec3 feet) {
    /** The share of its height that a crouching target keeps. */
    public static final double CROUCH = 0.55;

    private static final double HIGHEST_HOVER = 2.5;

    /** The preferred entity if the sensor looks for it, else its tallest target, else a person of 1.8 m. */
    public static StandIn of(Viewpoint view, Set<Integer> preferred) {
        List<Target> targets = view.targets().stream()
                .filter(target -> target.bounds().size().largest() < 20)
                .toList();
        Optional<Target> chosen = targets.stream()
                .filter(target -> preferred.contains(target.entity()))
                .findFirst()
                .or(() -> targets.stream()
                        .max(Comparator.comparingLong(target ->
                                Math.round(100 * target.bounds().size().y()))));
        if (chosen.isEmpty()) {
            return new StandIn(person(1.8), person(1.8 * CROUCH), Vec3.ZERO);
        }
        Target target = chosen.get();
        double bottom = target.bounds().minY();
        Vec3 center = target.bounds().center();
        double floor = new Floors(view.world(), body -> view.carries(target, body))
                .under(center.withY(bottom + 0.3), HIGHEST_HOVER + 0.3)
                .map(found -> found.point().y())
                .orElse(bottom > -0.3 && bottom < HIGHEST_HOVER ? 0 : bottom);
        return new StandIn(target, target.squashed(view.world(), CROUCH), center.withY(floor));
    }

    private static Target person(double height) {
        Capsule capsule = new Capsule(new Vec3(0, height / 2, 0), Basis.WORLD, height / 2 - 0.3, 0.3);
        return Target.of(new Body(-1, capsule, 0, false, capsule.bounds(), List.of(capsule.center())));
    }

    /** How far any part of it, or any sight point, is from its feet on the plan. */
    double radius() {
        return Math.max(
                standing.bounds().max().planDistance(feet),
                standing.sightPoints().stream()
                        .mapToDouble(feet::planDistance)
                        .max()
                        .orElse(0));
    }

    double height() {
        return Math.max(
                        standing.bounds().maxY(),
                        Aabb.of(standing.sightPoints()).maxY())
                - feet.y();
    }
}
