package dev.sightline.io.export;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.mesh.Turns;
import dev.sightline.text.Phrases;
import java.util.List;

/** A game engine to export to, with the conversions to its axes, units and setting names. */
public enum GameEngine {
    UNITY,
    GODOT,
    UNREAL;

    public String label() {
        return Phrases.words(this);
    }

    /** Converts a length in metres to the engine's units. */
    double length(double metres) {
        return this == UNREAL ? 100 * metres : metres;
    }

    String unit() {
        return this == UNREAL ? "centimetres" : "metres";
    }

    /**
     * The rotation to apply in world space before converting axes. The conversion maps Sightline's forward to the
     * engine's. A level imported from OBJ or glTF ({@code fromModel}) had its X negated instead, so it must be rotated
     * for the exported positions to match that level in the engine.
     */
    Basis turnFor(boolean fromModel) {
        return !fromModel || this == UNITY ? Basis.WORLD : Basis.ofYaw(this == GODOT ? 180 : 90);
    }

    String axes(boolean fromModel) {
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

    Vec3 point(Vec3 own) {
        return switch (this) {
            case UNITY -> own;
            case GODOT -> new Vec3(own.x(), own.y(), -own.z());
            case UNREAL -> new Vec3(own.z(), own.x(), own.y()).times(100);
        };
    }

    /** Converts a rotation to Euler angles about the engine's X, Y and Z axes, each from -180 to 180 degrees. */
    Vec3 rotation(Basis own) {
        Vec3 angles = Turns.angles(own);
        Vec3 turned = switch (this) {
            case UNITY -> angles;
            case GODOT -> new Vec3(-angles.x(), -angles.y(), angles.z());
            case UNREAL -> new Vec3(-angles.z(), -angles.x(), angles.y());
        };
        return new Vec3(
                Degrees.shorterTurn(0, turned.x()),
                Degrees.shorterTurn(0, turned.y()),
                Degrees.shorterTurn(0, turned.z()));
    }

    double yaw(Basis own) {
        return rotation(own).get(this == UNREAL ? 2 : 1);
    }

    /** Returns whichever of the three names this engine uses. */
    String term(String unity, String godot, String unreal) {
        return List.of(unity, godot, unreal).get(this == UNITY ? 0 : this == GODOT ? 1 : 2);
    }
}
