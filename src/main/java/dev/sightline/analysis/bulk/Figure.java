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

/** An entity with all that it carries, posed as the simulation would pose it anywhere else. Immutable. */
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
     * Takes an entity of a level.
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

    /** The agent that is or carries an entity, or without one the entity itself. */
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

    /** Its position as authored. */
    public Vec3 home() {
        return authored.position();
    }

    public Stance asAuthored(boolean crouched) {
        return new Stance(authoredYaw, crouched);
    }

    /** Its settings, or the defaults if it is no agent. */
    public Agent agent() {
        return level.entity(entity).written(Entity.AGENT).orElse(Agent.SCHEMA.blank());
    }

    /** Its position on a floor. On a flat grid it keeps its height, and elsewhere its collider stands on the floor. */
    public Vec3 on(GridRules rules, Vec3 floor) {
        return floor.withY(rules.isFlat() ? home().y() : floor.y() - soles);
    }

    /** Whether it looks the same whichever way it faces. */
    public boolean isRound() {
        return standing.isRound();
    }

    /** Those of its colliders at home, facing as authored. */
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

    /** Whether the sensor is on, and looks for any part of it. */
    public boolean isSoughtBy(Viewpoint view) {
        return view.watcher().isEnabled() && bodies.stream().anyMatch(view::seeks);
    }

    /** What the sensor would take it for, at home: one target for each of its colliders, or each that the sensor lists. */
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
