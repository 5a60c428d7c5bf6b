package dev.sightline.replay;

import dev.sightline.scene.Scene;
import dev.sightline.sim.MeterForecast;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.VerdictExplanation;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What one sensor knows of one target on a frame's tick. Whether the target counts as seen comes from the sensor's last
 * scan, as the events do. The verdict is what a scan on this tick would find, and only says why.
 *
 * @param verdict empty for a target that the last scan saw, and that has since vanished or left the frame's range
 * @param meter the meter that the sensor feeds for this target, unless it is empty and stays so
 */
public record SightingStatus(
        Frame.SensorScan scan, int target, int tick, Optional<Verdict> verdict, Optional<MeterForecast> meter) {

    public enum State {
        SEEN,
        /** The last scan saw it, and one now would not. */
        STILL_SEEN,
        /** The last scan did not see it, and one now would. */
        NOT_YET_SEEN,
        HIDDEN
    }

    /** One for each verdict, and for each other target that counts as seen, in the order of the scans. */
    public static List<SightingStatus> allIn(Frame frame) {
        Map<List<Integer>, MeterForecast> meters = new HashMap<>();
        frame.meters()
                .forEach(meter ->
                        meters.put(List.of(meter.entity(), meter.meter().target()), meter));
        List<SightingStatus> all = new ArrayList<>();
        for (Frame.SensorScan scan : frame.scans()) {
            int brain = scan.view().resolvedSensor().brainEntityIn(frame.level());
            SortedMap<Integer, Optional<Verdict>> verdicts = new TreeMap<>();
            scan.lastSeen().forEach(target -> verdicts.put(target, Optional.empty()));
            scan.verdicts().forEach(verdict -> verdicts.put(verdict.target(), Optional.of(verdict)));
            verdicts.forEach((target, verdict) -> all.add(new SightingStatus(
                    scan, target, frame.tick(), verdict, Optional.ofNullable(meters.get(List.of(brain, target))))));
        }
        return all;
    }

    /** Whether the last event of this sensor and target, up to this tick, is a sighting. */
    public boolean countsAsSeen() {
        return scan.lastSeen().contains(target);
    }

    public State state() {
        boolean isInView = verdict.filter(Verdict::seen).isPresent();
        return countsAsSeen() ? isInView ? State.SEEN : State.STILL_SEEN : isInView ? State.NOT_YET_SEEN : State.HIDDEN;
    }

    /** Why it is seen or hidden, in whole sentences. */
    public String why() {
        World world = scan.view().world();
        String now = verdict.map(found -> new VerdictExplanation(found).why())
                .orElse(world.isPresent(target) ? "out of range" : "it has vanished");
        return switch (state()) {
            case SEEN, HIDDEN -> Phrases.capitalised(now) + ".";
            case STILL_SEEN -> "Counts as seen until the sensor looks " + nextLook() + ". Now: " + now + ".";
            case NOT_YET_SEEN -> "Not noticed until the sensor looks " + nextLook() + ". Now: " + now + ".";
        };
    }

    private String nextLook() {
        double tickRate = scan.view().world().level().scene().get(Scene.TICK_RATE);
        return "on tick " + scan.nextScanTick() + ", in " + Numbers.seconds((scan.nextScanTick() - tick) / tickRate);
    }
}
