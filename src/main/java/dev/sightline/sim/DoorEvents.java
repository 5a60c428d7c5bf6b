package dev.sightline.sim;

import dev.sightline.world.DoorStates;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Optional;
import java.util.function.Consumer;

/** Reports the doors that opened or closed between two ticks. */
final class DoorEvents {
    private DoorEvents() {}

    /**
     * Every door counts as shut before tick 0, so one that is open from the start opens on that tick. A door that vanishes
     * while it is open does not close.
     */
    static void report(int tick, World previous, World world, Consumer<SimulationEvent> events) {
        DoorStates now = world.doors();
        if (now.open().isEmpty() && previous.doors().open().isEmpty()) {
            return;
        }
        Level level = world.level();
        now.doors().all().forEach(door -> {
            boolean wasOpen = tick > 0 && previous.doors().isOpen(door);
            if (now.isOpen(door) != wasOpen && now.exists(door)) {
                Optional<String> by = now.holderOf(door).map(holder -> level.id(holder.agent()));
                events.accept(new StealthEvent.DoorChanged(tick, level.id(door), by));
            }
        });
    }
}
