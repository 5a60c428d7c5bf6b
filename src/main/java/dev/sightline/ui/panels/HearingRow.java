package dev.sightline.ui.panels;

import dev.sightline.hearing.HearingExplanation;
import dev.sightline.hearing.HearingVerdict;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.replay.Frame;
import dev.sightline.replay.SoundFrame.AlarmScan;
import dev.sightline.replay.SoundFrame.NoiseScan;
import dev.sightline.sim.Alarm;
import dev.sightline.sim.MeterForecast;
import dev.sightline.vision.ResolvedSensor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A row of the Hearing table: one listener and one noise, or one guard and one alarm.
 *
 * @param sound what kind of sound it is, and when it was made
 * @param tick when it was made; empty for a preview
 * @param target the noise's source, or the one whom the alarm is about
 * @param meter the listener's meter for that target
 */
record HearingRow(
        int listener,
        int source,
        int target,
        boolean isAlarm,
        boolean heard,
        Optional<Integer> tick,
        String verdict,
        String sound,
        String why,
        Optional<MeterForecast> meter) {
    static List<HearingRow> allIn(Frame frame, DisplayNames names) {
        List<HearingRow> rows = new ArrayList<>();
        frame.sounds()
                .noises()
                .forEach(scan -> scan.verdicts().forEach(verdict -> rows.add(of(scan, verdict, frame, names))));
        frame.sounds()
                .alarms()
                .forEach(scan -> scan.alarm().receivers().forEach(receiver -> rows.add(of(scan, receiver, frame))));
        return rows;
    }

    private static HearingRow of(NoiseScan scan, HearingVerdict verdict, Frame frame, DisplayNames names) {
        HearingExplanation explanation = new HearingExplanation(verdict, names::name);
        Optional<Integer> tick = scan.tick();
        int brain = ResolvedSensor.brainEntityIn(frame.level(), verdict.listener(), verdict.listener());
        return new HearingRow(
                verdict.listener(),
                scan.noise().source(),
                scan.noise().source(),
                false,
                verdict.heard(),
                tick,
                explanation.outcome(scan.isPreview()),
                scan.noise().kind().noun() + when(tick, frame),
                explanation.why(),
                meterOf(frame, brain, scan.noise().source()));
    }

    private static HearingRow of(AlarmScan scan, Alarm.Receiver receiver, Frame frame) {
        Alarm alarm = scan.alarm();
        boolean reached = alarm.reaches(receiver);
        Optional<Integer> tick = scan.tick();
        return new HearingRow(
                receiver.entity(),
                alarm.caller(),
                alarm.target(),
                true,
                reached,
                tick,
                scan.outcome(receiver),
                "alarm" + when(tick, frame),
                alarm.why(receiver),
                meterOf(frame, receiver.entity(), alarm.target()));
    }

    private static String when(Optional<Integer> tick, Frame frame) {
        return tick.map(made -> made == frame.tick() ? ", now" : ", tick " + made)
                .orElse("");
    }

    private static Optional<MeterForecast> meterOf(Frame frame, int brain, int target) {
        return frame.meters().stream()
                .filter(forecast ->
                        forecast.entity() == brain && forecast.meter().target() == target)
                .findFirst();
    }

    ColourRole colour() {
        return !heard || tick.isEmpty() ? ColourRole.NEUTRAL : isAlarm ? ColourRole.SEES : ColourRole.SUSPICIOUS;
    }
}
