package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.PosedEntities;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** An entity and its descendants as they are when that entity has another world pose. It knows no other entity. */
record PosedSubtree(Level level, int root, Pose rootPose, IntPredicate presence) implements PosedEntities {
    @Override
    public Pose pose(int member) {
        return member == root
                ? rootPose
                : Level.childPose(pose(level.hierarchy().parentOf(member)), level.entity(member));
    }

    @Override
    public boolean isPresent(int member) {
        return presence.test(member);
    }

    @Override
    public @Nullable Body bodyOrNull(int member) {
        return isPresent(member) && level.body(member).isPresent()
                ? level.bodyAt(member, pose(member)).orElse(null)
                : null;
    }

    /** Returns the colliders that are present, in file order. */
    List<Body> bodies() {
        return Arrays.stream(level.subtreeOf(root))
                .mapToObj(this::bodyOrNull)
                .filter(Objects::nonNull)
                .toList();
    }

    List<Vec3> sightPoints(int member) {
        return level.entity(member).get(Entity.SIGHT_POINTS).stream()
                .map(pose(member)::transformPoint)
                .toList();
    }
}
