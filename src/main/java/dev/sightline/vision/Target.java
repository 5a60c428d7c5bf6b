package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import dev.sightline.world.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Something that a sensor may see: one collider, or several treated as one object. Under a rule it may have none, and
 * its bounds are then its pivot.
 *
 * @param entity its index in the scene file, or -1 for a proxy that is not in the scene
 * @param ruleParts present if the sensor has a rule, or if this is one of a proxy's separate targets and has siblings
 * @param placement how a proxy is lit and concealed, in a level where that matters
 */
public record Target(
        int entity,
        List<Body> bodies,
        Aabb bounds,
        List<Vec3> sightPoints,
        Optional<RuleParts> ruleParts,
        Optional<Placement> placement) {

    /**
     * What a rule reads of a target besides its colliders.
     *
     * @param aimPosition the position of its aim entity, or else its pivot
     * @param aimBody the one collider that gives the aim point, if there is one
     * @param ignoredTriggers its own triggers that the sensor's queries ignore, which can still touch a trigger volume
     * @param siblings a proxy's other colliders, which can block a ray or fill the buffer
     * @param replacedRoot the entity that a proxy stands in for, whose real colliders do not count, or -1
     */
    public record RuleParts(
            Vec3 pivot,
            Vec3 aimPosition,
            Optional<Body> aimBody,
            List<Body> ignoredTriggers,
            List<Body> siblings,
            int replacedRoot) {

        RuleParts translated(Vec3 offset) {
            return new RuleParts(
                    pivot.plus(offset),
                    aimPosition.plus(offset),
                    aimBody.map(body -> body.translated(offset)),
                    moved(ignoredTriggers, offset),
                    moved(siblings, offset),
                    replacedRoot);
        }
    }

    /** Creates a target. If it has no sight points, the centre of its bounds is used as one. */
    public static Target of(int entity, List<Body> bodies, List<Vec3> sightPoints) {
        Aabb bounds = bodies.stream().map(Body::bounds).reduce(Aabb.EMPTY, Aabb::union);
        return new Target(
                entity,
                bodies,
                bounds,
                sightPoints.isEmpty() ? List.of(bounds.center()) : sightPoints,
                Optional.empty(),
                Optional.empty());
    }

    /** The same target for any rule, with this pivot and nothing but its own colliders. */
    public Target withPivot(Vec3 pivot) {
        RuleParts parts = new RuleParts(pivot, pivot, Optional.empty(), List.of(), List.of(), -1);
        return new Target(entity, bodies, bounds, sightPoints, Optional.of(parts), placement);
    }

    public Target withPlacement(Placement proxy) {
        return new Target(entity, bodies, bounds, sightPoints, ruleParts, Optional.of(proxy));
    }

    public Target translated(Vec3 offset) {
        return new Target(
                entity,
                moved(bodies, offset),
                bounds.translated(offset),
                offset.addToEach(sightPoints),
                ruleParts.isEmpty() ? ruleParts : Optional.of(ruleParts.get().translated(offset)),
                placement.isEmpty() ? placement : Optional.of(placement.get().translated(offset)));
    }

    /** Every collider that a verdict on it can depend on. */
    public List<Body> allBodies() {
        List<Body> all = new ArrayList<>(bodies);
        ruleParts.ifPresent(parts -> {
            parts.aimBody().ifPresent(all::add);
            all.addAll(parts.ignoredTriggers());
            all.addAll(parts.siblings());
        });
        return all;
    }

    /** Every point that a method may test, apart from those of its colliders. */
    public List<Vec3> allPoints() {
        List<Vec3> all = new ArrayList<>(sightPoints);
        ruleParts.ifPresent(parts -> all.addAll(List.of(parts.pivot(), parts.aimPosition())));
        return all;
    }

    private static List<Body> moved(List<Body> bodies, Vec3 offset) {
        if (bodies.isEmpty()) {
            return bodies;
        }
        List<Body> moved = new ArrayList<>(bodies.size());
        for (Body body : bodies) {
            moved.add(body.translated(offset));
        }
        return moved;
    }
}
