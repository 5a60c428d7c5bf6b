package dev.sightline.engine;

import dev.sightline.replay.Breakpoint;
import dev.sightline.scene.Scene;
import java.util.Optional;
import java.util.Set;

/**
 * Says which tick to show, and how far ahead to play for the timeline.
 *
 * @param previousTick the tick that was shown before, if time ran from there; breakpoints count only in between
 * @param horizon how far the timeline reaches, or 0 while it is closed
 * @param baseline the scene before the latest edit, whose run the timeline shows for comparison
 * @param recorded how far the scene reaches, while a game is being recorded into it
 */
public record TimelineRequest(
        int tick,
        int previousTick,
        Set<Breakpoint> breakpoints,
        int horizon,
        Scene baseline,
        Optional<RecordedTicks> recorded) {

    public TimelineRequest(int tick, int previousTick, Set<Breakpoint> breakpoints, int horizon, Scene baseline) {
        this(tick, previousTick, breakpoints, horizon, baseline, Optional.empty());
    }

    /** This request for a live recording. Nothing beyond its last tick is played, because that is not yet known. */
    public TimelineRequest withRecorded(RecordedTicks ticks) {
        return new TimelineRequest(
                Math.min(tick, ticks.lastTick()), previousTick, breakpoints, horizon, baseline, Optional.of(ticks));
    }

    boolean isAtEndOfRecording() {
        return recorded.filter(ticks -> ticks.lastTick() == tick).isPresent();
    }

    /** The last tick that the timeline needs to have played. */
    int lastTickToPlay() {
        return Math.min(horizon, recorded.map(RecordedTicks::lastTick).orElse(horizon));
    }

    public static TimelineRequest at(int tick, Scene scene) {
        return new TimelineRequest(tick, tick, Set.of(), 0, scene);
    }
}
