package dev.sightline.sim;

import dev.sightline.scene.Awareness;
import dev.sightline.scene.Behaviour;
import dev.sightline.scene.Entity;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The constant data of an entity with awareness or a behaviour: its awareness settings, its behaviour tree
 * flattened in pre-order, and the sensors that feed it. What changes from tick to tick is in {@link Mind}.
 */
record Thinker(
        int entity,
        String id,
        Awareness awareness,
        List<Behaviour> tree,
        List<Integer> subtreeSizes,
        List<Integer> watchers) {

    static Thinker of(Level level, int index, List<Integer> watchers) {
        Entity entity = level.entity(index);
        List<Behaviour> tree = entity.written(Entity.BEHAVIOUR).stream()
                .flatMap(Behaviour::flattened)
                .toList();
        return new Thinker(
                index,
                entity.id(),
                entity.written(Entity.AWARENESS).orElse(Awareness.SCHEMA.blank()),
                tree,
                tree.stream().map(node -> (int) node.flattened().count()).toList(),
                watchers);
    }

    /** Fills and drains the awareness meters from the sensors' latest stimuli. */
    Mind notice(Mind mind, List<List<Glimpse>> seen, TickContext now) {
        List<Glimpse> glimpses = new ArrayList<>();
        for (int watcher : watchers) {
            seen.get(watcher).forEach(glimpses::add);
        }
        if (glimpses.isEmpty() && mind.meters().isEmpty()) {
            return mind;
        }
        List<Meter> meters = new ArrayList<>(mind.meters());
        for (Glimpse glimpse : glimpses) {
            int place = Timed.countUpTo(meters, Meter::target, glimpse.target());
            if (place == 0 || meters.get(place - 1).target() != glimpse.target()) {
                meters.add(place, Meter.empty(glimpse.target()));
            }
        }
        // The sort is stable, so a target's stimuli stay in the order of the sensors.
        glimpses.sort(Comparator.comparingInt(Glimpse::target));
        List<Meter> advanced = new ArrayList<>(meters.size());
        int next = 0;
        for (Meter before : meters) {
            int first = next;
            while (next < glimpses.size() && glimpses.get(next).target() == before.target()) {
                next++;
            }
            Meter after = before.advanced(glimpses.subList(first, next), awareness, now.tick(), now.tickRate());
            if (after.level(awareness) != before.level(awareness)) {
                now.events()
                        .accept(new Event.Aware(
                                now.tick(),
                                id,
                                now.level().id(after.target()),
                                before.level(awareness),
                                after.level(awareness)));
            }
            if (!after.isBlank()) {
                advanced.add(after);
            }
        }
        return mind.aware(List.copyOf(advanced));
    }
}
