package dev.sightline.world;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A scene resolved into world space as authored, before any simulation: each entity's pose and collider, and a spatial
 * index of the static bodies. Immutable, and shared by every tick and thread.
 */
public final class Level {
    private final Scene scene;
    private final Map<String, Mesh> meshes;
    private final List<Entity> entities;
    private final LevelStructure structure;
    private final WorldTransforms transforms;
    private final BodyIndex staticIndex;

    // These three are computed on first use. Threads that race to do so store equal values.
    private volatile @Nullable Aabb bounds;
    private volatile double @Nullable [] pivotGapsByLayer;
    private volatile @Nullable LevelLighting lighting;

    /** Builds the level of a scene. The meshes are keyed by the paths that the scene refers to them by. */
    public static Level of(Scene scene, Map<String, Mesh> meshes) {
        return new Level(scene, meshes, null);
    }

    /** The level of an edited scene. It shares the poses, bodies and spatial index that the edit did not affect. */
    public Level updated(Scene edited, Map<String, Mesh> loaded) {
        return loaded.equals(meshes) && edited.equals(scene) ? this : new Level(edited, loaded, this);
    }

    private Level(Scene scene, Map<String, Mesh> meshes, @Nullable Level previous) {

        this.scene = scene;
        this.meshes = meshes;
        entities = new ArrayList<>(scene.entities());
        int size = entities.size();
        Level base = previous != null
                        && scene.layers().equals(previous.scene.layers())
                        && meshes.equals(previous.meshes)
                        && size >= previous.size()
                ? previous
                : null;
        int[] edited = base == null ? new int[0] : base.scene.entities().indicesChangedIn(scene.entities());
        boolean sameStructure = base != null
                && size == base.size()
                && Arrays.stream(edited).allMatch(i -> LevelStructure.isUnchangedBy(base.entity(i), entities.get(i)));
        structure = base != null && sameStructure ? base.structure : new LevelStructure(entities);
        transforms = new WorldTransforms(scene, entities, structure.hierarchy, meshes, base, edited);
        bounds = base == null ? null : boundsAfterEdit(base);
        if (base == null || !sameStructure) {
            Body[] staticBodies = transforms.staticBodies(structure);
            staticIndex =
                    previous != null ? previous.staticIndex.updated(staticBodies) : BodyIndex.ofStatic(staticBodies);
        } else {
            staticIndex = transforms.recomputed.stream().anyMatch(structure::isStatic)
                    ? base.staticIndex.updated(transforms.staticBodies(structure, base))
                    : base.staticIndex;
        }
    }

    /** The bounds of the level before an edit, grown to hold what has moved. It is null if they may have shrunk. */
    private @Nullable Aabb boundsAfterEdit(Level base) {
        Aabb before = base.bounds;
        Aabb after = before;
        for (int i = transforms.recomputed.nextSetBit(0);
                i >= 0 && before != null && after != null;
                i = transforms.recomputed.nextSetBit(i + 1)) {
            Aabb was = i < base.size() ? base.body(i).map(Body::bounds).orElse(Aabb.EMPTY) : Aabb.EMPTY;
            Aabb now = body(i).map(Body::bounds).orElse(Aabb.EMPTY);
            after = leavesASide(was, now, before) ? null : after.union(now);
        }
        return after;
    }

    private static boolean leavesASide(Aabb was, Aabb now, Aabb all) {
        return IntStream.range(0, 3)
                .anyMatch(axis -> (was.min().get(axis) == all.min().get(axis)
                                && now.min().get(axis) > all.min().get(axis))
                        || (was.max().get(axis) == all.max().get(axis)
                                && now.max().get(axis) < all.max().get(axis)));
    }

    public static Pose childPose(Pose parent, Entity entity) {
        return parent.child(entity.get(Entity.POSITION), entity.get(Entity.ROTATION), entity.get(Entity.SCALE));
    }

    public Scene scene() {
        return scene;
    }

    public Map<String, Mesh> meshes() {
        return meshes;
    }

    public Hierarchy hierarchy() {
        return structure.hierarchy;
    }

    /** The entity and its descendants, in file order. The array is shared, and must not be changed. */
    public int[] subtreeOf(int entity) {
        return structure.subtreeOf(entity);
    }

    public int size() {
        return entities.size();
    }

    public Entity entity(int index) {
        return entities.get(index);
    }

    public String id(int entity) {
        return entities.get(entity).id();
    }

    public String name(int entity) {
        return entities.get(entity).name();
    }

    /** The name of the entity with this id, or the id itself if there is none. */
    public String nameOf(String id) {
        return indexOf(id) < 0 ? id : name(indexOf(id));
    }

    /** The entity's index in the scene file, or -1. */
    public int indexOf(String id) {
        return hierarchy().indexOf(id);
    }

    public Pose pose(int entity) {
        return transforms.poses[entity];
    }

    /** The entity's collider as authored, whether it is active or not. */
    public Optional<Body> body(int entity) {
        return Optional.ofNullable(transforms.bodies[entity]);
    }

