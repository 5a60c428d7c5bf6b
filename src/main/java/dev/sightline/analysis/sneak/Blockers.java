package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.util.List;

/**
 * Names what may keep a sneak from going on. A listener is named as a sensor without an id, which no real sensor can be,
 * so that a wait or a failure can name either.
 */
public final class Blockers {
    private Blockers() {}

    static SensorName hearingOf(Level level, int listener) {
        return new SensorName(level.id(listener), "", level.name(listener) + " (hearing)");
    }

    public static boolean isListener(SensorName blocker) {
        return blocker.sensor().isEmpty();
    }

    /** The names of the listeners' entities, as a list in words. */
    public static String listeners(Level level, List<SensorName> blockers) {
        return Phrases.list(blockers.stream()
                .filter(Blockers::isListener)
                .map(listener -> level.name(level.indexOf(listener.observer())))
                .distinct()
                .toList());
    }

    static List<SensorName> sensors(List<SensorName> blockers) {
        return blockers.stream().filter(blocker -> !isListener(blocker)).toList();
    }
}
