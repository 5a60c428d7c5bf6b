package dev.sightline.analysis.noisearea;

import dev.sightline.geometry.Vec3;
import java.util.List;

/**
 * The part of one storey on which a listener would hear a noise.
 *
 * @param center the point of that storey under the noise
 * @param patches convex pieces of floor
 * @param outline the segments of its boundary, each as two points
 */
public record NoiseArea(Vec3 center, List<List<Vec3>> patches, List<List<Vec3>> outline) {}
