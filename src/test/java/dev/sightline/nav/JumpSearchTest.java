package dev.sightline.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Dice;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class JumpSearchTest {
    private static final int WIDTH = 130;
    private static final int DEPTH = 80;

    private static Grid scattered(Dice dice) {
        BitSet covered = new BitSet();
        int longest = dice.oneOf(List.of(1, 4, 20));
        for (int left = dice.below(3000 / longest); left > 0; left--) {
            int i = dice.below(WIDTH);
            int j = dice.below(DEPTH);
            new CellRect(i, j, i + 1 + dice.below(longest), j + 1 + dice.below(longest / 4 + 1))
                    .within(new CellRect(0, 0, WIDTH, DEPTH))
                    .forEach((x, z) -> covered.set(z * WIDTH + x));
        }
        return Grid.ofCells(WIDTH, DEPTH, covered);
    }

    /** One cell, or some of those in a patch, as around a collider. */
    private static Goal goalIn(Grid grid, Dice dice) {
        int i = dice.below(WIDTH);
        int j = dice.below(DEPTH);
        int side = dice.flip() ? 1 : 9;
        CellRect cells =
                new CellRect(i, j, i + side, j + side).within(grid.rules().all());
        BitSet nodes = new BitSet();
        cells.forEach((x, z) ->
                nodes.set(grid.cell(x, z), grid.isFree(grid.cell(x, z)) && (side == 1 || dice.below(5) == 0)));
        return new Goal(nodes, cells, point -> 0);
    }

    @Property(seed = "1", tries = 40)
    void aJumpedPathIsMadeOfOpenStepsAndCostsWhatAStarsDoes(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Grid grid = scattered(dice);
        assertThat(JumpSearch.suits(grid)).isTrue();
        Passage passage = new Passage(grid, dice.oneOf(List.of(0.0, 0.0, 0.7)));
        Search search = new Search();
        int[] next = new int[8];
        for (int query = 0; query < 15; query++) {
            int start = passage.startFor(grid.center(dice.below(WIDTH * DEPTH)));
            Goal goal = goalIn(grid, dice);
            Optional<Search.Found> jumped = search.quickest(passage, start, goal);
            assertThat(jumped.map(Search.Found::cost))
                    .isEqualTo(search.stepwise(passage, start, goal).map(Search.Found::cost));
            jumped.ifPresent(found -> {
                List<Integer> nodes = found.nodes();
                double length = 0;
                for (int step = 1; step < nodes.size(); step++) {
                    passage.steps(nodes.get(step - 1), next);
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
        Dice dice = new Dice(seed);
        Grid grid = scattered(dice);
        Pathfinder paths = new Pathfinder(grid, new Search());
        Traveller traveller = new Traveller(0, 1, Agent.Arrival.CLEAR);
        Vec3 from = grid.center(dice.below(WIDTH * DEPTH));
        Destination to = new Destination.Point(grid.center(dice.below(WIDTH * DEPTH)), false);
        PathResult walked = paths.find(traveller, from, to);
        PathResult traced = paths.trace(traveller, from, to);
        assertThat(traced.waypoints()).isEqualTo(walked.waypoints());
        assertThat(traced.cost()).isEqualTo(walked.cost());
        assertThat(traced.failure()).isEqualTo(walked.failure());
        assertThat(traced.expanded()).isEqualTo(traced.trace().orElseThrow().steps());
    }
}
