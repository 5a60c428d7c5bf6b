package dev.sightline.ui.outliner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.TreeItem;
import org.junit.jupiter.api.Test;

class OutlinerTreeTest {
    private static final String BOX = "'collider': {'type': 'box'}";

    private static String entity(String id, String parent, String... fields) {
        return Stream.concat(
                        Stream.of("'id': '" + id + "'", parent.isEmpty() ? "" : "'parent': '" + parent + "'"),
                        Stream.of(fields))
                .filter(field -> !field.isEmpty())
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private static OutlinerTree treeOf(Level level, String query, String... created) {
        return new OutlinerTree(new EntityRoles(level.scene(), Set.of(created)), query, new HashMap<>());
    }

    /** The rows on show, with the children of an open row in brackets. */
    private static String shown(TreeItem<OutlinerRow> parent) {
        return parent.getChildren().stream()
                .map(item -> item.getValue().name()
                        + (item.getValue().group().isEmpty()
                                ? ""
                                : " in " + item.getValue().group())
                        + (item.isExpanded() ? " [" + shown(item) + "]" : ""))
                .collect(Collectors.joining(", "));
    }

    @Test
    void lampsNoisesHidingPlacesAndDoorsComeBeforeTheSceneryAndAreNeverFolded() {
        Level level = Scenes.entities(
                entity("Wall", "", BOX),
                entity("Bulb", "Wall", "'light': {'range': 3}"),
                entity("Lamp", "", "'light': {'range': 3}"),
                entity("Eye", "Lamp", "'sensors': [{'id': 's'}]"),
                entity("Bang", "", "'noises': [{'tick': 1, 'radius': 2}]"),
                entity("Gate", "", BOX, "'door': {}"));
        assertThat(shown(treeOf(level, "").root)).isEqualTo("Eye in Lamp, Lamp, Bang, Gate, Wall [Bulb]");
    }

    private static Level game() {
        return Scenes.entities(
                entity("Canvas", ""),
                entity("Button", "Canvas"),
                entity("Light", ""),
                entity("Level", ""),
                entity("Wall", "Level", BOX),
                entity("Paint", "Wall"),
                entity("Wing", "Level"),
                entity("Hero", "Wing", BOX),
                entity("Post", "Wing"),
                entity("Enemies", "Wing"),
                entity("Ann", "Enemies", "'agent': {'route': {'waypoints': [{'entity': 'Post'}]}}"),
                entity("Bob", "Enemies", "'sensors': [{'id': 's'}]"),
                entity("Spawner", "Level"),
                entity("Cy", "Spawner", "'sensors': [{'id': 's'}]"),
                entity("Hips", "Ann"),
                entity("Leg", "Hips"),
                entity("Foot", "Leg"),
                entity("Head", "Hips", "'sensors': [{'id': 's', 'targets': ['Hero']}]"));
    }

    @Test
    void guardsAndTargetsComeFirstFromAnyDepthAndWhatPlaysNoPartIsFolded() {
        OutlinerTree tree = treeOf(game(), "");
        assertThat(shown(tree.root))
                .isEqualTo(
                        "Enemies in Wing [Ann, Bob], Cy in Spawner, Hero in Wing, Level [Wall, Wing [Post], Spawner], 3 other objects");
        assertThat(shown(tree.items.get("Ann"))).isEqualTo("Hips [Head, 2 other objects]");
        assertThat(tree.items).hasSize(game().size());
    }

    @Test
    void aSearchFindsFoldedEntitiesAndListsGuardsFirst() {
        assertThat(shown(treeOf(game(), "n").root))
                .startsWith("Enemies in Wing, Ann, ")
                .contains("Button", "Paint");
    }

    @Test
    void aCreatedEntityAndOneThatACheckNamesAreNotFolded() {
        Level level = Scenes.level("'entities': [{'id': 'a'}, {'id': 'b'}, {'id': 'new'}, {'id': 'named'}],"
                + " 'checks': [{'id': 'c', 'type': 'hidden', 'observer': 'named', 'target': 'named'}]");
        assertThat(shown(treeOf(level, "", "new").root)).isEqualTo("new, named, 2 other objects");
    }

    @Test
    void wallsAreNotTargetsOfASensorThatLooksAtEveryLayer() {
        List<String> entities = new ArrayList<>();
        IntStream.range(0, 9).forEach(i -> entities.add(entity("w" + i, "", BOX)));
        entities.add(entity("thief", "", BOX, "'layer': 'Player'"));
        entities.add(entity("guard", "", "'sensors': [{'id': 's', 'targetMask': ['*']}]"));
        assertThat(shown(treeOf(Scenes.entities(entities.toArray(String[]::new)), "").root))
                .startsWith("guard, thief, w0");
    }

    @Test
    void anOpenedFoldStaysOpenInTheNextTree() {
        EntityRoles roles = new EntityRoles(game().scene(), Set.of());
        Map<List<Object>, Boolean> expanded = new HashMap<>();
        new OutlinerTree(roles, "", expanded).items.get("Light").getParent().setExpanded(true);
        assertThat(shown(new OutlinerTree(roles, "", expanded).root)).endsWith("3 other objects [Canvas, Light]");
    }
}
