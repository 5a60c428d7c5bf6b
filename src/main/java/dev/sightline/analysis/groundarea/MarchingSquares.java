package dev.sightline.analysis.groundarea;

import dev.sightline.analysis.groundarea.ExposureField.Sample;
import dev.sightline.analysis.groundarea.GroundArea.Border;
import dev.sightline.analysis.groundarea.GroundArea.Exposure;
import dev.sightline.analysis.groundarea.GroundArea.Patch;
import dev.sightline.analysis.groundarea.GroundArea.Quality;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Traces a {@link GroundArea} by adaptive marching squares over an {@link ExposureField}.
 *
 * <p>Each lattice cell is processed once for each floor that passes through it. A cell whose four corners agree becomes
 * one patch. Any other is split into four, as often as the quality allows, and is then cut along two contours: seen
 * standing, and seen even when crouching. A contour's crossing of a cell's side is found by bisection between two
 * samples that disagree. It is put on the less exposed of the final two, so the area errs toward danger.
 */
final class MarchingSquares {
    private static final double STEP_HEIGHT = 0.35;
    private static final List<Exposure> CONTOUR_LEVELS = List.of(Exposure.STANDING_ONLY, Exposure.EVEN_CROUCHING);

    /** What one cell of the lattice adds to the area. */
    record Cell(List<Piece> pieces, List<Border> borders) {}

    /** @param isWhole whether the patch fills its cell, or its part of a divided cell */
    record Piece(Patch patch, boolean isWhole) {}

    /** A lattice point on one floor. Where that floor ends, {@code sample} is null. */
    private record Probe(
            int angular, int radial, Vec3 point, @Nullable Sample sample) {
        Exposure exposure() {
            return sample == null ? Exposure.HIDDEN : sample.exposure();
        }

        boolean reaches(Exposure level) {
            return exposure().compareTo(level) >= 0;
        }
    }

    private final ExposureField field;
    private final PolarLattice lattice;
    private final Quality quality;
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Border> borders = new ArrayList<>();

    MarchingSquares(ExposureField field, Quality quality) {
        this.field = field;
        this.quality = quality;
        lattice = field.layout().lattice();
    }

    /** Keeps the field's table small, once the tracing has moved on to other wedges. */
    void forgetSamples() {
        field.forgetSamples();
    }

    /** Traces the cell that begins at a lattice point. */
    Cell trace(int angular, int radial) {
        pieces.clear();
        borders.clear();
        traceCell(angular, radial, PolarLattice.STEPS);
        return new Cell(List.copyOf(pieces), List.copyOf(borders));
    }

    private void traceCell(int angular, int radial, int size) {
        int[] angulars = {angular, angular + size, angular + size, angular};
        int[] radials = {radial, radial, radial + size, radial + size};
        List<List<Probe>> layers = new ArrayList<>(1);
        List<Sample> seeds = new ArrayList<>(1);
        for (int corner = 0; corner < 4; corner++) {
            for (Sample seed : field.at(angulars[corner], radials[corner])) {
                if (seed.exposure() != Exposure.HIDDEN && !isInAnyLayer(layers, corner, seed)) {
                    seeds.add(seed);
                    layers.add(List.of(
                            probe(angulars[0], radials[0], seed),
                            probe(angulars[1], radials[1], seed),
                            probe(angulars[2], radials[2], seed),
                            probe(angulars[3], radials[3], seed)));
                }
            }
        }
        if (size > PolarLattice.STEPS >> quality.subdivisions
                && !layers.stream().allMatch(MarchingSquares::isUniform)) {
            for (int quarter = 0; quarter < 4; quarter++) {
                traceCell(angular + quarter / 2 * size / 2, radial + quarter % 2 * size / 2, size / 2);
            }
            return;
        }
        for (int i = 0; i < layers.size(); i++) {
            if (isUniform(layers.get(i))) {
                addUniformCell(layers.get(i));
            } else {
                addMixedCell(layers.get(i), seeds.get(i));
            }
        }
    }

