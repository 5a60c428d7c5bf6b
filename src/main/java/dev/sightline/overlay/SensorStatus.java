package dev.sightline.overlay;

import dev.sightline.replay.Frame;
import dev.sightline.scene.BehaviourNode;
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
        BehaviourNode.AlertLevel alertLevel = scan.alertLevel()
                .orElse(scan.lastSeen().isEmpty() ? BehaviourNode.AlertLevel.CALM : BehaviourNode.AlertLevel.ALERT);
        if (alertLevel != BehaviourNode.AlertLevel.CALM) {
            return alertLevel == BehaviourNode.AlertLevel.ALERT ? SEES : SUSPICIOUS;
        }
        return scan.verdicts().stream().anyMatch(Verdict::seen) ? SUSPICIOUS : CALM;
    }

    public ColourRole role() {
        return volumeColour.role();
    }
}
