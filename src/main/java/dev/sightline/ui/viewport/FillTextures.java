package dev.sightline.ui.viewport;

import dev.sightline.overlay.DrawList;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** The opacity ramps of fills. Each varies only along u, which for a ground area is the distance from its eye. */
final class FillTextures {
    private static final int WIDTH = 64;

    /** The gaps are fully clear, so that they write no depth and another guard's area shows through them. */
    private final Image rings = ramp(u -> u < 0.4 ? 1 : 0);

    private final Image stripes = ramp(u -> u < 0.31 ? 1 : 0.14);
    private final Image fade = ramp(u -> 1 - 0.5 * u);

    Optional<Image> of(DrawList.Fill fill) {
        if (fill.centre().isPresent()) {
            return Optional.of(fill.hatched() ? rings : fade);
        }
        return fill.hatched() ? Optional.of(stripes) : Optional.empty();
    }

    private static Image ramp(DoubleUnaryOperator opacityAt) {
        WritableImage image = new WritableImage(WIDTH, 4);
        for (int pixel = 0; pixel < WIDTH * 4; pixel++) {
            int x = pixel % WIDTH;
            image.getPixelWriter()
                    .setColor(x, pixel / WIDTH, Color.color(1, 1, 1, opacityAt.applyAsDouble((double) x / WIDTH)));
        }
        return image;
    }
}
