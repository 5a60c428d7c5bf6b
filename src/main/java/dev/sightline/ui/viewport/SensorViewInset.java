package dev.sightline.ui.viewport;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.RuleRegion;
import dev.sightline.overlay.Selection;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Sensor;
import dev.sightline.task.TaskQueue;
import dev.sightline.text.Numbers;
import dev.sightline.ui.lod.LodCache;
import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.vision.Cone;
import dev.sightline.vision.Frustum;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Volume;
import dev.sightline.world.Body;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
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
final class SensorViewInset extends VBox {
    private static final double HEIGHT_FRACTION = 0.23;
    private static final double INSET_ASPECT = 1.7;
    /** The widest horizontal angle shown, in degrees. A perspective projection cannot show 180 degrees or more. */
    private static final double MAX_ANGLE = 140;

    /** The angle shown for a rule that has none, in degrees. */
    private static final double AHEAD_ANGLE = 90;

    /** The far plane for a rule whose range has no limit, in metres. */
    private static final double UNLIMITED_DISTANCE = 1000;

    /** A rule may look from the guard's feet, from where the floor would be seen edge on. */
    private static final double RULE_LIFT = 0.05;

    private final PerspectiveCamera camera = new PerspectiveCamera(true);
    private final Affine viewTransform = new Affine();
    private final StaticGeometryView staticGeometry;
    private final ActorView actors = new ActorView();
    private final SubScene subScene;
    private final Label caption = new Label();
    private @Nullable Palette appliedPalette;

    SensorViewInset(LodCache lodCache) {
        staticGeometry =
                new StaticGeometryView(lodCache, new TaskQueue("sightline-eye-view"), Platform::runLater, () -> {});
        setId("eye-view");
        getStyleClass().add("eye-view");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMouseTransparent(true);
        Group geometry = new Group(staticGeometry.opaque, actors.group, staticGeometry.transparent);
        subScene = new SubScene(
                new Group(Lighting.createLights(viewTransform, geometry), geometry),
                1,
                1,
                true,
                SceneAntialiasing.BALANCED);
        subScene.setCamera(camera);
        camera.setNearClip(0.1);

        getChildren().addAll(subScene, caption);
        setVisible(false);
    }

    boolean isSettled() {
        return !staticGeometry.isBuilding();
    }

    void show(EngineSnapshot snapshot, Palette palette, boolean enabled, double viewportHeight) {
        Selection selection = snapshot.request().selection();
        Set<Integer> selected = selection.subtreesIn(snapshot.level());
        SensorView sensorView = snapshot.frame().scans().stream()
                .map(Frame.SensorScan::view)
                .filter(each -> selected.contains(each.resolvedSensor().observer())
                        && selection
                                .pair()
                                .map(pair -> pair.sensor().equals(each.sensor().id()))
                                .orElse(true))
                .findFirst()
                .orElse(null);
        setVisible(enabled && sensorView != null);
        if (sensorView == null || !enabled) {
            return;
        }
        if (!palette.equals(appliedPalette)) {
            appliedPalette = palette;
            staticGeometry.applyPalette(palette);
            subScene.setFill(palette.of(Palette.Surface.BACKGROUND));
        }
        BodyClassifier classifier = new BodyClassifier(snapshot);
        Map<Body, Palette.Surface> others = new LinkedHashMap<>(classifier.actors());
        others.keySet().removeIf(body -> sensorView.owns(body.entity()));
        staticGeometry.show(snapshot.level(), classifier, ViewSettings.NO_CUT, Openings.NONE);
        actors.show(others, ViewSettings.NO_CUT, palette);
        caption.setMaxWidth(HEIGHT_FRACTION * viewportHeight * INSET_ASPECT);
        Optional<RuleRegion> rule = RuleRegion.of(sensorView);
        Volume volume = rule.map(SensorViewInset::shownVolume).orElse(sensorView.volume());
        fitCamera(volume, HEIGHT_FRACTION * viewportHeight);
        camera.setFarClip(Math.max(0.2, rule.map(SensorViewInset::farPlane).orElse(volume.distance())));
        Vec3 eye = sensorView.rayOrigin().plus(0, rule.isPresent() ? RULE_LIFT : 0, 0);
        viewTransform.setToTransform(OrbitCamera.viewTransform(sensorView.frame(), eye));
        double halfHeight = subScene.getHeight() / 2;
        staticGeometry.chooseDetail(new ViewCuller(
                eye,
                sensorView.frame(),
                halfHeight / Degrees.tan(camera.getFieldOfView() / 2),
                subScene.getWidth() / 2,
                halfHeight));
        String suffix = rule.filter(region -> !hasAngle(region)).isPresent()
                ? " ahead"
                : volume instanceof Frustum || volume.horizontalAngle() <= MAX_ANGLE
                        ? ""
                        : ", middle " + Numbers.degrees(MAX_ANGLE);
        caption.setText(snapshot.level().name(sensorView.resolvedSensor().observer()) + "’s view" + suffix);
    }

    /** A trigger alone has no range that a plane could stand for, and is often too small to show anything within it. */
    private static double farPlane(RuleRegion region) {
        return region.isUnlimited() || region.isOnlyTriggers() ? UNLIMITED_DISTANCE : region.size();
    }

    private static boolean hasAngle(RuleRegion region) {
        return region.rule().testsAngle() || region.isFan();
    }

    /** A fan is flat, and a rule with no angle has no edges to show, so both are shown as a sector is. */
    private static Volume shownVolume(RuleRegion region) {
        Volume volume = region.view().volume();
        return region.rule().testsAngle()
                ? volume
                : Volume.of(region.view()
                        .sensor()
                        .with(Sensor.SHAPE, Sensor.VolumeType.SECTOR)
                        .with(Sensor.ANGLE, region.isFan() ? volume.horizontalAngle() : AHEAD_ANGLE));
    }

    private void fitCamera(Volume volume, double maxHeight) {
        double tanHalfWidth = volume instanceof Frustum frustum
                ? frustum.halfWidth() / frustum.distance()
                : Degrees.tan(Math.max(1, Math.min(MAX_ANGLE, volume.horizontalAngle())) / 2);
        double tanHalfHeight = volume instanceof Frustum frustum
                ? frustum.halfHeight() / frustum.distance()
                : volume instanceof Cone ? tanHalfWidth : tanHalfWidth / INSET_ASPECT;
        double scale = maxHeight * Math.min(INSET_ASPECT / tanHalfWidth, 1 / tanHalfHeight);
        subScene.setHeight(Math.max(2, Math.rint(tanHalfHeight * scale)));
        subScene.setWidth(Math.max(
                2,
                Math.rint(
                        Math.min(maxHeight * INSET_ASPECT + 2, subScene.getHeight() * tanHalfWidth / tanHalfHeight))));
        subScene.setClip(
                volume instanceof Cone
                        ? new Circle(subScene.getWidth() / 2, subScene.getHeight() / 2, subScene.getWidth() / 2)
                        : null);
        camera.setFieldOfView(2 * Degrees.atan2(tanHalfHeight, 1));
    }
}
