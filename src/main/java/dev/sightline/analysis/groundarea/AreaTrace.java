package dev.sightline.analysis.groundarea;

import dev.sightline.analysis.groundarea.GroundArea.Border;
import dev.sightline.analysis.groundarea.GroundArea.Patch;
import dev.sightline.analysis.groundarea.GroundArea.Quality;
import dev.sightline.analysis.groundarea.MarchingSquares.Cell;
import dev.sightline.analysis.groundarea.MarchingSquares.Piece;
import dev.sightline.geometry.Vec3;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A ground area that is traced cell by cell, on all cores. A draft keeps what it found in each cell, so that the next step of a
 * drag need only trace the cells that it can have changed. Immutable.
 */
final class AreaTrace {
    static final AreaTrace NONE = new AreaTrace(GroundArea.NONE, null, new Cell[0]);

    /** Two tasks both sample the spoke between them, so a task should not be too narrow. */
    private static final int WEDGES_PER_TASK = 8;

    /** A cell of an earlier trace that still holds, or null. */
    private interface KeptCells {
        @Nullable
        Cell find(int index, Vec3 middle, double radius);
    }

    private record Sector(List<Patch> patches, List<Border> borders) {}

    private final GroundArea area;
    /** It is null unless the cells are kept. */
    private final @Nullable PolarLattice lattice;
    /** By wedge, and then by ring. A cell is null if it is out of reach. */
    private final @Nullable Cell[] cells;

    private AreaTrace(GroundArea area, @Nullable PolarLattice lattice, @Nullable Cell[] cells) {
        this.area = area;
        this.lattice = lattice;
        this.cells = cells;
    }

    static AreaTrace of(AreaReach reach, Quality quality, Progress progress) {
        return trace(AreaLayout.of(reach, quality), quality, (index, middle, radius) -> null, progress);
    }

    /** The area after a change. The quality must be this trace's own. */
    AreaTrace after(AreaChange change, AreaReach reach, Quality quality) {
        AreaLayout layout = AreaLayout.of(reach, quality);
        boolean isSameLattice = lattice != null && lattice.hasSamePointsAs(layout.lattice());
        return trace(
                layout,
                quality,
                (index, middle, radius) -> isSameLattice && !change.affects(middle, radius) ? cells[index] : null,
                Progress.NONE);
    }

    GroundArea area() {
        return area;
    }

    private static AreaTrace trace(AreaLayout layout, Quality quality, KeptCells kept, Progress progress) {
        if (!layout.area().view().resolvedSensor().isEnabled()) {
            return NONE;
        }
        PolarLattice lattice = layout.lattice();
        @Nullable Cell[] cells = new Cell[lattice.wedgeCount() * lattice.ringCount()];
        // The wedges within reach are not known beforehand, so the work is divided far more finely than the cores are.
        List<Integer> firstWedges = IntStream.iterate(
                        0, first -> first < lattice.wedgeCount(), first -> first + WEDGES_PER_TASK)
                .boxed()
                .toList();
        List<Sector> sectors = new ParallelLoop<>(
                        () -> new MarchingSquares(new ExposureField(layout, quality), quality))
                .map(
                        firstWedges,
                        progress,
                        (squares, first) -> traceSector(layout, first, squares, kept, cells, progress));
        GroundArea area = new GroundArea(
                sectors.stream().flatMap(sector -> sector.patches().stream()).toList(),
                BorderSimplifier.simplify(
                        sectors.stream()
                                .flatMap(sector -> sector.borders().stream())
                                .toList(),
                        lattice.ringSpacing() / (1 << quality.bisections)));
        return quality.isDraft() ? new AreaTrace(area, lattice, cells) : new AreaTrace(area, null, new Cell[0]);
    }

    /** Traces one task's wedges, and stores their cells. */
    private static Sector traceSector(
            AreaLayout layout,
            int firstWedge,
            MarchingSquares squares,
            KeptCells kept,
            @Nullable Cell[] cells,
            Progress progress) {
        PolarLattice lattice = layout.lattice();
        Sector sector = new Sector(new ArrayList<>(), new ArrayList<>());
        int size = PolarLattice.STEPS;
        squares.forgetSamples();
        for (int wedge = firstWedge; wedge < Math.min(lattice.wedgeCount(), firstWedge + WEDGES_PER_TASK); wedge++) {
            for (int ring = 0; ring < lattice.ringCount(); ring++) {
                Vec3 middle = lattice.point(wedge * size + size / 2, ring * size + size / 2);
                double radius = middle.distance(lattice.point(wedge * size, (ring + 1) * size));
                if (layout.isInReach(middle, radius)) {
                    progress.report((double) wedge / lattice.wedgeCount());
                    int index = wedge * lattice.ringCount() + ring;
                    Cell earlier = kept.find(index, middle, radius);
                    Cell cell = earlier != null ? earlier : squares.trace(wedge * size, ring * size);
                    cells[index] = cell;
                    cell.pieces().forEach(piece -> append(piece, sector.patches()));
                    sector.borders().addAll(cell.borders());
                }
            }
        }
        return sector;
    }

    /** Horizontal cells that follow each other outward are merged, which leaves far less to draw. */
    private static void append(Piece piece, List<Patch> patches) {
        List<Vec3> outer = piece.patch().corners();
        if (piece.isWhole() && !patches.isEmpty()) {
            Patch last = patches.get(patches.size() - 1);
            List<Vec3> inner = last.corners();
            if (last.exposure() == piece.patch().exposure()
                    && inner.size() == 4
                    && inner.get(3).equals(outer.get(0))
                    && inner.get(2).equals(outer.get(1))
                    && isHorizontal(inner)
                    && isHorizontal(outer)) {
                patches.set(
                        patches.size() - 1,
                        new Patch(List.of(inner.get(0), inner.get(1), outer.get(2), outer.get(3)), last.exposure()));
                return;
            }
        }
        patches.add(piece.patch());
    }

    private static boolean isHorizontal(List<Vec3> corners) {
        for (Vec3 corner : corners) {
            if (Math.abs(corner.y() - corners.get(0).y()) >= 1e-4) {
                return false;
            }
        }
        return true;
    }
}
