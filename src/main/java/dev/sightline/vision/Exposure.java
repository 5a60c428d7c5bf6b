package dev.sightline.vision;

import dev.sightline.world.Illumination;
import java.util.OptionalInt;

/**
 * How a target is lit and concealed, and what that leaves of one sensor's sight.
 *
 * @param illumination the light on its middle
 * @param range how many metres the sensor sees at that light
 * @param hidingPlace the place that holds its middle, even if it is near enough to be revealed
 * @param crouchingPlace the place that would conceal it if it crouched, if none does now
 * @param fromEye how many metres its middle is from the eye
 */
public record Exposure(
        Illumination illumination, double range, OptionalInt hidingPlace, OptionalInt crouchingPlace, double fromEye) {

    public double light() {
        return illumination.light();
    }
}
