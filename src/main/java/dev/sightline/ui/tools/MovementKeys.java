package dev.sightline.ui.tools;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.ui.model.InputRecorder;
import java.util.EnumSet;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.DoubleSupplier;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Converts the held keys into a camera-relative heading, a gait and throws while the designer controls an agent. */
final class MovementKeys {
    static final String HINT =
            "Recording  ·  W A S D or the arrows walk  ·  Shift runs  ·  C crouches  ·  T throws a stone at the pointer  ·  Space or Esc stops";

    private static final Map<KeyCode, Vec3> DIRECTIONS = Map.of(
            KeyCode.W,
            Vec3.FORWARD,
            KeyCode.UP,
            Vec3.FORWARD,
            KeyCode.S,
            Vec3.FORWARD.times(-1),
            KeyCode.DOWN,
            Vec3.FORWARD.times(-1),
            KeyCode.D,
            Vec3.RIGHT,
            KeyCode.RIGHT,
            Vec3.RIGHT,
            KeyCode.A,
            Vec3.RIGHT.times(-1),
            KeyCode.LEFT,
            Vec3.RIGHT.times(-1));

    private final InputRecorder recorder;
    private final Set<KeyCode> heldKeys = EnumSet.noneOf(KeyCode.class);
    private boolean crouching;

    MovementKeys(InputRecorder recorder) {
        this.recorder = recorder;
        recorder.controlledAgentProperty().addListener((property, before, now) -> {
            heldKeys.clear();
            crouching = false;
        });
    }

    boolean isRecording() {
        return recorder.controlledAgentProperty().get().isPresent();
    }

    void onKey(KeyEvent event, double cameraYaw, DoubleSupplier throwYaw) {
        KeyCode code = event.getCode();
        boolean pressed = event.getEventType().equals(KeyEvent.KEY_PRESSED);
        if (pressed && (code == KeyCode.ESCAPE || code == KeyCode.SPACE || code == KeyCode.P)) {
            recorder.toggle();
        } else if (code == KeyCode.T) {
            if ((pressed ? heldKeys.add(code) : heldKeys.remove(code)) && pressed) {
                recorder.throwStone(throwYaw.getAsDouble());
            }
        } else if ((DIRECTIONS.containsKey(code) || code == KeyCode.C || code == KeyCode.SHIFT)
                && (pressed ? heldKeys.add(code) : heldKeys.remove(code))) {
            crouching ^= pressed && code == KeyCode.C;
            Vec3 direction = heldKeys.stream()
                    .map(key -> DIRECTIONS.getOrDefault(key, Vec3.ZERO))
                    .reduce(Vec3.ZERO, Vec3::plus);
            // Running gets a crouching agent to its feet for as long as it lasts.
            boolean running = heldKeys.contains(KeyCode.SHIFT) && direction.length() > 0;
            recorder.steer(
                    direction.length() == 0
                            ? OptionalDouble.empty()
                            : OptionalDouble.of(cameraYaw + Degrees.yawOf(direction)),
                    crouching && !running,
                    running);
        }
    }
}
