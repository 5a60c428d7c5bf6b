package dev.sightline.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OpeningsTest {
    private static final Openings TWO = new Openings(List.of(new Aabb(-1, 2, -1, 1, 9, 1), new Aabb(0, 2, 0, 2, 9, 2)));

    private static double area(List<List<Vec3>> polygons) {
        return polygons.stream()
                .flatMapToDouble(corners -> IntStream.range(2, corners.size())
                        .mapToDouble(i -> corners.get(i - 1)
                                        .minus(corners.get(0))
                                        .cross(corners.get(i).minus(corners.get(0)))
                                        .length()
                                / 2))
                .sum();
    }

    @Test
    void overlappingOpeningsTakeTheirUnionOutOfARoofAndAreCappedInsideIt() {
        List<Vec3> roof = new Vec3(0, 3, 0).addToEach(CellOverlayLayer.square(-5, -5, 5, 5));
        assertThat(area(TWO.subtractFrom(roof))).isCloseTo(100 - 7, within(1e-9));
        assertThat(area(TWO.capsIn(new Aabb(-5, 3, -5, 5, 3.5, 5).asBox()))).isCloseTo(12 * 0.5, within(1e-2));
    }

    @Test
    void aRayPassesThroughAnOpeningAndStopsAtTheRoofBesideIt() {
        World world = new World(Scenes.entities(
                "{'id': 'floor', 'collider': {'type': 'box', 'size': [10, 1, 10]}}",
                "{'id': 'roof', 'position': [0, 3, 0], 'collider': {'type': 'box', 'size': [10, 1, 10]}}"));
        Function<Double, Double> heightAt =
                x -> TWO.cast(new Raycaster(), world, new Vec3(x, 20, 0.5), Vec3.UP.times(-1), 99, body -> true)
                        .orElseThrow()
                        .y();
        assertThat(heightAt.apply(0.5)).isCloseTo(0.5, within(1e-6));
        assertThat(heightAt.apply(3.0)).isCloseTo(3.5, within(1e-6));
    }
}
