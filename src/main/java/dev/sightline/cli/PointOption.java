package dev.sightline.cli;

import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.scene.Range;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.Arrays;

/** Reads {@code --to}. */
final class PointOption {
    private PointOption() {}

    static Destination.Point parse(String text) throws UsageException {
        double[] numbers = Arrays.stream(text.split(",", -1))
                .mapToDouble(piece -> Numbers.parse(piece).orElse(Double.NaN))
                .toArray();
        if (numbers.length < 2 || numbers.length > 3 || !Arrays.stream(numbers).allMatch(Range.COORDINATE::allows)) {
            throw new UsageException(
                    "--to is " + Phrases.quote(text) + ", but must be X,Z or X,Y,Z with decimal points, each number "
                            + Range.COORDINATE.describe() + ".");
        }
        return new Destination.Point(
                new Vec3(numbers[0], numbers.length == 3 ? numbers[1] : 0, numbers[numbers.length - 1]),
                numbers.length == 3);
    }
}
