package dev.sightline.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Door;
import dev.sightline.scene.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DoorStatesTest {
    private static final String DOOR = """
            {'id': 'door', 'position': [0, 1.5, 0], 'collider': {'type': 'box', 'size': [2, 3, 0.2]},
             'door': {'opensFor': ['Enemy']}}""";

    private static String agent(String id, String layer, String position, String settings) {
        return """
                {'id': '%s', 'layer': '%s', 'position': [%s], 'agent': {%s},
                 'collider': {'type': 'capsule', 'radius': 0.3, 'height': 1.8, 'center': [0, 0.9, 0]}}""".formatted(id, layer, position, settings);
    }

    private static String guardAt(String position) {
        return agent("guard", "Enemy", position, "");
    }

    private static String slab(String position, String size) {
        return "{'id': 'slab', 'position': [%s], 'collider': {'type': 'box', 'size': [%s]}}".formatted(position, size);
    }

    private static boolean isOpen(String... entities) {
        return new World(Scenes.entities(entities)).doors().isOpen(0);
    }

    @Test
    void opensForAnAgentOnItsMaskWithinItsRangeOfTheCollider() {
        assertThat(isOpen(DOOR, guardAt("0.9, 0, 2.1"))).isTrue();
        assertThat(isOpen(DOOR, guardAt("0.9, 0, 2.11"))).isFalse();
        assertThat(isOpen(DOOR, agent("player", "Player", "0, 0, 1", ""))).isFalse();
    }

    @Test
    void takesItsDescendantsAwayAndCanBeSetOpenOrShut() {
        String handle = "{'id': 'handle', 'parent': 'door', 'collider': {'type': 'sphere', 'radius': 0.2}}";
        World world = new World(Scenes.entities(DOOR, handle, guardAt("0, 0, 1")));
        assertThat(world.dynamicBodies()).extracting(Body::entity).containsExactly(2);
        assertThat(world.isPresent(1)).isFalse();
        assertThat(world.doors().holderOf(0).orElseThrow().agent()).isEqualTo(2);
        assertThat(world.doors().openWithout(2)).isEmpty();
        World shut = world.withOpenDoors(Set.of());
        assertThat(shut.dynamicBodies()).extracting(Body::entity).containsExactly(0, 1, 2);
        assertThat(shut.withOpenDoors(Set.of(0)).dynamicBodies()).isEqualTo(world.dynamicBodies());
    }

    @Test
    void doesNotOpenThroughAFloorButAHatchOpensFromAbove() {
        assertThat(isOpen(DOOR, slab("0, 2.9, 0", "20, 0.2, 20"), guardAt("0, 3, 0.5")))
                .isFalse();
        String hatch = "{'id': 'hatch', 'position': [0, -0.1, 0], 'collider': {'type': 'box', 'size': [1, 0.2, 1]},"
                + " 'door': {}}";
        assertThat(isOpen(hatch, slab("0, -0.1, 5.5", "10, 0.2, 10"), guardAt("0, 0, 2")))
                .isTrue();
    }

    @Test
    void doesNotOpenForACameraItsOwnPartsItsCarrierOrAnAgentThatIsAbsent() {
        assertThat(isOpen(DOOR, agent("camera", "Enemy", "0, 0, 1", "'speed': 0")))
                .isFalse();
        assertThat(isOpen(DOOR, "{'id': 'part', 'parent': 'door', 'layer': 'Enemy', 'agent': {}}"))
                .isFalse();
        assertThat(isOpen(DOOR.replace("'position'", "'parent': 'guard', 'position'"), guardAt("0, 0, 0")))
                .isFalse();
        Level late = Scenes.entities(DOOR, guardAt("0, 0, 1").replace("'layer'", "'appearAt': 5, 'layer'"));
        assertThat(new World(late, 4, Map.of()).doors().open()).isEmpty();
        assertThat(new World(late, 5, Map.of()).doors().open()).containsExactly(0);
    }

    @Property(tries = 30, seed = "1")
    void theIndexFindsTheDoorsThatAScanOfAllAgentsFinds(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        List<Entity> entities = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            Entity entity = random.solid("e" + i, random.oneOf(List.of("Player", "Enemy")), random.vector(-8, 8));
            Door door = Door.SCHEMA
                    .blank()
                    .with(Door.OPENS_FOR, List.of(random.oneOf(List.of("Player", "Enemy", "*"))))
                    .with(Door.WITHIN, (double) random.below(4));
            entities.add(
                    switch (i % 3) {
                        case 0 -> entity.with(Entity.DOOR, door);
                        case 1 -> entity.with(Entity.AGENT, Agent.SCHEMA.blank());
                        default -> entity;
                    });
        }
        World world = new World(Scenes.of(entities));
        DoorStates states = world.doors();
        assertThat(states.open())
                .containsExactlyElementsOf(states.doors()
                        .all()
                        .filter(door -> states.holderOf(door).isPresent())
                        .boxed()
                        .toList());
        Vec3 position = world.pose(1).position();
        assertThat(states.open()).containsAll(states.openedAt(1, position));
    }
}
