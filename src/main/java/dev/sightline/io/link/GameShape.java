package dev.sightline.io.link;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;

/** A shape that a game has defined, in the form that a scene's collider can use. */
sealed interface GameShape {
    /** A box, a sphere or a capsule, with its centre. */
    record Primitive(Collider collider, Vec3 center) implements GameShape {}

    /** A mesh, with the transform that takes it into the shape's own space. */
    record Triangles(Mesh mesh, Matrix4x3dc transform) implements GameShape {
        Triangles(Mesh mesh) {
            this(mesh, new Matrix4x3d());
        }
    }

    /** A shape without a surface, which blocks nothing in the game either. */
    record Empty() implements GameShape {}

    /** A shape that a scene cannot hold. The reason is a sentence. */
    record Unusable(String reason) implements GameShape {}
}
