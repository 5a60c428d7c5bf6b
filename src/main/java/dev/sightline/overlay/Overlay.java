package dev.sightline.overlay;

import dev.sightline.analysis.GroundArea;
import dev.sightline.replay.Frame;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Builds the draw list for one frame from the grid, vision and entity overlays. */
public final class Overlay {
    private Overlay() {}

    public static Sketch draw(
            Frame frame,
            Focus focus,
            Set<Gizmo> shown,
            Function<Frame.Look, GroundArea> areas,
            Optional<GridView> grid) {
        Sketch sketch = new Sketch(shown);
        grid.ifPresent(view -> new GridOverlay(sketch, frame, view).draw());
        new VisionOverlay(sketch, frame, focus).draw(areas);
        new EntityOverlay(sketch, frame, focus).draw();
        return sketch;
    }
}
