package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import dev.sightline.cli.Cli;
import dev.sightline.edit.RouteEdits;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.scene.Waypoint;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Verdict;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** An end-to-end test that builds and tunes an encounter with only the mouse and the keyboard. */
class EncounterWindowTest extends EditorDriver {
    private Verdict verdict() {
        return onFx(() -> workspace().snapshot().frame().verdicts().findFirst().orElseThrow());
    }

    private JsonObject savedSighting() {
        shortcut(KeyCode.SHORTCUT, KeyCode.S);
        return Cli.run("look", chosenFile, "--json")
                .json()
                .getAsJsonArray("sightings")
                .get(0)
                .getAsJsonObject();
    }

    @Test
    void anEncounterIsBuiltFromNothingAndTunedByHandleAndTheCommandLineAgrees() {
        chosenFile = folder.resolve("encounter.scene.json");
        shortcut(KeyCode.SHORTCUT, KeyCode.N);
        shortcut(KeyCode.DIGIT2);
        clickOn("#tool-wall");
        dragBetween(new Vec3(-7, 0, -4), new Vec3(-7, 0, 5));
        dragBetween(new Vec3(-7, 0, 5), new Vec3(-1, 0, 5));
        clickOn("#create-player");
        clickAt(new Vec3(2, 0, 2));
        clickOn("Create").clickOn("Guard");
        clickAt(new Vec3(0, 0, -6));
        shortcut(KeyCode.N);
        clickAt(new Vec3(6, 0, -6));
        clickAt(new Vec3(6, 0, -1));
        enter("#waypoint-card #wait", "1,5");
        shortcut(KeyCode.ESCAPE);

        assertThat(scene().entities()).extracting(Entity::id).containsExactly("Wall", "Wall 2", "Player", "Guard");
        assertThat(entity("Wall").get(Entity.COLLIDER).get(Collider.SIZE).x()).isCloseTo(9, within(0.2));
        assertThat(RouteEdits.waypointsOf(entity("Guard")))
                .extracting(stop -> stop.get(Waypoint.WAIT))
                .containsExactly(0.0, 1.5);
        assertThat(verdict().seen()).isTrue();
        assertThat(savedSighting().get("seen").getAsBoolean()).isTrue();

        SensorView view = verdict().view();
        dragBetween(view.toWorld(new Vec3(0, 0, 10)), view.toWorld(new Vec3(0, 0, 6)));

        assertThat(entity("Guard").sensors().get(0).get(Sensor.DISTANCE)).isCloseTo(6, within(0.2));
        assertThat(verdict().seen()).isFalse();
        JsonObject sighting = savedSighting();
        assertThat(sighting.get("seen").getAsBoolean()).isFalse();
        assertThat(sighting.get("reason").getAsString())
                .isEqualTo(ValueType.Choice.keyword(verdict().reason()));
        assertThat(textIn("#sightings")).contains("Hidden", "too far");
    }
}
