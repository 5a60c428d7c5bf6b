package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.ui.inspector.Inspector;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.settings.Preferences;
import dev.sightline.ui.settings.ViewSettings;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

/** The inspector and the Sightings panel in a window of 1280 × 720. */
class InspectorWindowTest extends EditorDriver {
    /** The test's window has no title bar, which takes this much of a real one's height. */
    private static final int TITLE_BAR = 32;

    private static final String BODY = "'collider': {'type': 'capsule', 'center': [0, 1, 0]}";
    private static final String PLAYER = "{'id': 'player', 'layer': 'Player', 'position': [0, 0, 10], " + BODY + "}";
    private static final String WALKER = "{'id': 'guard', " + BODY
            + ", 'awareness': {}, 'sensors': [{'id': 'eyes'}], 'agent': {'route': {'waypoints': [{'position': [8, 0, 0]}]}}}";

    @Override
    Preferences preferences() {
        Preferences preferences = Preferences.load(folder.resolve("preferences.properties"));
        preferences.put("window.width", 1280);
        preferences.put("window.height", 720 - TITLE_BAR);
        return preferences;
    }

    private void select(String id) {
        interact(() -> workspace().select(id));
        settle();
    }

    private void goTo(int tick) {
        interact(() -> workspace().playback().pauseAt(tick));
        settle();
    }

    private static boolean isShown(Node node) {
        return node.isVisible() && (node.getParent() == null || isShown(node.getParent()));
    }

