package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridRules;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Target;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A proxy for an entity and its descendants, which can be tested for visibility at any position and stance without
 * changing the level. It is posed exactly as the simulation would pose the entity there. Immutable.
 */
public final class TargetProxy {
    private final Level level;
    private final int entity;
    private final Pose authoredPose;
    private final double authoredYaw;
    private final List<Body> bodies;
    private final double footOffset;
    private final BoundingCylinder standing;
    private final BoundingCylinder crouching;
    private final Aabb standingBounds;
    private final Aabb crouchingBounds;

    /**
     * Creates a proxy for an entity of a level.
     *
     * @throws AnalysisException if the entity is inactive
     */
    public TargetProxy(Level level, int entity) {
        if (!level.isActive(entity)) {
            throw new AnalysisException(level.name(entity) + " is inactive, so nobody could see it.");
        }
        this.level = level;
        this.entity = entity;
        authoredPose = level.pose(entity);
        authoredYaw = authoredPose.rotation().euler().y();
        bodies = level.hierarchy()
                .subtree(entity)
                .filter(level::isActive)
                .sorted()
                .mapToObj(level::body)
                .flatMap(Optional::stream)
                .toList();
        footOffset = bodies.stream()
                        .filter(body -> !body.trigger())
                        .mapToDouble(body -> body.bounds().minY())
                        .reduce(authoredPosition().y(), Math::min)
                - authoredPosition().y();
        standing = cylinderOf(authoredStance(false));
        crouching = cylinderOf(authoredStance(true));
        standingBounds = boundsOf(posedBodies(pose(authoredPosition(), authoredStance(false))));
        crouchingBounds = boundsOf(posedBodies(pose(authoredPosition(), authoredStance(true))));
    }

    /** Returns the nearest agent among an entity and its ancestors, or the entity itself if there is none. */
    public static int rootOf(Level level, int part) {
        int root = part;
        while (root >= 0 && !level.entity(root).has(Entity.AGENT)) {
            root = level.hierarchy().parentOf(root);
        }
        return root < 0 ? part : root;
    }

    public Level level() {
        return level;
    }

    public int entity() {
        return entity;
    }

    /** Returns the entity's world position before any simulation. */
    public Vec3 authoredPosition() {
        return authoredPose.position();
    }

    public Stance authoredStance(boolean crouched) {
        return new Stance(authoredYaw, crouched);
    }

    /** Returns its agent settings, or the defaults if it is not an agent. */
    public Agent agent() {
        return level.entity(entity).getIfSet(Entity.AGENT).orElse(Agent.SCHEMA.blank());
    }

    /**
     * Returns its position when it stands on a floor. On a flat grid it keeps its authored height; on any other, the
     * bottom of its colliders rests on the floor.
     */
    public Vec3 positionOn(GridRules rules, Vec3 floor) {
        return floor.withY(rules.isFlat() ? authoredPosition().y() : floor.y() - footOffset);
    }

    /** Whether it looks the same whichever way it faces. */
    public boolean isSymmetric() {
        return standing.isSymmetric();
    }

    /** Returns the bounds of its colliders at its authored position and yaw. */
    public Aabb bounds(boolean crouched) {
        return crouched ? crouchingBounds : standingBounds;
    }

    BoundingCylinder cylinder(boolean crouched) {
        return crouched ? crouching : standing;
    }

    public Pose pose(Vec3 position, Stance stance) {
        Pose pose = authoredPose.movedAndYawed(position, stance.yaw() - authoredYaw);
        return stance.crouched()
                ? pose.scaledInHeight(position.y() + footOffset, agent().get(Agent.CROUCH_HEIGHT))
                : pose;
    }

    /** Whether the sensor is enabled and targets any part of the proxy. */
    public boolean isTargetOf(SensorView view) {
        return view.resolvedSensor().isEnabled() && bodies.stream().anyMatch(view::isTarget);
    }

    /**
     * Returns the targets that the proxy presents to a sensor, at its authored position. There is one for each collider
     * that the sensor targets or, if the sensor lists its targets, one for each listed entity.
     */
    public List<Target> targets(SensorView view, Stance stance) {
        Pose root = pose(authoredPosition(), stance);
        List<Body> targeted = posedBodies(root).stream().filter(view::isTarget).toList();
        if (view.resolvedSensor().listedTargets().isEmpty()) {
            return targeted.stream().map(Target::of).toList();
        }
        List<Target> targets = new ArrayList<>();
        for (int listed : view.resolvedSensor().listedTargets().get()) {
            List<Body> own = targeted.stream()
                    .filter(body -> level.hierarchy().isInSubtree(body.entity(), listed))
                    .toList();
            if (!own.isEmpty()) {
                Aabb bounds = boundsOf(own);
                List<Vec3> points =
                        level.hierarchy().isInSubtree(listed, entity) ? sightPoints(listed, root) : List.of();
                targets.add(new Target(listed, own, bounds, points.isEmpty() ? List.of(bounds.center()) : points));
            }
        }
        return targets;
    }

    private List<Body> posedBodies(Pose root) {
        List<Body> posed = new ArrayList<>(bodies.size());
        bodies.forEach(
                body -> level.bodyAt(body.entity(), poseOf(body.entity(), root)).ifPresent(posed::add));
        return posed;
    }

    private static Aabb boundsOf(List<Body> parts) {
        return parts.stream().map(Body::bounds).reduce(Aabb.EMPTY, Aabb::union);
    }

    private List<Vec3> sightPoints(int member, Pose root) {
        return level.entity(member).get(Entity.SIGHT_POINTS).stream()
                .map(poseOf(member, root)::transformPoint)
                .toList();
    }

    private Pose poseOf(int member, Pose root) {
        if (member == entity) {
            return root;
        }
        Entity child = level.entity(member);
        return poseOf(level.hierarchy().parentOf(member), root)
                .child(child.get(Entity.POSITION), child.get(Entity.ROTATION), child.get(Entity.SCALE));
    }

    private BoundingCylinder cylinderOf(Stance stance) {
        Pose root = pose(authoredPosition(), stance);
        return BoundingCylinder.around(
                authoredPosition(),
                posedBodies(root),
                level.hierarchy()
                        .subtree(entity)
                        .boxed()
                        .flatMap(member -> sightPoints(member, root).stream())
                        .toList());
    }
}
