package dev.sightline.sim;

import dev.sightline.world.DoorStates;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reports the doors that opened or closed between two ticks. */
final class DoorEvents {
    private DoorEvents() {}

    /**
     * Every door counts as shut before tick 0, so one that is open from the start opens on that tick. A door that vanishes
     * while it is open does not close.
     */
    static void report(int tick, World previous, World world, Consumer<SimulationEvent> events) {
        DoorStates now = world.doors();
        Set<Integer> before = tick == 0 ? Set.of() : previous.doors().open();
        if (now.open().equals(before)) {
            return;
        }
        Level level = world.level();
        Stream.concat(before.stream(), now.open().stream())
                .filter(door -> now.isOpen(door) != before.contains(door) && now.exists(door))
                .sorted()
                .forEach(door -> events.accept(new StealthEvent.DoorChanged(
                        tick,
                        level.id(door),
                        now.isOpen(door)
                                ? now.holderOf(door).map(holder -> level.id(holder.agent()))
                                : Optional.empty())));
    }
}
