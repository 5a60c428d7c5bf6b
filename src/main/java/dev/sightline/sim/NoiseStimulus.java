package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.Noise;
import dev.sightline.scene.Awareness;

/** A noise that a listener has heard. Its target is the noise's source. It makes suspicious, and never more. */
public record NoiseStimulus(int target, Noise.Kind kind, Vec3 position) implements Stimulus {
    @Override
    public Sense sense() {
        return Sense.HEARING;
    }

    @Override
    public double raised(double value, double seconds, Awareness settings) {
        return Math.max(value, settings.get(Awareness.SUSPICIOUS_AT));
    }
}
