package dev.sightline.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Level;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests which figure each kind of entity gets, how it is posed, and where its label goes. */
class FigureFinderTest {
    private static final String BODY =
            "'collider': {'type': 'capsule', 'center': [0, 0.9, 0], 'radius': 0.3, 'height': 1.8}";
    private static final String EYES = "'sensors': [{'id': 'eyes', 'targetMask': ['Player']}]";

    private static DrawList draw(int tick, String... entities) {
        return Drawings.draw(Drawings.frame(Scenes.entities(entities), tick), Selection.NONE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                BODY + " | GUARD | 1",
                "'scale': [20, 20, 20], " + BODY + " | GUARD | 1",
                "'agent': {}, 'collider': {'type': 'box'} | GUARD | 1",
                "'agent': {} | GUARD | 0",
                "'collider': {'type': 'box', 'size': [0.25, 0.25, 0.5]} | CAMERA | 1",
                "'name': 'Security camera', " + BODY + " | CAMERA | 0",
                "'name': 'SecurityCamUpdated', " + BODY + " | CAMERA | 0",
                "'name': 'Campus guard', " + BODY + " | GUARD | 1",
                "'agent': {}, 'collider': {'type': 'box', 'size': [2, 1, 4]} | CAMERA | 0",
                "'collider': {'type': 'box', 'size': [3, 9, 3]} | CAMERA | 0",
                "'position': [0, 3, 0] | CAMERA | 0"
            })
    void onlyWhatIsShapedLikeAPersonIsDrawnAsOne(String keys, Figure.Kind kind, int replaced) {
        assertThat(draw(0, "{'id': 'g', " + keys + ", " + EYES + "}").figures())
                .extracting(Figure::kind, figure -> figure.replaced().size())
                .containsExactly(tuple(kind, replaced));
    }

    @Test
    void aSensorOnAChildTriggerGivesItsFigureAndLabelToTheBody() {
        DrawList drawn = draw(
                0,
                "{'id': 'gargoyle', 'position': [5, 0, 0], " + BODY + "}",
                "{'id': 'view', 'parent': 'gargoyle', 'position': [0, 1.4, 0.4], 'collider': {'type': 'box', 'trigger': true, 'center': [0, 0, 5], 'size': [6, 6, 10]}, "
                        + EYES + "}");
        assertThat(drawn.figures())
                .extracting(Figure::entity, Figure::kind)
                .containsExactly(tuple(0, Figure.Kind.GUARD));
        assertThat(drawn.labels())
                .filteredOn(label -> label.entity() >= 0)
                .extracting(DrawList.Label::text, label -> Drawings.rounded(List.of(label.position())))
                .containsExactly(tuple("gargoyle", List.of(new Vec3(5, 1.9, 0))));
    }

    @Test
    void aCameraOnAWallLeavesTheWallAlone() {
        assertThat(draw(
                                0,
                                "{'id': 'wall', 'collider': {'type': 'box', 'size': [1, 3, 1]}}",
                                "{'id': 'lens', 'parent': 'wall', 'position': [0, 1.2, 0.6], " + EYES + "}")
                        .figures())
                .extracting(Figure::entity, Figure::kind, Figure::replaced)
                .containsExactly(tuple(1, Figure.Kind.CAMERA, List.of()));
    }

    @ParameterizedTest
    @CsvSource({"0, 30, 0", "40, 30, 40", "150, 120, 60"})
    void theHeadLooksWhereTheSensorDoesAndTheBodyFollowsItsWalk(double eyeYaw, double bodyYaw, double headYaw) {
        Figure figure = draw(
                        0,
                        "{'id': 'g', 'rotation': [0, 30, 0], 'agent': {}, " + BODY
                                + ", 'sensors': [{'id': 'eyes', 'eyeRotation': [10, " + eyeYaw + ", 0]}]}")
                .figures()
                .get(0);
        assertThat(Degrees.yawOf(figure.axes().forward())).isCloseTo(bodyYaw, within(1e-6));
        assertThat(figure.headYaw()).isCloseTo(headYaw, within(1e-6));
    }

