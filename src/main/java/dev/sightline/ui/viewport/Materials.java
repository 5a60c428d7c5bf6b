package dev.sightline.ui.viewport;

import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;

/** JavaFX materials. */
final class Materials {
    private Materials() {}

    /** A plain material. Its colour is premultiplied by the opacity, as JavaFX's shader expects. */
    static PhongMaterial of(Color color, double opacity) {
        return new PhongMaterial(
                new Color(color.getRed() * opacity, color.getGreen() * opacity, color.getBlue() * opacity, opacity));
    }

    /** A material that shows an opaque texture at some opacity. */
    static PhongMaterial textured(Image texture, double opacity) {
        PhongMaterial material = of(Color.WHITE, opacity);
        material.setDiffuseMap(texture);
        return material;
    }
}
