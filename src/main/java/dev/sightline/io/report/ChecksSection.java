package dev.sightline.io.report;

import dev.sightline.analysis.encounter.CheckOutcome;
import dev.sightline.scene.Check;
import dev.sightline.text.Phrases;
import java.util.Comparator;
import java.util.List;

/** The scene's checks with their results, those that fail first. */
final class ChecksSection {
    private static final int MAX_CHECKS = 1000;

    private ChecksSection() {}

    static Finding finding(List<CheckOutcome> checks) {
        List<String> failed = checks.stream()
                .filter(CheckOutcome::failed)
                .map(outcome -> Phrases.quote(outcome.check().id()))
                .toList();
        long notRun =
                checks.stream().filter(outcome -> !outcome.result().isPresent()).count();
        String rest = notRun == 0 ? "" : " " + Phrases.count(notRun, "check") + " could not be run.";
        if (!failed.isEmpty()) {
            return new Finding(
                    Html.Tone.BAD,
                    "Failing",
                    failed.size() + " of " + Phrases.count(checks.size(), "check")
                            + (failed.size() == 1 ? " fails: " : " fail: ") + Phrases.list(failed) + "." + rest);
        }
        if (notRun > 0) {
            return new Finding(Html.Tone.WARNING, "Incomplete", "No check fails." + rest);
        }
        return checks.isEmpty()
                ? new Finding(Html.Tone.NEUTRAL, "None", "The scene has no checks.")
                : new Finding(
                        Html.Tone.GOOD,
                        "Passing",
                        checks.size() == 1 ? "The one check passes." : "All " + checks.size() + " checks pass.");
    }

    static List<Element> of(List<CheckOutcome> checks) {
        if (checks.isEmpty()) {
            return List.of(
                    Html.missing("The scene has no checks. A check says what must stay true, such as that a guard"
                            + " sees the gate. \"New check\" in the editor’s Checks tab adds one."));
        }
        return List.of(
                Html.note("A check is something that the designer wants to stay true. Each has its own ticks."),
                Html.table(
                        checks.stream()
                                .sorted(Comparator.comparing(CheckOutcome::passed))
                                .map(ChecksSection::row)
                                .toList(),
                        MAX_CHECKS,
                        "Result",
                        "Check",
                        "Kind",
                        "Why"));
    }

    private static Element row(CheckOutcome outcome) {
        return Html.row(
                Html.cell(
                        outcome.passed()
                                ? Html.badge(Html.Tone.GOOD, "Passes")
                                : outcome.failed()
                                        ? Html.badge(Html.Tone.BAD, "Fails")
                                        : Html.badge(Html.Tone.WARNING, "Not run")),
                Html.cell(Element.name(outcome.check().id())).styled("subject"),
                Html.shortCell(Phrases.words(outcome.check().get(Check.TYPE))),
                Html.cell(outcome.message()));
    }
}
