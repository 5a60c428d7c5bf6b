package dev.sightline.io.unity.scripts;

import dev.sightline.io.unity.scripts.RulePart.Certainty;
import dev.sightline.io.unity.scripts.RulePart.Kind;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.scene.Sensor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides which parts of a rule count as corrected, and so no longer give a note. */
final class CorrectedParts {
    private CorrectedParts() {}

    /**
     * @param faults the parts for which the entry gave no value on this object
     * @param corrected the sensor with the entry applied
     */
    static List<RulePart> of(List<RulePart> read, List<RulePart> faults, ScriptMapping entry, Sensor corrected) {
        List<RulePart> parts = new ArrayList<>(read);
        for (Kind kind : Kind.values()) {
            if (kind != Kind.PATROL && !RadiusReading.KINDS.contains(kind) && RuleKeys.isGiven(kind, entry)) {
                Optional<SourceLine> line = parts.stream()
                        .filter(part -> part.kind() == kind)
                        .flatMap(part -> part.line().stream())
                        .findFirst();
                // Without a reading, a guessed part says what the entry lacks, and its other keys do not supply that.
                parts.removeIf(
                        part -> part.kind() == kind && entry.isRead() && !isStillUnknown(part, entry, corrected));
                if (Stream.concat(parts.stream(), faults.stream()).noneMatch(part -> part.kind() == kind)) {
                    parts.add(new RulePart(kind, Certainty.CORRECTED, line, ""));
                }
            }
        }
        parts.addAll(faults);
        return List.copyOf(parts);
    }

    /** An unknown limit came in as no limit. Saying only where it is measured from does not supply it. */
    private static boolean isStillUnknown(RulePart part, ScriptMapping entry, Sensor corrected) {
        return part.certainty() == Certainty.UNKNOWN
                && switch (part.kind()) {
                    case ANGLE -> !entry.has(ScriptMapping.ANGLE) && corrected.get(Sensor.ANGLE) >= 360;
                    case RANGE ->
                        !entry.givesRange()
                                && !entry.has(ScriptMapping.keyFor(Sensor.RANGE).orElseThrow());
                    default -> false;
                };
    }
}
