package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.GameObject;
import java.util.List;

/** A vector that is not known until the game runs. */
public interface VectorSymbol extends Compound {
    default boolean isSpatial() {
        return true;
    }

    /** A point that belongs to an object, which is a scene object, a component or a {@link Deferred}. */
    interface Anchored extends VectorSymbol {
        Value anchor();
    }

    record Position(Value anchor) implements Anchored {}

    /** The centre of a collider's bounds for a side of 0, and its least or greatest corner for -1 or 1. */
    record BoundsPoint(Value anchor, int side) implements Anchored {}

    record NearestPoint(Value anchor, Vector from) implements Anchored {}

    /** An object's right, up or forward vector. A scaled one is as long as the object's scale. */
    record Axis(GameObject object, int index, boolean scaled) implements VectorSymbol {
        @Override
        public boolean isSpatial() {
            return false;
        }
    }

    /** The forward vector of an object after a further rotation that is a setting. */
    record Facing(GameObject object, Vector eulerAngles) implements VectorSymbol {}

    record Unit(Vector vector) implements VectorSymbol {
        @Override
        public List<Object> operands() {
            return List.of(vector);
        }
    }

    /** A vector turned about the world's up axis, by degrees. */
    record Yawed(Vector vector, Amount angle) implements VectorSymbol {
        @Override
        public List<Object> operands() {
            return List.of(vector);
        }
    }

    /** A vector times a number that is not known. */
    record Multiple(Vector vector, Scalar factor) implements VectorSymbol {
        @Override
        public List<Object> operands() {
            return List.of(vector, factor);
        }
    }

    record Opaque(Value.Unknown unknown) implements VectorSymbol {
        @Override
        public List<Object> operands() {
            return List.of(unknown);
        }

        @Override
        public boolean isSpatial() {
            return unknown.isSpatial();
        }
    }
}
