package dev.sightline.overlay;

import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Awareness;
import dev.sightline.sim.BrainState;
import dev.sightline.sim.MeterExplanation;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One guard's sensors on a tick, and the state that they add up to. */
record GuardStatus(int entity, List<Frame.SensorScan> scans) {
    static List<GuardStatus> allIn(Frame frame, DisplayNames names) {
        return frame.scans().stream()
                .collect(Collectors.groupingBy(
                        scan -> names.guardOf(scan.observer()), LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(entry -> new GuardStatus(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** The sensor with the gravest status, and of those the one with the fullest meter. */
    private Frame.SensorScan gravest() {
        return scans.stream()
                .max(Comparator.comparing(SensorStatus::of)
                        .thenComparingDouble(scan ->
                                scan.brainState().map(BrainState::awareness).orElse(0.0)))
                .orElseThrow();
    }

    SensorStatus status() {
        return SensorStatus.of(gravest());
    }

    Optional<BrainState> brainState() {
        return scans.stream().flatMap(scan -> scan.brainState().stream()).findFirst();
    }

    /** Its fullest meter as a percentage, unless that is empty. */
    Optional<String> reading() {
        Frame.SensorScan scan = gravest();
        return scan.brainState()
                .flatMap(BrainState::highestMeter)
                .filter(meter -> meter.value() > 0)
                .map(meter ->
                        MeterExplanation.reading(meter, scan.awarenessSettings().orElseThrow()));
    }

    /** The colour of its figure and its name: the one that its behaviour tree sets, or else that of its status. */
    ColourRole role() {
        return brainState()
                .flatMap(BrainState::alertLevel)
                .map(SensorStatus::ofLevel)
                .orElseGet(this::status)
                .role();
    }

    /** A guard without awareness has a meter that is either empty or full. */
    DrawList.Meter meterAt(Vec3 position) {
        Frame.SensorScan scan = gravest();
        SensorStatus status = SensorStatus.of(scan);
        return new DrawList.Meter(
                position,
                status,
                scan.brainState().map(BrainState::awareness).orElse(status == SensorStatus.SEES ? 1.0 : 0.0),
                scan.awarenessSettings()
                        .map(settings ->
                                List.of(settings.get(Awareness.SUSPICIOUS_AT), settings.get(Awareness.ALERT_AT)))
                        .orElse(List.of()),
                entity);
    }
}
