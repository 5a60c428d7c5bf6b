package dev.sightline.ui.tools;

import dev.sightline.geometry.Vec3;
import dev.sightline.ui.model.FrameClock;
import dev.sightline.ui.viewport.OrbitCamera;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Camera controls like those of Unity's scene view: orbit, pan, zoom toward the pointer, and WASD fly-through. */
final class CameraControls {
    private static final double DEGREES_PER_PIXEL = 0.3;
    private static final Map<KeyCode, Vec3> FLY_DIRECTIONS = Map.of(
            KeyCode.W,
            Vec3.FORWARD,
            KeyCode.S,
            Vec3.FORWARD.times(-1),
            KeyCode.D,
            Vec3.RIGHT,
            KeyCode.A,
            Vec3.RIGHT.times(-1),
            KeyCode.E,
            Vec3.UP,
            KeyCode.Q,
            Vec3.UP.times(-1));

    private final ObjectProperty<OrbitCamera> camera;
    private final Set<KeyCode> heldKeys = EnumSet.noneOf(KeyCode.class);
    private final FrameClock flyClock = new FrameClock(this::fly);
    private boolean flying;
    private boolean boosted;
    private double lastX;
    private double lastY;

    CameraControls(ObjectProperty<OrbitCamera> camera) {
        this.camera = camera;
    }

    boolean isFlying() {
        return flying;
    }

    void press(MouseEvent event) {
        lastX = event.getX();
        lastY = event.getY();
        if (event.getButton() == MouseButton.SECONDARY && !event.isAltDown()) {
            flying = true;
            flyClock.start();
        }
    }

    /**
     * Moves the camera for a mouse drag. A trackpad has no middle button, so Shift or Ctrl turns an orbit into a pan.
     * The top-down view pans instead of rotating.
     */
    void drag(MouseEvent event) {
        double dx = event.getX() - lastX;
        double dy = event.getY() - lastY;
        lastX = event.getX();
        lastY = event.getY();
        OrbitCamera current = camera.get();
        if (current.topDown() && (flying || !event.isSecondaryButtonDown())) {
            camera.set(current.panned(dx, dy));
        } else if (flying) {
            camera.set(current.rotatedAboutEye(dx * DEGREES_PER_PIXEL / 2, dy * DEGREES_PER_PIXEL / 2));
        } else if (event.isSecondaryButtonDown()) {
            camera.set(current.zoomed(current.pivot(), Math.exp(-(dx + dy) / 200)));
        } else if (event.isMiddleButtonDown() || event.isShiftDown() || event.isShortcutDown()) {
            camera.set(current.panned(dx, dy));
        } else {
            camera.set(
                    current.facing(current.yaw() + dx * DEGREES_PER_PIXEL, current.pitch() + dy * DEGREES_PER_PIXEL));
        }
    }

    void release() {
        flying = false;
        heldKeys.clear();
        flyClock.stop();
    }

    void zoom(PointerRay pointer, double factor) {
        OrbitCamera current = camera.get();
        camera.set(current.zoomed(
                pointer.surfacePoint().orElse(current.eye().plusScaled(pointer.direction(), current.distance())),
                factor));
    }

    /** Records a key press or release. While flying, all keys go to the camera. */
    void onKey(KeyEvent event) {
        boosted = event.isShiftDown();
        if (event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
            heldKeys.add(event.getCode());
        } else {
            heldKeys.remove(event.getCode());
        }
    }

    private void fly(double seconds) {
        OrbitCamera current = camera.get();
        Vec3 heading = heldKeys.stream()
                .map(key -> FLY_DIRECTIONS.getOrDefault(key, Vec3.ZERO))
                .reduce(Vec3.ZERO, Vec3::plus)
                .normalised();
        // In the top-down view, W moves up the screen rather than down toward the ground.
        heading = current.topDown() ? new Vec3(heading.x(), heading.z(), 0) : heading;
        camera.set(current.moved(current.axes()
                .toWorld(heading)
                .times(seconds * Math.max(4, current.distance() / 2) * (boosted ? 3 : 1))));
    }
}
