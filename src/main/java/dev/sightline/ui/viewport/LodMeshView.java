package dev.sightline.ui.viewport;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.ui.lod.IndexedTriangles;
import dev.sightline.ui.lod.LodSelector;
import dev.sightline.ui.lod.LodTree;
import dev.sightline.ui.settings.Palette.Surface;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.ui.shading.Storeys;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import org.jspecify.annotations.Nullable;

/**
 * Draws terrain and very detailed meshes, each patch at the level of detail that its size on screen calls for. Patches
 * are built in the background, and the old ones stay in view until all the new ones are ready.
 */
final class LodMeshView {
    /** Patches that are no longer drawn are kept for the camera's return, up to this many triangles in all. */
    private static final int MAX_CACHED_TRIANGLES = 200_000;

    /**
     * Meshes that are simplified together.
     *
     * @param terrain the one mesh, if it is drawn as terrain
     */
    record Batch(LodTree tree, Look look, double cut, Openings openings, Optional<MeshInstance> terrain) {}

    /** The surfaces of a batch's steep and level faces, and the storeys that tint them. */
    record Look(Surface surface, Surface top, Storeys storeys) {}

    /** All that a patch's meshes depend on. */
    private record PatchKey(LodTree.Node node, Look look, double cut, Openings openings) {}

    private record Patch(List<StaticMeshes.Part> parts, StaticMeshTile.Outline outline) {}

    final Group group = new Group();

    private final Executor buildExecutor;
    private final Executor uiExecutor;
    private final Runnable onChange;
    /** The least recently drawn come first. */
    private final Map<PatchKey, Patch> patches = new LinkedHashMap<>(16, 0.75f, true);

    private List<Batch> batches = List.of();
    private Map<PatchKey, Patch> shown = Map.of();
    private Map<Surface, PhongMaterial> materials = Map.of();
    private @Nullable ViewCuller culler;
    private boolean building;

    LodMeshView(Executor buildExecutor, Executor uiExecutor, Runnable onChange) {
        this.buildExecutor = buildExecutor;
        this.uiExecutor = uiExecutor;
        this.onChange = onChange;
    }

    boolean isBuilding() {
        return building;
    }

    boolean showsTerrain() {
        return batches.stream().anyMatch(batch -> batch.terrain().isPresent());
    }

    void show(List<Batch> next) {
        batches = next;
        update();
    }

    void setCamera(ViewCuller next) {
        culler = next;
        update();
    }

    void setMaterials(Map<Surface, PhongMaterial> next) {
        materials = next;
        shown.values().forEach(this::paint);
    }

    private void paint(Patch patch) {
        patch.parts().forEach(part -> part.paint(materials));
    }

    Stream<StaticMeshTile.Outline> outlines() {
        return shown.values().stream().map(Patch::outline);
    }

    private void update() {
        ViewCuller view = culler;
        if (view == null) {
            return;
        }
        if (!building) {
            Map<PatchKey, Batch> wanted = select(view);
            if (patches.keySet().containsAll(wanted.keySet())) {
                install(wanted.keySet());
            } else {
                build(wanted);
            }
        }
        shown.forEach((key, patch) -> patch.parts()
                .forEach(
                        part -> part.view().setVisible(view.isVisible(key.node().bounds()))));
    }

    private Map<PatchKey, Batch> select(ViewCuller view) {
        List<List<LodTree.Node>> nodes = LodSelector.select(
                batches.stream().map(Batch::tree).toList(),
                bounds -> view.isVisible(bounds) ? view.pixelsPerMetre(bounds) : 0);
        Map<PatchKey, Batch> wanted = new HashMap<>();
        for (int i = 0; i < batches.size(); i++) {
            Batch batch = batches.get(i);
            for (LodTree.Node node : nodes.get(i)) {
                if (node.bounds().minY() <= batch.cut() && node.triangleCount() > 0) {
                    double cut = batch.cut() >= node.bounds().maxY() ? ViewSettings.NO_CUT : batch.cut();
                    wanted.put(
                            new PatchKey(
                                    node, batch.look(), cut, batch.openings().within(node.bounds())),
                            batch);
                }
            }
        }
        return wanted;
    }

    private void build(Map<PatchKey, Batch> wanted) {
        building = true;
        List<Batch> requested = batches;
        Map<PatchKey, Patch> built = new HashMap<>(patches);
        built.keySet().retainAll(wanted.keySet());
        buildExecutor.execute(() -> {
            try {
                wanted.forEach((key, batch) -> built.computeIfAbsent(key, missing -> patchOf(key, batch)));
            } finally {
                uiExecutor.execute(() -> finish(built, requested, built.size() == wanted.size()));
            }
        });
    }

    private void finish(Map<PatchKey, Patch> built, List<Batch> requested, boolean succeeded) {
        building = false;
        if (requested.equals(batches)) {
            patches.putAll(built);
            install(built.keySet());
        }
        // After a failure, which has been reported, trying again at once would only fail again.
        if (succeeded) {
            update();
            onChange.run();
        }
    }

    private static Patch patchOf(PatchKey key, Batch batch) {
        IndexedTriangles triangles = key.node().triangles();
        Vec3 origin = batch.tree().origin();
        StaticMeshTile.Outline none = new StaticMeshTile.Outline(key.node().bounds(), List.of());
        if (triangles.triangleCount() == 0) {
            return new Patch(List.of(), none);
        }
        if (batch.terrain().isPresent()) {
            MeshView view = TerrainMesh.build(triangles, origin, batch.terrain().get());
            StaticMeshes.Batch terrain = new StaticMeshes.Batch(Surface.TERRAIN, true, false);
            return new Patch(List.of(new StaticMeshes.Part(view, terrain, Optional.empty())), none);
        }
        Look look = key.look();
        MeshInstance mesh = MeshInstance.of(triangles.toMesh(), Pose.ORIGIN, origin);
        StaticMeshTile tile = StaticMeshTile.ofPatch(
                new StaticShape(mesh, look.surface(), look.top(), null, false),
                key.cut(),
                key.openings(),
                look.storeys());
        return new Patch(tile.parts, tile.outline());
    }

    private void install(Set<PatchKey> keys) {
        if (keys.equals(shown.keySet())) {
            return;
        }
        shown = keys.stream().collect(Collectors.toMap(key -> key, key -> requireNonNull(patches.get(key))));
        shown.values().forEach(this::paint);
        group.getChildren()
                .setAll(shown.values().stream()
                        .flatMap(patch -> patch.parts().stream().map(StaticMeshes.Part::view))
                        .toList());
        // A node holds its whole tree in memory.
        Set<LodTree> trees = batches.stream().map(Batch::tree).collect(Collectors.toSet());
        patches.keySet().removeIf(key -> !trees.contains(key.node().tree()));
        long triangles = patches.keySet().stream()
                .mapToLong(key -> key.node().triangleCount())
                .sum();
        for (Iterator<PatchKey> oldest = patches.keySet().iterator();
                oldest.hasNext() && triangles > MAX_CACHED_TRIANGLES; ) {
            PatchKey key = oldest.next();
            if (!shown.containsKey(key)) {
                triangles -= key.node().triangleCount();
                oldest.remove();
            }
        }
    }
}
