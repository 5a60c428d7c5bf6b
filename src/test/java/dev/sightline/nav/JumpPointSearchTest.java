package dev.sightline.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class JumpPointSearchTest {
    private static final int WIDTH = 130;
    private static final int DEPTH = 80;

    private static Grid randomGrid(TestRandom random) {
        BitSet covered = new BitSet();
        int longest = random.oneOf(List.of(1, 4, 20));
        for (int left = random.below(3000 / longest); left > 0; left--) {
            int i = random.below(WIDTH);
            int j = random.below(DEPTH);
            new CellRect(i, j, i + 1 + random.below(longest), j + 1 + random.below(longest / 4 + 1))
                    .intersection(new CellRect(0, 0, WIDTH, DEPTH))
                    .forEach((x, z) -> covered.set(z * WIDTH + x));
        }
        return Grid.ofCells(WIDTH, DEPTH, covered);
    }

    private static Level levelOf(Grid grid) {
        Level boxes = Scenes.of(IntStream.range(0, WIDTH * DEPTH)
                .filter(cell -> !grid.isFree(cell))
                .mapToObj(cell -> Entity.of("box" + cell)
                        .with(Entity.POSITION, grid.center(cell))
                        .with(Entity.COLLIDER, Collider.of(Collider.Type.BOX)))
                .toList());
        GridSettings settings =
                GridSettings.SCHEMA.blank().with(GridSettings.SIZE, List.of((long) WIDTH, (long) DEPTH));
        return Level.of(boxes.scene().with(Scene.GRID, settings), boxes.meshes());
    }

    /** One cell, or some of those in a patch, as around a collider. */
    private static GoalNodes randomGoal(Grid grid, TestRandom random) {
        int i = random.below(WIDTH);
        int j = random.below(DEPTH);
        int side = random.nextBoolean() ? 1 : 9;
        CellRect cells =
                new CellRect(i, j, i + side, j + side).intersection(grid.rules().allCells());
        BitSet nodes = new BitSet();
        cells.forEach((x, z) ->
                nodes.set(grid.cell(x, z), grid.isFree(grid.cell(x, z)) && (side == 1 || random.below(5) == 0)));
        return new GoalNodes(nodes, cells, point -> 0, List.of());
    }

    @Property(seed = "1", tries = 40)
    void aJumpPointPathIsMadeOfOpenStepsAndCostsTheSameAsAStar(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Grid grid = randomGrid(random);
        assertThat(JumpPointSearch.supports(new AgentGrid(grid, 0))).isTrue();
        AgentGrid agentGrid = new AgentGrid(grid, random.oneOf(List.of(0.0, 0.0, 0.7)));
        AStarSearch search = new AStarSearch();

        for (int query = 0; query < 15; query++) {
            int start = agentGrid.startNode(grid.center(random.below(WIDTH * DEPTH)));
            GoalNodes goal = randomGoal(grid, random);
            Optional<AStarSearch.NodePath> jumpPath = search.findPath(agentGrid, start, goal);
            assertThat(jumpPath.map(AStarSearch.NodePath::cost))
                    .isEqualTo(search.findPathByAStar(agentGrid, start, goal).map(AStarSearch.NodePath::cost));
            jumpPath.ifPresent(found -> {
                List<Integer> nodes = found.nodes();
                double length = 0;
                for (int step = 1; step < nodes.size(); step++) {
                    int[] next = agentGrid.successors(nodes.get(step - 1));
                    assertThat(next).contains(nodes.get(step));
                    length += grid.center(nodes.get(step - 1)).distance(grid.center(nodes.get(step)));
                }
                assertThat(nodes.get(0)).isEqualTo(start);
                assertThat(goal.nodes().get(nodes.get(nodes.size() - 1))).isTrue();
                assertThat(length).isCloseTo(found.cost(), within(1e-6));
            });
        }
    }

    @Property(seed = "2", tries = 15)
    void theDebuggerEndsOnThePathThatAnAgentWalks(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Grid grid = randomGrid(random);
        Pathfinder pathfinder = RandomGridScenes.pathfinder(levelOf(grid));
        NavAgent agent = new NavAgent(0, 2, 0, 1, Agent.ArrivalRule.CLEAR, Optional.empty(), Set.of());
        Vec3 from = grid.center(random.below(WIDTH * DEPTH));
        Destination to = new Destination.Point(grid.center(random.below(WIDTH * DEPTH)), false);
        PathResult walked = pathfinder.find(agent, from, to);
        PathResult traced = pathfinder.trace(agent, from, to);
        assertThat(traced.waypoints()).isEqualTo(walked.waypoints());
        assertThat(traced.cost()).isEqualTo(walked.cost());
        assertThat(traced.failure()).isEqualTo(walked.failure());
        assertThat(traced.expanded()).isEqualTo(traced.trace().orElseThrow().steps());
    }
}
