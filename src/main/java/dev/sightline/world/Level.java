package dev.sightline.world;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    private final Arrangement arrangement;
    private final Placements placements;
    private final BodyTree fixed;

    /** Builds the level of a scene. The meshes are keyed by the paths that the scene refers to them by. */
    public static Level of(Scene scene, Map<String, Mesh> meshes) {
        return new Level(scene, List.copyOf(scene.entities()), meshes, null);
    }

    /** The level of an edited scene. It shares the poses, bodies and spatial index that the edit did not affect. */
    public Level updated(Scene edited, Map<String, Mesh> loaded) {
        // Comparing two scenes as wholes would walk both lists of entities slowly, and the copy is needed anyway.
        List<Entity> copied = List.copyOf(edited.entities());
        boolean same = loaded.equals(meshes) && copied.equals(entities) && edited.equals(scene);
        return same ? this : new Level(edited, copied, loaded, this);
    }

    private Level(Scene scene, List<Entity> entities, Map<String, Mesh> meshes, @Nullable Level earlier) {
        this.scene = scene;
        this.meshes = meshes;
        this.entities = entities;
        int size = entities.size();
        Level base = earlier != null
                        && scene.layers().equals(earlier.scene.layers())
                        && meshes.equals(earlier.meshes)
                        && size == earlier.size()
                ? earlier
                : null;
        int[] edited = base == null ? new int[0] : base.differencesFrom(entities);
        boolean isArrangedAlike = base != null
                && Arrays.stream(edited).allMatch(i -> Arrangement.survives(base.entity(i), entities.get(i)));
        arrangement = base != null && isArrangedAlike ? base.arrangement : new Arrangement(entities);
        placements = new Placements(scene, entities, arrangement.hierarchy, meshes, base, edited);
        if (base == null || !isArrangedAlike) {
            Body[] standing = placements.standing(arrangement);
            fixed = earlier != null ? earlier.fixed.updated(standing) : BodyTree.fixed(standing);
        } else {
            fixed = placements.displaced.stream().anyMatch(arrangement::stands)
                    ? base.fixed.updated(placements.standing(arrangement, base))
                    : base.fixed;
        }
    }

    private int[] differencesFrom(List<Entity> others) {
        return IntStream.range(0, others.size())
                .filter(i -> !entities.get(i).equals(others.get(i)))
                .toArray();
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
        return arrangement.hierarchy;
    }

    /** The entity and its descendants, in file order. The array is shared, and must not be changed. */
    public int[] familyOf(int entity) {
        return arrangement.familyOf(entity);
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
        return placements.poses[entity];
    }

    /** The entity's collider as authored, whether it is active or not. */
    public Optional<Body> body(int entity) {
        return Optional.ofNullable(placements.bodies[entity]);
    }

    /** The entity's collider as it would be at another pose. */
    public Optional<Body> bodyAt(int entity, Pose pose) {
        return Optional.ofNullable(bodyOrNull(entity, pose));
    }

    /** The entity's collider at a pose, or as authored if the pose is null. */
    @Nullable
    Body bodyOrNull(int entity, @Nullable Pose pose) {
        Body authored = placements.bodies[entity];
        return authored == null || pose == null
                ? authored
                : Body.place(entity, entity(entity), authored.layer(), pose, meshes);
    }

    public boolean isActive(int entity) {
        return arrangement.active.get(entity);
    }

    /** The active entities, in file order. */
    public IntStream activeEntities() {
        return arrangement.active.stream();
    }

    /** The active entities that have an agent, a sensor or a brain, in file order. */
    public IntStream actors() {
        return arrangement.acting.stream();
    }

    /** The active entities that a tick can change, in file order. */
    public IntStream movingEntities() {
        return Arrays.stream(arrangement.movers.entities);
    }

    /** Whether the entity is an agent or a descendant of one. */
    public boolean isWalking(int entity) {
        return arrangement.walking.get(entity);
    }

    /** Whether a tick can change the entity: it walks, appears or vanishes. */
    public boolean isMoving(int entity) {
        return arrangement.moving.get(entity);
    }

    /** The active bodies that no tick changes, in file order. */
    public List<Body> fixedBodies() {
        return Collections.unmodifiableList(Arrays.asList(fixed.bodies));
    }

    /**
     * A constant-time test that the static bodies are unchanged. It can be true only for levels related through
     * {@link #updated}, so false does not prove that they differ.
     */
    public boolean sharesFixedBodiesWith(Level other) {
        return fixed == other.fixed;
    }

    /** The bounds of all colliders, inactive ones too. */
    public Aabb bounds() {
        return Arrays.stream(placements.bodies)
                .filter(Objects::nonNull)
                .map(Body::bounds)
                .reduce(Aabb.EMPTY, Aabb::union);
    }

    /** The first entity that lies or reaches beyond the limit once its parents and scale are applied. */
    public OptionalInt beyondLimit() {
        Aabb allowed = Aabb.around(Vec3.ZERO, Vec3.ONE.times(Range.WORLD_LIMIT));
        return IntStream.range(0, size())
                .filter(i -> {
                    Aabb extent =
                            body(i).map(Body::bounds).orElse(Aabb.EMPTY).including(placements.poses[i].position());
                    return !allowed.union(extent).equals(allowed);
                })
                .findFirst();
    }

    boolean isArrangedLike(Level other) {
        return arrangement.equals(other.arrangement);
    }

    Placements placements() {
        return placements;
    }

    Movers movers() {
        return arrangement.movers;
    }

    BodyTree fixed() {
        return fixed;
    }
}
