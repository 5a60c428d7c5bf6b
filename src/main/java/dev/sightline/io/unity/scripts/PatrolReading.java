package dev.sightline.io.unity.scripts;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.scene.Route;
import java.util.List;
import java.util.Optional;

/**
 * The patrol of one script instance, as its C# gives it.
 *
 * @param walker the object that moves
 * @param straight whether the script moves it itself, and not through a NavMeshAgent
 */
public record PatrolReading(
        GameObject walker,
        List<Point> points,
        Route.Mode mode,
        boolean straight,
        Optional<Amount> speed,
        RulePart part) {
    /** A waypoint. Its world position is that of an object, or a vector in a field. */
    public record Point(
            Vec3 position, Optional<GameObject> object, Optional<PropertyLocation> field, Optional<Amount> pause) {}

    public record Amount(double value, ValueSource source) {}
}
