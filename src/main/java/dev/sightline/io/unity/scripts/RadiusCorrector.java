package dev.sightline.io.unity.scripts;

import dev.sightline.io.unity.scripts.PatrolReading.Amount;
import dev.sightline.scene.Field;
import dev.sightline.scene.ScriptMapping;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Applies the keys for hearing, footsteps and the alarm to what was read, if anything was. A radius of 0 removes one. */
final class RadiusCorrector {
    private RadiusCorrector() {}

    static List<RadiusReading> apply(MappedFields fields, List<RadiusReading> read) {
        return Stream.of(
                        corrected(fields, read, RulePart.Kind.HEARING, ScriptMapping.HEARING),
                        corrected(fields, read, RulePart.Kind.FOOTSTEPS, ScriptMapping.FOOTSTEPS),
                        corrected(fields, read, RulePart.Kind.ALARM, ScriptMapping.ALARM_RADIUS))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<RadiusReading> corrected(
            MappedFields fields, List<RadiusReading> all, RulePart.Kind kind, Field<ScriptMapping, String> key) {
        Optional<RadiusReading> read =
                all.stream().filter(found -> found.is(kind)).findFirst();
        if (!RuleKeys.isGiven(kind, fields.entry())) {
            return read;
        }
        Optional<Amount> given = fields.number(key, 1).map(number -> new Amount(number.value(), number.source()));
        if (given.map(radius -> radius.value() <= 0).orElse(read.isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(new RadiusReading(
                new RulePart(
                        kind,
                        RulePart.Certainty.CORRECTED,
                        read.flatMap(found -> found.part().line()),
                        ""),
                given.or(() -> read.flatMap(RadiusReading::radius)),
                fields.mask(ScriptMapping.HEARING_BLOCK_MASK)
                        .map(MappedFields.Value::value)
                        .or(() -> read.map(RadiusReading::walls))
                        .orElse(0),
                read.map(RadiusReading::others).orElse(List.of())));
    }
}
