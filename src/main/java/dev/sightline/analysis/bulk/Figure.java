package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridRules;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.vision.Target;
import dev.sightline.vision.Viewpoint;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A proxy for an entity and its descendants, which can be tested for visibility at any position and stance without
 * changing the level. It is posed exactly as the simulation would pose the entity there. Immutable.
 */
public final class Figure {
    private final Level level;
    private final int entity;
    private final Pose authored;
    private final double authoredYaw;
    private final List<Body> bodies;
    private final double soles;
    private final Column standing;
    private final Column crouching;
    private final Aabb standingBounds;
    private final Aabb crouchingBounds;

    /**
     * Creates a proxy for an entity of a level.
     *
     * @throws AnalysisRefusal if the entity is inactive
     */
    public Figure(Level level, int entity) {
        if (!level.isActive(entity)) {
            throw new AnalysisRefusal(level.name(entity) + " is inactive, so nobody could see it.");
        }
        this.level = level;
        this.entity = entity;
        authored = level.pose(entity);
        authoredYaw = authored.rotation().euler().y();
        bodies = level.hierarchy()
                .family(entity)
                .filter(level::isActive)
                .sorted()
                .mapToObj(level::body)
                .flatMap(Optional::stream)
                .toList();
        soles = bodies.stream()
                        .filter(body -> !body.trigger())
                        .mapToDouble(body -> body.bounds().minY())
                        .reduce(home().y(), Math::min)
                - home().y();
        standing = columnOf(asAuthored(false));
        crouching = columnOf(asAuthored(true));
        standingBounds = boundsOf(posed(pose(home(), asAuthored(false))));
        crouchingBounds = boundsOf(posed(pose(home(), asAuthored(true))));
    }

    /** Returns the nearest agent among an entity and its ancestors, or the entity itself if there is none. */
    public static int wholeOf(Level level, int part) {
        int whole = part;
        while (whole >= 0 && !level.entity(whole).has(Entity.AGENT)) {
            whole = level.hierarchy().parentOf(whole);
        }
        return whole < 0 ? part : whole;
    }

    public Level level() {
        return level;
    }

    public int entity() {
        return entity;
    }

    /** Returns the entity's world position before any simulation. */
    public Vec3 home() {
        return authored.position();
    }

    public Stance asAuthored(boolean crouched) {
        return new Stance(authoredYaw, crouched);
    }

    /** Returns its agent settings, or the defaults if it is not an agent. */
    public Agent agent() {
        return level.entity(entity).written(Entity.AGENT).orElse(Agent.SCHEMA.blank());
    }

    /**
     * Returns its position when it stands on a floor. On a flat grid it keeps its authored height; on any other, the
     * bottom of its colliders rests on the floor.
     */
    public Vec3 on(GridRules rules, Vec3 floor) {
        return floor.withY(rules.isFlat() ? home().y() : floor.y() - soles);
    }

    /** Whether it looks the same whichever way it faces. */
    public boolean isRound() {
        return standing.isRound();
    }

    /** Returns the bounds of its colliders at its authored position and yaw. */
    public Aabb bounds(boolean crouched) {
        return crouched ? crouchingBounds : standingBounds;
    }

    Column column(boolean crouched) {
        return crouched ? crouching : standing;
    }

    public Pose pose(Vec3 position, Stance stance) {
        Pose pose = authored.carried(position, stance.yaw() - authoredYaw);
        return stance.crouched() ? pose.squashed(position.y() + soles, agent().get(Agent.CROUCH_HEIGHT)) : pose;
    }

    /** Whether the sensor is enabled and targets any part of the proxy. */
    public boolean isSoughtBy(Viewpoint view) {
        return view.watcher().isEnabled() && bodies.stream().anyMatch(view::seeks);
    }

    /**
     * Returns the targets that the proxy presents to a sensor, at its authored position. There is one for each collider
     * that the sensor targets or, if the sensor lists its targets, one for each listed entity.
     */
    public List<Target> targets(Viewpoint view, Stance stance) {
        Pose root = pose(home(), stance);
        List<Body> sought = posed(root).stream().filter(view::seeks).toList();
        if (view.watcher().listed().isEmpty()) {
            return sought.stream().map(Target::of).toList();
        }
        List<Target> targets = new ArrayList<>();
        for (int listed : view.watcher().listed().get()) {
            List<Body> own = sought.stream()
                    .filter(body -> level.hierarchy().isWithin(body.entity(), listed))
                    .toList();
            if (!own.isEmpty()) {
                Aabb bounds = boundsOf(own);
                List<Vec3> points = level.hierarchy().isWithin(listed, entity) ? sightPoints(listed, root) : List.of();
                targets.add(new Target(listed, own, bounds, points.isEmpty() ? List.of(bounds.center()) : points));
            }
        }
        return targets;
    }

    private List<Body> posed(Pose root) {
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
                .map(poseOf(member, root)::point)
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

    private Column columnOf(Stance stance) {
        Pose root = pose(home(), stance);
        return Column.around(
                home(),
                posed(root),
                level.hierarchy()
                        .family(entity)
                        .boxed()
                        .flatMap(member -> sightPoints(member, root).stream())
                        .toList());
    }
}