    /** Whether a node shows, and lies wholly within another. */
    private boolean fits(String query, String container) {
        return onFx(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            Node outer = stage.getScene().lookup(container);
            return outer.lookupAll(query).stream()
                    .anyMatch(node -> isShown(node)
                            && outer.localToScene(outer.getLayoutBounds())
                                    .contains(node.localToScene(node.getLayoutBounds())));
        });
    }

    private List<String> shownTextIn(String container) {
        return onFx(() -> stage.getScene().lookup(container).lookupAll(".text").stream()
                .filter(InspectorWindowTest::isShown)
                .map(text -> ((Text) text).getText())
                .toList());
    }

    private void assertFitsWithAwareness(String guard, String... ids) {
        select(guard);
        assertThat(Stream.concat(
                        Stream.of(ids),
                        Stream.of(
                                "shape",
                                "distance",
                                "blockMask",
                                "gain",
                                "suspiciousAt",
                                "alertAt",
                                "drain",
                                "memory")))
                .as(guard)
                .allMatch(id -> fits("#" + id, "#inspector"));
        assertThat(shownTextIn("#inspector")).as(guard).noneMatch(text -> text.endsWith("...") || text.endsWith("…"));
    }

    @Test
    void whatIsTunedMostFitsWithTheAwarenessForEveryKindOfGuard() throws FileException {
        String guard = "{'id': '%s', " + BODY + ", 'agent': {}, 'awareness': {}, 'sensors': [%s]}";
        String typed = "{'id': 'eyes', 'preset': 'Sentry', %s}";
        open(save(Scenes.level("'presets': [{'id': 'Sentry', 'targetMask': ['Player']}], 'entities': ["
                + String.join(
                        ",",
                        PLAYER,
                        guard.formatted("frustum", typed.formatted("'shape': 'frustum'")),
                        guard.formatted("sector", typed.formatted("'shape': 'sector'")),
                        guard.formatted("cone", typed.formatted("'shape': 'cone'")),
                        guard.formatted("rule", typed.formatted("'method': 'rule', 'triggerVolumes': ['zone']")),
                        "{'id': 'zone', 'parent': 'rule', 'collider': {'type': 'sphere', 'trigger': true}}",
                        guard.formatted("imported", ""),
                        "{'id': 'head', 'parent': 'imported', 'sensors': [{'id': 'far', 'method': 'rule', 'shape': 'cone', 'targets': ['player']}, {'id': 'near', 'distance': 2}]}")
                + "]")));
        assertFitsWithAwareness("frustum", "fov", "aspect", "targetMask", "tune-type");
        assertFitsWithAwareness("sector", "angle", "halfHeight", "targetMask");
        assertFitsWithAwareness("cone", "angle", "targetMask");
        assertFitsWithAwareness("rule", "fov", "aspect", "triggerSize", "targetMask", "tune-type");
        assertFitsWithAwareness("head", "angle", "targets");
        assertFitsWithAwareness("imported", "angle", "targets", "shown-sensor");
        assertThat(shownTextIn("#inspector")).contains("Sees", "player").doesNotContain("Nothing");

        clickOn("#shown-sensor").clickOn("2 of 2: near on head");
        settle();
        enter("#distance", "3");
        enter("#alertAt", "90");
        assertThat(entity("head").sensors())
                .extracting(sensor -> sensor.get(Sensor.DISTANCE))
                .containsExactly(10.0, 3.0);
        assertThat(entity("imported").get(Entity.AWARENESS).get(Awareness.ALERT_AT))
                .isEqualTo(0.9);
    }

    @Test
    void foldsAreRememberedAndATickTakesSeconds() throws FileException {
        open(save(Scenes.level("'tickRate': 30, 'entities': [" + WALKER + "," + PLAYER + "]")));
        select("guard");
        clickOn("#section-sensor").clickOn("#section-awareness");
        assertThat(shownTextIn("#inspector"))
                .contains("Suspicious at 30%, alert at 80%", "1 waypoint, loop", "Always there");
        clickOn("#section-guard-timing");
        enter("#vanishAt", "2.5 s");
        assertThat(entity("guard").get(Entity.VANISH_AT)).isEqualTo(75);
        assertThat(shownTextIn("#vanishAt")).contains("75", "ticks = 2.5 s");
        select("player");
        select("guard");
        assertThat(List.of(fits("#vanishAt", "#inspector"), fits("#fov", "#inspector")))
                .containsExactly(true, false);

        interact(workspace().view().preferences()::close);
        assertThat(onFx(() -> {
                    try (Workspace restarted = new Workspace(
                            new ViewSettings(Preferences.load(folder.resolve("preferences.properties"))))) {
                        restarted
                                .document()
                                .apply("Open", blank -> workspace().document().scene());
                        Inspector inspector = new Inspector(restarted);
                        restarted.select("guard");
                        return Stream.of("#vanishAt", "#fov")
                                .map(inspector.getContent()::lookup)
                                .map(InspectorWindowTest::isShown)
                                .toList();
                    }
                }))
                .containsExactly(true, false);
    }

    @Test
    void onALaterTickOnlyADragThatSaysSoMovesTheStart() throws FileException {
        open(save(Scenes.entities(WALKER)));
        lookAt(new Vec3(2, 0, 0), 14);
        select("guard");
        goTo(100);
        assertThat(textIn("#now")).isEqualTo("Now, on tick 100:  (4, 0, 0) m, facing 90°");
        assertThat(shownTextIn("#viewport")).contains("Start, on tick 0");
        assertThat(textIn("#section-guard-transform")).contains("Start", "(0, 0, 0) m, facing 0°");

        dragWithoutRelease(new Vec3(4, 0.6, 0), new Vec3(4, 0.6, -2));
        assertThat(textIn("#handles")).contains("It walked here. Drag its start.");
        release(MouseButton.PRIMARY);
        settle();
        assertThat(onFx(() -> workspace().document().undoLabelProperty().get())).isEmpty();

        Vec3 arrow = Vec3.RIGHT.times(0.8 * 70 * onFx(() -> view().camera().metresPerPixel(Vec3.ZERO)));
        dragWithoutRelease(arrow, arrow.plus(-2, 0, 0));
        assertThat(textIn("#handles")).contains("Move start by");
        release(MouseButton.PRIMARY);
        settle();
        assertThat(entity("guard").get(Entity.POSITION).x()).isCloseTo(-2, within(0.1));
        assertThat(onFx(() -> workspace().document().undoLabelProperty().get())).contains("Move start");
        assertThat(textIn("#start-remark")).contains("move its start on tick 0");

        goTo(0);
        assertThat(shownTextIn("#viewport")).doesNotContain("Start, on tick 0");
    }

    @Test
    void sightingsGivesEachFactorOfTheGainAndTheTimeToAlertInFull() throws FileException {
        String eyes =
                "{'id': '%s', 'shape': 'cone', 'distance': 20, 'gain': %s, 'interval': 0.5, 'phase': 0.2, 'eyeOffset': [0, 1, 0], 'targetMask': ['Player']}";
        open(save(Scenes.entities(
                "{'id': 'guard', 'awareness': {}, 'sensors': [" + eyes.formatted("focus", 0.8) + ","
                        + eyes.formatted("wide", 0.2) + "]}",
                PLAYER)));
        goTo(9);
        assertThat(shownTextIn("#sightings")).contains("Not yet seen").doesNotContain("Seen");
        assertThat(lookup("0 of 2 seen").tryQuery()).isPresent();
        goTo(32);
        clickOn("guard  →  player");
        settle();
        assertThat(shownTextIn("#sightings")).contains("Seen", "29%, alert in 0.78 s");
        assertThat(textIn("#meter-summary"))
                .isEqualTo(
                        "29%, calm, filling by 65%/s. If nothing moves: suspicious in 0.02 s (tick 33), alert in 0.78 s (tick 71).");
        assertThat(textIn("#meter-gains"))
                .contains("gain 80%/s", "100% visible", "0.65 for distance", "1 for angle", "=  52%/s", "=  13%/s");
        assertThat(List.of("#sighting-why", "#meter-summary", "#meter-gains"))
                .allMatch(line -> fits(line, "#sighting-details"));
        assertThat(fits(".table-row-cell:selected .meter-bar", "#sightings")).isTrue();
    }
}
