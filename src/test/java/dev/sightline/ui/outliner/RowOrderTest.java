package dev.sightline.ui.outliner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Run;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RowOrderTest {
    private static final String EYES = "'sensors': [{'id': 'eyes', 'targetMask': ['Player']}]";
    private static final String BOX = "'collider': {'type': 'box'}";

    /** Bob is listed at the top although he is in the yard, and Ann's hat is far from her in the file. */
    private static final Scene YARD = Scenes.entities(
                    "{'id': 'gate', " + BOX + "}",
                    "{'id': 'ann', " + EYES + "}",
                    "{'id': 'yard', 'position': [5, 0, 0]}",
                    "{'id': 'crate', 'parent': 'yard', " + BOX + "}",
                    "{'id': 'bob', 'parent': 'yard', " + EYES + "}",
                    "{'id': 'barrel', 'parent': 'yard', " + BOX + "}",
                    "{'id': 'player', 'layer': 'Player', " + BOX + "}",
                    "{'id': 'light'}",
                    "{'id': 'cat', " + EYES + "}",
                    "{'id': 'hat', 'parent': 'ann'}",
                    "{'id': 'music'}")
            .scene();

    private static RowOrder orderOf(Scene scene) {
        return new RowOrder(new EntityRoles(scene, Set.of()));
    }

    private static String rows(Scene scene, String parent) {
        RowOrder order = orderOf(scene);
        return order.rowsUnder(scene.indexOf(parent)).stream().map(order::idOf).collect(Collectors.joining(" "));
    }

    private static String file(Scene scene) {
        return scene.entities().stream().map(Entity::id).collect(Collectors.joining(" "));
    }

    private static Scene dropBeside(String row, boolean after, String... ids) {
        RowOrder order = orderOf(YARD);
        List<Integer> moved = order.outermost(List.of(ids));
        return order.drop(YARD, moved, order.nearestGapFor(moved.get(0), order.gapBeside(YARD.indexOf(row), after)));
    }

    @Test
    void anEntityTakesItsChildrenAlongAndEverythingElseKeepsItsOrder() {
        Scene moved = dropBeside("cat", true, "ann");
        assertThat(rows(moved, "")).isEqualTo("bob cat ann player gate yard light music");
        assertThat(file(moved)).isEqualTo("gate yard crate bob barrel player light cat ann hat music");
    }

    @Test
    void aGuardThatIsListedAtTheTopKeepsItsParentAndStaysWhenItsGroupMoves() {
        Scene moved = dropBeside("ann", false, "bob");
        assertThat(rows(moved, "")).startsWith("bob ann cat");
        assertThat(moved.entity("bob")).isEqualTo(YARD.entity("bob"));
        assertThat(rows(dropBeside("gate", false, "yard"), "")).isEqualTo("ann bob cat player yard gate light music");
    }

    @Test
    void aRowStopsAtTheEndOfItsRole() {
        assertThat(rows(dropBeside("ann", false, "yard"), "")).isEqualTo("ann bob cat player yard gate light music");
        assertThat(rows(dropBeside("gate", false, "music"), "")).endsWith("yard music light");
        Scene amongCrates = dropBeside("crate", true, "ann");
        assertThat(rows(amongCrates, "")).startsWith("bob cat ann player");
        assertThat(amongCrates.entity("ann")).isEqualTo(YARD.entity("ann"));
    }

    @Test
    void aDropInAnotherGroupChangesTheParentAndKeepsTheWorldPose() {
        Scene moved = dropBeside("crate", true, "gate");
        assertThat(rows(moved, "yard")).isEqualTo("crate gate barrel");
        assertThat(moved.entity("gate").orElseThrow().get(Entity.POSITION)).isEqualTo(new Vec3(-5, 0, 0));
    }

    @Test
    void aDropThatLeavesTheRowsAsTheyAreLeavesTheFileAsItIs() {
        assertThat(dropBeside("bob", false, "ann")).isEqualTo(YARD);
        assertThat(dropBeside("ann", false, "player")).isEqualTo(YARD);
    }

    @Test
    void anyMoveKeepsEveryEntityAndTheOrderOfThoseThatWereNotMoved() {
        Random random = new Random(7);
        Scene scene = YARD;
        for (int round = 0; round < 2000; round++) {
            RowOrder order = orderOf(scene);
            List<String> ids = scene.entities().stream().map(Entity::id).toList();
            List<Integer> moved = order.outermost(
                    ids.stream().filter(id -> random.nextInt(4) == 0).toList());
            RowOrder.Gap gap = order.gapBeside(random.nextInt(ids.size()), random.nextBoolean());
            Hierarchy hierarchy = new Hierarchy(scene.entities());
            if (gap.parent() >= 0 && moved.stream().anyMatch(entity -> hierarchy.isInSubtree(gap.parent(), entity))) {
                continue;
            }
            Scene next = random.nextBoolean()
                    ? order.step(scene, moved, random.nextBoolean())
                    : order.drop(scene, moved, gap);
            List<String> staying = IntStream.range(0, ids.size())
                    .filter(entity -> !order.isUnderAny(entity, Set.copyOf(moved)))
                    .mapToObj(ids::get)
                    .toList();
            assertThat(next.entities().stream().map(Entity::id))
                    .containsExactlyInAnyOrderElementsOf(ids)
                    .filteredOn(staying::contains)
                    .isEqualTo(staying);
            scene = round % 10 == 0 ? YARD : next;
        }
    }

    @Test
    void aReorderedLevelPlaysAsItDoesWhenOpenedAfresh() {
        Level level = Scenes.open(Path.of("scenes/warehouse.scene.json"));
        Run run = new Run(new Simulation(level));
        run.playTo(250, Progress.NONE);
        RowOrder order = orderOf(level.scene());
        Scene reordered =
                order.step(level.scene(), level.actors().limit(1).boxed().toList(), true);
        assertThat(reordered).isNotEqualTo(level.scene());
        Run edited = run.afterEdit(new Simulation(level.updated(reordered, level.meshes())));
        Run fresh = new Run(new Simulation(Level.of(reordered, level.meshes())));
        edited.playTo(250, Progress.NONE);
        fresh.playTo(250, Progress.NONE);
        assertThat(edited.events()).isNotEmpty().isEqualTo(fresh.events());
    }
}
