package dev.sightline.ui.timeline;

import dev.sightline.replay.Track;
import dev.sightline.text.Phrases;
import dev.sightline.text.TickTimes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Says in words what a track shows on one tick. */
record TrackWording(TickTimes times, UnaryOperator<String> nameOf) {
    private static final int MAX_SIGHTINGS = 6;

    String describe(Track track, int tick) {
        List<String> lines = new ArrayList<>(List.of(nameOf.apply(track.id()) + " at " + times.at(tick)));
        track.alerts().stream()
                .filter(span -> track.awareness().isPresent() && span.from() <= tick && tick < span.to())
                .forEach(span -> lines.add(line(Phrases.words(span.level()), span.from(), span.to(), track)));
        track.activities().stream()
                .filter(span -> span.contains(tick))
                .forEach(span -> lines.add(line("“" + span.label() + "”", span.from(), span.to(), track)));
        List<String> sightings = track.sightings().stream()
                .filter(span -> span.contains(tick))
                .map(span -> line("Sees " + nameOf.apply(span.label()), span.from(), span.to(), track))
                .distinct()
                .toList();
        lines.addAll(sightings.subList(0, Math.min(MAX_SIGHTINGS, sightings.size())));
        if (sightings.size() > MAX_SIGHTINGS) {
            lines.add("and " + Phrases.count(sightings.size() - MAX_SIGHTINGS, "more sighting"));
        } else if (sightings.isEmpty()) {
            lines.add(tick < endOf(track) ? "Sees nobody" : "Not played yet");
        }
        return String.join("\n", lines);
    }

    /** A span that lasts as long as the run has been played has no end yet. */
    private String line(String what, int from, int to, Track track) {
        return what + " from " + (to < endOf(track) ? times.between(from, to) : times.at(from));
    }

    private static int endOf(Track track) {
        return track.alerts().get(track.alerts().size() - 1).to();
    }
}
