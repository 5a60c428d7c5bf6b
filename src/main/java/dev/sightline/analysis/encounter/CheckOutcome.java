package dev.sightline.analysis.encounter;

import dev.sightline.analysis.check.CheckResult;
import dev.sightline.analysis.check.CheckRunner;
import dev.sightline.scene.Check;
import dev.sightline.task.Progress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A check with its result, or with the reason why it could not be run. */
public record CheckOutcome(Check check, Outcome<CheckResult> result) {
    public boolean passed() {
        return result.value().filter(CheckResult::passed).isPresent();
    }

    /** Whether it was run, and did not pass. */
    public boolean failed() {
        return result.isPresent() && !passed();
    }

    public String message() {
        return result.describe(CheckResult::message);
    }

    /** Runs checks on a level, which need not be its own. One that is too large does not stop the others. */
    public static List<CheckOutcome> runAll(List<Check> checks, NavigableLevel version, Progress progress) {
        Map<Check, Outcome<CheckResult>> results = new HashMap<>();
        List<Check> affordable = new ArrayList<>();
        for (Check check : checks) {
            Outcome<List<Check>> alone = withinLimit(List.of(check), version);
            if (alone.isPresent()) {
                affordable.add(check);
            } else {
                results.put(check, Outcome.missing(alone.reason()));
            }
        }
        List<Check> sneaks = affordable.stream().filter(Check::isSneakCheck).toList();
        Outcome<List<Check>> allSneaks = withinLimit(sneaks, version);
        // The checks on ranges of ticks share one simulation. Each sneak has its own search, which may refuse by
        // itself.
        List<List<Check>> groups = new ArrayList<>();
        groups.add(affordable.stream().filter(check -> !check.isSneakCheck()).toList());
        for (Check sneak : sneaks) {
            if (allSneaks.isPresent()) {
                groups.add(List.of(sneak));
            } else {
                results.put(sneak, Outcome.missing(allSneaks.reason()));
            }
        }
        groups.removeIf(List::isEmpty);
        for (int i = 0; i < groups.size(); i++) {
            List<Check> group = groups.get(i);
            Progress stage = progress.stage((double) i / groups.size(), (i + 1.0) / groups.size());
            Outcome<List<CheckResult>> run =
                    Outcome.attempt(() -> CheckRunner.run(version.level(), version.navigation(), group, stage));
            run.value()
                    .ifPresentOrElse(
                            all -> all.forEach(result -> results.put(result.check(), Outcome.of(result))),
                            () -> group.forEach(check -> results.put(check, Outcome.missing(run.reason()))));
        }
        return checks.stream()
                .map(check -> new CheckOutcome(check, Objects.requireNonNull(results.get(check))))
                .toList();
    }

    private static Outcome<List<Check>> withinLimit(List<Check> checks, NavigableLevel version) {
        return Outcome.attempt(() -> {
            CheckRunner.checkWorkLimit(version.level(), version.navigation(), checks, 1);
            return checks;
        });
    }
}
