package dev.sightline.analysis.sneak;

import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.List;
import java.util.Optional;

/** Words the results of a sneak search. {@link FailureDiagnosis} words a search that never reached the goal. */
final class SneakWording {
    private static final int MAX_NAMED = 3;

    private SneakWording() {}

    static String found(SneakQuery query, SneakRoute route, Optional<RouteMargin> margin, RouteVerifier.Replay replay) {
        double waited = route.secondsWaited();
        return query.agentName() + " can arrive " + query.unnoticed() + " on tick " + route.arrivalTick() + ", after "
                + Numbers.brief(route.arrivalTick() / query.tickRate()) + " s and "
                + Numbers.metres(route.metres())
                + (waited == 0
                        ? ", without waiting."
                        : ", waiting " + Numbers.brief(waited) + " s"
                                + (route.waitsFor().isEmpty() ? "." : " for " + Blocker.list(route.waitsFor()) + "."))
                + replay.fullestMeter()
                        .map(meter ->
                                " It is glimpsed: the meter of " + query.level().name(meter.brain())
                                        + " reaches " + Numbers.percent(meter.value()) + ", and suspicion begins at "
                                        + Numbers.percent(meter.threshold()) + ".")
                        .orElse("")
                + margin.map(measured -> " " + measured.sentence()).orElse("");
    }

    static String tooTight(SneakQuery query, SneakRoute safest, RouteMargin margin) {
        return "No " + query.unnoticed() + " route by tick " + query.ticks() + " has a margin of "
                + Numbers.exact(query.safety().margin()) + " s. The safest arrives on tick " + safest.arrivalTick()
                + ". " + margin.sentence();
    }

    static String guardsReact(SneakQuery query, RouteVerifier.Detection detection) {
        return "No " + query.unnoticed() + " route was found: "
                + detection.blocker().name() + " acts differently with " + query.agentName() + " in the level, and "
                + switch (detection.blocker().kind()) {
                    case SIGHT -> "saw it";
                    case HEARING -> "heard it";
                    case BODY -> "was in its way";
                }
                + " on each route tried, the last on tick " + detection.tick() + ".";
    }

    /** More time often allows a safer route, so the largest margin holds only for the ticks that were allowed. */
    static SneakResult withTimeLimitNote(SneakResult result) {
        boolean isLargest = result.isFound()
                && result.query().safety().safest()
                && result.margin().flatMap(RouteMargin::tightest).isPresent();
        return isLargest
                ? result.followedBy("No safer route was found that arrives by tick "
                        + result.query().ticks() + ".")
                : result;
    }

    /** Where glimpses are allowed, adds which sensors have no meter, and so allow none. */
    static SneakResult withMeterNotes(SneakResult result) {
        SneakQuery query = result.query();
        if (!query.safety().allowsGlimpses()) {
            return result;
        }
        Level level = query.level();
        World world = new World(level);
        List<String> names = ResolvedSensor.allIn(level).stream()
                .filter(sensor -> sensor.brainEntityIn(level) < 0
                        && !query.proxy().includes(sensor.observer())
                        && query.proxy().isTargetOf(sensor.viewIn(world)))
                .map(sensor -> level.name(sensor.owner()))
                .distinct()
                .toList();
        String who = names.size() > MAX_NAMED ? Phrases.count(names.size(), "observer") : Phrases.list(names);
        return names.isEmpty()
                ? result
                : result.followedBy("Being seen at all counts for " + who + ", for want of an awareness meter.");
    }
}
