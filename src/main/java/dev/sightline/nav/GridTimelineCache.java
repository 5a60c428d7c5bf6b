package dev.sightline.nav;

import dev.sightline.world.Level;
import java.util.Optional;

/** Builds each level's grids from those of the level before, so that an edit redoes only its cells. Not thread-safe. */
public final class GridTimelineCache {
    private Optional<GridTimeline> latest = Optional.empty();

    public Optional<GridTimeline> of(Level level) {
        latest = GridTimeline.of(level, latest);
        return latest;
    }
}
