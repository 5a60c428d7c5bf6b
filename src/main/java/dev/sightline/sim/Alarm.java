package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.text.Numbers;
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

    /** Such as "12 m away, and the alarm carries 10 m." */
    public String why(Receiver receiver) {
        double distance = receiver.position().distance(origin);
        return Numbers.metresApart(distance, radius)
                + (reaches(receiver) ? " away, within " : " away, and the alarm carries ")
                + Numbers.metresApart(radius, distance) + ".";
    }
}
