package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Awareness;

/** What a caller's alarm says about its target. It fills the meter. */
public record AlarmStimulus(int target, AwarenessMeter.Contact contact) implements Stimulus {
    @Override
    public Sense sense() {
        return Sense.ALARM;
    }

    @Override
    public Vec3 position() {
        return contact.position();
    }

    @Override
    public double raised(double value, double seconds, Awareness settings) {
        return 1;
    }

    @Override
    public int sensedTick(int tick) {
        return contact.sensedTick();
    }
}
