package dev.sightline.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class RouteGizmoTest {
    private static final Vec3 FIRST = new Vec3(4.5, 0, 0.5);
    private static final Vec3 SECOND = new Vec3(4.5, 0, 3.5);
    private static final Vec3 START = new Vec3(0.5, 0, 0.5);

    private static DrawList draw(String grid, String mode, int tick) {
        return Drawings.draw(
                Drawings.frame(
                        Scenes.level(
                                grid
                                        + "'entities': [{'id': 'walker', 'position': [0.5, 0, 0.5], 'collider': {'type': 'sphere', 'radius': 0.3}, 'agent': {'speed': 2, 'route': {'mode': '"
                                        + mode
                                        + "', 'waypoints': [{'position': [4.5, 0, 0.5]}, {'position': [4.5, 0, 3.5], 'look': 90}]}}}]"),
                        tick),
                Selection.NONE);
    }

    private static List<Vec3> ends(DrawList drawn, GizmoColour colour, boolean dashed) {
        return Drawings.onMap(Drawings.ends(Drawings.lines(drawn, colour, dashed)));
    }

    @Test
    void aRouteRunsFromTheAuthoredStartAndALoopClosesOnItsFirstWaypoint() {
        assertThat(ends(draw("", "once", 50), GizmoColour.ROUTE, true)).containsExactly(START, FIRST, FIRST, SECOND);
        assertThat(ends(draw("", "loop", 50), GizmoColour.ROUTE, true))
                .containsExactly(START, FIRST, FIRST, SECOND, SECOND, FIRST);
    }

    @Test
    void eachWaypointHasARingAndOneWithALookPointsThatWay() {
        assertThat(ends(draw("", "once", 0), GizmoColour.ROUTE, false))
                .contains(new Vec3(4.5, 0, 0.68), new Vec3(4.5, 0, 3.68))
                .containsSequence(SECOND, new Vec3(5.2, 0, 3.5));
    }

    @Test
    void onAGridThePathAheadIsDrawnInPlaceOfStraightLegs() {
        DrawList drawn = draw("'grid': {'size': [6, 5]}, ", "once", 50);
        assertThat(ends(drawn, GizmoColour.ROUTE, true)).isEmpty();
        assertThat(ends(drawn, GizmoColour.ROUTE_AHEAD, false)).containsExactly(new Vec3(2.5, 0, 0.5), FIRST);
    }
}
