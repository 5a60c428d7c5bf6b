package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridRules;
import dev.sightline.nav.NavAgent;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Target;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.Placement;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * A proxy for an entity and its descendants, which can be tested for visibility at any position and stance without
 * changing the level. It is posed exactly as the simulation would pose the entity there. Immutable.
 */
public final class TargetProxy {
    /** A person of 1.8 m who is in no scene, and whom every sensor looks for. It serves a sensor that has no target. */
    public static final TargetProxy PERSON = new TargetProxy(personLevel(), 0, member -> true, false);

    private final Level level;
    private final boolean isInScene;
    private final int entity;
    private final Pose authoredPose;
    private final double authoredYaw;
    private final IntPredicate isPresent;
    private final List<Body> bodies;
    private final double footOffset;
    private final NavAgent navAgent;
    private final boolean hasBaseOffset;
    private final BoundingCylinder standing;
    private final BoundingCylinder crouching;

    /**
     * Creates a proxy for an entity of a level.
     *
     * @throws AnalysisException if the entity is inactive
     */
    public TargetProxy(Level level, int entity) {
        this(level, entity, level::isActive, true);
    }

    private TargetProxy(Level level, int entity, IntPredicate isPresent, boolean isInScene) {
        if (!level.isActive(entity)) {
            throw new AnalysisException(level.name(entity) + " is inactive, so nobody could see it.");
        }
        this.level = level;
        this.entity = entity;
        this.isInScene = isInScene;
        this.isPresent = isPresent;
        authoredPose = level.pose(entity);
        authoredYaw = authoredPose.rotation().euler().y();
        bodies = level.hierarchy()
                .subtree(entity)
                .filter(isPresent)
                .sorted()
                .mapToObj(level::body)
                .flatMap(Optional::stream)
                .toList();
        footOffset = level.localBounds(entity).minY();
        navAgent = NavAgent.of(level, entity);
        hasBaseOffset = agent().has(Agent.BASE_OFFSET);
        List<Integer> pivots = testedPivots();
        standing = cylinderOf(authoredStance(false), pivots);
        crouching = cylinderOf(authoredStance(true), pivots);
    }

    /** Returns its entities whose positions some sensor of the level may test, wherever their colliders are. */
    private List<Integer> testedPivots() {
        return level.actors()
                .boxed()
                .flatMap(observer -> level.entity(observer).sensors().stream()
                        .filter(Sensor::isRule)
                        .map(sensor -> ResolvedSensor.of(level, observer, sensor)))
                .flatMap(sensor -> Stream.concat(
                        sensor.traits().aimEntities().stream(),
                        sensor.listedTargets()
                                .map(List::stream)
                                .orElseGet(() -> bodies.stream().map(Body::entity))))
                .filter(this::includes)
                .distinct()
                .toList();
    }

    private static Level personLevel() {
        Collider capsule = Collider.of(Collider.Type.CAPSULE)
                .with(Collider.RADIUS, 0.3)
                .with(Collider.HEIGHT, 1.8)
                .with(Collider.CENTER, new Vec3(0, 0.9, 0));
        Entity person = Entity.of("person").with(Entity.COLLIDER, capsule);
        return Level.of(Scene.SCHEMA.blank().with(Scene.ENTITIES, List.of(person)), Map.of());
    }

