package dev.sightline.analysis.compare;

import dev.sightline.analysis.encounter.Encounter;
import dev.sightline.analysis.encounter.FirstDetection;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The tick of one first detection in two versions of a scene. A tick is empty if the detection never happens there.
 *
 * @param label who notices whom, such as "Gate guard sees Player"
 * @param secondsLater how much later it happens now, or 0 unless it happens in both
 */
public record DetectionChange(
        FirstDetection.Key key, String label, Optional<Integer> before, Optional<Integer> after, double secondsLater) {
    /** Returns the detections of either scene: those that changed first, and otherwise in the order of time. */
    static List<DetectionChange> between(Encounter before, Encounter after, UnaryOperator<String> nameOf) {
        Map<FirstDetection.Key, Integer> old = ticksOf(before);
        Map<FirstDetection.Key, Integer> now = ticksOf(after);
        return Stream.concat(now.keySet().stream(), old.keySet().stream())
                .distinct()
                .map(key -> {
                    Optional<Integer> was = Optional.ofNullable(old.get(key));
                    Optional<Integer> is = Optional.ofNullable(now.get(key));
                    double later = was.isPresent() && is.isPresent()
                            ? secondsAt(is.get(), after) - secondsAt(was.get(), before)
                            : 0;
                    return new DetectionChange(key, key.describe(nameOf), was, is, later);
                })
                .sorted(Comparator.comparing((DetectionChange change) -> !change.isChanged())
                        .thenComparing(change -> change.after.or(change::before).orElseThrow()))
                .toList();
    }

    private static Map<FirstDetection.Key, Integer> ticksOf(Encounter encounter) {
        Map<FirstDetection.Key, Integer> ticks = new LinkedHashMap<>();
        encounter.detections().require().forEach(detection -> ticks.put(detection.key(), detection.tick()));
        return ticks;
    }

    private static double secondsAt(int tick, Encounter encounter) {
        return tick / encounter.level().scene().get(Scene.TICK_RATE);
    }

    public boolean isChanged() {
        return !before.equals(after) || secondsLater != 0;
    }

    /** Such as "tick 120 → tick 80, 0.8 s earlier". */
    public String what() {
        if (!isChanged()) {
            return describe(after) + " in both";
        }
        return describe(before) + " → " + describe(after)
                + (secondsLater == 0
                        ? ""
                        : ", " + Numbers.seconds(Math.abs(secondsLater)) + (secondsLater > 0 ? " later" : " earlier"));
    }

    private static String describe(Optional<Integer> tick) {
        return tick.map(number -> "tick " + number).orElse("never");
    }
}
