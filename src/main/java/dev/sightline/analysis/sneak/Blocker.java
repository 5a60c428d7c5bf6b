package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;

/**
 * What may keep a sneak from going on: a sensor, a listener, or another agent's body.
 *
 * @param entity the id of the entity that sees, hears or is in the way
 * @param sensor the sensor, if it is one
 */
public record Blocker(Kind kind, String entity, String name, Optional<SensorName> sensor) {
    public enum Kind {
        SIGHT,
        HEARING,
        BODY
    }

    static Blocker of(SensorName sensor) {
        return new Blocker(Kind.SIGHT, sensor.observer(), sensor.label(), Optional.of(sensor));
    }

    static Blocker of(Kind kind, Level level, int entity) {
        return new Blocker(kind, level.id(entity), level.name(entity), Optional.empty());
    }

    public String label() {
        return switch (kind) {
            case SIGHT -> name;
            case HEARING -> name + " (hearing)";
            case BODY -> name + " (in the way)";
        };
    }

    /** The labels as a list in words. */
    public static String list(List<Blocker> blockers) {
        return Phrases.list(blockers.stream().map(Blocker::label).distinct().toList());
    }

    /** The names of those of one kind, as a list in words. */
    public static String names(List<Blocker> blockers, Kind kind) {
        return Phrases.list(blockers.stream()
                .filter(blocker -> blocker.kind == kind)
                .map(Blocker::name)
                .distinct()
                .toList());
    }
}
