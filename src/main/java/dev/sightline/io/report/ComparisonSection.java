package dev.sightline.io.report;

import dev.sightline.analysis.compare.CheckChange;
import dev.sightline.analysis.compare.Comparison;
import dev.sightline.analysis.compare.CoverageChange;
import dev.sightline.analysis.compare.DetectionChange;
import dev.sightline.analysis.coverage.Measure;
import dev.sightline.overlay.HeatMap;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** How the scene differs from its baseline. */
final class ComparisonSection {
    private static final int MAX_ROWS = 300;

    private ComparisonSection() {}

    static Finding finding(Comparison comparison, String baseline) {
        String sentence = Phrases.count(comparison.changes().size(), "change") + " since " + Phrases.quote(baseline)
                + ". " + comparison.verdict();
        if (!comparison.broken().isEmpty()) {
            return new Finding(Html.Tone.BAD, "Broken", sentence);
        }
        return comparison.weakened().isEmpty() && comparison.undecided().isEmpty()
                ? new Finding(Html.Tone.GOOD, "None broken", sentence)
                : new Finding(Html.Tone.WARNING, "In doubt", sentence);
    }

    static List<Element> of(Comparison comparison, String baseline, Plan plan, PathRedactor paths, Progress progress) {
        List<Element> content = new ArrayList<>();
        content.add(Html.paragraph("The baseline is " + Phrases.quote(baseline) + ". " + comparison.verdict()));
        comparison.notes().forEach(note -> content.add(Html.note(note)));
        content.add(Element.of("h3", "Changed values"));
        content.add(tableOr(
                "No value has changed.",
                comparison.changes().stream()
                        .map(change -> Html.row(Html.cell(change.where()), Html.cell(paths.redact(change.what()))))
                        .toList(),
                "Where",
                "Baseline → now"));
        content.add(Element.of("h3", "Change in the heat maps"));
        content.addAll(comparison
                .coverage()
                .value()
                .map(change -> coverage(change, plan, progress))
                .orElseGet(() -> List.of(Html.missing(comparison.coverage().reason()))));
        content.add(Element.of("h3", "Change in the safest route"));
        content.add(Html.paragraph(comparison.routeSentence()));
        content.add(Element.of("h3", "Change in first detections"));
        content.add(comparison
                .detections()
                .value()
                .map(ComparisonSection::detections)
                .orElseGet(() -> Html.missing(comparison.detections().reason())));
        content.add(Element.of("h3", "Change in checks"));
        content.add(tableOr(
                "Neither scene has a check.",
                comparison.checks().stream()
                        .map(check -> Html.row(
                                Html.cell(
                                        Html.badge(toneOf(check), check.status().label())),
                                Html.cell(Element.name(check.id())).styled("subject"),
                                Html.cell(check.explanation())))
                        .toList(),
                "Result",
                "Check",
                "Why"));
        return content;
    }

    private static List<Element> coverage(CoverageChange change, Plan plan, Progress progress) {
        List<Element> content = new ArrayList<>();
        Iterator<String> sentences = change.sentences().iterator();
        for (Measure measure : Measure.values()) {
            content.add(Html.paragraph(sentences.next()));
            if (change.isChanged(measure)) {
                HeatMap map = HeatMap.of(change.after(), measure).comparedWith(change.before(), "the baseline");
                content.addAll(HeatMapSection.draw(map, map.title(), plan, progress));
            }
        }
        return content;
    }

    private static Element detections(List<DetectionChange> detections) {
        return tableOr(
                "Nobody notices anyone in either scene.",
                detections.stream()
                        .map(detection -> Html.row(Html.cell(detection.label()), Html.cell(detection.what())))
                        .toList(),
                "Who notices whom",
                "Baseline → now");
    }

    private static Element tableOr(String ifEmpty, List<Element> rows, String... headings) {
        return rows.isEmpty() ? Html.paragraph(ifEmpty) : Html.table(rows, MAX_ROWS, headings);
    }

    private static Html.Tone toneOf(CheckChange check) {
        return switch (check.status()) {
            case BROKEN, ADDED_FAILING, STILL_FAILS -> Html.Tone.BAD;
            case UNDECIDED, LOOSENED, REMOVED -> Html.Tone.WARNING;
            case EDITED, FIXED, ADDED, HOLDS -> Html.Tone.GOOD;
        };
    }
}
