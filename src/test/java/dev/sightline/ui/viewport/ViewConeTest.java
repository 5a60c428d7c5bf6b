package dev.sightline.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Dice;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ViewConeTest {
    @Property(seed = "1", tries = 200)
    void whateverLandsInThePictureIsReached(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Lens lens = new Lens(
                dice.vector(-50, 50),
                dice.between(0, 360),
                dice.between(-80, 80),
                dice.between(1, 90),
                900,
                500,
                dice.below(4) == 0);
        double depth = lens.standOff() * dice.between(0.6, 1.4);
        ViewCone cone = ViewCone.of(lens);
        Function<Vec3, Aabb> speckAlong =
                direction -> Aabb.around(lens.eye().along(direction, depth), Vec3.ONE.times(1e-3));
        assertThat(cone.reach(speckAlong.apply(lens.through(dice.between(0, 900), dice.between(0, 500)))))
                .isTrue();
        assertThat(cone.reach(speckAlong.apply(lens.through(dice.flip() ? -20 : 920, 250))))
                .isFalse();
        assertThat(cone.reach(speckAlong.apply(lens.through(450, dice.flip() ? -20 : 520))))
                .isFalse();
    }
}
