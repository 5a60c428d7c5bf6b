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
        boolean isInBeam = !isSpot() || (angle > 0 && forward.dot(dx, dy, dz) >= (cosHalfAngle - 1e-12) * distance);
        return distance < range && isInBeam ? intensity * (1 - distance / range) : 0;
    }

    /** Bounds that hold all that it lights, and all that can shade it. */
    public Aabb bounds() {
        return new Aabb(
                        -reachAlong(-forward.x()),
                        -reachAlong(-forward.y()),
                        -reachAlong(-forward.z()),
                        reachAlong(forward.x()),
                        reachAlong(forward.y()),
                        reachAlong(forward.z()))
                .expanded(1e-4 * range)
                .translated(position);
    }

    /** How far its light goes along a direction, given the cosine of the angle between that and its forward. */
    private double reachAlong(double cos) {
        if (!isSpot() || cos >= cosHalfAngle) {
            return range;
        }
        double sines = Math.sqrt(Math.max(0, (1 - cos * cos) * (1 - cosHalfAngle * cosHalfAngle)));
        return range * Math.max(0, cos * cosHalfAngle + sines);
    }

    public Lamp translated(Vec3 offset) {
        return new Lamp(entity, position.plus(offset), forward, range, intensity, angle, cosHalfAngle);
    }
}
