package dev.sightline.edit;

import dev.sightline.geometry.Pose;
import dev.sightline.scene.Entity;
import dev.sightline.scene.EntityList;
import dev.sightline.scene.Field;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import dev.sightline.world.WorldLimit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Refuses the edits of one scene that would take an entity beyond the {@link WorldLimit}, which the range of a local
 * field cannot tell. A drag makes many edits of the same scene, so only the subtrees that changed are posed, and the
 * hierarchy is kept between them. A mesh's own size is not known here, and is checked on saving.
 */
final class WorldLimitCheck {
    private static final List<Field<Entity, ?>> HIERARCHY = List.of(Entity.ID, Entity.PARENT);
    private static final List<Field<Entity, ?>> PLACEMENT =
            List.of(Entity.ID, Entity.PARENT, Entity.POSITION, Entity.ROTATION, Entity.SCALE, Entity.COLLIDER);

    private final Scene scene;
    private final EntityList before;
    private @Nullable Hierarchy hierarchyBefore;

    WorldLimitCheck(Scene scene) {
        this.scene = scene;
        before = scene.entities();
    }

    boolean isOf(Scene other) {
        return scene.equals(other);
    }

    /** Returns the edited scene, or throws an {@link EditException}. */
    Scene checked(Scene edited) {
        EntityList after = edited.entities();
        // Removing entities moves none of the others, but it shifts their indices, so they would all seem changed.
        if (after.size() < before.size()) {
            return edited;
        }
        int[] changed = IntStream.concat(
                        IntStream.of(before.indicesChangedIn(after)), IntStream.range(before.size(), after.size()))
                .filter(i -> differs(after, i, PLACEMENT))
                .toArray();
        if (changed.length == 0) {
            return edited;
        }
        Hierarchy hierarchy =
                after.size() == before.size() && IntStream.of(changed).noneMatch(i -> differs(after, i, HIERARCHY))
                        ? hierarchyBefore()
                        : new Hierarchy(after);
        Map<Integer, Pose> poses = new HashMap<>();
        IntStream.of(changed).flatMap(hierarchy::subtree).distinct().forEach(index -> {
            if (!WorldLimit.contains(after.get(index), pose(index, after, hierarchy, poses), Map.of())) {
                throw new EditException("That would take "
                        + Phrases.quote(after.get(index).name()) + " beyond the limit of 100 km from the origin.");
            }
        });
        return edited;
    }

    private boolean differs(List<Entity> after, int index, List<Field<Entity, ?>> fields) {
        Entity now = after.get(index);
        return index >= before.size()
                || (!now.equals(before.get(index))
                        && fields.stream()
                                .anyMatch(field -> !now.getIfSet(field)
                                        .equals(before.get(index).getIfSet(field))));
    }

    private Hierarchy hierarchyBefore() {
        if (hierarchyBefore == null) {
            hierarchyBefore = new Hierarchy(before);
        }
        return hierarchyBefore;
    }

    private static Pose pose(int index, List<Entity> entities, Hierarchy hierarchy, Map<Integer, Pose> known) {
        Pose pose = index < 0 ? Pose.ORIGIN : known.get(index);
        if (pose == null) {
            pose = Level.childPose(pose(hierarchy.parentOf(index), entities, hierarchy, known), entities.get(index));
            known.put(index, pose);
        }
        return pose;
    }
}
