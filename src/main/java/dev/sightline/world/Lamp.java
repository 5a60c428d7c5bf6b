package dev.sightline.world;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Light;

/**
 * An entity's light in world space.
 *
 * @param angle the full angle of its spot in degrees, which is 360 if it shines all round
 */
public record Lamp(
        int entity, Vec3 position, Vec3 forward, double range, double intensity, double angle, double cosHalfAngle) {

    /** The lamp of an entity that has a light. Scale changes neither its range nor its angle. */
    public static Lamp of(Level level, int entity, Pose pose) {
        Light light = level.entity(entity).get(Entity.LIGHT);
        double angle = light.get(Light.ANGLE);
        return new Lamp(
                entity,
                pose.position(),
                pose.rotation().forward(),
                light.get(Light.RANGE),
                light.get(Light.INTENSITY),
                angle,
                Degrees.cos(angle / 2));
    }

    public boolean isSpot() {
        return angle < 360;
    }

    /** The light that it adds at a point if nothing shades it. */
    public double lightAt(double x, double y, double z) {
        double dx = x - position.x();
        double dy = y - position.y();
        double dz = z - position.z();
        double distance = Vec3.length(dx, dy, dz);
        boolean isInBeam = !isSpot() || (angle > 0 && forward.dot(dx, dy, dz) >= cosHalfAngle * distance - 1e-9);
        return distance < range && isInBeam ? intensity * (1 - distance / range) : 0;
    }

    /** Bounds that hold all that it lights, and all that can shade it. */
    public Aabb bounds() {
        return Aabb.around(position, Vec3.ONE.times(range));
    }

    public Lamp translated(Vec3 offset) {
        return new Lamp(entity, position.plus(offset), forward, range, intensity, angle, cosHalfAngle);
    }
}
