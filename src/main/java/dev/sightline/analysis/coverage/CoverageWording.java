package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Puts a whole heat map into words. */
public final class CoverageWording {
    private static final int MAX_NAMES = 3;

    private CoverageWording() {}

    static String summary(Coverage coverage, Measure measure) {
        CoverageQuery query = coverage.query();
        String name = query.proxy().level().name(query.proxy().entity());
        if (coverage.sensors().isEmpty()) {
            return "No sensor looks for " + name + ", so it is seen nowhere.";
        }
        if (coverage.floors().findAny().isEmpty()) {
            return "Every cell of the grid is covered, so " + name + " can stand nowhere.";
        }
        String subject = name + (query.crouched() ? ", crouched," : ", standing,");
        String run = Numbers.brief(query.ticks() / query.tickRate()) + " s";
        String blind = percentOf(coverage, node -> coverage.exposure(node) == 0);
        String neverSeen = subject + " is never seen on " + blind + " of the floor in " + run + ".";
        return switch (measure) {
            case EXPOSURE ->
                neverSeen + " The average cell is seen " + Numbers.percent(coverage.meanExposure()) + " of the time.";
            case ALERT -> alert(coverage, subject, run, blind);
            case SAFE_WINDOW -> neverSeen + safeWindows(coverage);
        };
    }

    private static String alert(Coverage coverage, String subject, String run, String blind) {
        String note = withoutMeter(coverage).orElse("");
        if (coverage.sensorsWithoutMeter().size() == coverage.sensors().size()) {
            return note + " " + subject + " is seen on " + percentOf(coverage, node -> coverage.exposure(node) > 0)
                    + " of the floor in " + run + ".";
        }
        double[] times = finiteValues(coverage, Measure.ALERT);
        String alerts = times.length == 0
                ? subject + " alerts nobody in " + run + "."
                : subject + " can alert a guard on " + percentOf(coverage, Coverage.AlertStatus.ALERTS)
                        + " of the floor in " + run + ". That takes " + Numbers.seconds(times[0])
                        + " at the least, and " + Numbers.seconds(times[times.length / 2]) + " on the median cell.";
        return alerts + " It is seen but alerts nobody on " + percentOf(coverage, Coverage.AlertStatus.SEEN_ONLY)
                + ", and is never seen on " + blind + "." + (note.isEmpty() ? "" : " " + note);
    }

    /** Says why the time to alert leaves out some sensors, if it does. */
    public static Optional<String> withoutMeter(Coverage coverage) {
        List<String> names = coverage.sensorsWithoutMeter().stream()
                .map(SensorName::label)
                .distinct()
                .toList();
        if (names.isEmpty()) {
            return Optional.empty();
        }
        if (coverage.sensorsWithoutMeter().size() == coverage.sensors().size()) {
            return Optional.of("No guard has an awareness meter, so there is no time to alert, and a cell that is seen"
                    + " is not safe. Add Awareness to the guards to measure it.");
        }
        String who = names.size() > MAX_NAMES
                ? String.join(", ", names.subList(0, MAX_NAMES - 1)) + " and " + (names.size() - MAX_NAMES + 1)
                        + " others"
                : Phrases.list(names);
        return Optional.of(who + (names.size() == 1 ? " has" : " have") + " no awareness meter, so another "
                + percentOf(coverage, Coverage.AlertStatus.SEEN_WITHOUT_METER)
                + " of the floor is seen but has no time to alert.");
    }

    private static String safeWindows(Coverage coverage) {
        double[] windows = finiteValues(coverage, Measure.SAFE_WINDOW);
        if (windows.length == 0) {
            return "";
        }
        String neverSafe = " It is never safe on " + percentOf(coverage, node -> coverage.exposure(node) == 1) + ".";
        double[] open = Arrays.stream(windows).filter(seconds -> seconds > 0).toArray();
        return open.length == 0
                ? neverSafe
                : neverSafe + " Elsewhere its longest safe window is " + Numbers.seconds(open[0])
                        + " at the least, and " + Numbers.seconds(open[open.length / 2]) + " on the median cell.";
    }

    private static double[] finiteValues(Coverage coverage, Measure measure) {
        return coverage.floors()
                .mapToDouble(node -> coverage.value(measure, node))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
    }

    private static String percentOf(Coverage coverage, Coverage.AlertStatus status) {
        return percentOf(coverage, node -> coverage.alertStatus(node) == status);
    }

    private static String percentOf(Coverage coverage, IntPredicate test) {
        return Numbers.percent((double) coverage.floors().filter(test).count()
                / Math.max(1, coverage.floors().count()));
    }
}
