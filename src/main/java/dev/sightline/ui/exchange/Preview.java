package dev.sightline.ui.exchange;

import dev.sightline.geometry.Aabb;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.importing.Import;
import dev.sightline.io.scene.MeshShelf;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.Focus;
import dev.sightline.overlay.Gizmo;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.ui.model.Painter;
import dev.sightline.ui.model.Palette;
import dev.sightline.ui.model.PathQuery;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.model.Preferences;
import dev.sightline.ui.model.Request;
import dev.sightline.ui.model.TimeQuery;
import dev.sightline.ui.model.ViewSettings;
import dev.sightline.ui.viewport.Framing;
import dev.sightline.ui.viewport.Lens;
import dev.sightline.ui.viewport.SceneView;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;

/** The level as it would be imported, drawn as the viewport would draw it. Dragging orbits, and the wheel zooms. */
final class Preview extends StackPane {
    private static final double DEGREES_A_PIXEL = 0.4;
    private static final double OVER_WALLS_PITCH = 68;

    private final ViewSettings settings = new ViewSettings(Preferences.inMemory());
    private final Label message = TaskDialog.text("Drawing the level…", "muted");
    private Optional<SceneView> view = Optional.empty();
    private Optional<Aabb> framed = Optional.empty();
    private Point2D pointer = Point2D.ZERO;
    private UnaryOperator<Lens> framing = UnaryOperator.identity();

    Preview(Palette palette) {
        setId("preview");
        getStyleClass().add("preview");

        settings.setDark(palette.dark());
        settings.legendProperty().set(false);
        message.setMaxWidth(460);
        message.setAlignment(Pos.CENTER);
        getChildren().add(message);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        setOnMousePressed(event -> pointer = new Point2D(event.getX(), event.getY()));
        setOnMouseDragged(event -> {
            Point2D moved =
                    new Point2D(event.getX(), event.getY()).subtract(pointer).multiply(DEGREES_A_PIXEL);
            pointer = new Point2D(event.getX(), event.getY());
            aim(lens -> lens.facing(lens.yaw() + moved.getX(), lens.pitch() + moved.getY()));
        });
        setOnScroll(event -> aim(lens -> new Lens(
                lens.pivot(),
                lens.yaw(),
                lens.pitch(),
                lens.distance() * Math.exp(-event.getDeltaY() / 250),
                lens.width(),
                lens.height(),
                false)));
    }

    /**
     * Builds the snapshot to preview. It is slow, so do not call it on the JavaFX thread. Tracing a sensor's ground
     * area is expensive, so that is drawn for one selected guard but not for a whole level.
     */
    static Picture paint(Import made, Optional<String> selected) throws FileRefusal {
        Level whole = made.level();
        List<Entity> entities = IntStream.range(0, whole.size())
                .mapToObj(i -> selected.isEmpty() || whole.hierarchy().isWithin(i, whole.indexOf(selected.get()))
                        ? whole.entity(i)
                        : whole.entity(i).without(Entity.SENSORS).without(Entity.AGENT))
                .toList();
        Level level = whole.updated(
                made.scene().without(Scene.GRID).without(Scene.SOURCE).with(Scene.ENTITIES, entities), whole.meshes());
        Set<Gizmo> gizmos = Gizmo.defaults().stream()
                .filter(gizmo -> gizmo != Gizmo.OVERLAP_BOX && (selected.isPresent() || gizmo != Gizmo.GROUND_AREA))
                .collect(Collectors.toSet());
        SceneFile opened = new SceneFile(
                level, Optional.empty(), new MeshShelf(made.destination().folder(), level.meshes(), Map.of()), false);
        return new Painter(opened)
                .paintFully(new Request(
                        opened,
                        level.scene(),
                        TimeQuery.at(0, level.scene()),
                        selected.map(Focus::on).orElse(Focus.NONE),
                        gizmos,
                        PathQuery.NONE));
    }

    /** Shows a snapshot. The camera stays where the user put it until the subject's bounds change. */
    void show(Picture picture, Executor builder) {
        if (!Platform.isSupported(ConditionalFeature.SCENE3D)) {
            say("This computer offers no 3D graphics, so there is no picture.");
            return;
        }
        SceneView shown = view.orElseGet(() -> newView(picture, builder));
        List<Integer> selected = picture.request().focus().entitiesIn(picture.level());
        view = Optional.of(shown);
        shown.show(picture);
        getChildren().setAll(shown);
        settings.cutHeightProperty().set(Framing.cutFor(picture.frame(), selected));
        Aabb subject = selected.isEmpty()
                ? picture.level().bounds()
                : picture.frame().world().familyBounds(selected.get(0));
        if (!framed.equals(Optional.of(subject))) {
            framed = Optional.of(subject);
            Aabb seen = selected.isEmpty()
                    ? Framing.everything(picture.frame())
                    : Framing.entity(picture.frame(), selected.get(0));
            framing =
                    lens -> lens.facing(Framing.FIRST_YAW, selected.isEmpty() ? Framing.FIRST_PITCH : OVER_WALLS_PITCH)
                            .framing(seen);
            shown.lensProperty().set(framing.apply(shown.lens()));
        }
    }

    private SceneView newView(Picture first, Executor builder) {
        SceneView made = new SceneView(settings, first, builder, Platform::runLater);
        // The first snapshot can arrive before the dialog has been laid out.
        made.layoutBoundsProperty()
                .addListener((property, before, now) -> made.lensProperty().set(framing.apply(made.lens())));
        return made;
    }

    void say(String text) {
        message.setText(text);
        getChildren().setAll(message);
    }

    private void aim(UnaryOperator<Lens> change) {
        framing = UnaryOperator.identity();
        view.ifPresent(shown -> shown.lensProperty().set(change.apply(shown.lens())));
    }
}
