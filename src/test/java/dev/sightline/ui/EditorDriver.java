package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Wait;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.GizmoType;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.settings.Preferences;
import dev.sightline.ui.shell.WindowDialogs;
import dev.sightline.ui.viewport.OrbitCamera;
import dev.sightline.ui.viewport.SceneView;
import dev.sightline.world.Level;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TreeCell;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/**
 * The base class of the window tests. It opens the real window on the real 3D pipeline, and has helpers to drive it.
 * Only the system's file chooser is stubbed. Ground areas are off until a test calls {@link #showGroundAreas}, because
 * tracing them after every edit costs more than most tests do.
 */
abstract class EditorDriver extends FxRobot {
    static {
        // Each step of the mouse is a repaint, and without a graphics card the usual 200 take seconds.
        System.setProperty("testfx.robot.move_max_count", "4");
        // The robot already waits for the window to take each character.
        System.setProperty("testfx.robot.write_sleep", "0");
    }

    @TempDir
    Path folder;

    Stage stage;
    MainWindow window;
    Path chosenFile;
    private Preferences preferences;

    @BeforeEach
    void showWindow() throws Exception {
        FxToolkit.registerPrimaryStage();
        stage = onFx(Stage::new);
        preferences = preferences();
        preferences.put("gizmo." + GizmoType.GROUND_AREA, "false");
        window = onFx(() -> new MainWindow(stage, preferences, new WindowDialogs(stage) {
            @Override
            public Optional<Path> chooseFile(String title, Optional<Path> start, FileKind kind) {
                return Optional.of(chosenFile);
            }

            @Override
            public Optional<Path> chooseDestination(
                    String title, Optional<Path> start, String fileName, FileKind kind) {
                return Optional.of(chosenFile);
            }
        }));
        interact(() -> {
            // Half the pixel density is a quarter of the software rendering. The mouse and pixels() stay exact.
            stage.renderScaleXProperty().bind(new SimpleDoubleProperty(0.5));
            stage.renderScaleYProperty().bind(stage.renderScaleXProperty());
            stage.show();
            stage.requestFocus();
        });
        assertThat(onFx(() -> Platform.isSupported(ConditionalFeature.SCENE3D)))
                .as("SCENE3D")
                .isTrue();
    }

    /** With these, the editor has no folder of its own, and so remembers no views and writes no drafts. */
    Preferences preferences() throws Exception {
        return Preferences.inMemory();
    }

    /** Closes the window, and opens another with preferences that are read anew. */
    void restart() throws Exception {
        interact(stage::close);
        preferences.close();
        showWindow();
    }

    @AfterEach
    void closeWindow() throws Exception {
        release(new KeyCode[0]).release(new MouseButton[0]);
        FxToolkit.cleanupStages();
        preferences.close();
        assertThat(catchUiErrors()).isEmpty();
    }

    private static Optional<Throwable> catchUiErrors() {
        try {
            WaitForAsyncUtils.checkException();
            return Optional.empty();
        } catch (Throwable thrown) {
            return Optional.of(thrown);
        }
    }

    static <T> T onFx(Callable<T> query) {
        return WaitForAsyncUtils.waitForAsyncFx(60_000, query);
    }

    /** Waits for a condition, which is tested on the JavaFX thread. A failure quotes the statement that waited. */
    static void await(Callable<Boolean> condition) {
        StackTraceElement caller = new Throwable().getStackTrace()[1];
        Wait.DEFAULT.until(() -> caller + ":\n" + statementAt(caller), () -> onFx(condition));
    }

    /** The source of the statement that starts at a stack frame: its line, and the lines indented under that. */
    private static String statementAt(StackTraceElement frame) {
        Path file =
                Path.of("src/test/java", frame.getClassName().replace('.', '/')).resolveSibling(frame.getFileName());
        try {
            List<String> lines = Files.readAllLines(file);
            String first = lines.get(frame.getLineNumber() - 1);
            String deeper = " ".repeat(first.length() - first.stripLeading().length() + 1);
            return Stream.concat(
                            Stream.of(first),
                            lines.stream().skip(frame.getLineNumber()).takeWhile(line -> line.startsWith(deeper)))
                    .collect(Collectors.joining("\n"));
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
    }

    void showGroundAreas() {
        interact(() -> workspace().view().show(GizmoType.GROUND_AREA, true));
        settle();
    }

    void settle() {
        WaitForAsyncUtils.waitForFxEvents();
        await(() -> window.files().tasks().currentProperty().getValue().isEmpty()
                && workspace().isSettled()
                && window.viewport().orElseThrow().isSettled());
    }

    Workspace workspace() {
        return window.workspace();
    }

    SceneView view() {
        return window.viewport().orElseThrow().view();
    }

    Scene scene() {
        return onFx(() -> workspace().document().scene());
    }

    Path save(Level level) throws FileException {
        Path file = folder.resolve("test.scene.json");
        SceneFile.save(level, SceneFile.folderOf(file), file);
        return file;
    }

    void open(Path file) {
        interact(() -> window.files().open(file));
        settle();
    }

    Point2D onScreen(Vec3 point) {
        return onFx(() -> view().localToScreen(view().camera().project(point).orElseThrow()));
    }

    void clickAt(Vec3 point) {
        clickOn(onScreen(point));
        settle();
    }

    /** Presses on one point of the world and moves to another, keeping the button down. */
    void dragWithoutRelease(Vec3 from, Vec3 to) {
        Point2D end = onScreen(to);
        moveTo(onScreen(from)).press(MouseButton.PRIMARY).moveTo(end);
        settle();
    }

    void dragBetween(Vec3 from, Vec3 to) {
        dragWithoutRelease(from, to);
        release(MouseButton.PRIMARY);
        settle();
    }

    Node outlinerRow(String name) {
        return lookup(".tree-cell")
                .match((TreeCell<?> cell) -> name.equals(cell.getText()))
                .query();
    }

    Entity entity(String id) {
        return scene().entity(id).orElseThrow();
    }

    void lookAt(Vec3 pivot, double distance) {
        interact(() -> view().cameraProperty()
                .set(new OrbitCamera(pivot, -20, 48, distance, view().getWidth(), view().getHeight(), false)));
        settle();
    }

    void enter(String query, String text) {
        clickOn(query).push(KeyCode.SHORTCUT, KeyCode.A).write(text).push(KeyCode.ENTER);
        settle();
    }

    void shortcut(KeyCode... keys) {
        push(keys);
        settle();
    }

    Image pixels() {
        return onFx(() -> view().snapshot(null, null));
    }

    static long differingPixels(Image a, Image b) {
        int width = (int) a.getWidth();
        return IntStream.range(0, width * (int) a.getHeight())
                .filter(i -> a.getPixelReader().getArgb(i % width, i / width)
                        != b.getPixelReader().getArgb(i % width, i / width))
                .count();
    }

    /** All the text that shows within a node. */
    String textIn(String query) {
        Node node = lookup(query).query();
        return onFx(() -> node.lookupAll(".text").stream()
                .filter(Text.class::isInstance)
                .filter(text -> text.getParent().isVisible())
                .map(text -> ((Text) text).getText())
                .collect(Collectors.joining("\n")));
    }
}
