package dev.sightline.overlay;

import dev.sightline.analysis.groundarea.GroundArea;
import dev.sightline.replay.Frame;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Builds the draw list for one frame from the grid, vision, navigation and entity overlays. */
public final class OverlayBuilder {
    private OverlayBuilder() {}

    public static DrawList draw(
            Frame frame,
            Selection selection,
            Set<GizmoType> shown,
            Function<Frame.SensorScan, GroundArea> areas,
            Optional<GridDebugData> grid) {
        DrawList drawList = new DrawList(shown);
        grid.ifPresent(view -> new GridOverlay(drawList, frame, view).draw());
        DisplayNames names = DisplayNames.of(frame.level());
        new VisionOverlay(drawList, frame, selection, names).draw(areas);
        NavigationOverlay.draw(drawList, frame, selection);
        HidingPlaceGizmo.drawAll(drawList, frame.world(), selection);
        LampGizmo.drawAll(drawList, frame.world(), selection);
        new EntityOverlay(drawList, frame, selection, names).draw();
        return drawList;
    }
}
