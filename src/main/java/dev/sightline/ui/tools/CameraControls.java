package dev.sightline.ui.tools;

import dev.sightline.geometry.Vec3;
import dev.sightline.ui.model.FrameClock;
import dev.sightline.ui.viewport.Lens;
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
    private static final double DEGREES_A_PIXEL = 0.3;
    private static final Map<KeyCode, Vec3> FLIGHT = Map.of(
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

    private final ObjectProperty<Lens> lens;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private final FrameClock flight = new FrameClock(this::fly);
    private boolean flying;
    private boolean hurrying;
    private double lastX;
    private double lastY;

    CameraControls(ObjectProperty<Lens> lens) {
        this.lens = lens;
    }

    boolean isFlying() {
        return flying;
    }

    void press(MouseEvent event) {
        lastX = event.getX();
        lastY = event.getY();
        if (event.getButton() == MouseButton.SECONDARY && !event.isAltDown()) {
            flying = true;
            flight.start();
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
        Lens now = lens.get();
        if (now.plan() && (flying || !event.isSecondaryButtonDown())) {
            lens.set(now.panned(dx, dy));
        } else if (flying) {
            lens.set(now.turned(dx * DEGREES_A_PIXEL / 2, dy * DEGREES_A_PIXEL / 2));
        } else if (event.isSecondaryButtonDown()) {
            lens.set(now.zoomed(now.pivot(), Math.exp(-(dx + dy) / 200)));
        } else if (event.isMiddleButtonDown() || event.isShiftDown() || event.isShortcutDown()) {
            lens.set(now.panned(dx, dy));
        } else {
            lens.set(now.facing(now.yaw() + dx * DEGREES_A_PIXEL, now.pitch() + dy * DEGREES_A_PIXEL));
        }
    }

    void release() {
        flying = false;
        held.clear();
        flight.stop();
    }

    void zoom(Pointer pointer, double factor) {
        Lens now = lens.get();
        lens.set(now.zoomed(pointer.surface().orElse(now.eye().along(pointer.direction(), now.distance())), factor));
    }

    /** Records a key press or release. While flying, all keys go to the camera. */
    void key(KeyEvent event) {
        hurrying = event.isShiftDown();
        if (event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
            held.add(event.getCode());
        } else {
            held.remove(event.getCode());
        }
    }

    private void fly(double seconds) {
        Lens now = lens.get();
        Vec3 heading = held.stream()
                .map(key -> FLIGHT.getOrDefault(key, Vec3.ZERO))
                .reduce(Vec3.ZERO, Vec3::plus)
                .unit();
        // In the top-down view, W moves up the screen rather than down toward the ground.
        heading = now.plan() ? new Vec3(heading.x(), heading.z(), 0) : heading;
        lens.set(now.moved(
                now.axes().toWorld(heading).times(seconds * Math.max(4, now.distance() / 2) * (hurrying ? 3 : 1))));
    }
}
