package dev.sightline.engine;

import dev.sightline.replay.Breakpoint;
import dev.sightline.scene.Scene;
import java.util.Set;

/**
 * Says which tick to show, and how far ahead to play for the timeline.
 *
 * @param previousTick the tick that was shown before, if time ran from there; breakpoints count only in between
 * @param horizon how far the timeline reaches, or 0 while it is closed
 * @param baseline the scene before the latest edit, whose run the timeline shows for comparison
 */
public record TimelineRequest(int tick, int previousTick, Set<Breakpoint> breakpoints, int horizon, Scene baseline) {

    public static TimelineRequest at(int tick, Scene scene) {
        return new TimelineRequest(tick, tick, Set.of(), 0, scene);
    }
}
