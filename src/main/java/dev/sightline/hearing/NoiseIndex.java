package dev.sightline.hearing;

import dev.sightline.geometry.Vec3;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** One tick's noises sorted along X, so that a listener sweeps only the band that the loudest could carry across. */
public final class NoiseIndex {
    private final Noise[] noises;
    private final double[] xs;
    private final double[] zs;
    private final double maxRadius;

    public NoiseIndex(List<Noise> all) {
        noises = all.toArray(Noise[]::new);
        Arrays.sort(noises, Comparator.comparingDouble(noise -> noise.position().x()));
        xs = Arrays.stream(noises).mapToDouble(noise -> noise.position().x()).toArray();
        zs = Arrays.stream(noises).mapToDouble(noise -> noise.position().z()).toArray();
        maxRadius = Arrays.stream(noises).mapToDouble(Noise::radius).max().orElse(0);
    }

    /** Visits the noises that the listener would hear if nothing were in the way, in no particular order. */
    public void forEachInRange(Listener listener, Vec3 ear, Consumer<Noise> visitor) {
        double band = maxRadius * listener.sensitivity() + 1;
        int found = Arrays.binarySearch(xs, ear.x() - band);
        for (int i = found < 0 ? -found - 1 : found; i < xs.length && xs[i] <= ear.x() + band; i++) {
            if (Math.abs(zs[i] - ear.z()) <= band && HearingScanner.isInRange(listener, ear, noises[i])) {
                visitor.accept(noises[i]);
            }
        }
    }
}
