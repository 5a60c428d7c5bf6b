package dev.sightline.analysis.groundarea;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.analysis.groundarea.GroundArea.Border;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BorderSimplifierTest {
    private static List<Border> through(List<Vec3> points) {
        return IntStream.range(1, points.size())
                .mapToObj(i -> new Border(points.get(i - 1), points.get(i)))
                .toList();
    }

    @Test
    void segmentsInAnyOrderMergeIntoOnePerStraightRun() {
        List<Border> segments = new ArrayList<>(through(
                List.of(Vec3.ZERO, new Vec3(1, 0, 0.01), new Vec3(2, 0, 0), new Vec3(2, 0, 1), new Vec3(2, 0, 2))));
        Collections.reverse(segments);
        assertThat(BorderSimplifier.simplify(segments, 0))
                .isEqualTo(through(List.of(Vec3.ZERO, new Vec3(2, 0, 0), new Vec3(2, 0, 2))));
    }

    @Test
    void aRingAndAStepKeepTheirCorners() {
        List<Border> ring = through(List.of(Vec3.ZERO, Vec3.RIGHT, Vec3.FORWARD, Vec3.ZERO));
        assertThat(BorderSimplifier.simplify(ring, 0)).isEqualTo(ring);
        List<Border> step = through(List.of(Vec3.ZERO, new Vec3(1, 0.1, 0), new Vec3(2, 0.1, 0)));
        assertThat(BorderSimplifier.simplify(step, 0.5)).isEqualTo(step);
    }
}
