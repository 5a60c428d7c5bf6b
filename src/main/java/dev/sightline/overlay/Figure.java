package dev.sightline.overlay;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import java.util.List;

/**
 * A model that is drawn for a character, in place of its colliders. It plays no part in sight.
 *
 * @param position the point between a person's feet, or the middle of a camera's lens
 * @param height a person's height in its present stance, or a camera's length
 * @param axes how a person's body is turned, or how a camera is aimed
 * @param headYaw how far a person's head is turned to the right of its body, in degrees
 * @param replaced the entities whose colliders are not drawn as solids, because it stands for them
 */
public record Figure(
        int entity,
        Kind kind,
        Vec3 position,
        double height,
        double width,
        Basis axes,
        double headYaw,
        boolean crouching,
        ColourRole role,
        List<Integer> replaced) {
    public enum Kind {
        GUARD,
        /** A target, or an agent that has no sensor. */
        PERSON,
        CAMERA
    }

    public Figure scaled(double factor) {
        return new Figure(
                entity, kind, position, factor * height, factor * width, axes, headYaw, crouching, role, replaced);
    }

    public Aabb bounds() {
        return kind == Kind.CAMERA
                ? Aabb.around(position.plusScaled(axes.forward(), -0.4 * height), Vec3.ONE.times(0.5 * height))
                : Aabb.around(position.plus(0, height / 2, 0), new Vec3(width, height, width).times(0.5));
    }
}
