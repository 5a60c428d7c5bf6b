package dev.sightline.ui.capture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.io.clip.PictureSize;
import dev.sightline.ui.viewport.ViewTile;
import java.util.Random;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureLayoutTest {
    @ParameterizedTest
    @CsvSource({"1280, 720, 1", "800, 500, 1", "1920, 1080, 1.5", "7680, 4320, 6", "480, 270, 0.75", "16384, 720, 1"})
    void labelsAndLinesScaleWithThePicture(int width, int height, double scale) {
        assertThat(new PictureLayout(new PictureSize(width, height)).scale()).isEqualTo(scale);
    }

    @Test
    void tilesLieOnWholePixelsAndCoverEachOnce() {
        Random random = new Random(5);
        for (int trial = 0; trial < 300; trial++) {
            int limit = trial % 2 == 0 ? 2000 : PictureSize.MAX_SIDE;
            PictureSize size = new PictureSize(random.nextInt(16, limit + 1), random.nextInt(16, limit + 1));
            double covered = 0;
            for (ViewTile tile : new PictureLayout(size).tiles()) {
                Rectangle2D area = tile.area();
                double scale = tile.scale();
                assertThat(area.getWidth() * scale % 1 + area.getHeight() * scale % 1)
                        .isZero();
                assertThat(Math.max(area.getWidth(), area.getHeight()) * scale).isLessThan(2048);
                double width = Math.min(size.width(), area.getMaxX() * scale) - area.getMinX() * scale;
                double height = Math.min(size.height(), area.getMaxY() * scale) - area.getMinY() * scale;
                assertThat(Math.min(width, height)).isPositive();
                covered += width * height;
            }
            assertThat((long) covered).as(size.label()).isEqualTo(size.pixels());
        }
    }

    @Test
    void aPictureTooSmallForItsLegendSaysSo() {
        assertThat(new PictureLayout(new PictureSize(360, 225)).omissionNote()).isEmpty();
        assertThat(new PictureLayout(new PictureSize(320, 180)).omissionNote())
                .contains("At 320 × 180 there is no room for the legend.");
    }
}
