package dev.sightline.overlay;

import dev.sightline.replay.Frame;
import dev.sightline.scene.BehaviourNode.AlertLevel;

/**
 * A sensor's status, in rising order of danger, which colours its volume, its ground area and its guard's meter. It
 * changes only on a tick on which the event log says so: with the level of the guard's fullest awareness meter, or, for
 * a guard that has none, with what the sensor's last scan saw.
 */
public enum SensorStatus {
    DISABLED(GizmoColour.VOLUME_DISABLED, GizmoColour.AREA_CALM),
    CALM(GizmoColour.VOLUME_CALM, GizmoColour.AREA_CALM),
    SUSPICIOUS(GizmoColour.VOLUME_SUSPICIOUS, GizmoColour.AREA_SUSPICIOUS),
    SEES(GizmoColour.VOLUME_SEES, GizmoColour.AREA_SEES);

    final GizmoColour volumeColour;
    final GizmoColour areaColour;

    SensorStatus(GizmoColour volumeColour, GizmoColour areaColour) {
        this.volumeColour = volumeColour;
        this.areaColour = areaColour;
    }

    public static SensorStatus of(Frame.SensorScan scan) {
        if (!scan.view().resolvedSensor().isEnabled()) {
            return DISABLED;
        }
        return scan.alertLevel()
                .map(SensorStatus::ofLevel)
                .orElse(scan.lastSeen().isEmpty() ? CALM : SEES);
    }

    static SensorStatus ofLevel(AlertLevel level) {
        return switch (level) {
            case CALM -> CALM;
            case SUSPICIOUS -> SUSPICIOUS;
            case ALERT -> SEES;
        };
    }

    public GizmoColour colour() {
        return volumeColour;
    }

    public ColourRole role() {
        return volumeColour.role();
    }
}
