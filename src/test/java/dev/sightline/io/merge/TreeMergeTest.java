package dev.sightline.io.merge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.SharedTrees;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TreeMergeTest {
    private static final BehaviourNode WAIT = BehaviourNode.of(BehaviourNode.Type.WAIT);

    private final List<MergeConflict> conflicts = new ArrayList<>();

    private static BehaviourNode alarm(double radius) {
        return BehaviourNode.of(BehaviourNode.Type.RAISE_ALARM).with(BehaviourNode.RADIUS, radius);
    }

    private static Entity guard(BehaviourNode tree) {
        return Entity.of("guard").with(Entity.BEHAVIOUR, tree);
    }

    /** The game has changed the alarm's radius from 5 m to 8 m, and a conflict keeps the designer's side. */
    private BehaviourNode merged(BehaviourNode mine) {
        PropertyPaths baseline = PropertyPaths.of(guard(BehaviourNode.of(BehaviourNode.Type.SEQUENCE, alarm(5), WAIT)));
        return new PartMerge("guard", "guard", baseline, conflict -> !conflicts.add(conflict))
                .merge(guard(mine), guard(BehaviourNode.of(BehaviourNode.Type.SEQUENCE, alarm(8), WAIT)), "")
                .get(Entity.BEHAVIOUR);
    }

    @Test
    void theValuesOfTreesOfOneShapeMergeNodeByNode() {
        BehaviourNode longer = WAIT.with(BehaviourNode.SECONDS, 9.0);
        assertThat(merged(BehaviourNode.of(BehaviourNode.Type.SEQUENCE, alarm(5), longer)))
                .isEqualTo(BehaviourNode.of(BehaviourNode.Type.SEQUENCE, alarm(8), longer));
        assertThat(conflicts).isEmpty();
        assertThat(PropertyPaths.describe("behaviour/children/1/radius")).isEqualTo("radius of a behaviour node");
    }

    @Test
    void aTreeThatWasRearrangedOrSharedIsOneConflictAndStaysWhole() {
        for (BehaviourNode mine :
                List.of(BehaviourNode.of(BehaviourNode.Type.SEQUENCE, WAIT, alarm(5)), SharedTrees.nodeFor("Sentry"))) {
            conflicts.clear();
            assertThat(merged(mine)).isEqualTo(mine);
            assertThat(conflicts).hasSize(1);
        }
        assertThat(conflicts.get(0).toString()).contains("the shared tree \"Sentry\"", "a tree of 3 nodes");
    }
}
