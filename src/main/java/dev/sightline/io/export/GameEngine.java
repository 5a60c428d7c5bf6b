package dev.sightline.io.export;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.text.Phrases;
import java.util.List;

/** A game engine to export to, with the conversions to its axes, units and setting names. */
public enum GameEngine {
    UNITY,
    GODOT,
    UNREAL;

    static final double LEAST_UNREAL_LIMIT = 0.01;

    public String label() {
        return Phrases.words(this);
    }

    /** Converts a length in metres to the engine's units. */
    double convertLength(double metres) {
        return this == UNREAL ? 100 * metres : metres;
    }

    /** Converts a limit that is in the engine's units already. To Unreal's perception, a limit of 0 means none at all. */
    double convertLimit(double limit) {
        return this == UNREAL ? Math.max(LEAST_UNREAL_LIMIT, limit) : limit;
    }

    String unit() {
        return this == UNREAL ? "centimetres" : "metres";
    }

    /**
     * The rotation to apply in world space before converting axes. The conversion maps Sightline's forward to the
     * engine's. A level imported from a model file ({@code fromModel}) had its X negated instead, so it must be rotated
     * for the exported positions to match that level in the engine.
     */
    Basis worldRotation(boolean fromModel) {
        return !fromModel || this == UNITY ? Basis.WORLD : Basis.ofYaw(this == GODOT ? 180 : 90);
    }

    String describeAxes(boolean fromModel) {
        return switch (this) {
            case UNITY ->
                "Left-handed; +Y up, +Z forward. Positions are Sightline's (x, y, z), and rotations are Euler angles.";
            case GODOT ->
                "Right-handed; +Y up, -Z forward. Positions are Sightline's "
                        + (fromModel ? "(-x, y, z), as in the imported file" : "(x, y, -z)")
                        + ", and rotations are rotation_degrees in YXZ order.";
            case UNREAL ->
                "Left-handed; +Z up, +X forward. Positions are Sightline's "
                        + (fromModel ? "(-x, z, y), as Unreal exported the file" : "(z, x, y)")
                        + " times 100, and rotations are (roll, pitch, yaw).";
        };
    }

    Vec3 convertPoint(Vec3 point) {
        return switch (this) {
            case UNITY -> point;
            case GODOT -> new Vec3(point.x(), point.y(), -point.z());
            case UNREAL -> new Vec3(point.z(), point.x(), point.y()).times(100);
        };
    }

    /** Reorders a value for each axis that has no direction, such as a scale. */
    Vec3 convertAxes(Vec3 perAxis) {
        return this == UNREAL ? new Vec3(perAxis.z(), perAxis.x(), perAxis.y()) : perAxis;
    }

    /** Converts a rotation to Euler angles about the engine's X, Y and Z axes, each from -180 to 180 degrees. */
    Vec3 convertRotation(Basis rotation) {
        Vec3 angles = Quaternions.eulerAngles(rotation);
        Vec3 converted = switch (this) {
            case UNITY -> angles;
            case GODOT -> new Vec3(-angles.x(), -angles.y(), angles.z());
            case UNREAL -> new Vec3(-angles.z(), -angles.x(), angles.y());
        };
        return new Vec3(
                Degrees.deltaAngle(0, converted.x()),
                Degrees.deltaAngle(0, converted.y()),
                Degrees.deltaAngle(0, converted.z()));
    }

    double convertYaw(Basis rotation) {
        return convertRotation(rotation).get(this == UNREAL ? 2 : 1);
    }

    /** Returns whichever of the three names this engine uses. */
    String chooseTerm(String unity, String godot, String unreal) {
        return List.of(unity, godot, unreal).get(this == UNITY ? 0 : this == GODOT ? 1 : 2);
    }
}
