package dev.sightline.world;

import dev.sightline.geometry.Bvh;
import java.util.List;

/** Some lamps, in file order, under a BVH of what each can light. Immutable. */
final class LampIndex {
    private static final LampIndex EMPTY = new LampIndex(List.of());

    final List<Lamp> lamps;
    final Bvh bvh;

    private LampIndex(List<Lamp> lamps) {
        this.lamps = lamps;
        bvh = Bvh.of(lamps.size(), i -> lamps.get(i).bounds(), i -> 1);
    }

    static LampIndex of(List<Lamp> lamps) {
        return lamps.isEmpty() ? EMPTY : new LampIndex(lamps);
    }
}
