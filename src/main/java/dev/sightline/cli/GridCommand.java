package dev.sightline.cli;

import dev.sightline.io.FileRefusal;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.GridRules;
import dev.sightline.nav.Passage;
import dev.sightline.nav.Pathfinder;
import dev.sightline.nav.Traveller;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "grid", description = "Counts the grid's covered cells, and those on which an agent can stand.")
final class GridCommand extends ReportingCommand {
    @Parameters(paramLabel = "SCENE", description = "The scene file.")
    private Path file;

    @Option(names = "--agent", paramLabel = "ID", description = "Also count where this agent can stand.")
    private @Nullable String agent;

    @Option(names = "--tick", paramLabel = "N", description = "The grid on this tick (default: 0).")
    private int tick;

    @Override
    void execute(Report report) throws FileRefusal, BadUsage {
        BadUsage.requireTick("--tick", tick);
        SceneFile opened = open(file);
        Pathfinder paths = BadUsage.requireGrid(opened, file).on(tick);
        GridRules rules = paths.grid().rules();
        int covered = paths.grid().coveredCells();
        report.say(rules.width() + " × " + rules.depth() + " cells of " + Numbers.exact(rules.cellSize()) + " m, "
                + covered + " of them covered.");
        report.json()
                .put("size", List.of(rules.width(), rules.depth()))
                .put("cellSize", rules.cellSize())
                .put("covered", covered)
                .put("standable", Optional.empty())
                .put("regions", Optional.empty());
        if (agent != null) {
            Passage passage = paths.passage(Traveller.of(opened.level(), BadUsage.requireAgent(opened.level(), agent))
                    .radius());
            int standable = passage.standableCells();
            int regions = IntStream.range(0, paths.grid().nodeCount())
                    .map(passage::region)
                    .max()
                    .orElse(0);
            report.json().put("standable", standable).put("regions", regions);
            report.say("With a radius of " + Numbers.rounded(passage.radius(), 2) + " m, "
                    + opened.level().nameOf(agent) + " can stand on " + standable + ", in "
                    + Phrases.count(regions, "connected region") + ".");
        }
    }
}
