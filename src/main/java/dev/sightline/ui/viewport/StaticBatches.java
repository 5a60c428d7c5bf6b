package dev.sightline.ui.viewport;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.ui.lod.LodCache;
import dev.sightline.ui.lod.LodTree;
import dev.sightline.ui.settings.Palette.Surface;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.ui.shading.DrawnLevel;
import dev.sightline.ui.shading.Storeys;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A level's static shapes, sorted by how they are drawn.
 *
 * @param tiles the shapes that are drawn as they are, by the square of the level that they lie in
 * @param simplified the groups of meshes that get levels of detail
 */
record StaticBatches(Map<TileKey, List<StaticShape>> tiles, List<List<StaticShape>> simplified) {
    private static final double TILE_SIDE = 40;
    /** A level whose meshes, apart from terrain, have no more triangles than this is drawn as it is. */
    private static final int MAX_EXACT_TRIANGLES = 100_000;
    /** A mesh of more triangles is simplified alone, so that moving its neighbours does not simplify it again. */
    private static final int LARGE_MESH = 20_000;

    private static final int MAX_SIMPLE_TRIANGLES = 30_000;
    private static final int MIN_GROUP_TRIANGLES = 1000;

    record TileKey(long x, long z) {
        static final Comparator<TileKey> ORDER =
                Comparator.comparingLong(TileKey::x).thenComparingLong(TileKey::z);

        static TileKey of(StaticShape shape) {
            Vec3 center = shape.shape().orientedBounds().center();
            return new TileKey(Math.round(center.x() / TILE_SIDE), Math.round(center.z() / TILE_SIDE));
        }
    }

    static StaticBatches of(List<StaticShape> shapes) {
        Map<Boolean, List<StaticShape>> isTerrain = shapes.stream()
                .filter(shape -> triangleCount(shape) > 0)
                .collect(Collectors.partitioningBy(shape -> Terrain.isTerrain(shape.shape())));
        List<List<StaticShape>> simplified = new ArrayList<>();
        requireNonNull(isTerrain.get(true)).forEach(terrain -> simplified.add(List.of(terrain)));
        List<StaticShape> meshes = requireNonNull(isTerrain.get(false));
        if (triangleCount(meshes) > MAX_EXACT_TRIANGLES) {
            Map<Object, List<StaticShape>> groups = new LinkedHashMap<>();
            int simple = simpleMeshLimit(meshes);
            for (StaticShape shape :
                    meshes.stream().filter(mesh -> triangleCount(mesh) > simple).toList()) {
                Object key = triangleCount(shape) > LARGE_MESH
                        ? shape
                        : List.of(TileKey.of(shape), shape.surface(), shape.top());
                groups.computeIfAbsent(key, first -> new ArrayList<>()).add(shape);
            }
            groups.values().stream()
                    .filter(group -> triangleCount(group) >= MIN_GROUP_TRIANGLES)
                    .forEach(simplified::add);
        }
        Set<StaticShape> taken = simplified.stream().flatMap(List::stream).collect(Collectors.toSet());
        return new StaticBatches(
                shapes.stream()
                        .filter(shape -> triangleCount(shape) == 0 || !taken.contains(shape))
                        .collect(Collectors.groupingBy(TileKey::of, LinkedHashMap::new, Collectors.toList())),
                simplified);
    }

    /**
     * The most triangles of a mesh that is drawn as it is in a detailed level. Floors and walls have the fewest, and only
     * what is not simplified gets baked light. All meshes of one size are treated alike, so no floor is shaded in part.
     */
    private static int simpleMeshLimit(List<StaticShape> meshes) {
        return IntStream.of(1024, 256, 64, 16)
                .filter(limit -> meshes.stream()
                                .mapToLong(StaticBatches::triangleCount)
                                .filter(count -> count <= limit)
                                .sum()
                        <= MAX_SIMPLE_TRIANGLES)
                .findFirst()
                .orElse(0);
    }

    private static long triangleCount(List<StaticShape> shapes) {
        return shapes.stream().mapToLong(StaticBatches::triangleCount).sum();
    }

    /** A trigger is drawn as the box around it, so its triangles do not count. */
    private static int triangleCount(StaticShape shape) {
        return shape.shape() instanceof MeshInstance mesh && !shape.trigger()
                ? mesh.mesh().triangleCount()
                : 0;
    }

    /** The level as a bake sees it. A simplified mesh casts shade, but gets none, since its triangles come and go. */
    DrawnLevel drawn(double cut, Openings openings, double unit) {
        List<Shape> receivers = tiles.values().stream()
                .flatMap(List::stream)
                .filter(StaticShape::isOpaque)
                .map(StaticShape::shape)
                .toList();
        List<Shape> occluders = Stream.concat(
                        receivers.stream(),
                        simplified.stream().flatMap(List::stream).map(StaticShape::shape))
                .toList();
        return new DrawnLevel(occluders, receivers, cut, openings.boxes(), unit);
    }

    /** Simplifies whatever the cache lacks, which may take seconds. */
    List<LodMeshView.Batch> lodBatches(LodCache cache, Level level, double cut, Openings openings, Storeys storeys) {
        return simplified.stream()
                .map(group -> {
                    List<MeshInstance> meshes = group.stream()
                            .map(shape -> (MeshInstance) shape.shape())
                            .toList();
                    LodTree tree = cache.treeOf(meshes, mesh -> Terrain.drawnAs(mesh, level));
                    StaticShape first = group.get(0);
                    return Terrain.staysWhole(meshes.get(0), level, cut)
                            ? new LodMeshView.Batch(
                                    tree,
                                    new LodMeshView.Look(Surface.TERRAIN, Surface.TERRAIN, Storeys.FLAT),
                                    ViewSettings.NO_CUT,
                                    Openings.NONE,
                                    Optional.of(meshes.get(0)))
                            : new LodMeshView.Batch(
                                    tree,
                                    new LodMeshView.Look(first.surface(), first.top(), storeys),
                                    cut,
                                    openings,
                                    Optional.empty());
                })
                .toList();
    }
}
