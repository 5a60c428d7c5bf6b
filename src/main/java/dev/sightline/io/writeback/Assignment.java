package dev.sightline.io.writeback;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.mesh.Turns;
import dev.sightline.io.scripts.Slot;
import dev.sightline.text.Numbers;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;

/** The new text to write for one Unity property. */
record Assignment(Slot slot, String text) {
    /** Assigns a number, unless it rounds to the same float as the current value. Unity stores numbers as floats. */
    static Stream<Assignment> number(Slot slot, double value) {
        OptionalDouble now = slot.number();
        return now.isPresent() && (float) now.getAsDouble() == (float) value
                ? Stream.empty()
                : Stream.of(new Assignment(slot, Numbers.exactFloat((float) value)));
    }

    /**
     * Assigns only the components that differ by more than the tolerance, which allows for the rounding in a conversion
     * to world space and back.
     */
    static Stream<Assignment> vector(Slot slot, Vec3 value, double slack) {
        return IntStream.range(0, 3)
                .boxed()
                .flatMap(axis -> near(slot.inner("." + "xyz".charAt(axis)), value.get(axis), slack));
    }

    private static Stream<Assignment> near(Slot slot, double value, double slack) {
        return slot.number().stream().anyMatch(now -> Math.abs(now - value) <= slack)
                ? Stream.empty()
                : number(slot, value);
    }

    /** Assigns a rotation as whichever of q and -q is nearer to the current value, so that fewer lines change. */
    static Stream<Assignment> quaternion(Slot slot, Vec3 angles) {
        Quaterniond turn = Turns.quaternion(angles);
        double sign = slot.vector().dot(turn.x, turn.y, turn.z)
                                + slot.inner(".w").number().orElse(1) * turn.w
                        < 0
                ? -1
                : 1;
        return Stream.concat(
                vector(slot, new Vec3(turn.x, turn.y, turn.z).times(sign), 1e-7),
                near(slot.inner(".w"), sign * turn.w, 1e-7));
    }
}
