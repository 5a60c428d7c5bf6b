package dev.sightline.ui.shading;

import dev.sightline.geometry.Aabb;
import dev.sightline.overlay.RecordedProps;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a level's guards and players say about it: how large it is built, and at which heights it is walked on. Both are
 * rounded, so that an ordinary edit leaves them alone.
 *
 * @param unit the length that stands for a metre, which is a power of two, and 1 unless people are far from life size
 * @param feet the heights at which they start, from the lowest up
 */
public record ActorScale(double unit, List<Double> feet) {
    private static final int MAX_ACTORS = 200;
    private static final double PERSON_HEIGHT = 1.8;
    private static final double FEET_STEP = 0.25;

    public static ActorScale of(Level level) {
        List<Aabb> people = new ArrayList<>();
        List<Double> feet = new ArrayList<>();
        level.actors()
                .filter(actor -> !RecordedProps.isProp(level, actor))
                .limit(MAX_ACTORS)
                .forEach(actor -> {
                    Aabb whole = level.localBounds(actor)
                            .translated(level.pose(actor).position());
                    // A guard may carry a wide collider as its view. Cameras and turrets are not upright, and do not
                    // count.
                    Optional<Aabb> person = isUpright(whole)
                            ? Optional.of(whole)
                            : level.body(actor).map(Body::bounds).filter(ActorScale::isUpright);
                    person.ifPresent(people::add);
                    if (person.isPresent() || level.isAgentDriven(actor)) {
                        feet.add(person.orElse(whole).minY());
                    }
                });
        double[] heights = people.stream()
                .mapToDouble(bounds -> bounds.size().y())
                .sorted()
                .toArray();
        double octaves = heights.length == 0 ? 0 : Math.log(heights[heights.length / 2] / PERSON_HEIGHT) / Math.log(2);
        double unit = Math.abs(octaves) < 1 ? 1 : Math.scalb(1.0, (int) Math.max(-7, Math.min(7, Math.rint(octaves))));
        return new ActorScale(
                unit,
                feet.stream()
                        .map(foot -> Math.round(foot / (FEET_STEP * unit)) * FEET_STEP * unit)
                        .distinct()
                        .sorted()
                        .toList());
    }

    private static boolean isUpright(Aabb bounds) {
        return bounds.size().y()
                > 1.2 * Math.min(bounds.size().x(), bounds.size().z());
    }

    /** This scale, made smaller if its giants would tower over the level's walls. They then have no feet either. */
    public ActorScale fittedTo(double wallHeight) {
        double fitted = unit;
        while (fitted > 1 && wallHeight > 0 && PERSON_HEIGHT * fitted > 1.5 * wallHeight) {
            fitted /= 2;
        }
        return fitted == unit ? this : new ActorScale(fitted, List.of());
    }

    /** Whether someone starts on a floor at this height. Games often place people a little above or into the floor. */
    public boolean standsAt(double height) {
        return feet.stream().anyMatch(foot -> foot > height - 0.45 * unit && foot < height + 0.7 * unit);
    }
}