    @Test
    void aCrouchingPlayerIsAsLowAsItsColliderAndKeepsItsFeetOnTheFloor() {
        Figure figure = draw(
                        10,
                        "{'id': 'p', 'position': [0, 2, 0], " + BODY
                                + ", 'agent': {'route': {'waypoints': [{'position': [0, 2, 9], 'crouch': true}]}}}")
                .figures()
                .get(0);
        assertThat(figure.crouching()).isTrue();
        assertThat(figure.height()).isCloseTo(0.55 * 1.8, within(1e-6));
        assertThat(figure.position().y()).isCloseTo(2, within(1e-6));
    }

    @Test
    void aTargetWithSeveralCollidersIsOneFigureWithOneName() {
        DrawList drawn = draw(
                0,
                "{'id': 'g', " + EYES + "}",
                "{'id': 'hitbox', 'parent': 'hero', 'layer': 'Player', " + BODY + "}",
                "{'id': 'hero', 'layer': 'Player', 'position': [0, 0, 30], " + BODY + "}");
        assertThat(drawn.figures())
                .filteredOn(figure -> figure.role() == ColourRole.TARGET)
                .singleElement()
                .satisfies(figure -> assertThat(figure.replaced()).containsExactlyInAnyOrder(1, 2));
        assertThat(Drawings.labels(drawn)).contains("hero").doesNotContain("hitbox");
    }

    @Test
    void barrelsOnATargetLayerAndACartStayAsTheyAre() {
        Stream<String> barrels = IntStream.range(0, 9)
                .mapToObj(i -> "{'id': 'barrel" + i + "', 'position': [" + i + ", 0, 5], " + BODY + "}");
        assertThat(draw(
                                0,
                                Stream.concat(
                                                Stream.of(
                                                        "{'id': 'g', 'sensors': [{'id': 'eyes', 'targetMask': ['Default']}]}",
                                                        "{'id': 'cart', 'agent': {}, 'collider': {'type': 'box', 'size': [2, 1, 3]}}"),
                                                barrels)
                                        .toArray(String[]::new))
                        .figures())
                .extracting(Figure::entity)
                .containsExactly(0);
    }

    @Test
    void aWideColliderOnAGuardIsOutlinedAndDoesNotSizeTheFigure() {
        DrawList drawn = draw(
                0,
                "{'id': 'g', " + BODY + ", " + EYES + "}",
                "{'id': 'cone', 'parent': 'g', 'position': [0, 1, 4], 'collider': {'type': 'box', 'size': [6, 0.1, 8]}}");
        Figure figure = drawn.figures().get(0);
        assertThat(figure.position().length()).isCloseTo(0, within(1e-9));
        assertThat(figure.replaced()).containsExactly(0, 1);
        assertThat(Drawings.lines(drawn, GizmoColour.ATTACHMENT)).hasSize(12);
    }

    @Test
    void namesakesAreNumberedAndAHeadGoesByItsGuardsName() {
        Level level = Scenes.entities(
                "{'id': 'a', 'name': 'Guard', " + BODY + ", " + EYES + "}",
                "{'id': 'b', 'name': 'Guard', 'agent': {}, " + BODY + "}",
                "{'id': 'head', 'parent': 'b', " + EYES + "}",
                "{'id': 'c', 'name': 'Captain', 'agent': {}, " + BODY + "}",
                "{'id': 'left', 'parent': 'c', " + EYES + "}",
                "{'id': 'right', 'parent': 'c', " + EYES + "}",
                "{'id': 'statue', 'name': 'Captain'}");
        assertThat(IntStream.range(0, level.size()).mapToObj(DisplayNames.of(level)::name))
                .containsExactly(
                        "Guard #1", "Guard #2", "Guard #2", "Captain", "Captain › left", "Captain › right", "Captain");
    }
}
