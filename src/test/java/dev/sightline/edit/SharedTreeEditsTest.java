package dev.sightline.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Scenes;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneText;
import dev.sightline.scene.Agent;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SharedTree;
import dev.sightline.scene.SharedTrees;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SharedTreeEditsTest {
    private static final NodeRef ROOT = NodeRef.sharedRoot("Sentry");

    private final Scene own = Scenes.entities(
                    "{'id': 'post'}",
                    "{'id': 'a', 'agent': {}, 'behaviour': {'type': 'sequence', 'children': ["
                            + "{'type': 'goTo', 'entity': 'post'}, {'type': 'wait'}]}}",
                    "{'id': 'b'}")
            .scene();
    private final Scene shared =
            SharedTreeEdits.assign(SharedTreeEdits.share(own, NodeRef.rootOf("a"), "Sentry"), List.of("b"), "Sentry");

    private static BehaviourNode treeOf(Scene scene, String id) {
        return SharedTrees.behaviourOf(scene, scene.entity(id).orElseThrow()).orElseThrow();
    }

    private static List<String> usersOf(Scene scene, String tree) {
        return SharedTrees.usersOf(scene, tree).stream().map(Entity::id).toList();
    }

    private static Scene reopened(Scene scene) throws FileException {
        return SceneText.read("edited", SceneText.of(scene, Path.of("")), Path.of(""));
    }

    private static Scene pasted(Scene from, Scene into, String... ids) throws FileException {
        return reopened(ClipboardEdits.paste(into, reopened(ClipboardEdits.copy(from, List.of(ids)))));
    }

    @Test
    void oneEditReachesAllWhoShareTheTreeButNotAnOwnCopy() {
        assertThat(treeOf(shared, "b")).isEqualTo(treeOf(own, "a"));
        assertThat(shared.entity("b").orElseThrow().has(Entity.AGENT)).isTrue();
        Scene edited = BehaviourEdits.add(shared, ROOT, BehaviourNode.of(BehaviourNode.Type.HEARS))
                .scene();
        assertThat(treeOf(edited, "a")).isEqualTo(treeOf(edited, "b")).isNotEqualTo(treeOf(own, "a"));
        assertThat(edited.entities())
                .filteredOn(entity -> entity.has(Entity.HEARING))
                .hasSize(2);

        Scene parted = BehaviourEdits.remove(SharedTreeEdits.makeOwnCopy(edited, List.of("a"), "Sentry"), ROOT.child(0))
                .scene();
        assertThat(usersOf(parted, "Sentry")).containsExactly("b");
        assertThat(treeOf(parted, "a")).isEqualTo(treeOf(edited, "a")).isNotEqualTo(treeOf(parted, "b"));
    }

    @Test
    void aCameraThatIsGivenASharedTreeCanTurnButNotWalk() {
        Scene cameras = SharedTreeEdits.share(
                PartRef.entity("post").update(own, BehaviourTemplate.CAMERA::applyTo), NodeRef.rootOf("post"), "Eye");
        PartRef<Agent> agents = PartRef.entities(List.of("post", "b")).child(Entity.AGENT);
        assertThat(agents.allIn(SharedTreeEdits.assign(cameras, List.of("b"), "Eye")))
                .extracting(agent -> agent.get(Agent.SPEED))
                .containsExactly(0.0, 0.0);
    }

    @Test
    void renamingAndRemovingLeaveEveryGuardItsBehaviour() throws FileException {
        Scene renamed = reopened(SharedTreeEdits.rename(shared, "Sentry", "Watch"));
        assertThat(usersOf(renamed, "Watch")).containsExactly("a", "b");
        Scene removed = SharedTreeEdits.remove(renamed, "Watch");
        assertThat(removed.has(Scene.TREES)).isFalse();
        assertThat(removed.entity("b").orElseThrow().get(Entity.BEHAVIOUR)).isEqualTo(treeOf(own, "a"));
        assertThatThrownBy(() -> SharedTreeEdits.rename(shared, "Sentry", " ")).hasMessageContaining("needs a name");
    }

    @Test
    void sharedTreesNeitherNestNorShareAName() {
        assertThatThrownBy(() -> BehaviourEdits.add(shared, ROOT, SharedTrees.nodeFor("Sentry")))
                .hasMessageContaining("cannot hold another");
        Scene both = SharedTreeEdits.makeOwnCopy(shared, List.of("a"), "Sentry");
        assertThatThrownBy(() -> SharedTreeEdits.share(both, NodeRef.rootOf("a"), "Sentry"))
                .hasMessageContaining("already");
        SharedTree tree = shared.get(Scene.TREES).get(0);
        assertThatThrownBy(() -> reopened(shared.with(Scene.TREES, List.of(tree, tree))))
                .hasMessageContaining("\"Sentry\", a duplicate");
    }

    @Test
    void aCopyInTheSameSceneGoesOnSharing() throws FileException {
        for (Scene copied : List.of(EntityEdits.duplicate(shared, List.of("a")), pasted(shared, shared, "a"))) {
            assertThat(copied.get(Scene.TREES)).isEqualTo(shared.get(Scene.TREES));
            assertThat(usersOf(copied, "Sentry")).containsExactly("a", "b", "a 2");
        }
    }

    @Test
    void aPastedGuardBringsItsTreeAndKeepsItApartFromAnotherOfThatName() throws FileException {
        assertThat(treeOf(pasted(shared, EntityTemplate.emptyScene(), "b"), "b"))
                .isEqualTo(treeOf(own, "a"));

        Scene other = BehaviourEdits.remove(shared, ROOT.child(1)).scene();
        Scene merged = pasted(shared, other, "b", "post");
        assertThat(treeOf(merged, "b")).isEqualTo(treeOf(other, "b"));
        assertThat(usersOf(merged, "Sentry 2")).containsExactly("b 2");
        assertThat(treeOf(merged, "b 2").children().get(0).get(BehaviourNode.ENTITY))
                .isEqualTo("post 2");
    }

    @Test
    void deletingWhatANodeNamesDoesNotSendTheGuardAfterTheTargetInstead() throws FileException {
        Scene edited = LayerEdits.rename(EntityEdits.remove(shared, List.of("post", "a")), "Wall", "Stone");
        assertThat(treeOf(reopened(edited), "b")).isEqualTo(treeOf(own, "a"));
    }
}
