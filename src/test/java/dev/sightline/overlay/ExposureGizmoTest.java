package dev.sightline.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Level;
import org.junit.jupiter.api.Test;

class ExposureGizmoTest {
    private static final Level NIGHT = Scenes.level("""
            'ambient': 0.1, 'entities': [
            {'id': 'Guard', 'sensors': [{'id': 'eyes', 'shape': 'cone', 'method': 'points', 'distance': 20,
              'darkSight': 0.3, 'targetMask': ['Player']}]},
            {'id': 'Far', 'layer': 'Player', 'position': [0, 0, 10], 'collider': {'type': 'sphere'}},
            {'id': 'Near', 'layer': 'Player', 'position': [2, 0, 4], 'collider': {'type': 'sphere'}},
            {'id': 'Lamp', 'position': [0, 4, 10], 'light': {'range': 5}},
            {'id': 'Roof', 'position': [0, 2, 10], 'collider': {'type': 'box'}},
            {'id': 'Locker', 'position': [2, 0, 4], 'conceals': 'always', 'collider': {'type': 'box', 'trigger': true}}]""");

    private static DrawList drawnWith(String selected) {
        return Drawings.draw(Drawings.frame(NIGHT, 0), Selection.of(selected));
    }

    @Test
    void aVerdictShowsWhereSightEndsAndWhatShadesTheLamp() {
        DrawList drawn = drawnWith("Guard");
        assertThat(Drawings.labels(drawn)).contains("too dark: at a light of 0.1 it sees 7.4 m", "concealed by Locker");
        assertThat(Drawings.rounded(Drawings.markers(drawn, GizmoColour.RAY_BLOCKED)))
                .containsExactlyInAnyOrder(new Vec3(0, 0, 7.4), new Vec3(2, 0, 4));
        assertThat(Drawings.rounded(Drawings.markers(drawn, GizmoColour.LIGHT_RAY)))
                .containsExactly(new Vec3(0, 2.5, 10));
    }

    @Test
    void lampsAndHidingPlacesCanBeClickedAndASelectedLampShowsItsRange() {
        DrawList drawn = drawnWith("Guard");
        assertThat(drawn.markers()).anyMatch(marker -> marker.entity() == NIGHT.indexOf("Lamp"));
        assertThat(drawn.pickLines()).anyMatch(line -> line.entity() == NIGHT.indexOf("Locker"));
        assertThat(Drawings.lines(drawn, GizmoColour.LAMP_REACH)).isEmpty();
        assertThat(Drawings.ends(Drawings.lines(drawnWith("Lamp"), GizmoColour.LAMP_REACH)))
                .isNotEmpty()
                .allMatch(end -> Math.abs(end.distance(new Vec3(0, 4, 10)) - 5) < 1e-9);
    }
}
