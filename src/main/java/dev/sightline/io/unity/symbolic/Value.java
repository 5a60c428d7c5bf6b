package dev.sightline.io.unity.symbolic;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.csharp.MethodDeclaration;
import dev.sightline.io.unity.csharp.TypeDeclaration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a C# expression gives in symbolic execution. */
public interface Value {
    Value NULL = new Null();

    record Null() implements Value {}

    /**
     * A value that cannot be followed. It is equal only to itself.
     */
    final class Unknown implements Value {
        private final boolean spatial;

        private final Set<Value> anchors;

        Unknown(boolean spatial) {
            this(spatial, Set.of());
        }

        Unknown(boolean spatial, Set<Value> anchors) {
            this.spatial = spatial;
            this.anchors = anchors;
        }

        /** The objects from whose positions it was worked out. */
        public Set<Value> anchors() {
            return anchors;
        }

        /** Whether it was worked out from a position, so that a test of it may be a part of a sight rule. */
        public boolean isSpatial() {
            return spatial;
        }
    }

    /** A bool, as a formula of the execution's {@link Bdd}. */
    record Bool(int formula) implements Value {
        static Bool of(boolean value) {
            return new Bool(value ? Bdd.TRUE : Bdd.FALSE);
        }
    }

    record Text(String text) implements Value {}

    /** One of several values. The conditions exclude each other. */
    record Choice(List<Alternative> alternatives) implements Value {}

    record Alternative(int condition, Value value) {}

    /** A GameObject, or its Transform. */
    record SceneObject(GameObject object) implements Value {}

    /** One of Unity's own components, or a script without source. */
    record Component(GameObject object, UnityObject data) implements Value {}

    /** The name of a type or a namespace, before a dot. */
    record TypeReference(String name, Optional<TypeDeclaration> declaration) implements Value {}

    record Closure(MethodDeclaration method, Frame enclosing) implements Value {}

    record Ray(Vector origin, Vector direction) implements Value {}

    /** A RaycastHit. */
    record Hit(Query.Cast cast) implements Value {}

    /** The world bounds of a collider or a renderer. */
    record Bounds(Value source) implements Value {}

    /** A plane through three points, whose normal is on the side from which they run clockwise. */
    record Plane(Vector a, Vector b, Vector c) implements Value {
        public Optional<Vec3> normalAsSaved() {
            return b.minus(a)
                    .asSaved()
                    .flatMap(first -> c.minus(a)
                            .asSaved()
                            .map(second -> first.cross(second).normalised()));
        }
    }

    /** The result of MoveTowards: a point that is one step nearer to a destination. */
    record Step(Vector destination, Scalar length) implements Value {}

    /** The six planes of a camera. */
    record CameraPlanes(Component camera) implements Value {}

    /** A rotation: that of an object if there is one, times a fixed one. */
    record Rotation(Optional<GameObject> frame, Vector eulerAngles) implements Value {}

    /** A rotation about an axis, which may be an object's. */
    record AxisAngle(Vector axis, Scalar angle) implements Value {}

    /** Rotations that apply from the last to the first. */
    record RotationProduct(Value outer, Value inner) implements Value {}
}
