package dev.sightline.sim;

import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.FloorProbe;
import dev.sightline.hearing.Noise;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Scene;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;

/**
 * A thrown stone. Its whole flight is worked out when it is thrown: a low arc that ends at the first scenery that it meets,
 * and from there a fall.
 *
 * @param path from the thrower's hand to where it lands
 * @param noiseRadius how far the noise of its landing carries
 */
public record Stone(int thrower, int thrownTick, int landingTick, List<Vec3> path, double noiseRadius) {
    private static final double METRES_PER_SECOND = 12;
    /** How far the arc rises above the straight line to its end, in metres. It passes under an ordinary ceiling. */
    private static final double RISE = 1;
    /** The height of the hand, as a fraction of the thrower's. */
    private static final double HAND_HEIGHT = 0.85;
    /** The stone stays this many metres from whatever it hits. */
    private static final double RADIUS = 0.05;

    private static final int SEGMENTS = 16;

    static Stone thrown(ResolvedAgent agent, double yaw, World world, int tick) {
        Vec3 middle = world.middleOf(agent.entity());
        Vec3 feet = middle.withY(
                agent.undersideAt(world.pose(agent.entity()).position()).y());
        Vec3 hand = feet.plus(0, Math.max(2 * RADIUS, 2 * HAND_HEIGHT * (middle.y() - feet.y())), 0);
        Vec3 end = feet.plusScaled(Degrees.heading(yaw), agent.settings().get(Agent.THROW_DISTANCE))
                .plus(0, RADIUS, 0);
        List<Vec3> path = arc(world, hand, end);
        Vec3 last = path.get(path.size() - 1);
        path.add(new FloorProbe()
                .under(world, last, agent.entity())
                .orElse(last.withY(feet.y()))
                .plus(0, RADIUS, 0));
        double ticks =
                lengthOf(path) / METRES_PER_SECOND * world.level().scene().get(Scene.TICK_RATE);
        return new Stone(
                agent.entity(),
                tick,
                (int) (tick + Math.max(1, Math.ceil(ticks))),
                List.copyOf(path),
                agent.settings().get(Agent.STONE_NOISE));
    }

    private static List<Vec3> arc(World world, Vec3 from, Vec3 to) {
        Raycaster raycaster = new Raycaster().ignoring(true, -1);
        Ray ray = new Ray();
        List<Vec3> path = new ArrayList<>(List.of(from));
        for (int i = 1; i <= SEGMENTS; i++) {
            double fraction = (double) i / SEGMENTS;
            Vec3 next = from.lerp(to, fraction).plus(0, 4 * RISE * fraction * (1 - fraction), 0);
            double length = ray.aim(path.get(i - 1), next.x(), next.y(), next.z());
            double hit = raycaster.cast(world, ray, length, Bvh.ALL_LAYERS, world.level()::isScenery);
            if (hit != Ray.MISS) {
                path.add(ray.at(hit).plusScaled(raycaster.normal(ray, hit), RADIUS));
                break;
            }
            path.add(next);
        }
        return path;
    }

    private static double lengthOf(List<Vec3> line) {
        double length = 0;
        for (int i = 1; i < line.size(); i++) {
            length += line.get(i - 1).distance(line.get(i));
        }
        return length;
    }

    Noise noise() {
        return new Noise(thrower, Noise.Kind.STONE, path.get(path.size() - 1), noiseRadius);
    }

    /** The part of the path that it has flown by a tick, which ends where it then is. */
    public List<Vec3> flownBy(int tick) {
        double left = lengthOf(path) * (tick - thrownTick) / (landingTick - thrownTick);
        List<Vec3> flown = new ArrayList<>(List.of(path.get(0)));
        for (int i = 1; i < path.size() && left > 0; i++) {
            double length = path.get(i - 1).distance(path.get(i));
            flown.add(path.get(i - 1).lerp(path.get(i), Math.min(1, left / length)));
            left -= length;
        }
        return flown;
    }
}
