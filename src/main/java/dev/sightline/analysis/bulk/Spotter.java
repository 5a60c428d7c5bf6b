package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Vec3;
import dev.sightline.vision.Scanner;
import dev.sightline.vision.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tests whether a sensor would see a proxy at a given position and stance. It culls with the proxy's bounding cylinder,
 * and then asks a {@link Scanner}, by default the same one that gives every verdict. Not thread-safe.
 */
public final class Spotter {
    private final Figure figure;
    private final Scanner scanner;
    private final List<Asked> asked = new ArrayList<>();

    /** Caches the latest query to one sensor, since the next one usually repeats its view, stance or position. */
    private final class Asked {
        private @Nullable Lookout lookout;
        private Predicate<Target> sees = target -> false;
        private @Nullable Stance stance;
        private List<Target> targets = List.of();
        private @Nullable Vec3 position;
        private boolean answer;

        @SuppressWarnings("ReferenceEquality") // An instance is reused while it gives the same answers.
        boolean answer(Lookout from, Vec3 at, Stance how) {
            if (from != lookout) {
                lookout = from;
                sees = scanner.wouldSee(from.view());
                position = null;
            }
            if (!how.equals(stance)) {
                stance = how;
                targets = figure.targets(from.view(), how);
                position = null;
            }
            if (!at.equals(position)) {
                position = at;
                Vec3 shift = at.minus(figure.home());
                answer = false;
                for (int i = 0; i < targets.size() && !answer; i++) {
                    answer = sees.test(targets.get(i).shifted(shift));
                }
            }
            return answer;
        }
    }

    public Spotter(Figure figure) {
        this(figure, new Scanner());
    }

    public Spotter(Figure figure, Scanner scanner) {
        this.figure = figure;
        this.scanner = scanner;
    }

    public boolean sees(Lookout lookout, Vec3 position, Stance stance) {
        if (!lookout.maySee(figure.column(stance.crouched()), position)) {
            return false;
        }
        while (asked.size() <= lookout.sensor()) {
            asked.add(new Asked());
        }
        return asked.get(lookout.sensor()).answer(lookout, position, stance);
    }
}
