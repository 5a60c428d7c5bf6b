package dev.sightline.ui.viewport;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DisplayNames;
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
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.shape.Circle;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/** An inset that shows the selected guard's view, with its sensor's true aspect ratio and its distance as far plane. */
final class SensorViewInset extends Group {
    static final double MAX_ASPECT = 1.7;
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
    private final FigureView figures = new FigureView(true);
    private final SubScene subScene;
    private final StringProperty caption = new SimpleStringProperty("");
    private @Nullable Palette appliedPalette;

    SensorViewInset(LodCache lodCache) {
        staticGeometry = StaticGeometryView.forInset(
                lodCache, new TaskQueue("sightline-eye-view"), Platform::runLater, () -> {});
        Group geometry = new Group(staticGeometry.opaque, actors.group, figures.group, staticGeometry.transparent);
        subScene = new SubScene(
                new Group(Lighting.createLights(viewTransform, geometry), geometry),
                1,
                1,
                true,
                SceneAntialiasing.BALANCED);
        subScene.setCamera(camera);
        camera.setNearClip(0.1);

        subScene.setMouseTransparent(true);
        getChildren().add(subScene);
    }

    ReadOnlyStringProperty captionProperty() {
        return caption;
    }

    boolean isSettled() {
        return !staticGeometry.isBuilding();
    }

    /** Returns false if no guard is selected. The picture is at most {@code maxHeight} pixels tall. */
    boolean show(EngineSnapshot snapshot, DisplayNames names, Palette palette, double maxHeight) {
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
        if (sensorView == null) {
            return false;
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
        Optional<RuleRegion> rule = RuleRegion.of(sensorView);
        Volume volume = rule.map(SensorViewInset::shownVolume).orElse(sensorView.volume());
        fitCamera(volume, maxHeight);
        camera.setFarClip(Math.max(0.2, rule.map(SensorViewInset::farPlane).orElse(volume.distance())));
        Vec3 eye = sensorView.rayOrigin().plus(0, rule.isPresent() ? RULE_LIFT : 0, 0);
        Groups.setTransform(viewTransform, OrbitCamera.viewTransform(sensorView.frame(), eye));
        double halfHeight = subScene.getHeight() / 2;
        ViewCuller culler = new ViewCuller(
                eye,
                sensorView.frame(),
                halfHeight / Degrees.tan(camera.getFieldOfView() / 2),
                subScene.getWidth() / 2,
                halfHeight,
                camera.getFarClip());
        staticGeometry.cull(culler);
        int observer = sensorView.resolvedSensor().observer();
        figures.show(
                snapshot.drawList().figures().stream()
                        .filter(figure -> figure.entity() != names.guardOf(observer))
                        .toList(),
                culler,
                ViewSettings.NO_CUT,
                palette);
        String suffix = rule.filter(region -> !hasAngle(region)).isPresent()
                ? " ahead"
                : volume instanceof Frustum || volume.horizontalAngle() <= MAX_ANGLE
                        ? ""
                        : ", middle " + Numbers.degrees(MAX_ANGLE);
        caption.set(names.name(observer) + "’s view" + suffix);
        return true;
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
                : volume instanceof Cone ? tanHalfWidth : tanHalfWidth / MAX_ASPECT;
        double scale = maxHeight * Math.min(MAX_ASPECT / tanHalfWidth, 1 / tanHalfHeight);
        subScene.setHeight(Math.max(2, Math.rint(tanHalfHeight * scale)));
        subScene.setWidth(Math.max(
                2,
                Math.rint(Math.min(maxHeight * MAX_ASPECT + 2, subScene.getHeight() * tanHalfWidth / tanHalfHeight))));
        subScene.setClip(
                volume instanceof Cone
                        ? new Circle(subScene.getWidth() / 2, subScene.getHeight() / 2, subScene.getWidth() / 2)
                        : null);
        camera.setFieldOfView(2 * Degrees.atan2(tanHalfHeight, 1));
    }
}
