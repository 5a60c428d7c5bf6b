package dev.sightline.overlay;

import dev.sightline.analysis.GroundArea;
import dev.sightline.replay.Frame;
import java.util.Set;
import java.util.function.Function;

/** Turns a frame into its drawing. */
public final class Overlay {
    private Overlay() {}

    public static Sketch draw(Frame frame, Focus focus, Set<Gizmo> shown, Function<Frame.Look, GroundArea> areas) {
        Sketch sketch = new Sketch(shown);
        new VisionOverlay(sketch, frame, focus).draw(areas);
        new EntityOverlay(sketch, frame, focus).draw();
        return sketch;
    }
}
