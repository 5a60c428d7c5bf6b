package dev.sightline.io.writeback;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.mesh.Turns;
import dev.sightline.io.scripts.Slot;
import dev.sightline.text.Numbers;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;

/** A new text for one value in Unity. */
record Assignment(Slot slot, String text) {
    /** Unity keeps its numbers as floats, so one that is the same as a float is left alone. */
    static Stream<Assignment> number(Slot slot, double value) {
        OptionalDouble now = slot.number();
        return now.isPresent() && (float) now.getAsDouble() == (float) value
                ? Stream.empty()
                : Stream.of(new Assignment(slot, Numbers.exactFloat((float) value)));
    }

    /** Only the parts that differ by more than the rounding of a trip through the world's space. */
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

    /** Of the two quaternions for a turn, the one nearer to what is there, so that fewer lines change. */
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
