package dev.sightline.analysis.encounter;

import dev.sightline.nav.GridTimeline;
import dev.sightline.world.Level;
import java.util.Optional;

/** A level with its navigation grids, if its scene has a grid. */
public record NavigableLevel(Level level, Optional<GridTimeline> navigation) {
    public static NavigableLevel of(Level level) {
        return new NavigableLevel(level, GridTimeline.of(level));
    }
}
