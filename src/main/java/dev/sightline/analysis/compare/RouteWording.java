package dev.sightline.analysis.compare;

import dev.sightline.analysis.encounter.Outcome;
import dev.sightline.analysis.sneak.RouteMargin;
import dev.sightline.analysis.sneak.SneakResult;

/** Words the change in the safest route: its margin and arrival, and why a scene has no route. */
final class RouteWording {
    private RouteWording() {}

    static String between(Outcome<SneakResult> before, Outcome<SneakResult> after) {
        if (!before.isPresent() && !after.isPresent()) {
            return Comparer.whyMissing(before, after).orElseThrow();
        }
        String margin = "Margin: " + change(marginOf(before), marginOf(after)) + ".";
        if (isFound(before) && isFound(after)) {
            return margin + " Arrival: " + change(arrivalOf(before), arrivalOf(after)) + ".";
        }
        String was = before.describe(SneakResult::sentence);
        String now = after.describe(SneakResult::sentence);
        return was.equals(now)
                ? "In both: " + now
                : margin + (isFound(before) ? "" : " In the baseline: " + was) + (isFound(after) ? "" : " Now: " + now);
    }

    private static boolean isFound(Outcome<SneakResult> search) {
        return search.value().filter(SneakResult::isFound).isPresent();
    }

    private static String marginOf(Outcome<SneakResult> search) {
        return search.value()
                .map(sneak -> sneak.margin().map(RouteMargin::phrase).orElse("no route"))
                .orElse("not known");
    }

    private static String arrivalOf(Outcome<SneakResult> search) {
        return "tick " + search.require().route().arrivalTick();
    }

    private static String change(String before, String after) {
        return before.equals(after) ? after + " in both" : before + " → " + after;
    }
}
