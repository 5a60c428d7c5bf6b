package dev.sightline.analysis.noisearea;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.FloorProbe;
import dev.sightline.hearing.Listener;
import dev.sightline.hearing.Noise;
import dev.sightline.replay.Frame;
import dev.sightline.replay.SoundFrame.NoiseScan;
import dev.sightline.sim.Simulation;
import dev.sightline.text.Numbers;
import dev.sightline.world.Body;
import dev.sightline.world.World;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Chooses the noises whose areas are shown, and keeps each area for as long as no scenery within its radius changes. It
 * belongs to the simulation's thread.
 */
public final class NoiseAreaCache {
    private static final int MAX_AREAS = 3;
    /** The height of the ear of a listener that has no body, or that hangs on a wall, in metres. */
    private static final double USUAL_EAR_HEIGHT = 1.6;

    private static final double MAX_EAR_HEIGHT = 2.5;

    /** @param storey the height of the floor that the area lies on */
    record Query(Noise noise, Listener listener, double earHeight, double storey) {}

    /** An edit makes new listeners, and they are compared by identity, so no area outlives one. */
    private record Key(Query query, long gridEpoch, List<Body> bodies) {}

    private final FloorProbe floors = new FloorProbe();
    private Map<Key, NoiseArea> areas = Map.of();

    /** The areas of the selected entities' noises, and of the one-off noises that have just sounded. */
    public List<NoiseArea> areasIn(Frame frame, Simulation simulation, Set<Integer> selected) {
        Map<Key, NoiseArea> used = new LinkedHashMap<>();
        frame.sounds().noises().stream()
                .filter(scan -> selected.contains(scan.noise().source())
                        || (!scan.isPreview() && scan.noise().kind() != Noise.Kind.FOOTSTEPS))
                .sorted(Comparator.comparingInt((NoiseScan scan) -> scan.tick().orElse(-1))
                        .reversed())
                .map(scan -> queryFor(scan.noise(), frame.world(), simulation.listeners(), selected))
                .filter(query -> query.noise().radius() * query.listener().sensitivity() > 0)
                .limit(MAX_AREAS)
                .forEach(query -> {
                    long epoch = simulation
                            .gridTimeline()
                            .map(grids -> grids.epochOf(frame.tick()))
                            .orElse(0L);
                    Key key = new Key(query, epoch, bodiesAround(query, frame.world()));
                    NoiseArea kept = areas.get(key);
                    used.put(
                            key,
                            kept != null
                                    ? kept
                                    : new NoiseAreaTracer(
                                                    simulation.hearingScanner(), frame.world(), frame.tick(), query)
                                            .trace());
                });
        areas = used;
        return List.copyOf(used.values());
    }

    /**
     * The area is that of a selected listener, on its storey. Otherwise it is the first listener's, on the noise's
     * storey.
     */
    private Query queryFor(Noise noise, World world, List<Listener> listeners, Set<Integer> selected) {
        List<Listener> listening = listeners.stream()
                .filter(listener ->
                        world.isPresent(listener.entity()) && listener.listensTo(noise.source(), noise.kind()))
                .toList();
        Optional<Listener> chosen = listening.stream()
                .filter(listener -> selected.contains(listener.entity()))
                .findFirst();
        Optional<Listener> listener = chosen.or(() -> listening.stream().findFirst());
        double earHeight = listener.map(own ->
                        Numbers.round(own.earIn(world).y() - floorUnder(world, own.earIn(world), own.owner()), 2))
                .filter(height -> height > 0 && height <= MAX_EAR_HEIGHT)
                .orElse(USUAL_EAR_HEIGHT);
        double storey = chosen.map(own -> floorUnder(world, own.earIn(world), own.owner()))
                .orElseGet(() -> floorUnder(world, noise.position(), noise.source()));
        return new Query(
                noise,
                listener.orElseGet(() -> Listener.withDefaults(world.level(), noise.source())),
                earHeight,
                storey);
    }

    /** In a level without floors, everything stands on the plane of height 0. */
    private double floorUnder(World world, Vec3 point, int entity) {
        return Numbers.round(floors.under(world, point, entity).map(Vec3::y).orElse(Math.min(0, point.y())), 4);
    }

    private static List<Body> bodiesAround(Query query, World world) {
        double radius = query.noise().radius() * query.listener().sensitivity();
        return world.bodiesIn(Aabb.around(query.noise().position(), Vec3.ONE.times(radius)), Bvh.ALL_LAYERS).stream()
                .filter(world.level()::isScenery)
                .toList();
    }
}
