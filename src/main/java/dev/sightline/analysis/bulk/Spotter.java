package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Vec3;
import dev.sightline.vision.Scanner;
import dev.sightline.vision.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Asks sensors, through the scanner that gives every verdict, whether they would see a figure. One thread owns it. */
public final class Spotter {
    private final Figure figure;
    private final Scanner scanner;
    private final List<Asked> asked = new ArrayList<>();

    /** The latest question to one sensor, of which the next mostly repeats a part. */
    private final class Asked {
        private @Nullable Lookout lookout;
        private Predicate<Target> sees = target -> false;
        private @Nullable Stance stance;
        private List<Target> targets = List.of();
        private @Nullable Vec3 position;
        private boolean answer;

        @SuppressWarnings("ReferenceEquality") // A lookout is the same object while it gives the same answers.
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
