package dev.sightline.overlay;

import dev.sightline.vision.SensorView;

/** Draws where a posed sensor can see. */
interface SensorGizmo {
    static SensorGizmo of(DrawList drawList, SensorView view) {
        return RuleRegion.of(view)
                .<SensorGizmo>map(region -> new RuleGizmo(drawList, region))
                .orElseGet(() -> new VolumeGizmo(drawList, view));
    }

    /** About how many metres the drawing reaches from the guard. */
    double size();

    /** Draws only the widest cross-section, for a sensor that is not selected. */
    void drawOutline(LineStyle lineStyle);

    void drawFull(LineStyle lineStyle);
}
