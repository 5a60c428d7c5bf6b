package dev.sightline.ui.viewport;

import dev.sightline.geometry.Degrees;
import dev.sightline.overlay.Focus;
import dev.sightline.replay.Frame;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.Background;
import dev.sightline.ui.model.Palette;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.model.ViewSettings;
import dev.sightline.vision.Cone;
import dev.sightline.vision.Frustum;
import dev.sightline.vision.Viewpoint;
import dev.sightline.vision.Volume;
import dev.sightline.world.Body;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/** An inset that shows the selected guard's view, with its sensor's true aspect ratio and its distance as far plane. */
final class EyeView extends VBox {
    private static final double HEIGHT_SHARE = 0.23;
    private static final double BOX_ASPECT = 1.7;
    /** The widest horizontal angle shown, in degrees. A perspective projection cannot show 180 degrees or more. */
    private static final double WIDEST_ANGLE = 140;

    private final PerspectiveCamera camera = new PerspectiveCamera(true);
    private final Affine view = new Affine();
    private final SceneryView scenery =
            new SceneryView(Background.thread("sightline-eye-view"), Platform::runLater, () -> {});
    private final FigureView figures = new FigureView();
    private final SubScene picture;
    private final Label caption = new Label();
    private @Nullable Palette painted;

    EyeView() {
        setId("eye-view");
        getStyleClass().add("eye-view");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMouseTransparent(true);
        Group solids = new Group(scenery.solids, figures.group, scenery.panes);
        picture = new SubScene(new Group(Daylight.on(view, solids), solids), 1, 1, true, SceneAntialiasing.BALANCED);
        picture.setCamera(camera);
        camera.setNearClip(0.1);

        getChildren().addAll(picture, caption);
        setVisible(false);
    }

    boolean isSettled() {
        return !scenery.isBuilding();
    }

    void show(Picture shown, Palette palette, boolean wanted, double viewportHeight) {
        Focus focus = shown.request().focus();
        Set<Integer> selected = focus.familiesIn(shown.level());
        Viewpoint eye = shown.frame().looks().stream()
                .map(Frame.Look::view)
                .filter(each -> selected.contains(each.watcher().observer())
                        && focus.pair()
                                .map(pair -> pair.sensor().equals(each.sensor().id()))
                                .orElse(true))
                .findFirst()
                .orElse(null);
        setVisible(wanted && eye != null);
        if (eye == null || !wanted) {
            return;
        }
        if (!palette.equals(painted)) {
            painted = palette;
            scenery.paint(palette);
            picture.setFill(palette.of(Palette.Surface.BACKGROUND));
        }
        Casting casting = new Casting(shown);
        Map<Body, Palette.Surface> others = new LinkedHashMap<>(casting.figures());
        others.keySet().removeIf(body -> eye.owns(body.entity()));
        scenery.show(shown.level(), casting, ViewSettings.NO_CUT);
        figures.show(others, ViewSettings.NO_CUT, palette);
        caption.setMaxWidth(HEIGHT_SHARE * viewportHeight * BOX_ASPECT);
        aim(eye, HEIGHT_SHARE * viewportHeight);
        String part = eye.volume() instanceof Frustum || eye.volume().horizontalAngle() <= WIDEST_ANGLE
                ? ""
                : ", middle " + Numbers.degrees(WIDEST_ANGLE);
        caption.setText(shown.level().name(eye.watcher().observer()) + "’s view" + part);
    }

    private void aim(Viewpoint eye, double mostHeight) {
        Volume volume = eye.volume();
        double across = volume instanceof Frustum frustum
                ? frustum.halfWidth() / frustum.distance()
                : Degrees.tan(Math.max(1, Math.min(WIDEST_ANGLE, volume.horizontalAngle())) / 2);
        double up = volume instanceof Frustum frustum
                ? frustum.halfHeight() / frustum.distance()
                : volume instanceof Cone ? across : across / BOX_ASPECT;
        double scale = mostHeight * Math.min(BOX_ASPECT / across, 1 / up);
        picture.setHeight(Math.max(2, Math.rint(up * scale)));
        picture.setWidth(
                Math.max(2, Math.rint(Math.min(mostHeight * BOX_ASPECT + 2, picture.getHeight() * across / up))));
        picture.setClip(
                volume instanceof Cone
                        ? new Circle(picture.getWidth() / 2, picture.getHeight() / 2, picture.getWidth() / 2)
                        : null);
        camera.setFieldOfView(2 * Degrees.atan2(up, 1));
        camera.setFarClip(Math.max(0.2, volume.distance()));
        view.setToTransform(Lens.viewTransform(eye.frame(), eye.eye()));
    }
}
