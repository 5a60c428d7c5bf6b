package dev.sightline.io.unity.scripts;

import java.util.List;
import java.util.Optional;

/**
 * What the C# of one script instance does about sight, patrols, noise and alarms. An empty one was read and does none.
 *
 * @param sensors more than one where the script has rules that no single sensor can hold; any of them sees
 */
public record ScriptReading(List<SensorReading> sensors, Optional<PatrolReading> patrol, List<RadiusReading> radii) {
    public static final ScriptReading NOTHING = new ScriptReading(List.of(), Optional.empty());

    public ScriptReading(List<SensorReading> sensors, Optional<PatrolReading> patrol) {
        this(sensors, patrol, List.of());
    }

    public ScriptReading withRadii(List<RadiusReading> others) {
        return new ScriptReading(sensors, patrol, others);
    }

    public boolean isEmpty() {
        return sensors.isEmpty() && patrol.isEmpty() && radii.isEmpty();
    }

    /** The reading without the rules that may not be about sight at all. */
    public ScriptReading withoutGuessedPurpose() {
        return new ScriptReading(
                sensors.stream()
                        .filter(sensor -> sensor.parts().stream()
                                .noneMatch(part -> part.kind() == RulePart.Kind.PURPOSE
                                        && part.certainty() != RulePart.Certainty.READ))
                        .toList(),
                patrol,
                radii);
    }
}
