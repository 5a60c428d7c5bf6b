package dev.sightline.world;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Pose;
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
final class Placements {
    private static final List<Field<Entity, ?>> NESTING = List.of(Entity.ID, Entity.PARENT);
    private static final List<Field<Entity, ?>> PLACEMENT =
            List.of(Entity.POSITION, Entity.ROTATION, Entity.SCALE, Entity.COLLIDER, Entity.LAYER, Entity.SIGHT_POINTS);

    final Pose[] poses;
    final @Nullable Body[] bodies;

    /** The entities whose transforms were computed here, rather than copied from a previous level. */
    final BitSet displaced = new BitSet();

    /**
     * Copies from {@code base} whatever the {@code edited} entities do not affect, and computes the rest. If there is a
     * base, it must have the same number of entities.
     */
    Placements(
            Scene scene,
            List<Entity> entities,
            Hierarchy hierarchy,
            Map<String, Mesh> meshes,
            @Nullable Level base,
            int[] edited) {
        poses = base != null ? base.placements().poses.clone() : new Pose[entities.size()];
        bodies = base != null ? base.placements().bodies.clone() : new Body[entities.size()];
        if (base != null
                && Arrays.stream(edited).allMatch(i -> Arrangement.agree(base.entity(i), entities.get(i), NESTING))) {
            for (int i : edited) {
                if (!displaced.get(i) && !Arrangement.agree(base.entity(i), entities.get(i), PLACEMENT)) {
                    hierarchy.family(i).forEach(displaced::set);
                }
            }
        } else {
            displaced.set(0, entities.size());
        }
        hierarchy.parentsFirst().filter(displaced::get).forEach(index -> {
            Entity entity = entities.get(index);
            int parent = hierarchy.parentOf(index);
            poses[index] = Level.childPose(parent < 0 ? Pose.ORIGIN : poses[parent], entity);
            bodies[index] = Body.place(index, entity, scene.bit(scene.layerOf(entity)), poses[index], meshes);
        });
    }

    /** The static bodies, in file order. */
    Body[] standing(Arrangement arrangement) {
        return IntStream.range(0, bodies.length)
                .filter(arrangement::stands)
                .mapToObj(i -> bodies[i])
                .filter(Objects::nonNull)
                .toArray(Body[]::new);
    }

    /** The static bodies, found by patching those of a previous level that has the same structure. */
    Body[] standing(Arrangement arrangement, Level base) {
        Body[] standing = base.fixed().bodies.clone();
        for (int entity : displaced.stream().filter(arrangement::stands).toArray()) {
            Body before = base.placements().bodies[entity];
            Body now = bodies[entity];
            if (before != null && now != null) {
                standing[Arrays.binarySearch(base.fixed().bodies, before, Comparator.comparingInt(Body::entity))] = now;
            } else if (before != null || now != null) {
                return standing(arrangement);
            }
        }
        return standing;
    }
}
