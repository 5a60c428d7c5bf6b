package dev.sightline.analysis.noisearea;

import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.FloorProbe;
import dev.sightline.hearing.HearingScanner;
import dev.sightline.hearing.Listener;
import dev.sightline.hearing.Noise;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Traces a {@link NoiseArea} by marching squares. It asks the scanner that gives the verdicts about an ear over each
 * corner of a square lattice, and finds the boundary on a side whose ends disagree by bisection.
 */
final class NoiseAreaTracer {
    private static final int CELLS = 28;
    private static final int BISECTIONS = 4;
    /** A floor is looked for from this many metres above the storey, and counts if it is no further below. */
    private static final double STOREY_MARGIN = 1.2;
    /** The steepest ground that the area follows, as a gradient. A cell that is steeper has an edge in it. */
    private static final double MAX_GRADIENT = 0.7;

    /** The floor at a lattice point, and whether an ear over it hears the noise. */
    private record Sample(Vec3 floor, boolean heard) {}

    private record Side(Sample heard, Sample unheard) {}

    private final HearingScanner scanner;
    private final World world;
    private final int tick;
    private final NoiseAreaCache.Query query;
    private final Listener listener;
    private final FloorProbe floors = new FloorProbe();
    private final Vec3 center;
    private final double spacing;
    private final Map<Side, Vec3> crossings = new HashMap<>();
    private final List<List<Vec3>> patches = new ArrayList<>();
    private final List<List<Vec3>> outline = new ArrayList<>();

    NoiseAreaTracer(HearingScanner scanner, World world, int tick, NoiseAreaCache.Query query) {
        this.scanner = scanner;
        this.world = world;
        this.tick = tick;
        this.query = query;
        listener = query.listener().ignoringCharacters();
        center = query.noise().position().withY(query.storey());
        // The lattice is a little wider than the radius, so that the outline closes.
        spacing = 2.04 * query.noise().radius() * query.listener().sensitivity() / CELLS;
    }

    NoiseArea trace() {
        Sample[][] samples = new Sample[CELLS + 1][CELLS + 1];
        for (int i = 0; i <= CELLS; i++) {
            for (int j = 0; j <= CELLS; j++) {
                samples[i][j] = sampleAt(center.plus((i - CELLS / 2.0) * spacing, 0, (j - CELLS / 2.0) * spacing));
            }
        }
        for (int i = 0; i < CELLS; i++) {
            for (int j = 0; j < CELLS; j++) {
                addCell(List.of(samples[i][j], samples[i][j + 1], samples[i + 1][j + 1], samples[i + 1][j]));
            }
        }
        return new NoiseArea(center, List.copyOf(patches), List.copyOf(outline));
    }

    private Sample sampleAt(Vec3 point) {
        Noise noise = query.noise();
        Vec3 floor = floorAt(point.withY(center.y()));
        return new Sample(
                floor,
                scanner.judge(world, tick, listener, floor.plus(0, query.earHeight(), 0), noise)
                        .heard());
    }

    /** Ground that has risen above the storey is found from higher up. Where there is no floor, the storey is level. */
    private Vec3 floorAt(Vec3 point) {
        double rise = STOREY_MARGIN + MAX_GRADIENT * point.distance(center);
        int source = query.noise().source();
        Optional<Vec3> below = floors.under(world, point.plus(0, STOREY_MARGIN, 0), source);
        return below.or(() ->
                        floors.under(world, point.plus(0, rise, 0), source).filter(hill -> hill.y() < point.y() + rise))
                .filter(floor -> floor.y() >= point.y() - rise)
                .orElse(point);
    }

    private void addCell(List<Sample> corners) {
        List<Vec3> patch = new ArrayList<>();
        List<Vec3> boundary = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            Sample from = corners.get(i);
            Sample to = corners.get((i + 1) % 4);
            if (from.heard()) {
                patch.add(from.floor());
            }
            if (from.heard() != to.heard()) {
                Vec3 crossing =
                        crossings.computeIfAbsent(from.heard() ? new Side(from, to) : new Side(to, from), this::bisect);
                patch.add(crossing);
                boundary.add(crossing);
            }
        }
        if (patch.stream().distinct().count() >= 3) {
            patches.add(levelled(patch));
        }
        // The crossings leave and enter the area in turn, and a segment joins the two on either side of an unheard
        // part.
        for (int i = corners.get(0).heard() ? 0 : 1; i < boundary.size(); i += 2) {
            outline.add(levelled(List.of(boundary.get(i), boundary.get((i + 1) % boundary.size()))));
        }
    }

    private Vec3 bisect(Side side) {
        Sample heard = side.heard();
        Sample unheard = side.unheard();
        for (int i = 0; i < BISECTIONS; i++) {
            Sample middle = sampleAt(heard.floor().lerp(unheard.floor(), 0.5));
            heard = middle.heard() ? middle : heard;
            unheard = middle.heard() ? unheard : middle;
        }
        return heard.floor().lerp(unheard.floor(), 0.5).withY(heard.floor().y());
    }

    /** Points on both sides of a crate's or a ledge's edge are all put on the lower floor. */
    private List<Vec3> levelled(List<Vec3> points) {
        DoubleSummaryStatistics heights = points.stream().mapToDouble(Vec3::y).summaryStatistics();
        return heights.getMax() - heights.getMin() <= MAX_GRADIENT * spacing
                ? points
                : points.stream().map(point -> point.withY(heights.getMin())).toList();
    }
}
