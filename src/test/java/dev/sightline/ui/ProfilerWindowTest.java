package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;

class ProfilerWindowTest extends EditorDriver {
    @Test
    void theStatusBarOpensAProfilerThatFollowsAnEdit() throws Exception {
        open(save(Scenes.entities(
                "{'id': 'guard', 'sensors': [{'id': 'eyes', 'targetMask': ['Player']}]}",
                "{'id': 'thief', 'layer': 'Player', 'position': [0, 0, 5], 'collider': {'type': 'capsule'}}")));
        assertThat(textIn("#cost")).contains("1 sensor", "1 ray", "ms a tick", "fps");
        clickOn("#cost");
        Label savings = lookup("#savings").query();
        await(() -> savings.getText().startsWith("Every sensor looks on every tick"));
        clickOn("guard · eyes");
        assertThat(onFx(() -> workspace().selected())).contains("guard");
        interact(() -> workspace()
                .tryEdit(
                        "Interval",
                        scene -> FieldEdits.set(
                                scene, PartRef.entity("guard").item(Entity.SENSORS, 0), Sensor.INTERVAL, 0.2)));
        await(() -> savings.getText().equals("Intervals save 90%."));
    }
}
