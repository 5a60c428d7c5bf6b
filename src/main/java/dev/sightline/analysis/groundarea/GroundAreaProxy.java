package dev.sightline.analysis.groundarea;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Target;
import dev.sightline.world.Body;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * A copy of a sensor's target, standing and crouching, that is moved over the floor to trace a {@link GroundArea}.
 *
 * @param feet the point of the floor under the target's current position
 */
public record GroundAreaProxy(Target standing, Target crouching, Vec3 feet) {

    private static final double MAX_HOVER_HEIGHT = 2.5;

    /** Copies a preferred entity if the sensor targets one, or else its tallest target, or else a 1.8 m capsule. */
    public static GroundAreaProxy of(SensorView view, Set<Integer> preferred, IntPredicate isCrouching) {
        List<Target> targets = view.targets().stream()
                .filter(target -> target.bounds().size().maxComponent() < 20)
                .toList();
        Optional<Target> chosen = targets.stream()
                .filter(target -> preferred.contains(target.entity()))
                .findFirst()
                .or(() -> targets.stream()
                        .max(Comparator.comparingLong(target ->
                                Math.round(100 * target.bounds().size().y()))));
        if (chosen.isEmpty()) {
            return new GroundAreaProxy(
                    person(1.8), person(1.8 * Agent.SCHEMA.blank().get(Agent.CROUCH_HEIGHT)), Vec3.ZERO);
        }
        Target target = chosen.get();
        double bottom = target.bounds().minY();
        Vec3 center = target.bounds().center();
        double floor = new FloorFinder(view.world(), body -> view.isPartOfTarget(target, body))
                .under(center.withY(bottom + 0.3), MAX_HOVER_HEIGHT + 0.3)
                .map(found -> found.point().y())
                .orElse(bottom > -0.3 && bottom < MAX_HOVER_HEIGHT ? 0 : bottom);
        double crouchScale = view.world()
                .level()
                .entity(target.entity())
                .getIfSet(Entity.AGENT)
                .orElse(Agent.SCHEMA.blank())
                .get(Agent.CROUCH_HEIGHT);
        return isCrouching.test(target.entity())
                ? new GroundAreaProxy(target.scaledInHeight(view.world(), 1 / crouchScale), target, center.withY(floor))
                : new GroundAreaProxy(target, target.scaledInHeight(view.world(), crouchScale), center.withY(floor));
    }

    private static Target person(double height) {
        Capsule capsule = new Capsule(new Vec3(0, height / 2, 0), Basis.WORLD, height / 2 - 0.3, 0.3);
        return Target.of(new Body(-1, capsule, 0, false, capsule.bounds(), List.of(capsule.center())));
    }

    /** Returns the greatest XZ distance from its feet to any part of it or any sight point. */
    double radius() {
        return Math.max(
                standing.bounds().max().distanceXZ(feet),
                standing.sightPoints().stream()
                        .mapToDouble(feet::distanceXZ)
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
