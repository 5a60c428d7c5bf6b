package dev.sightline.ui.viewport;

import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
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

    static Image stripes() {
        WritableImage image = new WritableImage(32, 4);
        for (int pixel = 0; pixel < 32 * 4; pixel++) {
            image.getPixelWriter().setColor(pixel % 32, pixel / 32, Color.color(1, 1, 1, pixel % 32 < 10 ? 1 : 0.14));
        }
        return image;
    }
}
