package dev.sightline.world;

import dev.sightline.scene.Door;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Optional;

/** Says why a door is open or shut in one world, by the nearest of the agents that it opens for. */
public record DoorExplanation(World world, int door) {
    /** Such as "Open: Warden is 1.2 m away, within 2 m". */
    public String sentence() {
        DoorStates states = world.doors();
        return (!states.exists(door) ? "Absent: " : states.isOpen(door) ? "Open: " : "Shut: ") + why();
    }

    public String why() {
        Level level = world.level();
        DoorStates states = world.doors();
        if (!states.exists(door)) {
            return level.isActive(door) ? "it is not there on this tick" : "it is inactive";
        }
        Optional<DoorStates.Approach> nearest = states.nearestTo(door);
        if (nearest.isEmpty()) {
            return "no agent that it opens for is there";
        }
        String name = level.name(nearest.get().agent());
        double range = states.doors().rangeOf(door);
        String distance = distanceBeside(nearest.get().distance(), range);
        if (states.holderOf(door).isPresent()) {
            return name + " is " + distance + " away, within " + Numbers.exact(range) + " m";
        }
        return name + " is "
                + (nearest.get().otherStorey()
                        ? "on another storey"
                        : distance + " away, beyond " + Numbers.exact(range) + " m");
    }

    /** Gives as many decimals as it takes to keep the distance on its own side of the range. */
    private static String distanceBeside(double distance, double range) {
        int decimals = 1;
        while (decimals < 6 && (Numbers.round(distance, decimals) > range) != (distance > range)) {
            decimals++;
        }
        return Numbers.rounded(distance, decimals) + " m";
    }

    /** Whom a door opens for, such as "the layers Enemy and Staff". */
    public static String layersOf(Level level, int door) {
        List<String> layers = level.entity(door).get(Entity.DOOR).get(Door.OPENS_FOR);
        if (layers.isEmpty() || layers.contains(Scene.EVERY_LAYER)) {
            return layers.isEmpty() ? "no layer" : "every layer";
        }
        return (layers.size() == 1 ? "the layer " : "the layers ") + Phrases.list(layers);
    }
}
