package dev.sightline.engine;

import dev.sightline.replay.Divergence;
import dev.sightline.replay.Track;
import dev.sightline.sim.SimulationEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The tracks that the timeline draws, with those of the run before the latest edit.
 *
 * @param previousTracks the tracks of the run before the latest edit, by id
 * @param compared whether that run has been compared with this one yet
 * @param stoppedBy the event that a breakpoint has just paused on
 */
public record TimelineData(
        List<Track> tracks,
        int playedTo,
        Optional<Map<String, Track>> previousTracks,
        boolean compared,
        Optional<Divergence> divergence,
        Optional<SimulationEvent> stoppedBy) {}
