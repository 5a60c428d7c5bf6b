package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.CellRect;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import dev.sightline.overlay.Sheet;
import dev.sightline.ui.model.Palette;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.image.Image;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/**
 * Draws a cell overlay on the navigation grid. A horizontal floor of many cells is one textured quad. Every other
 * floor, as on ramps and stairs, is a small quad in a shared mesh, and takes its colour from one pixel of a lookup
 * texture. Recolouring therefore never rebuilds that mesh.
 */
final class SheetLayer {
    private static final double DEPTH_SHARE = 0.9988;
    private static final int LEAST_CELLS_A_PLANE = 400;
    private static final int MOST_PLANES = 4;
    private static final int SWATCH_ROW = 1024;
    /** The textured part of a large grid moves in steps of this many cells, so that it is seldom painted again. */
    private static final int WINDOW_STEP = 32;

    final Group group = new Group();

    private final Affine view = new Affine();
    private @Nullable Sheet sheet;
    private @Nullable Palette palette;
    private double cut;
    private List<Long> planes = List.of();
    private int[] tileNodes = new int[0];
    private final MeshView tiles = unculled(new MeshView());
    private CellRect window = new CellRect(0, 0, 0, 0);

    SheetLayer() {
        group.getTransforms().add(view);
    }

    void show(Optional<Sheet> wanted, Lens lens, double cutHeight, Palette colours) {
        view.setToTransform(lens.viewTransform());
        double share = lens.depthShare(DEPTH_SHARE);
        view.prependScale(share, share, share);
        Sheet before = sheet;
        sheet = wanted.orElse(null);
        if (sheet == null) {
            group.getChildren().clear();
            return;
        }
        Grid grid = sheet.grid();
        boolean sameFloors = before != null && cut == cutHeight && before.grid().sharesFloorsWith(grid);
        if (!sameFloors) {
            cut = cutHeight;
            layOut(grid);
        }
        CellRect visible = planes.size() == 1
                ? windowFor(grid.rules(), lens, planes.get(0) / 1000.0)
                : grid.rules().all();
        if (before == null
                || !sameFloors
                || !visible.equals(window)
                || !colours.equals(palette)
                || !(before.equals(sheet) || before.looksLike(sheet))) {
            window = visible;
            palette = colours;
            paint(sheet, new CellTexture(colours));
        }
    }

    private static long millimetres(Grid grid, int node) {
        return Math.round(grid.height(node) * 1000);
    }

    private void layOut(Grid grid) {
        if (grid.rules().isFlat()) {
            planes = List.of(millimetres(grid, 0));
            tileNodes = new int[0];
            return;
        }
        int[] floors = IntStream.range(0, grid.nodeCount())
                .filter(node -> grid.hasFloor(node) && grid.height(node) <= cut)
                .toArray();
        planes = Arrays.stream(floors)
                .boxed()
                .collect(Collectors.groupingBy(node -> millimetres(grid, node), Collectors.counting()))
                .entrySet()
                .stream()
                .filter(level -> level.getValue() >= LEAST_CELLS_A_PLANE)
                .sorted(Map.Entry.<Long, Long>comparingByValue().reversed())
                .limit(MOST_PLANES)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
        tileNodes = Arrays.stream(floors)
                .filter(node -> !planes.contains(millimetres(grid, node)))
                .toArray();
        MeshBuilder builder = new MeshBuilder(grid.rules().origin());
        float[] texture = new float[8 * tileNodes.length];
        double half = grid.rules().cellSize() * 0.47;
        int rows = tileNodes.length / SWATCH_ROW + 1;
        for (int index = 0; index < tileNodes.length; index++) {
            Vec3 center = grid.center(tileNodes[index]);
            Vec3 slope = grid.slope(tileNodes[index]);
            builder.polygon(square(-half, -half, half, half).stream()
                    .map(corner -> center.plus(corner.withY(0.03 + slope.dot(corner))))
                    .toList());
            int row = index / SWATCH_ROW;
            for (int corner = 0; corner < 4; corner++) {
                texture[8 * index + 2 * corner] = (index % SWATCH_ROW + 0.5f) / SWATCH_ROW;
                texture[8 * index + 2 * corner + 1] = (row + 0.5f) / rows;
            }
        }
        MeshView built = builder.view(texture);
        tiles.setMesh(built.getMesh());
        tiles.getTransforms().setAll(built.getTransforms());
    }

    private static List<Vec3> square(double lowX, double lowZ, double highX, double highZ) {
        return List.of(
                new Vec3(lowX, 0, lowZ), new Vec3(lowX, 0, highZ), new Vec3(highX, 0, highZ), new Vec3(highX, 0, lowZ));
    }

    /** The cells to texture. On a large grid these are only the ones in view, which gives each more pixels. */
    private static CellRect windowFor(GridRules rules, Lens lens, double height) {
        if (Math.max(rules.width(), rules.depth()) <= 2 * WINDOW_STEP) {
            return rules.all();
        }
        CellRect seen = lens.viewOf(height).map(rules::cellsUnder).orElse(rules.all());
        return new CellRect(
                        seen.lowI() / WINDOW_STEP * WINDOW_STEP,
                        seen.lowJ() / WINDOW_STEP * WINDOW_STEP,
                        (seen.highI() / WINDOW_STEP + 1) * WINDOW_STEP,
                        (seen.highJ() / WINDOW_STEP + 1) * WINDOW_STEP)
                .within(rules.all());
    }

    private void paint(Sheet shades, CellTexture texture) {
        Grid grid = shades.grid();
        List<MeshView> views = new ArrayList<>();
        for (long plane : window.isEmpty() ? List.<Long>of() : planes) {
            Aabb extent = grid.rules().boundsOf(window);
            MeshBuilder builder = new MeshBuilder(extent.center().withY(plane / 1000.0));
            builder.polygon(new Vec3(0, plane / 1000.0, 0)
                    .added(square(extent.minX(), extent.minZ(), extent.maxX(), extent.maxZ())));
            MeshView square = unculled(builder.view(new float[] {0, 0, 0, 1, 1, 1, 1, 0}));
            square.setMaterial(textured(texture.plan(shades, window, cell -> floorOn(grid, cell, plane))));
            views.add(square);
        }
        if (tileNodes.length > 0) {
            tiles.setMaterial(textured(texture.swatches(shades, tileNodes, SWATCH_ROW)));
            views.add(tiles);
        }
        group.getChildren().setAll(views);
    }

    private static int floorOn(Grid grid, int cell, long plane) {
        for (int node = cell;
                node < grid.nodeCount() && grid.hasFloor(node);
                node += grid.rules().width() * grid.rules().depth()) {
            if (millimetres(grid, node) == plane) {
                return node;
            }
        }
        return Grid.NONE;
    }

    private static PhongMaterial textured(Image image) {
        PhongMaterial material = new PhongMaterial();
        material.setDiffuseMap(image);
        return material;
    }

    private static MeshView unculled(MeshView mesh) {
        mesh.setCullFace(CullFace.NONE);
        return mesh;
    }
}