    /**
     * Returns a proxy for a preferred entity if the sensor targets one, or else for its tallest target under 20 m. If
     * that entity is part of an agent, the proxy is for as much of the agent as is present in the sensor's world.
     */
    public static Optional<TargetProxy> defaultFor(SensorView view, Set<Integer> preferred) {
        Level level = view.world().level();
        return view.targets().stream()
                .filter(target -> target.bounds().size().maxComponent() < 20)
                .max(Comparator.comparingLong(target -> preferred.contains(target.entity())
                        ? Long.MAX_VALUE
                        : Math.round(100 * target.bounds().size().y())))
                .map(target -> new TargetProxy(level, rootOf(level, target.entity()), view.world()::isPresent, true));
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

    /** Whether an entity of the scene is the proxy's own or a descendant of it. */
    public boolean includes(int member) {
        return isInScene && level.hierarchy().isInSubtree(member, entity);
    }

    /** Returns the stance in which it faces as the entity does in a world. */
    public Stance stanceIn(World world, boolean crouched) {
        return new Stance(
                isSymmetric()
                        ? authoredYaw
                        : world.pose(entity).rotation().euler().y(),
                crouched);
    }

    /** Returns the entity's world position before any simulation. */
    public Vec3 authoredPosition() {
        return authoredPose.position();
    }

    /** Returns the height of its middle above its position, while it stands. */
    public double middleHeight() {
        return Placement.ofProxy(level, posed(authoredStance(false)), entity, entity, false)
                        .middle()
                        .y()
                - authoredPosition().y();
    }

    public Stance authoredStance(boolean crouched) {
        return new Stance(authoredYaw, crouched);
    }

    /** Returns its agent settings, or the defaults if it is not an agent. */
    public Agent agent() {
        return level.entity(entity).getIfSet(Entity.AGENT).orElse(Agent.SCHEMA.blank());
    }

    /**
     * Returns its position when it stands on a floor, which is its base offset above that floor. Unless it is given an
     * offset, it keeps its authored height on a flat grid, and on any other the bottom of its colliders rests on the floor.
     */
    public Vec3 positionOn(GridRules rules, Vec3 floor) {
        return floor.withY(
                rules.isFlat() && !hasBaseOffset ? authoredPosition().y() : floor.y() + navAgent.baseOffset());
    }

    public NavAgent navAgent() {
        return navAgent;
    }

    /** Whether it looks the same whichever way it faces. */
    public boolean isSymmetric() {
        return standing.isSymmetric();
    }

    /** Returns the bounds of its colliders at its authored position and yaw. */
    public Aabb bounds(boolean crouched) {
        return posed(authoredStance(crouched)).bodies().stream()
                .map(Body::bounds)
                .reduce(Aabb.EMPTY, Aabb::union);
    }

    boolean isInScene() {
        return isInScene;
    }

    /** Returns the doors that are open in a world once its entity no longer holds any open. */
    Set<Integer> doorsOpenWithoutIt(World world) {
        return isInScene && world.isPresent(entity) && !world.doors().open().isEmpty()
                ? world.doors().openWithout(entity)
                : world.doors().open();
    }

    /** Returns how far from its position the furthest lamp is that it carries, if it carries any. */
    OptionalDouble carriedLampReach() {
        return Arrays.stream(level.subtreeOf(entity))
                .filter(member -> level.entity(member).has(Entity.LIGHT))
                .mapToDouble(member -> level.pose(member).position().distance(authoredPosition()))
                .max();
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
        ResolvedSensor sensor = view.resolvedSensor();
        return sensor.isEnabled()
                && (bodies.stream().anyMatch(view::isTarget)
                        || (isInScene
                                && sensor.traits().usesPivots()
                                && !targets(view, authoredStance(false)).isEmpty()));
    }

    /** Refuses a sensor that judges the proxy by the pivot of an ancestor, which does not move with it. */
    void requireWholeTargets(SensorView view) {
        ResolvedSensor sensor = view.resolvedSensor();
        for (int listed : sensor.listedTargets().orElse(List.of())) {
            if (isInScene
                    && sensor.traits().usesPivots()
                    && listed != entity
                    && level.hierarchy().isInSubtree(entity, listed)) {
                throw new AnalysisException(
                        "The rule of %s looks for %s as a whole, and %s is only a part of it. Choose %s as the target."
                                .formatted(
                                        level.name(sensor.owner()),
                                        level.name(listed),
                                        level.name(entity),
                                        level.name(listed)));
            }
        }
    }

    /**
     * Returns the targets that the proxy presents to a sensor, at its authored position. There is one for each collider
     * that the sensor targets or, if the sensor lists its targets, one for each listed entity. The real entity,
     * which may still be in the sensor's world, does not hide them.
     */
    public List<Target> targets(SensorView view, Stance stance) {
        PosedSubtree posed = posed(stance);
        List<Target> targets = targets(view, posed);
        return view.world().level().lighting().hasCover()
                ? targets.stream()
                        .map(target -> target.withPlacement(placementOf(target, posed, stance)))
                        .toList()
                : targets;
    }

    /**
     * Returns the same targets as a real scan tells them apart. Each has the entity that its awareness meter is kept
     * for, and may be hidden by the others.
     */
    List<Target> separateTargets(SensorView view, Stance stance) {
        boolean isPartOfListed = view.resolvedSensor().listedTargets().orElse(List.of()).stream()
                .anyMatch(listed -> listed != entity && level.hierarchy().isInSubtree(entity, listed));
        if (!isInScene || isPartOfListed) {
            return targets(view, stance);
        }
        PosedSubtree posed = posed(stance);
        return view.targetsOfProxy(posed, entity).stream()
                .map(target -> level.lighting().hasCover()
                        ? target.withPlacement(
                                Placement.ofProxy(level, posed, entity, target.entity(), stance.crouched()))
                        : target)
                .toList();
    }

    private Placement placementOf(Target target, PosedSubtree posed, Stance stance) {
        if (!isInScene) {
            return Placement.at(target.bounds().center(), stance.crouched());
        }
        boolean isOneCollider = target.bodies().size() == 1 && target.entity() == entity;
        int part = isOneCollider ? target.bodies().get(0).entity() : target.entity();
        return Placement.ofProxy(level, posed, entity, part, stance.crouched());
    }

    private List<Target> targets(SensorView view, PosedSubtree posed) {
        if (!isInScene) {
            Body body = posed.bodies().get(0);
            Body unnumbered = new Body(-1, body.shape(), 0, false, body.bounds(), List.of());
            return List.of(Target.of(-1, List.of(unnumbered), List.of()).withPivot(authoredPosition()));
        }
        if (view.resolvedSensor().traits().usesPivots()) {
            return view.targetsOfProxy(posed, entity);
        }
        List<Body> targeted = posed.bodies().stream().filter(view::isTarget).toList();
        if (view.resolvedSensor().listedTargets().isEmpty()) {
            return targeted.stream()
                    .map(body -> Target.of(entity, List.of(body), body.sightPoints()))
                    .toList();
        }
        List<Target> targets = new ArrayList<>();
        for (int listed : view.resolvedSensor().listedTargets().get()) {
            List<Body> own = targeted.stream()
                    .filter(body -> level.hierarchy().isInSubtree(body.entity(), listed))
                    .toList();
            if (!own.isEmpty()) {
                targets.add(
                        includes(listed)
                                ? Target.of(entity, own, posed.sightPoints(listed))
                                : Target.of(listed, own, List.of()));
            }
        }
        return targets;
    }

    private PosedSubtree posed(Stance stance) {
        return new PosedSubtree(level, entity, pose(authoredPosition(), stance), isPresent);
    }

    private BoundingCylinder cylinderOf(Stance stance, List<Integer> pivots) {
        PosedSubtree posed = posed(stance);
        Stream<Vec3> sightPoints =
                level.hierarchy().subtree(entity).boxed().flatMap(member -> posed.sightPoints(member).stream());
        return BoundingCylinder.around(
                authoredPosition(),
                posed.bodies(),
                Stream.concat(
                                sightPoints,
                                pivots.stream().map(member -> posed.pose(member).position()))
                        .toList());
    }
}
