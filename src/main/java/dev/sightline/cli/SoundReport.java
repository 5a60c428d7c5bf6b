package dev.sightline.cli;

import dev.sightline.hearing.HearingExplanation;
import dev.sightline.hearing.HearingVerdict;
import dev.sightline.replay.SoundFrame;
import dev.sightline.replay.SoundFrame.AlarmScan;
import dev.sightline.replay.SoundFrame.NoiseScan;
import dev.sightline.sim.Alarm;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * The part of {@code look} that says who hears each noise, and whom each alarm reaches.
 *
 * @param isObserver which listeners, and receivers of alarms, are reported
 * @param isTarget which sources of noises, and targets of alarms, are reported
 */
record SoundReport(Level level, IntPredicate isObserver, IntPredicate isTarget) {
    void addTo(Report report, SoundFrame sounds) {
        List<JsonRow> noises = new ArrayList<>();
        for (NoiseScan scan : sounds.noises()) {
            for (HearingVerdict verdict : scan.verdicts()) {
                if (isObserver.test(verdict.listener())
                        && isTarget.test(scan.noise().source())) {
                    noises.add(describe(scan, verdict, report));
                }
            }
        }
        List<JsonRow> alarms = new ArrayList<>();
        for (AlarmScan scan : sounds.alarms()) {
            for (Alarm.Receiver receiver : scan.alarm().receivers()) {
                if (isObserver.test(receiver.entity())
                        && isTarget.test(scan.alarm().target())) {
                    alarms.add(describe(scan, receiver, report));
                }
            }
        }
        report.json().put("noises", noises).put("alarms", alarms);
    }

    private JsonRow describe(NoiseScan scan, HearingVerdict verdict, Report report) {
        HearingExplanation explanation = new HearingExplanation(verdict, level::name);
        String sentence = explanation.outcome(scan.isPreview()) + ": " + explanation.why();
        report.addLine("%s ← %s, %s%s. %s"
                .formatted(
                        level.name(verdict.listener()),
                        level.name(scan.noise().source()),
                        scan.noise().kind().noun(),
                        when(scan.tick()),
                        sentence));
        return new JsonRow()
                .put("observer", level.id(verdict.listener()))
                .put("source", level.id(scan.noise().source()))
                .put("noise", scan.noise().kind())
                .put("tick", scan.tick())
                .put("heard", verdict.heard())
                .put("reason", verdict.reason())
                .put("distance", verdict.distance())
                .put("radius", verdict.radius())
                .put(
                        "walls",
                        verdict.walls().stream()
                                .map(wall -> level.id(wall.entity()))
                                .toList())
                .put("walk", verdict.walk().map(HearingVerdict.Walk::length))
                .put("explanation", sentence);
    }

    private JsonRow describe(AlarmScan scan, Alarm.Receiver receiver, Report report) {
        Alarm alarm = scan.alarm();
        String sentence = scan.outcome(receiver) + ": " + alarm.why(receiver);
        report.addLine("%s ← %s, alarm%s. %s"
                .formatted(level.name(receiver.entity()), level.name(alarm.caller()), when(scan.tick()), sentence));
        return new JsonRow()
                .put("observer", level.id(receiver.entity()))
                .put("by", level.id(alarm.caller()))
                .put("tick", scan.tick())
                .put("reached", alarm.reaches(receiver))
                .put("explanation", sentence);
    }

    private static String when(Optional<Integer> tick) {
        return tick.map(made -> " on tick " + made).orElse("");
    }
}
