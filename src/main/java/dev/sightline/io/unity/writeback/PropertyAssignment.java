package dev.sightline.io.unity.writeback;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.text.Numbers;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;

/** The new text to write for one Unity property. */
record PropertyAssignment(PropertyLocation location, String text) {
    /** Assigns a number, unless it rounds to the same float as the current value. Unity stores numbers as floats. */
    static Stream<PropertyAssignment> number(PropertyLocation location, double value) {
        OptionalDouble current = location.number();
        return current.isPresent() && (float) current.getAsDouble() == (float) value
                ? Stream.empty()
                : Stream.of(new PropertyAssignment(location, Numbers.exactFloat((float) value)));
    }

    /**
     * Assigns only the components that differ by more than the tolerance, which allows for the rounding in a conversion
     * to world space and back.
     */
    static Stream<PropertyAssignment> vector(PropertyLocation location, Vec3 value, double tolerance) {
        return IntStream.range(0, 3)
                .boxed()
                .flatMap(
                        axis -> numberUnlessNear(location.child("." + "xyz".charAt(axis)), value.get(axis), tolerance));
    }

    private static Stream<PropertyAssignment> numberUnlessNear(
            PropertyLocation location, double value, double tolerance) {
        return location.number().stream().anyMatch(current -> Math.abs(current - value) <= tolerance)
                ? Stream.empty()
                : number(location, value);
    }

    /** Assigns a rotation as whichever of q and -q is nearer to the current value, so that fewer lines change. */
    static Stream<PropertyAssignment> quaternion(PropertyLocation location, Vec3 angles) {
        Quaterniond rotation = Quaternions.fromEuler(angles);
        double sign = location.vector().dot(rotation.x, rotation.y, rotation.z)
                                + location.child(".w").number().orElse(1) * rotation.w
                        < 0
                ? -1
                : 1;
        return Stream.concat(
                vector(location, new Vec3(rotation.x, rotation.y, rotation.z).times(sign), 1e-7),
                numberUnlessNear(location.child(".w"), sign * rotation.w, 1e-7));
    }
}
