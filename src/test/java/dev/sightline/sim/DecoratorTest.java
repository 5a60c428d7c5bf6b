package dev.sightline.sim;

import static dev.sightline.sim.Encounter.NO_GRID;
import static dev.sightline.sim.Encounter.level;
import static dev.sightline.sim.Encounter.player;
import static dev.sightline.sim.Encounter.watcher;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests the inverter and the cooldown, and the conditions that they are used with. */
class DecoratorTest {
    private static final String IDLE = "{'type': 'followRoute', 'name': 'Rest'}";
    private static final String ZONE =
            "{'id': 'zone', 'position': [4, 1, 6], 'collider': {'type': 'box', 'size': [2, 2, 2], 'trigger': true}}";
    private static final String WALKS_THROUGH_ZONE =
            player(0.01, 0, 6, ", 'agent': {'route': {'mode': 'once', 'waypoints': [{'position': [9, 0, 6]}]}}");

    private static String node(String type, String more, String... children) {
        return "{'type': '%s'%s, 'children': [%s]}".formatted(type, more, String.join(", ", children));
    }

    private static List<String> timeline(String agent, String tree, int ticks, String... others) {
        String own = watcher("own", 0, 0, 0, agent).replace("}]}", "}], 'hearing': {}, 'behaviour': " + tree + "}");
        return new Encounter(
                        level(
                                NO_GRID,
                                Stream.concat(Stream.of(own), Stream.of(others)).toArray(String[]::new)),
                        ticks)
                .changesOf("own").stream()
                        .map(change -> change.tick() + " " + change.activity())
                        .toList();
    }

    @Test
    void aCooldownWaitsFromTheEndOfItsChild() {
        String tree = node(
                "selector",
                "",
                node("cooldown", ", 'seconds': 2", "{'type': 'wait', 'seconds': 1, 'name': 'Act'}"),
                IDLE);
        assertThat(timeline("", tree, 310)).containsExactly("0 Act", "51 Rest", "150 Act", "201 Rest", "300 Act");
    }

    @Test
    void aCooldownGoesOnWhileAnotherBranchRuns() {
        String tree = node(
                "selector",
                "",
                node(
                        "sequence",
                        "",
                        "{'type': 'hears', 'seconds': 0}",
                        "{'type': 'wait', 'seconds': 0.5, 'name': 'Listen'}"),
                node("cooldown", ", 'seconds': 2", "{'type': 'wait', 'seconds': 1, 'name': 'Act'}"),
                IDLE);
        assertThat(timeline("", tree, 140, "{'id': 'n', 'noises': [{'tick': 20, 'radius': 5}]}"))
                .containsExactly("0 Act", "20 Listen", "46 Rest", "119 Act");
    }

    @Test
    void aBranchThatANoiseStartsRunsToItsEnd() {
        String tree = node(
                "selector",
                "",
                node(
                        "sequence",
                        "",
                        "{'type': 'hears', 'seconds': 0.1}",
                        "{'type': 'wait', 'seconds': 3, 'name': 'Act'}"),
                IDLE);
        assertThat(timeline("", tree, 200, "{'id': 'n', 'noises': [{'tick': 20, 'radius': 5}]}"))
                .containsExactly("0 Rest", "20 Act", "171 Rest");
    }

    @Test
    void aZoneHoldsWhileTheTargetIsInItAndAnInverterWhileItIsNot() {
        String inZone = "{'type': 'inZone', 'zone': 'zone'}";
        String act = "{'type': 'wait', 'seconds': 60, 'name': 'Act'}";
        assertThat(timeline(
                        "",
                        node("selector", "", node("sequence", "", inZone, act), IDLE),
                        200,
                        ZONE,
                        WALKS_THROUGH_ZONE))
                .containsExactly("0 Rest", "75 Act", "125 Rest");
        assertThat(timeline(
                        "",
                        node("selector", "", node("sequence", "", node("inverter", "", inZone), act), IDLE),
                        200,
                        ZONE,
                        WALKS_THROUGH_ZONE))
                .containsExactly("0 Act", "75 Rest", "125 Act");
    }

    @Test
    void aGuardDoesNotKnowThatAnUnseenTargetIsInAZone() {
        String tree = node(
                "selector",
                "",
                node("sequence", "", "{'type': 'inZone', 'zone': 'zone'}", "{'type': 'wait', 'name': 'Act'}"),
                IDLE);
        assertThat(timeline(
                        "",
                        tree,
                        200,
                        ZONE,
                        WALKS_THROUGH_ZONE,
                        Encounter.box("wall", "Wall", 5.8, 1.5, 3, 10, 3, 0.2)))
                .containsExactly("0 Rest");
    }

    @Test
    void aZoneCanBeTheGuardsOwn() {
        String tree = node(
                "selector",
                "",
                node(
                        "sequence",
                        "",
                        "{'type': 'inZone', 'zone': 'zone', 'who': 'self'}",
                        "{'type': 'wait', 'seconds': 60, 'name': 'Act'}"),
                IDLE);
        assertThat(timeline(
                        "'route': {'mode': 'once', 'waypoints': [{'position': [4, 0, 0]}, {'position': [4, 0, 9]}] }",
                        tree,
                        300,
                        ZONE.replace("6]", "6.01]")))
                .containsExactly("0 Rest", "226 Act");
    }
}