    private static boolean isInAnyLayer(List<List<Probe>> layers, int corner, Sample sample) {
        for (List<Probe> layer : layers) {
            if (sample.equals(layer.get(corner).sample())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isUniform(List<Probe> corners) {
        Exposure first = corners.get(0).exposure();
        return corners.get(1).exposure() == first
                && corners.get(2).exposure() == first
                && corners.get(3).exposure() == first;
    }

    /**
     * Samples the seed's floor at another lattice point. It takes the floor nearest to the seed's plane, provided that
     * it lies within a step, or a stair's rise, of that plane.
     */
    private Probe probe(int angular, int radial, Sample seed) {
        Vec3 point = lattice.point(angular, radial);
        double expected = seed.floor().heightAt(point);
        double maxGap =
                STEP_HEIGHT + Math.min(0.45, 0.7 * point.distanceXZ(seed.floor().point()));
        Sample found = null;
        for (Sample sample : field.at(angular, radial)) {
            double gap = Math.abs(sample.floor().point().y() - expected);
            if (gap <= maxGap) {
                maxGap = gap;
                found = sample;
            }
        }
        return new Probe(
                angular,
                radial,
                found == null ? point.withY(expected) : found.floor().point(),
                found);
    }

    private void addUniformCell(List<Probe> cell) {
        List<Vec3> corners = List.of(
                cell.get(0).point(),
                cell.get(1).point(),
                cell.get(2).point(),
                cell.get(3).point());
        pieces.add(new Piece(new Patch(corners, cell.get(0).exposure()), true));
    }

    private void addMixedCell(List<Probe> cell, Sample seed) {
        List<Vec3> standing = new ArrayList<>();
        List<Vec3> crouching = new ArrayList<>();
        List<Probe> crossings = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            Probe from = cell.get(corner);
            Probe to = cell.get((corner + 1) % 4);
            if (from.exposure() != Exposure.HIDDEN) {
                (from.exposure() == Exposure.STANDING_ONLY ? standing : crouching).add(from.point());
            }
            for (int i = 0; i < CONTOUR_LEVELS.size(); i++) {
                Exposure level = CONTOUR_LEVELS.get(from.reaches(to.exposure()) ? CONTOUR_LEVELS.size() - 1 - i : i);
                if (from.reaches(level) != to.reaches(level)) {
                    Probe crossing = from.reaches(level)
                            ? findCrossing(from, to, level, seed)
                            : findCrossing(to, from, level, seed);
                    standing.add(crossing.point());
                    if (level == Exposure.EVEN_CROUCHING) {
                        crouching.add(crossing.point());
                    } else {
                        crossings.add(crossing);
                    }
                }
            }
        }
        addPatch(standing, Exposure.STANDING_ONLY);
        addPatch(crouching, Exposure.EVEN_CROUCHING);
        // Crossings alternately leave and enter the area. A border joins the two on either side of each hidden part.
        for (int i = cell.get(0).exposure() == Exposure.HIDDEN ? 1 : 0; i < crossings.size(); i += 2) {
            Probe from = crossings.get(i);
            Probe to = crossings.get((i + 1) % crossings.size());
            if (from.sample() != null || to.sample() != null) {
                borders.add(new Border(from.point(), to.point()));
            }
        }
    }

    private Probe findCrossing(Probe inside, Probe outside, Exposure level, Sample seed) {
        Probe in = inside;
        Probe out = outside;
        while (Math.abs(in.angular() - out.angular()) + Math.abs(in.radial() - out.radial())
                > PolarLattice.STEPS >> quality.bisections) {
            Probe middle = probe((in.angular() + out.angular()) / 2, (in.radial() + out.radial()) / 2, seed);
            if (middle.reaches(level)) {
                in = middle;
            } else {
                out = middle;
            }
        }
        return out;
    }

    private void addPatch(List<Vec3> corners, Exposure exposure) {
        List<Vec3> distinct = new ArrayList<>(corners.size());
        for (Vec3 corner : corners) {
            if (!distinct.contains(corner)) {
                distinct.add(corner);
            }
        }
        if (distinct.size() >= 3) {
            pieces.add(new Piece(new Patch(List.copyOf(distinct), exposure), false));
        }
    }
}
