package dev.sightline.edit;

import static dev.sightline.scene.BehaviourNode.Type.CHASE;
import static dev.sightline.scene.BehaviourNode.Type.COOLDOWN;
import static dev.sightline.scene.BehaviourNode.Type.FOLLOW_ROUTE;
import static dev.sightline.scene.BehaviourNode.Type.FORGET;
import static dev.sightline.scene.BehaviourNode.Type.HEARS;
import static dev.sightline.scene.BehaviourNode.Type.INVERTER;
import static dev.sightline.scene.BehaviourNode.Type.SEES;
import static dev.sightline.scene.BehaviourNode.Type.SELECTOR;
import static dev.sightline.scene.BehaviourNode.Type.SEQUENCE;
import static dev.sightline.scene.BehaviourNode.Type.SUBTREE;
import static dev.sightline.scene.BehaviourNode.Type.WAIT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.TestRandom;
import dev.sightline.edit.BehaviourEdits.Result;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneText;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SharedTrees;
import dev.sightline.scene.ValueType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BehaviourEditsTest {
    private final Scene scene = sceneWith(
            node(SELECTOR, node(SEQUENCE, node(SEES), node(CHASE)), node(INVERTER, node(WAIT)), node(FOLLOW_ROUTE)));

    private static BehaviourNode node(BehaviourNode.Type type, BehaviourNode... children) {
        return BehaviourNode.of(type, children);
    }

    private static Scene sceneWith(BehaviourNode tree) {
        return Scene.SCHEMA
                .blank()
                .with(Scene.ENTITIES, List.of(Entity.of("guard").with(Entity.BEHAVIOUR, tree)));
    }

    private static NodeRef at(Integer... path) {
        return new NodeRef(false, "guard", List.of(path));
    }

    private static String outline(BehaviourNode node) {
        return ValueType.Choice.keyword(node.get(BehaviourNode.TYPE))
                + (node.children().isEmpty()
                        ? ""
                        : node.children().stream()
                                .map(BehaviourEditsTest::outline)
                                .collect(Collectors.joining(" ", "(", ")")));
    }

    private static void assertResult(Result result, String outline, NodeRef chosen) {
        assertThat(outline(at().in(result.scene()).orElseThrow())).isEqualTo(outline);
        assertThat(result.node()).isEqualTo(chosen);
    }

    private static Scene reopened(Scene scene) throws FileException {
        return SceneText.read("edited", SceneText.of(scene, Path.of("")), Path.of(""));
    }

    @Test
    void aNewNodeGoesInsideOrBesideTheChosenOneAndNeverAfterAPatrol() {
        assertResult(
                BehaviourEdits.add(scene, at(), node(FORGET)),
                "selector(sequence(sees chase) inverter(wait) forget followRoute)",
                at(2));
        assertResult(
                BehaviourEdits.add(scene, at(0, 0), node(FORGET)),
                "selector(sequence(sees forget chase) inverter(wait) followRoute)",
                at(0, 1));
        assertResult(
                BehaviourEdits.add(scene, at(1, 0), node(FORGET)),
                "selector(sequence(sees chase) inverter(sequence(wait forget)) followRoute)",
                at(1, 0, 1));
        assertResult(
                BehaviourEdits.add(sceneWith(node(FOLLOW_ROUTE)), at(), node(CHASE)),
                "selector(chase followRoute)",
                at(0));
    }

    @Test
    void aNodeBringsTheHearingOrTheAgentThatItNeeds() {
        Entity listener =
                BehaviourEdits.add(scene, at(0), node(HEARS)).scene().entities().get(0);
        assertThat(List.of(listener.has(Entity.HEARING), listener.has(Entity.AGENT)))
                .containsExactly(true, false);
        Entity walker =
                BehaviourEdits.add(scene, at(0), node(CHASE)).scene().entities().get(0);
        assertThat(List.of(walker.has(Entity.HEARING), walker.has(Entity.AGENT)))
                .containsExactly(false, true);
    }

    @Test
    void removingChoosesTheNextNodeAndTheRootTakesTheBehaviourWithIt() {
        assertResult(BehaviourEdits.remove(scene, at(0)), "selector(inverter(wait) followRoute)", at(0));
        assertResult(
                BehaviourEdits.remove(scene, at(1, 0)), "selector(sequence(sees chase) inverter followRoute)", at(1));
        assertThat(BehaviourEdits.remove(scene, at()).scene().entities()).containsExactly(Entity.of("guard"));
    }

    @Test
    void unwrappingUndoesWrappingAndRefusesToDropAChild() {
        Result wrapped = BehaviourEdits.wrap(scene, at(0), COOLDOWN);
        assertResult(wrapped, "selector(cooldown(sequence(sees chase)) inverter(wait) followRoute)", at(0));
        assertThat(BehaviourEdits.unwrap(wrapped.scene(), at(0)).scene()).isEqualTo(scene);
        assertResult(BehaviourEdits.unwrap(scene, at(0)), "selector(sees chase inverter(wait) followRoute)", at(0));
        assertThatThrownBy(() -> BehaviourEdits.unwrap(wrapped.scene(), at(0, 0)))
                .hasMessage("The sequence holds 2 nodes, but there is room for only one in its place.");
    }

    @Test
    void aMoveAllowsForTheGapThatTheNodeLeaves() {
        assertResult(
                BehaviourEdits.move(scene, at(0), at(), 2),
                "selector(inverter(wait) sequence(sees chase) followRoute)",
                at(1));
        Scene emptied = BehaviourEdits.remove(scene, at(1, 0)).scene();
        assertResult(
                BehaviourEdits.move(emptied, at(0), at(1), 0),
                "selector(inverter(sequence(sees chase)) followRoute)",
                at(0, 0));
        assertThatThrownBy(() -> BehaviourEdits.move(scene, at(0), at(1), 0)).hasMessageContaining("takes one node");
        assertThatThrownBy(() -> BehaviourEdits.move(scene, at(0), at(0), 1)).hasMessageContaining("into itself");
    }

    @Test
    void theDeepestTreeThatCanBeMadeStillOpens() throws FileException {
        Scene deep = sceneWith(node(WAIT));
        for (int depth = 1; depth < BehaviourEdits.MAX_DEPTH; depth++) {
            deep = BehaviourEdits.wrap(deep, at(), SEQUENCE).scene();
        }
        Scene deepest = SharedTreeEdits.share(deep, at(), "Deep");
        assertThat(reopened(deepest)).isEqualTo(deepest);
        assertThatThrownBy(() -> BehaviourEdits.wrap(deepest, NodeRef.sharedRoot("Deep"), SEQUENCE))
                .hasMessageContaining("at most 24 nodes deep");
    }

    @Property(seed = "17", tries = 60)
    void noEditLosesANodeOrGivesASceneThatFailsToOpen(@ForAll long seed) throws FileException {
        TestRandom random = new TestRandom(seed);
        Scene now = SharedTreeEdits.share(sceneWith(BehaviourTemplate.GUARD.tree()), at(1), "Chase");
        int made = 0;
        for (int step = 0; step < 40; step++) {
            List<NodeRef> refs = allRefs(now);
            NodeRef ref = random.oneOf(refs.subList(1, refs.size()));
            BehaviourNode chosen = ref.in(now).orElseThrow();
            List<BehaviourNode> expected = new ArrayList<>(leaves(now));
            try {
                now = randomEdit(random, now, ref, chosen, expected, "node " + step);
                made++;
            } catch (EditException refused) {
                continue;
            }
            assertThat(leaves(now)).containsExactlyInAnyOrderElementsOf(expected);
            assertThat(nodes(now))
                    .filteredOn(node -> node.get(BehaviourNode.TYPE).isDecorator())
                    .allMatch(node -> node.children().size() <= 1);
            assertThat(reopened(now)).isEqualTo(now);
        }
        assertThat(made).isPositive();
    }

    /** Makes an edit, and changes {@code expected} by the leaves that the edit is meant to add or remove. */
    private static Scene randomEdit(
            TestRandom random,
            Scene scene,
            NodeRef ref,
            BehaviourNode chosen,
            List<BehaviourNode> expected,
            String name) {
        switch (random.below(7)) {
            case 0 -> {
                BehaviourNode.Type type = random.oneOf(Arrays.asList(BehaviourNode.Type.values()));
                BehaviourNode added =
                        (type == SUBTREE ? SharedTrees.nodeFor("Chase") : node(type)).with(BehaviourNode.NAME, name);
                Result result = BehaviourEdits.add(scene, ref, added);
                assertThat(result.node().in(result.scene())).contains(added);
                expected.addAll(leaves(added.flattened()));
                return result.scene();
            }
            case 1 -> {
                leaves(chosen.flattened()).forEach(expected::remove);
                return BehaviourEdits.remove(scene, ref).scene();
            }
            case 2 -> {
                expected.addAll(leaves(chosen.flattened()));
                return BehaviourEdits.duplicate(scene, ref).scene();
            }
            case 3 -> {
                return BehaviourEdits.wrap(scene, ref, random.oneOf(List.of(SEQUENCE, SELECTOR, INVERTER, COOLDOWN)))
                        .scene();
            }
            case 4 -> {
                Scene unwrapped = BehaviourEdits.unwrap(scene, ref).scene();
                assertThat(nodes(unwrapped)).hasSize(nodes(scene).size() - 1);
                return unwrapped;
            }
            default -> {
                NodeRef parent = random.oneOf(allRefs(scene).stream()
                        .filter(other ->
                                other.equals(ref) || !isLeaf(other.in(scene).orElseThrow()))
                        .toList());
                int index =
                        random.below(parent.in(scene).orElseThrow().children().size() + 1);
                Result moved = BehaviourEdits.move(scene, ref, parent, index);
                assertThat(ref.contains(parent)).as("dropped into itself").isFalse();
                assertThat(moved.node().in(moved.scene())).contains(chosen);
                assertThat(nodes(moved.scene())).hasSameSizeAs(nodes(scene));
                return moved.scene();
            }
        }
    }

    private static List<NodeRef> allRefs(Scene scene) {
        return Stream.of(at(), NodeRef.sharedRoot("Chase"))
                .filter(root -> root.in(scene).isPresent())
                .flatMap(root -> refsUnder(scene, root))
                .toList();
    }

    private static Stream<NodeRef> refsUnder(Scene scene, NodeRef ref) {
        return Stream.concat(
                Stream.of(ref),
                IntStream.range(0, ref.in(scene).orElseThrow().children().size())
                        .boxed()
                        .flatMap(i -> refsUnder(scene, ref.child(i))));
    }

    private static List<BehaviourNode> nodes(Scene scene) {
        return allRefs(scene).stream().map(ref -> ref.in(scene).orElseThrow()).toList();
    }

    private static List<BehaviourNode> leaves(Scene scene) {
        return leaves(nodes(scene).stream());
    }

    private static List<BehaviourNode> leaves(Stream<BehaviourNode> nodes) {
        return nodes.filter(BehaviourEditsTest::isLeaf).toList();
    }

    private static boolean isLeaf(BehaviourNode node) {
        return !BehaviourNode.CHILDREN.appliesTo(node);
    }
}
