package dev.sightline.analysis.lightmap;

import dev.sightline.analysis.bulk.FloorFinder;
import dev.sightline.analysis.lightmap.FloorLight.Corner;
import dev.sightline.analysis.lightmap.FloorLight.Patch;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Floor;
import dev.sightline.world.Body;
import dev.sightline.world.Lamp;
import dev.sightline.world.LightMeter;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Samples the light on every floor of one tile, on a square lattice that is refined as a quadtree. A cell is split where
 * the edge of a shadow, a beam or a floor crosses it. Elsewhere the light changes smoothly, and is interpolated. Not
 * thread-safe.
 */
final class TileTracer {
    /** The lattice steps along a tile's side, and along a cell that has not been split. */
    static final int STEPS = 64;

    static final int CELL_STEPS = 8;

    /** A cell whose corners differ by less light than this is not split. */
    private static final double FAINT = 0.015;

    private static final double STEP_HEIGHT = 0.35;

    /**
     * The light that the lamps add on one floor.
     *
     * @param unlitBy a hash of the lamps that are in range but do not reach it
     */
    private record Sample(Floor floor, double added, int unlitBy) {}

    private final World world;
    private final FloorFinder floors;
    private final LightMeter meter;
    private final Predicate<Body> castsShadow;
    private final Aabb column;
    private final List<Lamp> lamps;
    private final double middleHeight;
    private final int finestSteps;
    private final double ambient;
    private final Map<Integer, List<Sample>> samples = new HashMap<>();
    private final List<Patch> patches = new ArrayList<>();

    /**
     * Prepares to trace a tile.
     *
     * @param column the tile's square, between the lowest and the highest floor that its lamps could light
     * @param middleHeight the height of a target's middle above its position
     * @param finestSteps the side of the smallest cell, in lattice steps
     */
    TileTracer(
            World world,
            FloorFinder floors,
            LightMeter meter,
            Predicate<Body> castsShadow,
            Aabb column,
            List<Lamp> lamps,
            double middleHeight,
            int finestSteps) {
        this.world = world;
        this.floors = floors;
        this.meter = meter;
        this.castsShadow = castsShadow;
        this.column = column;
        this.lamps = lamps;
        this.middleHeight = middleHeight;
        this.finestSteps = finestSteps;
        ambient = world.level().lighting().ambient();
    }

    FloorLight.Tile trace() {
        for (int i = 0; i < STEPS; i += CELL_STEPS) {
            for (int j = 0; j < STEPS; j += CELL_STEPS) {
                traceCell(i, j, CELL_STEPS);
            }
        }
        return new FloorLight.Tile(List.copyOf(patches));
    }

    private void traceCell(int i, int j, int size) {
        int[] is = {i, i, i + size, i + size};
        int[] js = {j, j + size, j + size, j};
        List<Sample> seeds = new ArrayList<>(1);
        List<List<Optional<Sample>>> layers = new ArrayList<>(1);
        for (int corner = 0; corner < 4; corner++) {
            for (Sample seed : at(is[corner], js[corner])) {
                if (seed.added > 0 && !isInAny(layers, corner, seed)) {
                    List<Optional<Sample>> layer = new ArrayList<>(4);
                    for (int other = 0; other < 4; other++) {
                        layer.add(Optional.ofNullable(onFloorOf(seed, is[other], js[other])));
                    }
                    seeds.add(seed);
                    layers.add(layer);
                }
            }
        }
        if (size > finestSteps && layers.stream().anyMatch(this::hasEdge)) {
            for (int quarter = 0; quarter < 4; quarter++) {
                traceCell(i + quarter / 2 * size / 2, j + quarter % 2 * size / 2, size / 2);
            }
            return;
        }
        for (int layer = 0; layer < layers.size(); layer++) {
            List<Corner> corners = new ArrayList<>(4);
            for (int corner = 0; corner < 4; corner++) {
                Sample sample = layers.get(layer).get(corner).orElse(null);
                Vec3 point = pointAt(is[corner], js[corner]);
                corners.add(
                        sample == null
                                ? new Corner(point.withY(seeds.get(layer).floor.heightAt(point)), ambient)
                                : new Corner(sample.floor.point(), lightOf(sample)));
            }
            patches.add(new Patch(corners));
        }
    }

    private static boolean isInAny(List<List<Optional<Sample>>> layers, int corner, Sample sample) {
        return layers.stream().anyMatch(layer -> layer.get(corner).equals(Optional.of(sample)));
    }

    private double lightOf(@Nullable Sample sample) {
        return sample == null ? ambient : Math.min(1, ambient + sample.added);
    }

    private boolean hasEdge(List<Optional<Sample>> layer) {
        boolean found = false;
        for (int corner = 0; corner < 4 && !found; corner++) {
            Sample from = layer.get(corner).orElse(null);
            Sample to = layer.get((corner + 1) % 4).orElse(null);
            found = (from == null || to == null)
                    ? Math.abs(lightOf(from) - lightOf(to)) > FAINT
                    : (from.unlitBy != to.unlitBy && Math.abs(lightOf(from) - lightOf(to)) > FAINT)
                            || Math.abs(from.floor.heightAt(to.floor.point()) - to.floor.height()) > 0.02;
        }
        return found;
    }

    /** The sample at another lattice point that lies nearest to the plane of the seed's floor, within a step. */
    private @Nullable Sample onFloorOf(Sample seed, int i, int j) {
        double expected = seed.floor.heightAt(pointAt(i, j));
        double least = STEP_HEIGHT;
        Sample found = null;
        for (Sample sample : at(i, j)) {
            if (Math.abs(sample.floor.height() - expected) <= least) {
                least = Math.abs(sample.floor.height() - expected);
                found = sample;
            }
        }
        return found;
    }

    private Vec3 pointAt(int i, int j) {
        double step = (column.maxX() - column.minX()) / STEPS;
        return new Vec3(column.minX() + i * step, 0, column.minZ() + j * step);
    }

    private List<Sample> at(int i, int j) {
        return samples.computeIfAbsent(
                i * (STEPS + 1) + j,
                first -> floors.at(pointAt(i, j), column.minY(), column.maxY()).stream()
                        .map(this::sample)
                        .toList());
    }

    private Sample sample(Floor floor) {
        Vec3 middle = floors.positionOver(floor.point()).plus(0, middleHeight, 0);
        double added = 0;
        int unlitBy = 0;
        for (Lamp lamp : lamps) {
            double light = meter.lightFrom(world, lamp, middle, castsShadow);
            added += light;
            if (light == 0 && lamp.position().distance(middle) < lamp.range()) {
                unlitBy = 31 * unlitBy + lamp.entity() + 1;
            }
        }
        return new Sample(floor, added, unlitBy);
    }
}
