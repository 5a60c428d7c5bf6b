package dev.sightline.overlay;

import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.replay.SoundFrame.AlarmScan;
import dev.sightline.sim.Alarm;
import dev.sightline.text.Numbers;
import java.util.Set;

/**
 * Draws how far alarms carry, and who called whom. One that is not being raised is drawn dashed, while its caller is
 * selected.
 */
final class AlarmGizmo {
    /** With more alarms than this, only those of selected callers are drawn. */
    private static final int MAX_DRAWN = 12;

    private AlarmGizmo() {}

    static void drawAll(DrawList drawList, Frame frame, Selection selection) {
        Set<Integer> selected = selection.subtreesIn(frame.level());
        boolean areFew = frame.state().sounds().recentAlarms().size() <= MAX_DRAWN;
        frame.sounds().alarms().stream()
                .filter(scan -> drawList.shows(GizmoType.ALARMS)
                        && selection.isVisible(frame.level(), scan.alarm().caller()))
                .filter(scan -> selected.contains(scan.alarm().caller()) || (areFew && !scan.isPreview()))
                .forEach(scan -> draw(drawList, scan));
    }

    private static void draw(DrawList drawList, AlarmScan scan) {
        Alarm alarm = scan.alarm();
        LineStyle solid = GizmoColour.ALARM.lineStyle().xRay();
        LineStyle lineStyle = scan.isPreview() ? solid.withOpacity(0.7).withDashes() : solid.withWidth(2);
        drawList.addPolyline(Wireframes.circle(alarm.origin(), alarm.radius()), lineStyle.withWidth(1.2));
        alarm.receivers().stream()
                .filter(alarm::reaches)
                .forEach(receiver -> drawList.addArrow(alarm.origin(), receiver.position(), lineStyle));
        drawList.addLabel(
                alarm.origin().plusScaled(Vec3.FORWARD, -alarm.radius()),
                "alarm " + Numbers.metres(alarm.radius()),
                ColourRole.SEES,
                2);
    }
}
