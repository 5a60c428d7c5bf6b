package dev.sightline.io.importing;

import dev.sightline.edit.EntityTemplate;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.level.ImportableLevel;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.movingai.MapFile;
import dev.sightline.nav.AgentGrid;
import dev.sightline.nav.CellRect;
import dev.sightline.nav.Grid;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Converts a Moving AI map to a scene with a grid of 1 m cells, box colliders for the blocked cells, and an agent to
 * try it with. Blocked cells are merged into rectangles by greedy meshing.
 */
record MovingAiLevel(Path path, MapFile map) implements ImportableLevel {
    private static final double WALL_HEIGHT = 0.6;

    static MovingAiLevel read(Path source) throws FileException {
        return new MovingAiLevel(source, MapFile.read(source));
    }

    @Override
    public boolean usesMapping() {
        return false;
    }

    @Override
    public void addTo(SceneBuilder builder, ImportMapping mapping) {
        List<Entity> entities = new ArrayList<>();
        middleOfLargestRegion(map.grid())
                .ifPresent(start -> entities.add(Entity.of("agent")
                        .with(Entity.NAME, "Agent")
                        .with(Entity.LAYER, "Player")
                        .with(Entity.POSITION, start)
                        .with(Entity.COLLIDER, EntityTemplate.PLAYER.collider())
                        .with(Entity.AGENT, Agent.SCHEMA.blank().with(Agent.RADIUS, 0.0))));
        entities.add(Entity.of("walls").with(Entity.NAME, "Walls"));
        BitSet remaining = (BitSet) map.covered().clone();
        for (int cell = remaining.nextSetBit(0);
                cell >= 0 && entities.size() <= Scene.MAX_ENTITIES;
                cell = remaining.nextSetBit(cell)) {
            entities.add(wall(takeBlock(remaining, cell, map)));
        }
        GridSettings grid = GridSettings.SCHEMA
                .blank()
                .with(GridSettings.SIZE, List.of((long) map.width(), (long) map.height()))
                .with(GridSettings.OBSTACLE_MASK, List.of("Wall"));
        entities.forEach(builder::put);
        builder.settings =
                builder.settings.with(Scene.LAYERS, SceneBuilder.DEFAULT_LAYERS).with(Scene.GRID, grid);
        builder.source = Optional.empty();
    }

    /**
     * Removes and returns a rectangle: the run of cells that starts here, extended over each following row that has all
     * the same columns.
     */
    private static CellRect takeBlock(BitSet remaining, int cell, MapFile map) {
        int i = cell % map.width();
        int length = Math.min(map.width() - i, remaining.nextClearBit(cell) - cell);
        int rows = 0;
        for (int start = cell; remaining.nextClearBit(start) >= start + length; start += map.width(), rows++) {
            remaining.clear(start, start + length);
        }
        return new CellRect(i, cell / map.width(), i + length, cell / map.width() + rows);
    }

    private static Entity wall(CellRect block) {
        Vec3 size = new Vec3(block.highI() - block.lowI(), WALL_HEIGHT, block.highJ() - block.lowJ());
        return Entity.of("wall " + block.lowI() + "," + block.lowJ())
                .with(Entity.PARENT, "walls")
                .with(Entity.LAYER, "Wall")
                .with(Entity.POSITION, size.times(0.5).plus(block.lowI(), 0, block.lowJ()))
                .with(Entity.COLLIDER, Collider.of(Collider.Type.BOX).with(Collider.SIZE, size));
    }

    private static Optional<Vec3> middleOfLargestRegion(Grid grid) {
        AgentGrid agentGrid = new AgentGrid(grid, 0);
        int largest = agentGrid.largestRegion();
        Vec3 middle = new Vec3(grid.rules().width() / 2.0, 0, grid.rules().depth() / 2.0);
        return IntStream.range(0, grid.nodeCount())
                .filter(node -> agentGrid.canStand(node) && agentGrid.region(node) == largest)
                .mapToObj(grid::center)
                .min(Comparator.comparingDouble(middle::distance));
    }
}
