package dev.sightline.io.report;

import dev.sightline.analysis.encounter.Encounter;
import dev.sightline.analysis.encounter.FirstDetection;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.replay.Run;
import dev.sightline.replay.Track;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import dev.sightline.text.TickTimes;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The scene played as it was authored: the timeline's tracks, and who first notices whom. */
final class TimelineSection {
    /** A chart of this many tracks fits on one printed page. */
    private static final int TRACKS_PER_CHART = 30;

    private static final int MAX_DETECTIONS = 60;

    private TimelineSection() {}

    static Finding finding(Encounter encounter, DisplayNames names) {
        if (!encounter.detections().isPresent()) {
            return Finding.notRun(encounter.detections().reason());
        }
        TickTimes times = new TickTimes(encounter.level().scene().get(Scene.TICK_RATE));
        return encounter.detections().require().stream()
                .findFirst()
                .map(first -> new Finding(
                        Html.Tone.NEUTRAL,
                        "Noticed",
                        "When the scene plays by itself, " + first.key().describe(names::nameOf) + " at "
                                + times.at(first.tick()) + "."))
                .orElseGet(() -> new Finding(
                        Html.Tone.NEUTRAL, "Quiet", "When the scene plays by itself, nobody notices anyone."));
    }

    static List<Element> of(Encounter encounter, List<Guard> guards, DisplayNames names, Progress progress) {
        // The detections come from the same run, so they are refused whenever it would take too long.
        if (!encounter.detections().isPresent()) {
            return List.of(Html.missing(encounter.detections().reason()));
        }
        Level level = encounter.level();
        int ticks = encounter.setup().ticks();
        TickTimes times = new TickTimes(level.scene().get(Scene.TICK_RATE));
        Run run = new Run(new Simulation(level, encounter.navigation()).ignoreEarlierSettings());
        run.playTo(ticks, progress);
        List<Track> tracks = Track.allOf(run);
        if (tracks.isEmpty()) {
            return List.of(Html.missing("There is no timeline, because nobody in this scene sees or reacts."));
        }
        Map<Integer, String> numbers =
                guards.stream().collect(Collectors.toMap(Guard::entity, guard -> guard.number() + "  "));
        List<Element> content = new ArrayList<>(List.of(Html.note(
                "The scene as it plays by itself. The target does what the scene tells it to, and does not take the"
                        + " safest route.")));
        for (int first = 0; first < tracks.size(); first += TRACKS_PER_CHART) {
            content.add(TimelineChart.of(
                    tracks.subList(first, Math.min(tracks.size(), first + TRACKS_PER_CHART)),
                    ticks,
                    times,
                    names::nameOf,
                    id -> numbers.getOrDefault(names.guardOf(level.indexOf(id)), "") + names.nameOf(id)));
        }
        long watchers =
                guards.stream().filter(guard -> !guard.sensors().isEmpty()).count();
        if (watchers > tracks.size()) {
            content.add(
                    Html.missing("The timeline has room for the first " + Phrases.count(tracks.size(), "guard") + "."));
        }
        content.add(Element.of("h3", "First detections"));
        content.add(detections(encounter.detections().require(), times, ticks, names));
        return content;
    }

    private static Element detections(List<FirstDetection> detections, TickTimes times, int ticks, DisplayNames names) {
        return detections.isEmpty()
                ? Html.paragraph("Nobody sees or hears anyone up to " + times.at(ticks) + ".")
                : Html.table(
                        detections.stream()
                                .map(first -> Html.row(
                                        Html.shortCell(times.at(first.tick())),
                                        Html.cell(first.key().describe(names::nameOf))))
                                .toList(),
                        MAX_DETECTIONS,
                        "When",
                        "What happens for the first time");
    }
}
