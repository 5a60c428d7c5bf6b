package dev.sightline.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Fill;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FillMergerTest {
    private static final LegendEntry COLD = new LegendEntry(GizmoColour.HEAT_1, 0.5, false, "Cold");
    private static final LegendEntry HOT = new LegendEntry(GizmoColour.HEAT_5, 0.9, true, "Hot");

    private final FillMerger merger = new FillMerger(2);

    private DrawList draw() {
        DrawList drawList = new DrawList(Drawings.ALL_GIZMOS);
        merger.draw(drawList, List.of(COLD, HOT));
        return drawList;
    }

    @Test
    void aRowOfFlatSquaresBecomesOneRectangle() {
        IntStream.range(0, 3).forEach(i -> merger.add(COLD, new Vec3(1 + 2 * i, 3, 1), Vec3.ZERO));
        assertThat(Drawings.polygons(draw(), GizmoColour.HEAT_1))
                .containsExactly(List.of(new Vec3(0, 3, 0), new Vec3(0, 3, 2), new Vec3(6, 3, 2), new Vec3(6, 3, 0)));
    }

    @ParameterizedTest
    @CsvSource({"5, 0, 1", "3, 0.2, 1", "3, 0, 3", "1, 0, 3"})
    void aGapAStepOrAnotherRowStartsANewRectangle(double x, double y, double z) {
        merger.add(COLD, new Vec3(1, 0, 1), Vec3.ZERO);
        merger.add(COLD, new Vec3(x, y, z), Vec3.ZERO);
        assertThat(Drawings.polygons(draw(), GizmoColour.HEAT_1)).hasSize(2);
        assertThat(Drawings.filledArea(draw(), GizmoColour.HEAT_1)).isEqualTo(8);
    }

    @Test
    void slopingSquaresStayApartAndLieJustAboveTheirSlope() {
        merger.add(COLD, new Vec3(1, 0.5, 1), new Vec3(0.5, 0, 0));
        merger.add(COLD, new Vec3(3, 1.5, 1), new Vec3(0.5, 0, 0));
        assertThat(Drawings.polygons(draw(), GizmoColour.HEAT_1))
                .hasSize(2)
                .flatMap(corners -> corners)
                .allSatisfy(corner -> assertThat(corner.y() - corner.x() / 2).isBetween(0.01, 0.1));
    }

    @Test
    void eachEntryHasItsOwnFillInTheLegendsOrder() {
        merger.add(HOT, new Vec3(1, 0, 1), Vec3.ZERO);
        merger.add(COLD, new Vec3(3, 0, 1), Vec3.ZERO);
        merger.add(HOT, new Vec3(5, 0, 1), Vec3.ZERO);
        assertThat(draw().fills())
                .extracting(
                        Fill::gizmoColour,
                        Fill::opacity,
                        Fill::hatched,
                        fill -> fill.polygons().size())
                .containsExactly(tuple(GizmoColour.HEAT_1, 0.5, false, 1), tuple(GizmoColour.HEAT_5, 0.9, true, 2));
    }
}