    /** The entity's collider as it would be at another pose. */
    public Optional<Body> bodyAt(int entity, Pose pose) {
        return Optional.ofNullable(bodyOrNull(entity, pose));
    }

    /** A shape other than the entity's collider, placed as the entity is authored. Empty if its mesh is missing. */
    public Optional<Shape> shapeOn(int entity, Collider shape) {
        return Optional.ofNullable(Body.shapeOf(shape, pose(entity), meshes));
    }

    /** The entity's collider at a pose, or as authored if the pose is null. */
    @Nullable
    Body bodyOrNull(int entity, @Nullable Pose pose) {
        Body authored = transforms.bodies[entity];
        return authored == null || pose == null
                ? authored
                : Body.create(entity, entity(entity), authored.layer(), pose, meshes);
    }

    public boolean isActive(int entity) {
        return structure.active.get(entity);
    }

    /** The active entities, in file order. */
    public IntStream activeEntities() {
        return structure.active.stream();
    }

    /** The active entities that have an agent, a sensor or a brain, in file order. */
    public IntStream actors() {
        return structure.actors.stream();
    }

    /** The active entities that have a component, in file order. {@link LevelStructure} says which are listed. */
    public IntStream activeWith(Field<Entity, ?> component) {
        return Arrays.stream(structure.activeWith(component));
    }

    /** The active entities that a tick can change, in file order. */
    public IntStream dynamicEntityIndices() {
        return Arrays.stream(structure.dynamicEntities.entities);
    }

    /** Whether the entity is an agent or a descendant of one. */
    public boolean isAgentDriven(int entity) {
        return structure.agentDriven.get(entity);
    }

    /** Whether a body can be stood on or walked into. Triggers, agents and what agents carry cannot. */
    public boolean isScenery(Body body) {
        return !body.trigger() && !isAgentDriven(body.entity());
    }

    /** The bounds of a subtree's solid colliders and its position, relative to that position. Its feet are the bottom. */
    public Aabb localBounds(int entity) {
        Vec3 position = pose(entity).position();
        MutableAabb all = new MutableAabb().clear();
        all.include(position.x(), position.y(), position.z());
        solidBodiesOf(entity).forEach(body -> all.include(body.bounds()));
        return all.toAabb().translated(position.times(-1));
    }

    /** The colliders of a subtree that are not triggers, whether they are active or not, in file order. */
    public List<Body> solidBodiesOf(int entity) {
        List<Body> solids = new ArrayList<>(1);
        for (int member : subtreeOf(entity)) {
            Body body = transforms.bodies[member];
            if (body != null && !body.trigger()) {
                solids.add(body);
            }
        }
        return solids;
    }

    /** Whether a tick can change the entity: it walks, appears or vanishes. */
    public boolean isDynamic(int entity) {
        return structure.dynamic.get(entity);
    }

    /** The active bodies that no tick changes, in file order. */
    public List<Body> staticBodies() {
        return Collections.unmodifiableList(Arrays.asList(staticIndex.bodies));
    }

    /**
     * A constant-time test that the static bodies are unchanged. It can be true only for levels related through
     * {@link #updated}, so false does not prove that they differ.
     */
    public boolean sharesStaticBodiesWith(Level other) {
        return staticIndex == other.staticIndex;
    }

    /** The bounds of all colliders, inactive ones too. */
    public Aabb bounds() {
        Aabb all = bounds;
        if (all == null) {
            MutableAabb union = new MutableAabb().clear();
            for (Body body : transforms.bodies) {
                if (body != null) {
                    union.include(body.bounds());
                }
            }
            all = union.toAabb();

            bounds = all;
        }
        return all;
    }

    /** A bound on how far any collider on a mask is from its entity's position, however the entity turns. */
    public double maxPivotGap(int mask) {
        double[] gaps = pivotGapsByLayer;
        if (gaps == null) {
            gaps = transforms.pivotGapsByLayer();
            pivotGapsByLayer = gaps;
        }
        double max = 0;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            max = Math.max(max, gaps[Integer.numberOfTrailingZeros(rest)]);
        }
        return max;
    }

    public LevelLighting lighting() {
        LevelLighting known = lighting;
        if (known == null) {
            known = new LevelLighting(this);
            lighting = known;
        }
        return known;
    }

    /** The first entity that lies or reaches beyond the limit once its parents and scale are applied. */
    public OptionalInt firstBeyondWorldLimit() {
        return IntStream.range(0, size())
                .filter(i -> !WorldLimit.contains(transforms.poses[i], transforms.bodies[i]))
                .findFirst();
    }

    boolean hasMovedFewSince(Level earlier) {
        return sharesStructureWith(earlier) && transforms.recomputed.cardinality() <= BodyIndex.MAX_REFITTED;
    }

    boolean sharesStructureWith(Level other) {
        return structure.equals(other.structure);
    }

    WorldTransforms transforms() {
        return transforms;
    }

    DynamicEntities dynamicEntities() {
        return structure.dynamicEntities;
    }

    BodyIndex staticIndex() {
        return staticIndex;
    }
}
