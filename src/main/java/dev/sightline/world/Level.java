package dev.sightline.world;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A scene placed as it is authored. Immutable, and shared by every tick and thread. */
public final class Level {
    private final Scene scene;
    private final Map<String, Mesh> meshes;
    private final List<Entity> entities;
    private final Hierarchy hierarchy;
    private final Pose[] poses;
    private final @Nullable Body[] bodies;
    private final BitSet active = new BitSet();
    private final BitSet moving = new BitSet();
    private final BitSet walking = new BitSet();
    private final int[] movers;
    private final BodyTree fixed;

    /** Places a scene, given its meshes by the paths that it names them with. */
    public static Level of(Scene scene, Map<String, Mesh> meshes) {
        return new Level(scene, meshes, null);
    }

    /** The level of an edited scene. It shares the poses, bodies and tree that the edit left alone. */
    public Level updated(Scene edited, Map<String, Mesh> loaded) {
        return edited.equals(scene) && loaded.equals(meshes) ? this : new Level(edited, loaded, this);
    }

    private Level(Scene scene, Map<String, Mesh> meshes, @Nullable Level earlier) {
        this.scene = scene;
        this.meshes = meshes;
        entities = List.copyOf(scene.entities());
        Level base = earlier != null && earlier.isArrangedLike(scene, entities, meshes) ? earlier : null;
        hierarchy = base != null ? base.hierarchy : new Hierarchy(entities);
        poses = base != null ? base.poses.clone() : new Pose[entities.size()];
        bodies = base != null ? base.bodies.clone() : new Body[entities.size()];
        BitSet displaced = new BitSet();
        hierarchy.parentsFirst().forEach(i -> {
            Entity entity = entities.get(i);
            int parent = hierarchy.parentOf(i);
            active.set(i, entity.get(Entity.ACTIVE) && (parent < 0 || active.get(parent)));
            walking.set(i, entity.has(Entity.AGENT) || (parent >= 0 && walking.get(parent)));
            moving.set(i, walking.get(i) || entity.isTimed() || (parent >= 0 && moving.get(parent)));
            if (base == null || !isPlacedAlike(entity, base.entity(i)) || (parent >= 0 && displaced.get(parent))) {
                displaced.set(i);
                poses[i] = childPose(parent < 0 ? Pose.ORIGIN : poses[parent], entity);
                bodies[i] = Body.place(i, entity, scene.bit(scene.layerOf(entity)), poses[i], meshes);
            }
        });
        movers = hierarchy
                .parentsFirst()
                .filter(i -> moving.get(i) && active.get(i))
                .toArray();
        Body[] standing = active.stream()
                .filter(i -> !moving.get(i))
                .mapToObj(i -> bodies[i])
                .filter(Objects::nonNull)
                .toArray(Body[]::new);
        fixed = earlier != null ? earlier.fixed.updated(standing) : new BodyTree(standing);
    }

    private boolean isArrangedLike(Scene other, List<Entity> others, Map<String, Mesh> otherMeshes) {
        return entities.size() == others.size()
                && scene.layers().equals(other.layers())
                && meshes.equals(otherMeshes)
                && IntStream.range(0, others.size())
                        .allMatch(i -> agree(entity(i), others.get(i), List.of(Entity.ID, Entity.PARENT)));
    }

    private static final List<Field<Entity, ?>> PLACEMENT =
            List.of(Entity.POSITION, Entity.ROTATION, Entity.SCALE, Entity.COLLIDER, Entity.LAYER, Entity.SIGHT_POINTS);

    private static boolean isPlacedAlike(Entity a, Entity b) {
        return agree(a, b, PLACEMENT);
    }

    private static boolean agree(Entity a, Entity b, List<Field<Entity, ?>> fields) {
        return a.equals(b) || fields.stream().allMatch(field -> a.written(field).equals(b.written(field)));
    }

    static Pose childPose(Pose parent, Entity entity) {
        return parent.child(entity.get(Entity.POSITION), entity.get(Entity.ROTATION), entity.get(Entity.SCALE));
    }

    public Scene scene() {
        return scene;
    }

    public Map<String, Mesh> meshes() {
        return meshes;
    }

    public Hierarchy hierarchy() {
        return hierarchy;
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

    /** The entity's place in the file, or -1. */
    public int indexOf(String id) {
        return hierarchy.indexOf(id);
    }

    public Pose pose(int entity) {
        return poses[entity];
    }

    /** The entity's collider as authored, whether it is active or not. */
    public Optional<Body> body(int entity) {
        return Optional.ofNullable(bodies[entity]);
    }

    /** The entity's collider as it would be at another pose. */
    public Optional<Body> bodyAt(int entity, Pose pose) {
        Body authored = bodies[entity];
        return authored == null
                ? Optional.empty()
                : Optional.ofNullable(Body.place(entity, entity(entity), authored.layer(), pose, meshes));
    }

    public boolean isActive(int entity) {
        return active.get(entity);
    }

    /** The active entities, in file order. */
    public IntStream activeEntities() {
        return active.stream();
    }

    /** Whether the entity is an agent or is carried by one. */
    public boolean isWalking(int entity) {
        return walking.get(entity);
    }

    /** Whether a tick can change the entity: it walks, appears or vanishes. */
    public boolean isMoving(int entity) {
        return moving.get(entity);
    }

    /** The active bodies that no tick changes, in file order. */
    public List<Body> fixedBodies() {
        return Collections.unmodifiableList(Arrays.asList(fixed.bodies));
    }

    /** Whether no fixed body differs, as far as can be told at once: the other level came from this one, or the reverse. */
    public boolean sharesFixedBodiesWith(Level other) {
        return fixed == other.fixed;
    }

    /** The bounds of all colliders, inactive ones too. */
    public Aabb bounds() {
        return Arrays.stream(bodies).filter(Objects::nonNull).map(Body::bounds).reduce(Aabb.EMPTY, Aabb::union);
    }

    /** The first entity that lies or reaches beyond the limit once its parents and scale are applied. */
    public OptionalInt beyondLimit() {
        Aabb allowed = Aabb.around(Vec3.ZERO, Vec3.ONE.times(Range.WORLD_LIMIT));
        return IntStream.range(0, size())
                .filter(i -> {
                    Aabb extent = body(i).map(Body::bounds).orElse(Aabb.EMPTY).including(poses[i].position());
                    return !allowed.union(extent).equals(allowed);
                })
                .findFirst();
    }

    int[] movers() {
        return movers;
    }

    BodyTree fixed() {
        return fixed;
    }
}
