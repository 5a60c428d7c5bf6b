package dev.sightline.overlay;

import dev.sightline.replay.StateSpan;
import dev.sightline.replay.Track;
import dev.sightline.text.Phrases;
import dev.sightline.text.TickTimes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** Says in words what a track shows on one tick. */
public record TrackWording(TickTimes times, UnaryOperator<String> nameOf) {
    private static final int MAX_SIGHTINGS = 6;

    private static final int MAX_MOMENTS = 4;

    /** {@code slack} is how many ticks away a mark may be, since a pixel can be many ticks wide. */
    public String describe(Track track, int tick, int slack) {
        List<String> lines = new ArrayList<>(List.of(nameOf.apply(track.id()) + " at " + times.at(tick)));
        track.alerts().stream()
                .filter(span -> track.awareness().isPresent() && span.from() <= tick && tick < span.to())
                .forEach(span -> lines.add(line(Phrases.words(span.level()), span.from(), span.to(), track)));
        track.activities().stream()
                .filter(span -> span.contains(tick))
                .forEach(span -> lines.add(line("“" + span.label() + "”", span.from(), span.to(), track)));
        track.states().stream()
                .filter(span -> span.contains(tick))
                .forEach(span -> lines.add(line(words(span, nameOf), span.from(), span.to(), track)));
        track.disagreements().stream()
                .filter(span -> span.from() - slack <= tick && tick < span.to() + slack)
                .limit(MAX_MOMENTS)
                .forEach(span -> lines.add(
                        line("The game disagrees about " + nameOf.apply(span.label()), span.from(), span.to(), track)));
        track.moments().stream()
                .filter(event -> Math.abs(event.tick() - tick) <= slack)
                .sorted(Comparator.comparingInt(event -> Math.abs(event.tick() - tick)))
                .limit(MAX_MOMENTS)
                .forEach(event -> lines.add(event.describe(nameOf) + " at " + times.at(event.tick())));
        List<String> sightings = track.sightings().stream()
                .filter(span -> span.contains(tick))
                .map(span -> line("Sees " + nameOf.apply(span.label()), span.from(), span.to(), track))
                .distinct()
                .toList();
        lines.addAll(sightings.subList(0, Math.min(MAX_SIGHTINGS, sightings.size())));
        if (sightings.size() > MAX_SIGHTINGS) {
            lines.add("and " + Phrases.count(sightings.size() - MAX_SIGHTINGS, "more sighting"));
        } else if (tick >= endOf(track)) {
            lines.add("Not played yet");
        } else if (sightings.isEmpty() && track.isGuard()) {
            lines.add("Sees nobody");
        } else if (lines.size() == 1) {
            track.states().stream()
                    .map(StateSpan::state)
                    .distinct()
                    .sorted()
                    .forEach(state -> lines.add("Not " + Phrases.words(state).toLowerCase(Locale.ROOT)));
        }
        return String.join("\n", lines);
    }

    public static String words(StateSpan span, UnaryOperator<String> nameOf) {
        String cause = span.cause().map(nameOf).orElse("");
        return switch (span.state()) {
            case LIT -> "Lit";
            case CONCEALED -> "Hidden in " + cause;
            case OPEN -> "Open for " + cause;
        };
    }

    /** A span that lasts as long as the run has been played has no end yet. */
    private String line(String what, int from, int to, Track track) {
        return what + " from " + (to < endOf(track) ? times.between(from, to) : times.at(from));
    }

    private static int endOf(Track track) {
        return track.alerts().get(track.alerts().size() - 1).to();
    }
}
