package dev.sightline.world;

import dev.sightline.geometry.AabbFilter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * The lamps of one world. It also remembers the light on each dynamic entity and the place that hides it, so that all
 * the sensors and events of a tick measure them once between them. Thread-safe.
 */
public final class Lighting {
    final LampIndex fixedLamps;
    final LampIndex dynamicLamps;

    /** By dynamic slot, the complement of the light's bits, or 0 until it is measured. */
    final AtomicLongArray lights;

    /** By dynamic slot, the hiding place plus 2, or 0 until it is looked for. */
    final AtomicIntegerArray hidingPlaces;

    Lighting(World world) {
        Level level = world.level();
        fixedLamps = level.lighting().fixedLamps;
        dynamicLamps = LampIndex.of(Arrays.stream(level.lighting().dynamicLamps)
                .filter(world::isPresent)
                .mapToObj(entity -> Lamp.of(level, entity, world.pose(entity)))
                .toList());
        lights = new AtomicLongArray(level.dynamicEntities().count());
        hidingPlaces = new AtomicIntegerArray(level.dynamicEntities().count());
    }

    /** The lamps that are present, in file order. */
    public List<Lamp> lamps() {
        return lampsReaching(AabbFilter.EVERYWHERE);
    }

    /** The lamps whose bounds the filter accepts, in file order. */
    public List<Lamp> lampsReaching(AabbFilter region) {
        List<Lamp> found = new ArrayList<>();
        for (LampIndex index : List.of(fixedLamps, dynamicLamps)) {
            index.bvh.anyMatch(region, 1, item -> {
                if (region.accepts(index.lamps.get(item).bounds())) {
                    found.add(index.lamps.get(item));
                }
                return false;
            });
        }
        found.sort(Comparator.comparingInt(Lamp::entity));
        return found;
    }
}
