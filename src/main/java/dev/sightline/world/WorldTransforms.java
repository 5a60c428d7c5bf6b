package dev.sightline.world;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Shape;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Scene;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The world transform and world-space collider of each entity of a level. Immutable after construction. */
final class WorldTransforms {
    private static final List<Field<Entity, ?>> HIERARCHY_FIELDS = List.of(Entity.ID, Entity.PARENT);
    private static final List<Field<Entity, ?>> TRANSFORM_FIELDS =
            List.of(Entity.POSITION, Entity.ROTATION, Entity.SCALE, Entity.COLLIDER, Entity.LAYER, Entity.SIGHT_POINTS);

    final Pose[] poses;
    final @Nullable Body[] bodies;

    /** The entities whose transforms were computed here, rather than copied from a previous level. */
    final BitSet recomputed = new BitSet();

    /**
     * Copies from {@code base} whatever the {@code edited} entities do not affect, and computes the rest. If there is a
     * base, it must not have more entities.
     */
    WorldTransforms(
            Scene scene,
            List<Entity> entities,
            Hierarchy hierarchy,
            Map<String, Mesh> meshes,
            @Nullable Level base,
            int[] edited) {
        poses = base != null ? Arrays.copyOf(base.transforms().poses, entities.size()) : new Pose[entities.size()];
        bodies = base != null ? Arrays.copyOf(base.transforms().bodies, entities.size()) : new Body[entities.size()];
        if (base != null
                && Arrays.stream(edited)
                        .allMatch(i -> LevelStructure.fieldsEqual(base.entity(i), entities.get(i), HIERARCHY_FIELDS))) {
            for (int i : edited) {
                if (!recomputed.get(i)
                        && !LevelStructure.fieldsEqual(base.entity(i), entities.get(i), TRANSFORM_FIELDS)) {
                    hierarchy.subtree(i).forEach(recomputed::set);
                }
            }
            IntStream.range(base.size(), entities.size())
                    .flatMap(hierarchy::subtree)
                    .forEach(recomputed::set);
        } else {
            recomputed.set(0, entities.size());
        }
        hierarchy.parentsFirst(recomputed.stream()).forEach(index -> {
            Entity entity = entities.get(index);
            int parent = hierarchy.parentOf(index);
            poses[index] = Level.childPose(parent < 0 ? Pose.ORIGIN : poses[parent], entity);
            bodies[index] = Body.create(index, entity, scene.layerBit(scene.layerOf(entity)), poses[index], meshes);
        });
    }

    /** For each layer, a bound on the distance from an entity's position to its collider. */
    double[] pivotGapsByLayer() {
        double[] gaps = new double[Integer.SIZE];
        for (Body body : bodies) {
            if (body != null && body.layer() != 0) {
                Shape shape = body.shape();
                // A mesh need not pass through the centre of its bounds.
                double gap = poses[body.entity()].position().distance(shape.obbCenter())
                        + (shape.isConvex()
                                ? 0
                                : shape.orientedBounds().halfExtents().length());
                int layer = Integer.numberOfTrailingZeros(body.layer());
                gaps[layer] = Math.max(gaps[layer], gap);
            }
        }
        return gaps;
    }

    /** The static bodies, in file order. */
    Body[] staticBodies(LevelStructure structure) {
        return IntStream.range(0, bodies.length)
                .filter(structure::isStatic)
                .mapToObj(i -> bodies[i])
                .filter(Objects::nonNull)
                .toArray(Body[]::new);
    }

    /** The static bodies, found by patching those of a previous level that has the same structure. */
    Body[] staticBodies(LevelStructure structure, Level base) {
        Body[] staticBodies = base.staticIndex().bodies.clone();
        for (int entity : recomputed.stream().filter(structure::isStatic).toArray()) {
            Body before = base.transforms().bodies[entity];
            Body after = bodies[entity];
            if (before != null && after != null) {
                staticBodies[
                        Arrays.binarySearch(base.staticIndex().bodies, before, Comparator.comparingInt(Body::entity))] = after;
            } else if (before != null || after != null) {
                return staticBodies(structure);
            }
        }
        return staticBodies;
    }
}
