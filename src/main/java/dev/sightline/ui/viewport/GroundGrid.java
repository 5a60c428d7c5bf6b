package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.LineStyle;
import javafx.scene.paint.Color;

/**
 * Draws the ground's grid lines, which fade with distance. Their spacing grows from 1 m in powers of ten as the camera
 * moves away.
 */
final class GroundGrid {
    private static final int HALF_BLOCKS = 6;
    private static final int FADE_STEPS = 4;

    private GroundGrid() {}

    static void draw(LineLayer layer, OrbitCamera camera, double height, Color color) {
        double step = Math.pow(10, Math.max(0, Math.floor(Math.log10(camera.distance() / 9))));
        double block = 10 * step;
        Vec3 center = new Vec3(
                Math.round(camera.pivot().x() / block) * block,
                height,
                Math.round(camera.pivot().z() / block) * block);
        for (int i = -HALF_BLOCKS; i < HALF_BLOCKS; i++) {
            for (int j = -HALF_BLOCKS; j < HALF_BLOCKS; j++) {
                double fade = Math.ceil(FADE_STEPS * (1 - Math.hypot(i + 0.5, j + 0.5) / HALF_BLOCKS)) / FADE_STEPS;
                for (int line = 0; line < 10 && fade > 0; line++) {
                    LineMesh lines = layer.meshFor(
                            camera, color, fade * (line == 0 ? 0.17 : 0.07), LineStyle.DepthMode.HIDDEN_BEHIND);
                    Vec3 corner = center.plus(i * block, 0, j * block);
                    lines.addLine(corner.plus(line * step, 0, 0), corner.plus(line * step, 0, block), 1, false);
                    lines.addLine(corner.plus(0, 0, line * step), corner.plus(block, 0, line * step), 1, false);
                }
            }
        }
    }
}
