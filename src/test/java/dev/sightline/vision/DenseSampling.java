package dev.sightline.vision;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Body;
import java.util.List;

/**
 * A slow reference implementation of {@code precise}. It casts a Fibonacci spiral of directions over a spherical cap
 * that covers the target, and tests every static blocker without a spatial index.
 */
final class DenseSampling {
    private DenseSampling() {}

    /** Whether a point in the sensor's frame is inside the volume, exactly as the manual defines it. */
    static boolean isInside(Sensor sensor, Vec3 p) {
        double d = sensor.get(Sensor.DISTANCE);
        double half = Math.toRadians(sensor.get(Sensor.ANGLE) / 2);
        double v = Math.toRadians(sensor.get(Sensor.FOV) / 2);
        double aspect = sensor.get(Sensor.ASPECT);
        double spread = sensor.get(Sensor.ASPECT_MODE) == Sensor.AspectMode.CAMERA
                ? Math.tan(v) * aspect
                : Math.tan(v * aspect) / Math.cos(v);
        return switch (sensor.get(Sensor.SHAPE)) {
            case FRUSTUM -> p.z() <= d && Math.abs(p.y()) <= p.z() * Math.tan(v) && Math.abs(p.x()) <= p.z() * spread;
            case SECTOR ->
                Math.hypot(p.x(), p.z()) <= d
                        && Math.abs(Math.atan2(p.x(), p.z())) <= half
                        && Math.abs(p.y()) <= sensor.get(Sensor.HALF_HEIGHT);
            case CONE -> p.length() <= d && Math.acos(p.normalised().z()) <= half;
        };
    }

    static double visibleFraction(SensorView view, Target target, int samples) {
        Vec3 toTarget = target.bounds().center().minus(view.eye());
        double sine = target.bounds().size().length() / 2 / toTarget.length();
        double lowest = sine >= 1 ? -1 : Math.sqrt(1 - sine * sine);
        Basis cap = Basis.withUp(toTarget.normalised());
        List<Body> walls = view.world().level().staticBodies().stream()
                .filter(body -> view.isOpaque(body) && !target.bodies().contains(body))
                .toList();
        Ray ray = new Ray();
        int hits = 0;
        int visible = 0;
        for (int i = 0; i < samples; i++) {
            double height = 1 - (1 - lowest) * (i + 0.5) / samples;
            double ring = Math.sqrt(1 - height * height);
            double azimuth = i * Math.PI * (3 - Math.sqrt(5));
            double distance = new Candidate()
                    .set(target)
                    .cast(
                            ray.set(
                                    view.eye(),
                                    cap.toWorld(new Vec3(ring * Math.cos(azimuth), height, ring * Math.sin(azimuth)))),
                            1000);
            if (distance != Ray.MISS) {
                hits++;
                boolean clear = isInside(view.sensor(), view.toLocal(ray.at(distance)))
                        && walls.stream().allMatch(wall -> wall.shape().cast(ray, distance - 0.001) == Ray.MISS);
                visible += clear ? 1 : 0;
            }
        }
        return (double) visible / hits;
    }
}
