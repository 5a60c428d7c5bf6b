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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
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
    private final Arrangement arrangement;
    private final Pose[] poses;
    private final @Nullable Body[] bodies;
    private final BodyTree fixed;

    /** Places a scene, given its meshes by the paths that it names them with. */
    public static Level of(Scene scene, Map<String, Mesh> meshes) {
        return new Level(scene, List.copyOf(scene.entities()), meshes, null);
    }

    /** The level of an edited scene. It shares the poses, bodies and tree that the edit left alone. */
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
        poses = base != null ? base.poses.clone() : new Pose[size];
        bodies = base != null ? base.bodies.clone() : new Body[size];
        BitSet displaced = new BitSet();
        boolean isNested = base != null
                && Arrays.stream(edited).allMatch(i -> Arrangement.agree(base.entity(i), entities.get(i), NESTING));
        displaced.set(0, isNested ? 0 : size);
        for (int i : edited) {
            if (base != null && !displaced.get(i) && !Arrangement.agree(entities.get(i), base.entity(i), PLACEMENT)) {
                hierarchy().family(i).forEach(displaced::set);
            }
        }
        if (!displaced.isEmpty()) {
            hierarchy().parentsFirst().filter(displaced::get).forEach(this::place);
        }
        if (base != null && isArrangedAlike && displaced.stream().allMatch(this::isMoving)) {
            fixed = base.fixed;
        } else {
            fixed = earlier != null
                    ? earlier.fixed.updated(
                            base != null && isArrangedAlike ? standingBodies(base, displaced) : standingBodies())
                    : BodyTree.fixed(standingBodies());
        }
    }

    private static final List<Field<Entity, ?>> NESTING = List.of(Entity.ID, Entity.PARENT);
    private static final List<Field<Entity, ?>> PLACEMENT =
            List.of(Entity.POSITION, Entity.ROTATION, Entity.SCALE, Entity.COLLIDER, Entity.LAYER, Entity.SIGHT_POINTS);

    private int[] differencesFrom(List<Entity> others) {
        return IntStream.range(0, others.size())
                .filter(i -> !entities.get(i).equals(others.get(i)))
                .toArray();
    }

    private void place(int index) {
        Entity entity = entities.get(index);
        int parent = hierarchy().parentOf(index);
        poses[index] = childPose(parent < 0 ? Pose.ORIGIN : poses[parent], entity);
        bodies[index] = Body.place(index, entity, scene.bit(scene.layerOf(entity)), poses[index], meshes);
    }

    /** Those of a level that is arranged alike, with the displaced ones exchanged. */
    private Body[] standingBodies(Level base, BitSet displaced) {
        Body[] standing = base.fixed.bodies.clone();
        for (int entity :
                displaced.stream().filter(i -> isActive(i) && !isMoving(i)).toArray()) {
            Body before = base.bodies[entity];
            Body now = bodies[entity];
            if (before != null && now != null) {
                standing[Arrays.binarySearch(base.fixed.bodies, before, Comparator.comparingInt(Body::entity))] = now;
            } else if (before != null || now != null) {
                return standingBodies();
            }
        }
        return standing;
    }

    private Body[] standingBodies() {
        List<Body> standing = new ArrayList<>(bodies.length);
        for (int i = 0; i < bodies.length; i++) {
            Body body = bodies[i];
            if (body != null && isActive(i) && !isMoving(i)) {
                standing.add(body);
            }
        }
        return standing.toArray(new Body[0]);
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

    /** The entity's place in the file, or -1. */
    public int indexOf(String id) {
        return hierarchy().indexOf(id);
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
        return Optional.ofNullable(bodyOrNull(entity, pose));
    }

    /** Without a pose, as authored. */
    @Nullable
    Body bodyOrNull(int entity, @Nullable Pose pose) {
        Body authored = bodies[entity];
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

    /** The active entities that have an agent, a sensor or a mind, in file order. */
    public IntStream actors() {
        return arrangement.acting.stream();
    }

    /** The active entities that a tick can change, in file order. */
    public IntStream movingEntities() {
        return Arrays.stream(arrangement.movers.entities);
    }

    /** Whether the entity is an agent or is carried by one. */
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

    boolean isArrangedLike(Level other) {
        return arrangement.equals(other.arrangement);
    }

    Movers movers() {
        return arrangement.movers;
    }

    BodyTree fixed() {
        return fixed;
    }
}
