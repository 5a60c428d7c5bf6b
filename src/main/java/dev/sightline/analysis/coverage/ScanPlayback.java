package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.PatrolPlayback;
import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.sim.ScanSchedule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Picks out, tick by tick, the scans that the simulation would feed to awareness meters. Not thread-safe. */
final class ScanPlayback {
    private final PatrolPlayback playback;
    private final int[] brains;
    private final List<ScanSchedule> schedules;
    private final @Nullable Scan[] latest;

    /** With a stride above 1, every sensor is taken to scan on each {@code stride}th tick, which gives an estimate. */
    ScanPlayback(PatrolPlayback playback, int stride) {
        this.playback = playback;
        brains = IntStream.range(0, playback.sensors().size())
                .map(playback::brainOf)
                .toArray();
        schedules = IntStream.range(0, brains.length)
                .mapToObj(sensor -> stride == 1 ? playback.scheduleOf(sensor) : new ScanSchedule(0, stride))
                .toList();
        latest = new Scan[brains.length];
    }

    /** Returns the scans of the tick that the playback is on, given the sensors that are present on it. */
    List<Scan> scansAt(int tick, List<SensorAtTick> present) {
        List<Scan> scans = new ArrayList<>();
        BitSet absent = new BitSet();
        absent.set(0, brains.length);
        for (SensorAtTick view : present) {
            int sensor = view.sensor();
            absent.clear(sensor);
            ScanSchedule schedule = schedules.get(sensor);
            if (brains[sensor] >= 0 && schedule.isDue(tick)) {
                Scan scan =
                        new Scan(tick, schedule.nextAfter(tick), brains[sensor], view, playback.loseSightOf(sensor));
                latest[sensor] = scan;
                scans.add(scan);
            }
        }
        absent.stream().forEach(sensor -> {
            Scan last = latest[sensor];
            if (last != null) {
                last.endOn(tick);
            }
        });
        return scans;
    }
}
