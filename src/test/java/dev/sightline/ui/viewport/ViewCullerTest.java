package dev.sightline.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.TestRandom;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ViewCullerTest {
    @Property(seed = "1", tries = 200)
    void onlyPointsInsideTheViewportAreVisible(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        OrbitCamera camera = new OrbitCamera(
                random.vector(-50, 50),
                random.between(0, 360),
                random.between(-80, 80),
                random.between(1, 90),
                900,
                500,
                random.below(4) == 0);
        double depth = camera.eyeDistance() * random.between(0.6, 1.4);
        ViewCuller culler = ViewCuller.of(camera);
        Function<Vec3, Aabb> tinyBoxAlong =
                direction -> Aabb.around(camera.eye().plusScaled(direction, depth), Vec3.ONE.times(1e-3));
        assertThat(culler.isVisible(
                        tinyBoxAlong.apply(camera.rayDirection(random.between(0, 900), random.between(0, 500)))))
                .isTrue();
        assertThat(culler.isVisible(tinyBoxAlong.apply(camera.rayDirection(random.nextBoolean() ? -20 : 920, 250))))
                .isFalse();
        assertThat(culler.isVisible(tinyBoxAlong.apply(camera.rayDirection(450, random.nextBoolean() ? -20 : 520))))
                .isFalse();
    }

    @Test
    void whatIsWhollyBeyondTheFarPlaneIsCulled() {
        ViewCuller culler = new ViewCuller(Vec3.ZERO, Basis.WORLD, 100, 100, 100, 20);
        assertThat(culler.isVisible(Aabb.around(new Vec3(18, 0, 20.9), Vec3.ONE)))
                .isTrue();
        assertThat(culler.isVisible(Aabb.around(new Vec3(0, 0, 21.1), Vec3.ONE)))
                .isFalse();
    }
}
