package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.Budget;
import dev.sightline.analysis.bulk.Lookout;
import dev.sightline.analysis.bulk.Patrols;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.Spotter;
import dev.sightline.analysis.bulk.Stretch;
import dev.sightline.nav.Navigation;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Which sensors would see the proxy on one floor, and when.
 *
 * @param watches one entry for each sensor that ever sees it, in file order
 * @param longestSafe the longest range of ticks in which no sensor sees it; the earliest, if several tie
 */
public record CellHistory(Survey survey, int node, List<Watch> watches, int ticksSeen, Optional<Stretch> longestSafe) {
    public record Watch(SensorName sensor, List<Stretch> stretches) {}

    public static CellHistory of(Survey survey, int node, Optional<Navigation> navigation, Progress progress) {
        Budget.requirePlayable(survey.figure().level(), survey.ticks(), 1, "Reduce the ticks.");
        Patrols patrols = new Patrols(survey.figure(), navigation);
        List<SensorName> names = patrols.names();
        List<BitSet> seen = names.stream().map(name -> new BitSet()).toList();
        Spotter spotter = new Spotter(survey.figure());
        BitSet safe = new BitSet();
        safe.set(0, survey.ticks() + 1);
        for (int tick = 0; tick <= survey.ticks(); tick++) {
            progress.report(tick / (survey.ticks() + 1.0));
            for (Lookout lookout : patrols.on(tick)) {
                if (spotter.sees(lookout, survey.place(node), survey.figure().asAuthored(survey.crouched()))) {
                    seen.get(lookout.sensor()).set(tick);
                    safe.clear(tick);
                }
            }
        }
        return new CellHistory(
                survey,
                node,
                IntStream.range(0, names.size())
                        .filter(i -> !seen.get(i).isEmpty())
                        .mapToObj(i -> new Watch(names.get(i), Stretch.allIn(seen.get(i))))
                        .toList(),
                survey.ticks() + 1 - safe.cardinality(),
                Stretch.allIn(safe).stream().max(Comparator.comparingInt(Stretch::length)));
    }

    public double exposure() {
        return ticksSeen / (survey.ticks() + 1.0);
    }

    public String sentence() {
        String cell = "Cell (" + survey.grid().i(node) + ", " + survey.grid().j(node) + ")";
        if (watches.isEmpty()) {
            return cell + " is a blind spot: nobody ever sees it.";
        }
        return cell + " is seen " + Numbers.percent(exposure()) + " of the time, by "
                + SensorName.list(watches.stream().map(Watch::sensor).toList()) + ". "
                + longestSafe
                        .map(safe -> "Its longest safe window is " + Numbers.brief(safe.length() / survey.tickRate())
                                + " s, from tick " + safe.from() + " to " + safe.to() + ".")
                        .orElse("It is never safe.");
    }
}
