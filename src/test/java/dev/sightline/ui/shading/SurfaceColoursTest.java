package dev.sightline.ui.shading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.ColourRole;
import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.Palette.Surface;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SurfaceColoursTest {
    private static final Storeys TOWER = new Storeys(List.of(94.0, 97.0, 100.0, 104.0, 107.0, 110.0, 113.0), 2, 1);

    /** The CIE76 difference, of which about 2.3 is just noticeable. */
    private static double difference(Color first, Color second) {
        return lab(first).distance(lab(second));
    }

    private static Vec3 lab(Color colour) {
        Vec3 rgb = new Vec3(linear(colour.getRed()), linear(colour.getGreen()), linear(colour.getBlue()));
        double x = Math.cbrt(rgb.dot(0.4124, 0.3576, 0.1805) / 0.9505);
        double y = Math.cbrt(rgb.dot(0.2126, 0.7152, 0.0722));
        double z = Math.cbrt(rgb.dot(0.0193, 0.1192, 0.9505) / 1.089);
        return new Vec3(116 * y - 16, 500 * (x - y), 200 * (y - z));
    }

    private static double linear(double channel) {
        return Math.pow((channel + 0.055) / 1.055, 2.4);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachStoreyDiffersFromTheNextFromWallsAndCoverAndFromEveryGizmo(boolean dark) {
        SurfaceColours colours = new SurfaceColours(dark, TOWER);
        List<SurfaceColours.Swatch> storeys = colours.swatches(Double.POSITIVE_INFINITY);
        for (int i = 0; i < storeys.size(); i++) {
            Color floor = storeys.get(i).colour();
            double height = storeys.get(i).height();
            Color wall = colours.tint(Surface.WALL, height);
            Color cover = colours.tint(Surface.PROP, height);
            if (i > 0) {
                assertThat(difference(floor, storeys.get(i - 1).colour()))
                        .as("storey %d", i)
                        .isGreaterThan(12);
            }
            assertThat(difference(floor, wall)).as("wall %d", i).isGreaterThan(9);
            assertThat(difference(floor, cover)).as("cover %d", i).isGreaterThan(12);
            assertThat(difference(wall, cover)).isGreaterThan(12);
            for (ColourRole role : List.of(
                    ColourRole.CALM, ColourRole.SUSPICIOUS, ColourRole.SEES, ColourRole.TARGET, ColourRole.BLOCKED)) {
                assertThat(difference(floor, Palette.standard(dark).of(role)))
                        .as("%s on %d", role, i)
                        .isGreaterThan(30);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRampGradesFromOneStoreysTintToTheNext(boolean dark) {
        SurfaceColours colours = new SurfaceColours(dark, TOWER);
        Color ground = Palette.standard(dark).ofStorey(0);
        assertThat(IntStream.rangeClosed(100, 104)
                        .mapToObj(height -> difference(ground, colours.tint(Surface.FLOOR, height))))
                .startsWith(0.0)
                .isSorted()
                .doesNotHaveDuplicates()
                .endsWith(difference(ground, Palette.standard(dark).ofStorey(1)));
    }

    @Test
    void theLegendLeavesOutTheStoreysAboveTheCut() {
        assertThat(new SurfaceColours(true, TOWER).swatches(103))
                .extracting(SurfaceColours.Swatch::height)
                .containsExactly(94.0, 97.0, 100.0);
    }
}
