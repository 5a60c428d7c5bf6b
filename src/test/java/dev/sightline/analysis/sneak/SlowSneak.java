package dev.sightline.analysis.sneak;

import dev.sightline.analysis.Yards;
import dev.sightline.analysis.bulk.Figure;
import dev.sightline.analysis.bulk.Lookout;
import dev.sightline.analysis.bulk.Patrols;
import dev.sightline.analysis.bulk.Spotter;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Grid;
import dev.sightline.nav.Navigation;
import dev.sightline.nav.Passage;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** A reference implementation of the sneak search, which tries every cell on every tick. */
final class SlowSneak {
    private SlowSneak() {}

    /** With five ticks to a step and no diagonals, every moment is a whole tick, and all can simply be tried. */
    static int earliest(Level level, int goal, int ticks) {
        Navigation navigation = Navigation.of(level).orElseThrow();
        Passage passage = navigation.on(0).passage(0.3);
        Grid grid = passage.grid();
        Figure player = Yards.player(level);
        Patrols patrols = new Patrols(player, Optional.of(navigation));
        List<List<Lookout>> lookouts =
                IntStream.rangeClosed(0, ticks + 5).mapToObj(patrols::on).toList();
        Spotter spotter = new Spotter(player);
        BiPredicate<Integer, Vec3> safe = (tick, at) ->
                lookouts.get(tick).stream().noneMatch(lookout -> spotter.sees(lookout, at, player.asAuthored(false)));
        boolean[][] reached = new boolean[ticks + 6][grid.nodeCount()];
        reached[0][0] = safe.test(0, grid.center(0));
        int[] steps = new int[8];
        for (int tick = 0; tick <= ticks; tick++) {
            if (reached[tick][goal]) {
                return tick;
            }
            for (int node = 0; node < grid.nodeCount(); node++) {
                if (reached[tick][node]) {
                    int now = tick;
                    Vec3 from = grid.center(node);
                    reached[tick + 1][node] |= safe.test(tick + 1, from);
                    passage.steps(node, steps);
                    for (int to : steps) {
                        if (to != Grid.NONE
                                && IntStream.rangeClosed(1, 5)
                                        .allMatch(part ->
                                                safe.test(now + part, from.lerp(grid.center(to), part / 5.0)))) {
                            reached[tick + 5][to] = true;
                        }
                    }
                }
            }
        }
        return -1;
    }
}
