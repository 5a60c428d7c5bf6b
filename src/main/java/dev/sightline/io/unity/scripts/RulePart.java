package dev.sightline.io.unity.scripts;

import java.util.Optional;

/**
 * How one part of a script's sight rule was found. Its values are in the sensor.
 *
 * @param remark a sentence that says what was guessed or not understood; empty for a part that was read as it is
 */
public record RulePart(Kind kind, Certainty certainty, Optional<SourceLine> line, String remark) {
    public enum Kind {
        /** Whether the script is about sight at all. It is present only where that is a guess. */
        PURPOSE,
        TARGET,
        RANGE,
        ANGLE,
        ALL_ROUND,
        EYE,
        AIM,
        RAY,
        BLOCKERS,
        ENABLED,
        INTERVAL,
        TIMER,
        MEMORY,
        PATROL,
        HEARING,
        FOOTSTEPS,
        /** How far it calls other guards. */
        ALARM,
        /** Something else that the script asks for, which a sensor cannot express. */
        CONDITION
    }

    public enum Certainty {
        READ,
        GUESSED,
        UNKNOWN,
        /** The mapping gives it. */
        CORRECTED
    }

    public static RulePart read(Kind kind, SourceLine line) {
        return new RulePart(kind, Certainty.READ, Optional.of(line), "");
    }
}
