package dev.sightline.io.report;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.compare.Comparer;
import dev.sightline.analysis.compare.Comparison;
import dev.sightline.analysis.encounter.Encounter;
import dev.sightline.analysis.encounter.EncounterRequest;
import dev.sightline.analysis.encounter.EncounterSetup;
import dev.sightline.analysis.encounter.NavigableLevel;
import dev.sightline.analysis.problems.Problem;
import dev.sightline.io.FileException;
import dev.sightline.io.OutputFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A finished report, and the results that it shows.
 *
 * @param summary the lines at the top of the page, each of which begins with the name of its section
 */
public record ReportPage(String html, List<String> summary, Encounter encounter, Optional<Comparison> comparison) {
    /** Nothing may run or be fetched. The style sheet and the pictures of the floors are in the page itself. */
    private static final String POLICY =
            "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

    /** The scene to compare with, and what the report calls it. */
    public record Baseline(String name, NavigableLevel version) {}

    private record Section(String title, Optional<Finding> finding, List<Element> content) {
        String id() {
            return title.toLowerCase(Locale.ROOT).replace(' ', '-');
        }

        Element link() {
            return Element.of("a", title).linkTo(id());
        }
    }

    /**
     * Runs the analyses and lays out the page. An analysis that cannot be run leaves its reason in its section.
     *
     * @param fallbackName the title, if the scene has no name of its own
     * @throws dev.sightline.analysis.bulk.AnalysisException at once if the request asks for too many ticks
     */
    public static ReportPage of(
            SceneFile file,
            String fallbackName,
            EncounterRequest request,
            Optional<Baseline> baseline,
            Progress progress) {
        Level level = file.level();
        Progress analysing = progress.stage(0, 0.75);
        Optional<Comparison> comparison =
                baseline.map(earlier -> new Comparer(earlier.version, version -> DisplayNames.of(version)::nameOf)
                        .compare(new NavigableLevel(level, file.gridTimeline()), request, analysing));
        Encounter encounter = comparison
                .map(Comparison::after)
                .orElseGet(() -> Encounter.analyse(
                        level,
                        file.gridTimeline(),
                        EncounterSetup.choose(request, level, file.gridTimeline(), progress.stage(0, 0)),
                        analysing));
        List<Problem> problems = file.problemsAndNotes(progress.stage(0.75, 0.77));
        PathRedactor paths = new PathRedactor(level.scene(), file.meshes().folder());
        DisplayNames names = DisplayNames.of(level);
        List<Guard> guards = Guard.allIn(level, names);
        StartOverlay overlay = StartOverlay.of(file.simulation().ignoreEarlierSettings(), progress.stage(0.77, 0.87));
        Optional<Integer> target =
                encounter.setup().target().value().map(level::indexOf).filter(entity -> entity >= 0);
        List<ActorSymbol> actors = ActorSymbol.allIn(overlay, guards, target, names);
        Plan plan = new Plan(
                overlay,
                actors,
                encounter.safestRoute().value().map(RouteSection::pointsOf).orElse(List.of()),
                HeatMapSection.watchedIn(encounter),
                progress.stage(0.87, 0.94));
        Progress drawing = progress.stage(0.94, 0.94);

        List<Section> sections = new ArrayList<>();
        sections.add(new Section("Plan", Optional.empty(), PlanSection.of(plan, overlay, actors, drawing)));
        comparison.ifPresent(found -> {
            String name = baseline.orElseThrow().name;
            sections.add(new Section(
                    "Comparison",
                    Optional.of(ComparisonSection.finding(found, name)),
                    ComparisonSection.of(found, name, plan, paths, drawing)));
        });
        sections.add(new Section(
                "Safest route",
                Optional.of(RouteSection.finding(encounter)),
                RouteSection.of(encounter, plan, drawing)));
        sections.add(new Section(
                "Heat maps",
                Optional.of(HeatMapSection.finding(encounter)),
                HeatMapSection.of(encounter, plan, drawing)));
        sections.add(new Section(
                "Timeline",
                Optional.of(TimelineSection.finding(encounter, names)),
                TimelineSection.of(encounter, guards, names, progress.stage(0.94, 1))));
        sections.add(new Section("Guards", Optional.empty(), GuardsSection.of(level, guards, target)));
        sections.add(new Section(
                "Checks",
                Optional.of(ChecksSection.finding(encounter.checks())),
                ChecksSection.of(encounter.checks())));
        sections.add(new Section(
                "Problems", Optional.of(ProblemsSection.finding(problems)), ProblemsSection.of(problems, paths)));

        String title = level.scene()
                .getIfSet(Scene.NAME)
                .filter(name -> !name.isBlank())
                .orElse(fallbackName);
        Element body = body(title, Assumptions.of(level.scene(), encounter.setup(), problems), sections, plan);
        return new ReportPage(
                "<!DOCTYPE html>\n"
                        + Element.of("html")
                                .set("lang", "en")
                                .add(head(title), body)
                                .toHtml(),
                sections.stream()
                        .flatMap(section ->
                                section.finding.map(finding -> section.title + ": " + finding.sentence()).stream())
                        .toList(),
                encounter,
                comparison);
    }

    public void write(OutputFile file) throws FileException {
        file.writeText(out -> out.write(html));
    }

    private static Element head(String title) {
        return Element.of("head")
                .add(
                        Element.of("meta").set("charset", "utf-8"),
                        Element.of("meta")
                                .set("http-equiv", "Content-Security-Policy")
                                .set("content", POLICY),
                        Element.of("meta")
                                .set("name", "viewport")
                                .set("content", "width=device-width, initial-scale=1"),
                        Element.of("title", title + " – Sightline report"),
                        Element.of("style", styleSheet()));
    }

    /** It is escaped like any other text, so it must do without double quotes, ampersands and angle brackets. */
    private static String styleSheet() {
        try (InputStream in = requireNonNull(ReportPage.class.getResourceAsStream("report.css"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Element body(String title, List<String> assumptions, List<Section> sections, Plan plan) {
        Element findings = Element.of("tbody");
        sections.forEach(section -> section.finding.ifPresent(finding -> findings.add(Html.row(
                Element.of("th").add(section.link()),
                Html.cell(Html.badge(finding.tone(), finding.word())),
                Html.cell(finding.sentence())))));
        Element header = Element.of("header")
                .add(
                        Html.note("Stealth encounter report"),
                        Element.of("h1").add(Element.name(title)),
                        Element.of("table").styled("summary").add(findings),
                        Element.of("h3", "What this assumes"),
                        Html.list(assumptions),
                        Element.of("nav")
                                .add(sections.stream().map(Section::link).toList()));
        Element main = Element.of("main");
        sections.forEach(section -> main.add(Element.of("section")
                .set("id", section.id())
                .add(Element.of("h2", section.title))
                .add(section.content)));
        return Element.of("body")
                .add(
                        plan.definitions(),
                        header,
                        main,
                        Element.of("footer", "Written by Sightline. This page needs no network, and has no scripts."));
    }
}
