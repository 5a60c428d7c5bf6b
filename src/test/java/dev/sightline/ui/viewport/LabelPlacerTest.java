package dev.sightline.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class LabelPlacerTest {
    private static final Rectangle2D VIEWPORT = new Rectangle2D(0, 0, 800, 500);
    private static final Rectangle2D SUBJECT = new Rectangle2D(390, 240, 20, 20);

    private static Rectangle2D randomArea(Random random) {
        return new Rectangle2D(
                random.nextInt(790), random.nextInt(490), 10 + random.nextInt(30), 10 + random.nextInt(30));
    }

    @Test
    void noLabelCoversAnObstacleOrAnotherLabelOrLeavesTheView() {
        Random random = new Random(16);
        for (int round = 0; round < 50; round++) {
            List<Rectangle2D> covered = new ArrayList<>(
                    Stream.generate(() -> randomArea(random)).limit(30).toList());
            LabelPlacer placer = new LabelPlacer(VIEWPORT, covered, List.of(), random.nextInt(20));
            for (int label = 0; label < 30; label++) {
                placer.place(
                                randomArea(random),
                                40 + random.nextInt(80),
                                17,
                                List.of(LabelPlacer.Side.values()).get(label % 3))
                        .ifPresent(area -> {
                            assertThat(VIEWPORT.contains(area)).isTrue();
                            assertThat(covered).noneMatch(area::intersects);
                            covered.add(area);
                        });
            }
            assertThat(covered).as("nearly all find room").hasSizeGreaterThan(55);
        }
    }

    @Test
    void aLabelTakesItsPreferredSideAndLeavesItForAFigure() {
        Rectangle2D above = new LabelPlacer(VIEWPORT, List.of(), List.of(), 10)
                .place(SUBJECT, 60, 17, LabelPlacer.Side.ABOVE)
                .orElseThrow();
        assertThat(above).isEqualTo(new Rectangle2D(370, 219, 60, 17));
        assertThat(new LabelPlacer(VIEWPORT, List.of(), List.of(above), 10)
                        .place(SUBJECT, 60, 17, LabelPlacer.Side.ABOVE))
                .hasValueSatisfying(area -> assertThat(area.intersects(above)).isFalse());
    }

    @Test
    void aLabelCoversAFigureRatherThanVanishButNeverAnObstacle() {
        assertThat(new LabelPlacer(VIEWPORT, List.of(), List.of(VIEWPORT), 10)
                        .place(SUBJECT, 60, 17, LabelPlacer.Side.ABOVE))
                .isPresent();
        assertThat(new LabelPlacer(VIEWPORT, List.of(VIEWPORT), List.of(), 10)
                        .place(SUBJECT, 60, 17, LabelPlacer.Side.ABOVE))
                .isEmpty();
    }
}
