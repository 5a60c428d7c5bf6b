package dev.sightline.analysis.compare;

import dev.sightline.analysis.encounter.Outcome;
import dev.sightline.analysis.sneak.SneakResult;

/** Words the change in the safest route. */
final class RouteWording {
    private RouteWording() {}

    static String between(Outcome<SneakResult> before, Outcome<SneakResult> after) {
        return Comparer.whyMissing(before, after)
                .orElseGet(() -> "Before: " + before.require().sentence() + " Now: "
                        + after.require().sentence());
    }
}
