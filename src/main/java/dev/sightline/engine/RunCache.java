package dev.sightline.engine;

import dev.sightline.overlay.DisplayNames;
import dev.sightline.replay.Divergence;
import dev.sightline.replay.Run;
import dev.sightline.replay.Track;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.task.Progress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps the current scene's run, and the run from before the latest edit to compare it with. Not thread-safe. */
final class RunCache {
    /** This many ticks are played ahead between two snapshots, so that the timeline is seen to fill. */
    private static final int TICKS_PER_CHUNK = 250;

    private final Memo<List<Track>> tracks = new Memo<>();
    private final Memo<Map<String, Track>> previousTracks = new Memo<>();
    private Run run;
    private Optional<Run> previousRun = Optional.empty();
    private Optional<Divergence> divergence = Optional.empty();
    private int comparedTo = -1;

    RunCache(Simulation simulation) {
        run = new Run(simulation.keepGainFactors());
    }

    Run run() {
        return run;
    }

    /** Through a drag the baseline stays the same, so the previous run is the one from before the whole gesture. */
    void applyEdit(Simulation next, Scene baseline) {
        previousRun = Stream.concat(previousRun.stream(), Stream.of(run))
                .filter(earlier -> earlier.simulation().level().scene().equals(baseline))
                .findFirst();
        run = run.afterEdit(next.keepGainFactors());
        divergence = Optional.empty();
        comparedTo = -1;
    }

    /** Goes on with a longer recording. There is no run from before an edit to compare that with. */
    void extend(Simulation longer) {
        run.extend(longer.keepGainFactors());
        previousRun = Optional.empty();
        divergence = Optional.empty();
        comparedTo = -1;
    }

    /** The first event that a breakpoint matches among the ticks that time has just run through. */
    Optional<SimulationEvent> firstBreakpointHit(TimelineRequest time, Progress progress) {
        if (time.breakpoints().isEmpty()) {
            return Optional.empty();
        }
        run.playTo(time.tick(), progress);
        return run.eventsBetween(time.previousTick(), time.tick()).stream()
                .filter(event -> time.breakpoints().stream().anyMatch(breakpoint -> breakpoint.matches(event)))
                .findFirst();
    }

    private Optional<Run> previousRunFor(TimelineRequest time) {
        return previousRun.filter(earlier -> time.horizon() > 0
                && !time.baseline().equals(run.simulation().level().scene()));
    }

    /** Plays or compares one more chunk of what an open timeline needs, and returns whether any was left. */
    boolean playAhead(TimelineRequest time, Progress progress) {
        Optional<Run> earlier = previousRunFor(time);
        if (earlier.isPresent() && divergence.isEmpty() && comparedTo < time.lastTickToPlay()) {
            divergence = Divergence.between(
                    earlier.get().simulation(),
                    run.simulation(),
                    time.lastTickToPlay(),
                    DisplayNames.of(run.simulation().level())::nameOf,
                    progress);
            comparedTo = time.lastTickToPlay();
            return true;
        }
        Optional<Run> behind = Stream.concat(Stream.of(run), earlier.stream())
                .filter(each -> each.playedTo() < time.lastTickToPlay())
                .findFirst();
        behind.ifPresent(
                each -> each.playTo(Math.min(time.lastTickToPlay(), each.playedTo() + TICKS_PER_CHUNK), progress));
        return behind.isPresent();
    }

    TimelineData timeline(TimelineRequest time, Optional<SimulationEvent> stoppedBy) {
        return new TimelineData(
                time.horizon() == 0
                        ? List.of()
                        : tracks.get(List.of(run.simulation(), run.playedTo()), () -> Track.allOf(run)),
                run.playedTo(),
                previousRunFor(time)
                        .map(earlier -> previousTracks.get(
                                List.of(earlier, earlier.playedTo()),
                                () -> Track.allOf(earlier).stream()
                                        .collect(Collectors.toMap(Track::id, track -> track)))),
                comparedTo >= 0,
                divergence,
                stoppedBy);
    }
}
