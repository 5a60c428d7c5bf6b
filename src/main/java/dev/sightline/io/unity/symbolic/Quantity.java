package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.GameObject;
import java.util.List;

/** A number that is not known until the game runs. */
public interface Quantity extends Compound {
    default boolean isSpatial() {
        return true;
    }

    enum Clock implements Quantity {
        DELTA_TIME,
        TIME;

        @Override
        public boolean isSpatial() {
            return false;
        }
    }

    /** The X, Y or Z of a vector in the world. */
    record Coordinate(VectorSymbol symbol, int axis) implements Quantity {
        @Override
        public List<Object> operands() {
            return List.of(symbol);
        }

        @Override
        public boolean isSpatial() {
            return symbol.isSpatial();
        }
    }

    record Length(Vector vector) implements Quantity {
        @Override
        public List<Object> operands() {
            return List.of(vector);
        }

        @Override
        public boolean isSpatial() {
            return vector.isSpatial();
        }
    }

    record SquaredLength(Vector vector) implements Quantity {
        @Override
        public List<Object> operands() {
            return List.of(vector);
        }

        @Override
        public boolean isSpatial() {
            return vector.isSpatial();
        }
    }

    /** The angle between two vectors, in degrees. */
    record Angle(Vector a, Vector b, boolean signed) implements Quantity {
        @Override
        public List<Object> operands() {
            return List.of(a, b);
        }
    }

    record Dot(Vector a, Vector b) implements Quantity {
        @Override
        public List<Object> operands() {
            return List.of(a, b);
        }
    }

    record Absolute(Scalar scalar) implements Quantity {
        @Override
        public List<Object> operands() {
            return List.of(scalar);
        }
    }

    /** The sine or the cosine of an angle in radians. */
    record Trigonometric(boolean sine, Scalar angle) implements Quantity {
        @Override
        public List<Object> operands() {
            return List.of(angle);
        }
    }

    /** An object's Euler angle about Y, in degrees. */
    record Yaw(GameObject object) implements Quantity {
        @Override
        public boolean isSpatial() {
            return false;
        }
    }

    /** The yaw of a vector, in degrees. */
    record Bearing(Vector vector) implements Quantity {
        @Override
        public List<Object> operands() {
            return List.of(vector);
        }
    }

    record HitDistance(Query.Cast cast) implements Quantity {
        @Override
        public List<Object> operands() {
            return List.of(cast.direction());
        }
    }

    /** One coordinate of a point in a camera's viewport. */
    record Viewport(Value.Component camera, Vector point, int axis) implements Quantity {
        @Override
        public List<Object> operands() {
            return List.of(point);
        }
    }

    record Opaque(Value.Unknown unknown) implements Quantity {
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
