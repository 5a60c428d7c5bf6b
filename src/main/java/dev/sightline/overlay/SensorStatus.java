package dev.sightline.overlay;

import dev.sightline.replay.Frame;
import dev.sightline.scene.Behaviour;
import dev.sightline.vision.Verdict;

/** A sensor's alert status, which sets the colours of its volume and its ground area. */
public enum SensorStatus {
    CALM(GizmoColour.VOLUME_CALM, GizmoColour.AREA_CALM),
    SUSPICIOUS(GizmoColour.VOLUME_SUSPICIOUS, GizmoColour.AREA_SUSPICIOUS),
    SEES(GizmoColour.VOLUME_SEES, GizmoColour.AREA_SEES),
    DISABLED(GizmoColour.VOLUME_DISABLED, GizmoColour.AREA_CALM);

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
        Behaviour.AlertLevel alertLevel = scan.alertLevel()
                .orElse(scan.lastSeen().isEmpty() ? Behaviour.AlertLevel.CALM : Behaviour.AlertLevel.ALERT);
        if (alertLevel != Behaviour.AlertLevel.CALM) {
            return alertLevel == Behaviour.AlertLevel.ALERT ? SEES : SUSPICIOUS;
        }
        return scan.verdicts().stream().anyMatch(Verdict::seen) ? SUSPICIOUS : CALM;
    }

    public ColourRole role() {
        return volumeColour.role();
    }
}
