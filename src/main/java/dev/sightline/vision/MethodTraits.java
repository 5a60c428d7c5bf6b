package dev.sightline.vision;

import dev.sightline.scene.Sensor;
import java.util.List;

/**
 * What a sensor's method says about itself, so that caches and analyses need not know which method it is. Immutable.
 */
public sealed interface MethodTraits permits VolumeMethodTraits, SightRule {
    /** Where the view can see a target, and where the colliders lie that its answers depend on. */
    Reach reachOf(SensorView view);

    /** Settings for the {@code precise} method that give the true answers in the region that the view covers. */
    Sensor preciseReference(SensorView view);

    /** Whether it gives the geometrically true answer. Any other method casts few rays, which fit through thin gaps. */
    boolean isExact();

    /** Whether a ray that is aimed at one target can decide the verdict on another. */
    boolean sharesRaysAmongTargets();

    /** Whether a target is judged by the position of its entity, which can move while its colliders stay. */
    boolean usesPivots();

    /** The entities of targets whose poses or colliders it reads, besides the targets themselves. */
    List<Integer> aimEntities();
}
