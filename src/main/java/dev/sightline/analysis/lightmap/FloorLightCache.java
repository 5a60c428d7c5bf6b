package dev.sightline.analysis.lightmap;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.bulk.FloorFinder;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Shaft;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.world.Body;
import dev.sightline.world.Lamp;
import dev.sightline.world.Level;
import dev.sightline.world.LightMeter;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the {@link FloorLight} of a frame in square tiles, and traces again only those whose lamps, floors or shadows have
 * changed. {@link #update} traces them coarsely, and {@link #refine} then sharpens their shadows. Not thread-safe.
 */
public final class FloorLightCache {
    /** The side of a tile in metres. It doubles until the lamps cover no more than {@link #MAX_TILES}. */
    private static final double MIN_TILE_SIZE = 4;

    private static final int MAX_TILES = 900;

    /** A level with very many lamps may have this many tiles for each. */
    private static final double MAX_TILES_PER_LAMP = 9;

    private static final int TILES_PER_REFINEMENT = 48;
    private static final int MAX_SENSORS_ASKED = 8;

    /** Up to this many stale tiles, as under a dragged lamp or a few torches, are traced at half the final sharpness. */
    private static final int FEW_TILES = 80;

    /**
     * With more moving colliders than this, their shadows are not drawn, since they would change every tile on every
     * tick.
     */
    private static final int MAX_MOVING_SHADOWS = 100;

    /** Where the floor is endless, light is drawn up to this many metres beyond the colliders and the lamps. */
    private static final double ENDLESS_MARGIN = 100;

    private record Square(long i, long j) {}

    /** What every tile depends on. */
    private record Settings(double ambient, double tileSize, double middleHeight, FloorFinder.Settings floors) {}

    /** What one tile depends on. The bodies are those that can be its floors or shade them. */
    private record Inputs(Aabb column, List<Lamp> lamps, List<Body> staticBodies, List<Body> dynamicBodies) {}

    private record Entry(Inputs inputs, boolean isSharp, FloorLight.Tile tile) {}

    /** The world that the tiles are traced in, and the target whose light they show. */
    private record Source(World world, TargetProxy proxy, Vec3 viewpoint, Settings settings) {
        FloorFinder floorFinder() {
            return new FloorFinder(world, viewpoint, proxy);
        }

        Predicate<Body> castsShadow() {
            Level level = world.level();
            boolean isCrowd = world.dynamicBodies().size() > MAX_MOVING_SHADOWS;
            return body -> !body.trigger()
                    && !proxy.includes(body.entity())
                    && !(isCrowd && level.isAgentDriven(body.entity()));
        }
    }

    private @Nullable Source source;
    private Map<Square, Entry> entries = new LinkedHashMap<>();

    /** Gives every lit tile its light at once: the cached one if that is still valid, or else a coarse one. */
    public void update(Frame frame) {
        World world = frame.world();
        Source earlier = source;
        source = world.level().lighting().hasDarkness() ? sourceOf(frame) : null;
        Source now = source;
        if (now == null) {
            entries = new LinkedHashMap<>();
            return;
        }
        Map<Square, Entry> reusable = earlier != null && earlier.settings.equals(now.settings) ? entries : Map.of();
        boolean hasSameStatics = earlier != null
                && earlier.world.level().sharesStaticBodiesWith(world.level())
                && earlier.proxy.entity() == now.proxy.entity();
        Map<Square, Entry> next = new LinkedHashMap<>();
        List<Square> stale = new ArrayList<>();
        lampsBySquare(now).forEach((square, lamps) -> {
            Entry old = reusable.get(square);
            Inputs inputs = inputsOf(
                    now, square, lamps, hasSameStatics && old != null ? Optional.of(old.inputs) : Optional.empty());
            if (old != null && old.inputs.equals(inputs)) {
                next.put(square, old);
            } else {
                next.put(square, new Entry(inputs, false, new FloorLight.Tile(List.of())));
                stale.add(square);
            }
        });
        entries = next;
        trace(now, stale, stale.size() <= FEW_TILES ? 2 : 4, Progress.NONE);
    }

    /** Sharpens some of the coarse tiles. Returns false if none was left. */
    public boolean refine(Progress progress) {
        List<Square> coarse = entries.entrySet().stream()
                .filter(entry -> !entry.getValue().isSharp)
                .limit(TILES_PER_REFINEMENT)
                .map(Map.Entry::getKey)
                .toList();
        if (source != null) {
            trace(source, coarse, 1, progress);
        }
        return !coarse.isEmpty();
    }

    /** The light of the latest frame. */
    public FloorLight light() {
        return source == null
                ? FloorLight.DAYLIGHT
                : new FloorLight(
                        source.settings.ambient,
                        entries.values().stream()
                                .map(Entry::tile)
                                .filter(tile -> !tile.patches().isEmpty())
                                .toList());
    }

    private void trace(Source from, List<Square> squares, int finestSteps, Progress progress) {
        record Scratch(FloorFinder floors, LightMeter meter) {}
        Predicate<Body> castsShadow = from.castsShadow();
        List<Inputs> inputs = squares.stream()
                .map(square -> requireNonNull(entries.get(square)).inputs)
                .toList();
        List<FloorLight.Tile> tiles = new ParallelLoop<>(() -> new Scratch(from.floorFinder(), new LightMeter()))
                .map(
                        inputs,
                        progress,
                        (scratch, tile) -> new TileTracer(
                                        from.world,
                                        scratch.floors,
                                        scratch.meter,
                                        castsShadow,
                                        tile.column,
                                        tile.lamps,
                                        from.settings.middleHeight,
                                        finestSteps)
                                .trace());
        for (int i = 0; i < squares.size(); i++) {
            entries.put(squares.get(i), new Entry(inputs.get(i), finestSteps == 1, tiles.get(i)));
        }
    }

    /** The target is that of the first sensor that has one, preferring sensors that need light. */
    private static Source sourceOf(Frame frame) {
        World world = frame.world();
        TargetProxy proxy = frame.scans().stream()
                .map(Frame.SensorScan::view)
                .sorted(Comparator.comparing(view -> !view.resolvedSensor().needsLight()))
                .limit(MAX_SENSORS_ASKED)
                .flatMap(view -> TargetProxy.defaultFor(view, Set.of()).stream())
                .findFirst()
                .orElse(TargetProxy.PERSON);
        List<Lamp> lamps = world.lighting().lamps();
        Vec3 viewpoint = lamps.isEmpty()
                ? Vec3.ZERO
                : world.level().pose(lamps.get(0).entity()).position();
        FloorFinder floors = new FloorFinder(world, viewpoint, proxy);
        double tileSize = MIN_TILE_SIZE;
        List<Aabb> lit = lamps.stream().map(litBounds(floors, lamps)).toList();
        while (countTiles(lit, tileSize) > Math.max(MAX_TILES, MAX_TILES_PER_LAMP * lamps.size())) {
            tileSize *= 2;
        }
        // Rounding keeps the settings equal while the target is dragged.
        double middleHeight = Numbers.round(proxy.middleHeight(), 6);
        return new Source(
                world,
                proxy,
                viewpoint,
                new Settings(world.level().lighting().ambient(), tileSize, middleHeight, floors.settings()));
    }

    /** Cuts a lamp's bounds down in XZ to where there can be floors. */
    private static Function<Lamp, Aabb> litBounds(FloorFinder floors, List<Lamp> lamps) {
        Aabb level = floors.settings().isFloorless()
                ? lamps.stream()
                        .map(Lamp::position)
                        .reduce(floors.bounds(), Aabb::including, Aabb::union)
                        .expanded(ENDLESS_MARGIN)
                : floors.bounds();
        return lamp -> {
            Aabb all = lamp.bounds();
            return new Aabb(
                    Math.max(all.minX(), level.minX()),
                    all.minY(),
                    Math.max(all.minZ(), level.minZ()),
                    Math.min(all.maxX(), level.maxX()),
                    all.maxY(),
                    Math.min(all.maxZ(), level.maxZ()));
        };
    }

    /** An estimate, which counts a tile once for each lamp. */
    private static double countTiles(List<Aabb> lit, double tileSize) {
        return lit.stream()
                .mapToDouble(box -> Math.max(box.maxX() - box.minX(), box.maxZ() - box.minZ()))
                .map(side -> Math.pow(Math.max(0, side) / tileSize + 1, 2))
                .sum();
    }

    private static Map<Square, List<Lamp>> lampsBySquare(Source from) {
        List<Lamp> lamps = from.world.lighting().lamps();
        Function<Lamp, Aabb> litBounds = litBounds(from.floorFinder(), lamps);
        double size = from.settings.tileSize;
        Map<Square, List<Lamp>> found = new LinkedHashMap<>();
        for (Lamp lamp : lamps) {
            Aabb box = litBounds.apply(lamp);
            if (box.minX() > box.maxX() || box.minZ() > box.maxZ()) {
                continue;
            }
            for (double i = Math.floor(box.minX() / size); i * size < box.maxX(); i++) {
                for (double j = Math.floor(box.minZ() / size); j * size < box.maxZ(); j++) {
                    found.computeIfAbsent(new Square((long) i, (long) j), first -> new ArrayList<>())
                            .add(lamp);
                }
            }
        }
        return found;
    }

    /** {@code before} is given if the level's static bodies are the same as when it was gathered. */
    private static Inputs inputsOf(Source from, Square square, List<Lamp> lamps, Optional<Inputs> before) {
        double size = from.settings.tileSize;
        double x = (double) square.i * size;
        double z = (double) square.j * size;
        Aabb lit = lamps.stream().map(Lamp::bounds).reduce(Aabb.EMPTY, Aabb::union);
        double lift = from.settings.floors.lift() + from.settings.middleHeight;
        Aabb column = new Aabb(x, lit.minY() - lift, z, x + size, lit.maxY() - lift, z + size);
        // A floor depends on what is overhead, and the top of a wall on what is beside it.
        Aabb around =
                column.expanded(Math.abs(lift) + from.settings.floors.rules().headroom());
        Predicate<Body> castsShadow = from.castsShadow();
        boolean keepsStatics = before.filter(old -> old.column.equals(column) && old.lamps.equals(lamps))
                .isPresent();
        Level level = from.world.level();
        List<Body> staticBodies = new ArrayList<>();
        List<Body> dynamicBodies = new ArrayList<>();
        Aabb middles = column.translated(new Vec3(0, lift, 0));
        for (Lamp lamp : lamps) {
            from.world.dynamicBodiesIn(new Shaft().between(lamp.position(), middles)).stream()
                    .filter(body ->
                            castsShadow.test(body) && (level.isScenery(body) || LightMeter.shades(level, body, lamp)))
                    .forEach(dynamicBodies::add);
            if (!keepsStatics) {
                from.world.bodiesIn(new Shaft().between(lamp.position(), around), Bvh.ALL_LAYERS).stream()
                        .filter(body -> castsShadow.test(body) && !level.isDynamic(body.entity()))
                        .forEach(staticBodies::add);
            }
        }
        return new Inputs(
                column, lamps, keepsStatics ? before.orElseThrow().staticBodies : staticBodies, dynamicBodies);
    }
}
