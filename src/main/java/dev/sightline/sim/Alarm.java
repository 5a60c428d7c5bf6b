package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import java.util.List;

/**
 * An alarm that was raised on a tick, with its evidence.
 *
 * @param origin the caller's middle
 * @param receivers the other entities that keep meters, in file order. In a crowd, those beyond the radius are left out.
 */
public record Alarm(int tick, int caller, int target, Vec3 origin, double radius, List<Receiver> receivers) {
    /** An entity that keeps meters, and its middle. */
    public record Receiver(int entity, Vec3 position) {}

    public boolean reaches(Receiver receiver) {
        return receiver.position().distance(origin) <= radius + AwarenessMeter.TOLERANCE;
    }
}
