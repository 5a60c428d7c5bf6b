package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.CellRect;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import dev.sightline.overlay.CellOverlay;
import dev.sightline.ui.settings.Palette;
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
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/**
 * Draws a cell overlay on the navigation grid. A horizontal floor of many cells is one textured quad. Every other
 * floor, as on ramps and stairs, is a small quad in a shared mesh, and takes its colour from one pixel of a lookup
 * texture. Recolouring therefore never rebuilds that mesh. Where there are too many such floors, as on terrain, they
 * are drawn as a {@link DrapedCells}.
 */
final class CellOverlayLayer {
    private static final double DEPTH_SCALE = 0.9988;
    /** Draped cells only approximate the ground, and need a larger bias to stay above it. */
    private static final double DRAPED_DEPTH_SCALE = 0.9968;

    private static final int MIN_CELLS_PER_PLANE = 400;
    private static final int MAX_PLANES = 4;
    private static final int MAX_TILES = 20_000;
    private static final int COLOUR_TEXTURE_WIDTH = 1024;
    /** The textured part of a large grid moves in steps of this many cells, so that it is seldom painted again. */
    private static final int WINDOW_STEP = 32;

    final Group group = new Group();
    /** It lies in front of the fills, so it must be drawn after them. */
    final Group drapedGroup = new Group();

    private final Affine viewTransform = new Affine();
    private final Affine drapedBias = new Affine();
    private @Nullable CellOverlay overlay;
    private @Nullable Palette palette;
    private double cut;
    private List<Long> planeHeights = List.of();
    private int[] tileNodes = new int[0];
    private @Nullable DrapedCells draped;
    private final MeshView tiles = unculled(new MeshView());
    private CellRect window = new CellRect(0, 0, 0, 0);

    CellOverlayLayer() {
        group.getTransforms().add(viewTransform);
        drapedGroup.getTransforms().addAll(drapedBias, viewTransform);
    }

    void show(Optional<CellOverlay> next, OrbitCamera camera, double cutHeight, Palette colours) {
        viewTransform.setToTransform(camera.viewTransform());
        double depthScale = camera.depthScale(DEPTH_SCALE);
        viewTransform.prependScale(depthScale, depthScale, depthScale);
        double further = camera.depthScale(DRAPED_DEPTH_SCALE) / depthScale;
        drapedBias.setToTransform(new Scale(further, further, further));
        CellOverlay before = overlay;
        overlay = next.orElse(null);
        if (overlay == null) {
            draped = null;
            group.getChildren().clear();
            drapedGroup.getChildren().clear();
            return;
        }
        Grid grid = overlay.grid();
        boolean sameFloors = before != null && cut == cutHeight && before.grid().hasSameFloorsAs(grid);
        if (!sameFloors) {
            cut = cutHeight;
            buildGeometry(grid);
        }
        if (draped != null) {
            draped.setCamera(camera);
        }
        CellRect visible = planeHeights.size() == 1
                ? windowFor(grid.rules(), camera, planeHeights.get(0) / 1000.0)
                : grid.rules().allCells();
        if (before == null
                || !sameFloors
                || !visible.equals(window)
                || !colours.equals(palette)
                || !(before.equals(overlay) || before.hasSameContentAs(overlay))) {
            window = visible;
            palette = colours;
            paint(overlay, new CellTexture(colours));
        }
    }

    private static long heightMillimetres(Grid grid, int node) {
        return Math.round(grid.height(node) * 1000);
    }

