package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.CellRect;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import org.jspecify.annotations.Nullable;

/**
 * The meshes that carry a large cell overlay over uneven ground. Each storey of the grid gets one texture, on a
 * quadtree of sloping quads. A block of cells is one quad if a plane fits its floors to within a pixel or two, as seen
 * from the camera's distance. Orbiting changes no quad.
 */
final class DrapedCells {
    private static final double TOLERANCE_PIXELS = 2;
    private static final int MAX_BLOCK = 32;
    /** The ground bulges between the centres of cells, by more the larger they are. */
    private static final double LIFT_PER_CELL = 0.06;
    /** Floors whose heights at a corner differ by more metres than this are not joined there. */
    private static final double MAX_STEP = 0.5;

    private final Grid grid;
    private final int cellCount;
    private final BitSet floors = new BitSet();
    private final List<MeshView> storeys = new ArrayList<>();
    private @Nullable OrbitCamera builtFor;

    /** The nodes are those of the floors to draw. */
    DrapedCells(Grid grid, int[] nodes) {
        this.grid = grid;
        cellCount = grid.rules().width() * grid.rules().depth();
        Arrays.stream(nodes).forEach(floors::set);
        while (storeys.size() * cellCount < floors.length()) {
            MeshView view = new MeshView();
            view.setCullFace(CullFace.NONE);
            storeys.add(view);
        }
    }

    /** The views, each with the material that is made for its function from a cell to the node that it shows. */
    List<MeshView> painted(Function<IntUnaryOperator, PhongMaterial> materialOf) {
        for (int storey = 0; storey < storeys.size(); storey++) {
            int first = storey * cellCount;
            storeys.get(storey)
                    .setMaterial(materialOf.apply(cell -> floors.get(first + cell) ? first + cell : Grid.NONE));
        }
        return storeys;
    }

    void setCamera(OrbitCamera camera) {
        if (builtFor != null
                && builtFor.pivot().distance(camera.pivot()) < camera.distance()
                && Math.abs(Math.log(builtFor.distance() / camera.distance())) < 0.5) {
            return;
        }
        builtFor = camera;
        GridRules rules = grid.rules();
        for (int storey = 0; storey < storeys.size(); storey++) {
            List<List<Vec3>> quads = quadsOf(storey, camera);
            MeshBuilder builder = new MeshBuilder(rules.origin());
            float[] texture = new float[8 * quads.size()];
            int at = 0;
            for (List<Vec3> quad : quads) {
                builder.addPolygon(quad, Collections.nCopies(4, Vec3.UP));
                for (Vec3 corner : quad) {
                    texture[at++] = (float) ((corner.x() - rules.origin().x()) / rules.cellSize() / rules.width());
                    texture[at++] = (float) ((corner.z() - rules.origin().z()) / rules.cellSize() / rules.depth());
                }
            }
            MeshView built = builder.buildView(texture);
            storeys.get(storey).setMesh(built.getMesh());
            storeys.get(storey).getTransforms().setAll(built.getTransforms());
        }
    }

    List<List<Vec3>> quadsOf(int storey, OrbitCamera camera) {
        List<List<Vec3>> quads = new ArrayList<>();
        for (int i = 0; i < grid.rules().width(); i += MAX_BLOCK) {
            for (int j = 0; j < grid.rules().depth(); j += MAX_BLOCK) {
                addBlock(storey * cellCount, i, j, MAX_BLOCK, camera, quads);
            }
        }
        return quads;
    }

    private void addBlock(int firstNode, int lowI, int lowJ, int side, OrbitCamera camera, List<List<Vec3>> quads) {
        CellRect cells = new CellRect(lowI, lowJ, lowI + side, lowJ + side)
                .intersection(grid.rules().allCells());
        List<Vec3> centres = new ArrayList<>();
        cells.forEach((i, j) -> {
            if (floors.get(firstNode + grid.cell(i, j))) {
                centres.add(grid.center(firstNode + grid.cell(i, j)));
            }
        });
        if (centres.isEmpty()) {
            return;
        }
        Vec3 mean = centres.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / centres.size());
        Vec3 slope = side == 1
                ? grid.slope(firstNode + grid.cell(lowI, lowJ))
                : new Vec3(slopeAlong(0, centres, mean), 0, slopeAlong(2, centres, mean));
        DoubleSummaryStatistics offsets = centres.stream()
                .mapToDouble(centre -> centre.y() - mean.y() - slope.dot(centre.minus(mean)))
                .summaryStatistics();
        double metresPerPixel =
                camera.metresPerPixel(camera.pivot()) * (1 + mean.distance(camera.pivot()) / camera.distance());
        if (side > 1 && offsets.getMax() - offsets.getMin() > TOLERANCE_PIXELS * metresPerPixel) {
            for (int quarter = 0; quarter < 4; quarter++) {
                addBlock(
                        firstNode,
                        lowI + quarter % 2 * side / 2,
                        lowJ + quarter / 2 * side / 2,
                        side / 2,
                        camera,
                        quads);
            }
            return;
        }
        Aabb extent = grid.rules().boundsOf(cells);
        quads.add(CellOverlayLayer.square(extent.minX(), extent.minZ(), extent.maxX(), extent.maxZ()).stream()
                .map(corner -> corner.withY(LIFT_PER_CELL * grid.rules().cellSize()
                        + cornerHeight(
                                firstNode,
                                corner.withY(mean.y() + slope.dot(corner.minus(mean))),
                                MAX_STEP + TOLERANCE_PIXELS * metresPerPixel)))
                .toList());
    }

    /** The mean height of the floors that meet at a corner, so that neighbouring quads meet there too. */
    private double cornerHeight(int firstNode, Vec3 corner, double maxStep) {
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        Aabb around = Aabb.around(corner, Vec3.ONE.times(grid.rules().cellSize() / 4));
        grid.rules().cellsUnder(around).intersection(grid.rules().allCells()).forEach((i, j) -> {
            int node = firstNode + grid.cell(i, j);
            if (floors.get(node)) {
                double height = grid.height(node) + grid.slope(node).dot(corner.minus(grid.center(node)));
                if (Math.abs(height - corner.y()) <= maxStep) {
                    heights.accept(height);
                }
            }
        });
        return heights.getCount() == 0 ? corner.y() : heights.getAverage();
    }

    /** The least-squares slope of the heights along one axis. */
    private static double slopeAlong(int axis, List<Vec3> points, Vec3 mean) {
        double covariance = 0;
        double variance = 0;
        for (Vec3 point : points) {
            double offset = point.get(axis) - mean.get(axis);
            covariance += offset * (point.y() - mean.y());
            variance += offset * offset;
        }
        return variance < 1e-9 ? 0 : covariance / variance;
    }
}
