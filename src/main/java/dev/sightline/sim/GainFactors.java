package dev.sightline.sim;

/**
 * The four numbers whose product is a {@link SightStimulus}'s rate, and the measurements that they came from.
 *
 * @param gain the sensor's own, as a fraction of the meter each second
 * @param distance in metres, or 0 under a rule that has no distance
 * @param offAxis in degrees from the facing direction
 * @param closeRange whether {@link CloseRangeGain} changed the visible fraction or the angle
 */
public record GainFactors(
        double gain,
        double visibleFraction,
        double distanceFactor,
        double angleFactor,
        double distance,
        double offAxis,
        boolean closeRange) {}
