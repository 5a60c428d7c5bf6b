package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.SensorAtTick;
import java.util.Optional;

/** One scan of a sensor that feeds an awareness meter. The meter receives its result on every tick until it ends. */
final class Scan {
    final int tick;
    final int brain;
    final SensorAtTick view;

    /** Where the sensor looks instead for a target that its last scan saw, if it has a lose-sight distance. */
    final Optional<SensorAtTick> loseSightView;

    private long end;

    Scan(int tick, long nextScan, int brain, SensorAtTick view, Optional<SensorAtTick> loseSightView) {
        this.tick = tick;
        this.brain = brain;
        this.view = view;
        this.loseSightView = loseSightView;
        end = nextScan;
    }

    /** Whether its result still counts on a tick that has been played. */
    boolean lastsTo(int later) {
        return later < end;
    }

    /** Ends it before the next scan, because its observer is absent on this tick. */
    void endOn(int later) {
        end = Math.min(end, later);
    }
}