    private void buildGeometry(Grid grid) {
        draped = null;
        drapedGroup.getChildren().clear();
        if (grid.rules().isFlat()) {
            planeHeights = List.of(heightMillimetres(grid, 0));
            tileNodes = new int[0];
            return;
        }
        int[] floors = IntStream.range(0, grid.nodeCount())
                .filter(node -> grid.hasFloor(node) && grid.height(node) <= cut)
                .toArray();
        planeHeights = Arrays.stream(floors)
                .boxed()
                .collect(Collectors.groupingBy(node -> heightMillimetres(grid, node), Collectors.counting()))
                .entrySet()
                .stream()
                .filter(level -> level.getValue() >= MIN_CELLS_PER_PLANE)
                .sorted(Map.Entry.<Long, Long>comparingByValue().reversed())
                .limit(MAX_PLANES)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
        tileNodes = Arrays.stream(floors)
                .filter(node -> !planeHeights.contains(heightMillimetres(grid, node)))
                .toArray();
        if (tileNodes.length > MAX_TILES) {
            draped = new DrapedCells(grid, floors);
            planeHeights = List.of();
            tileNodes = new int[0];
            return;
        }
        MeshBuilder builder = new MeshBuilder(grid.rules().origin());
        float[] texture = new float[8 * tileNodes.length];
        double half = grid.rules().cellSize() * 0.47;
        int rows = tileNodes.length / COLOUR_TEXTURE_WIDTH + 1;
        for (int index = 0; index < tileNodes.length; index++) {
            Vec3 center = grid.center(tileNodes[index]);
            Vec3 slope = grid.slope(tileNodes[index]);
            builder.addPolygon(square(-half, -half, half, half).stream()
                    .map(corner -> center.plus(corner.withY(0.03 + slope.dot(corner))))
                    .toList());
            int row = index / COLOUR_TEXTURE_WIDTH;
            for (int corner = 0; corner < 4; corner++) {
                texture[8 * index + 2 * corner] = (index % COLOUR_TEXTURE_WIDTH + 0.5f) / COLOUR_TEXTURE_WIDTH;
                texture[8 * index + 2 * corner + 1] = (row + 0.5f) / rows;
            }
        }
        MeshView built = builder.buildView(texture);
        tiles.setMesh(built.getMesh());
        tiles.getTransforms().setAll(built.getTransforms());
    }

    static List<Vec3> square(double lowX, double lowZ, double highX, double highZ) {
        return List.of(
                new Vec3(lowX, 0, lowZ), new Vec3(lowX, 0, highZ), new Vec3(highX, 0, highZ), new Vec3(highX, 0, lowZ));
    }

    /** The cells to texture. On a large grid these are only the ones in view, which gives each more pixels. */
    private static CellRect windowFor(GridRules rules, OrbitCamera camera, double height) {
        if (Math.max(rules.width(), rules.depth()) <= 2 * WINDOW_STEP) {
            return rules.allCells();
        }
        CellRect seen = camera.visibleBoundsAt(height).map(rules::cellsUnder).orElse(rules.allCells());
        return new CellRect(
                        seen.lowI() / WINDOW_STEP * WINDOW_STEP,
                        seen.lowJ() / WINDOW_STEP * WINDOW_STEP,
                        (seen.highI() / WINDOW_STEP + 1) * WINDOW_STEP,
                        (seen.highJ() / WINDOW_STEP + 1) * WINDOW_STEP)
                .intersection(rules.allCells());
    }

    private void paint(CellOverlay cellOverlay, CellTexture texture) {
        Grid grid = cellOverlay.grid();
        List<MeshView> views = new ArrayList<>();
        for (long plane : window.isEmpty() ? List.<Long>of() : planeHeights) {
            Aabb extent = grid.rules().boundsOf(window);
            MeshBuilder builder = new MeshBuilder(extent.center().withY(plane / 1000.0));
            builder.addPolygon(new Vec3(0, plane / 1000.0, 0)
                    .addToEach(square(extent.minX(), extent.minZ(), extent.maxX(), extent.maxZ())));
            MeshView square = unculled(builder.buildView(new float[] {0, 0, 0, 1, 1, 1, 1, 0}));
            square.setMaterial(textured(texture.planeTexture(cellOverlay, window, cell -> floorOn(grid, cell, plane))));
            views.add(square);
        }
        if (tileNodes.length > 0) {
            tiles.setMaterial(textured(texture.nodeColours(cellOverlay, tileNodes, COLOUR_TEXTURE_WIDTH)));
            views.add(tiles);
        }
        if (draped != null) {
            drapedGroup
                    .getChildren()
                    .setAll(draped.painted(floorOf -> textured(
                            texture.planeTexture(cellOverlay, grid.rules().allCells(), floorOf))));
        }
        group.getChildren().setAll(views);
    }

    private static int floorOn(Grid grid, int cell, long plane) {
        for (int node = cell;
                node < grid.nodeCount() && grid.hasFloor(node);
                node += grid.rules().width() * grid.rules().depth()) {
            if (heightMillimetres(grid, node) == plane) {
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
