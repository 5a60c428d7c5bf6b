package dev.sightline.vision;

import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.world.Illumination;
import dev.sightline.world.Illumination.Beam;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;

/** Puts into words what light and hiding places did to a verdict. */
public final class ExposureExplanation {
    private final Verdict verdict;
    private final Exposure exposure;
    private final Level level;
    private final ResolvedSensor sensor;

    public ExposureExplanation(Verdict verdict, Exposure exposure) {
        this.verdict = verdict;
        this.exposure = exposure;
        level = verdict.view().world().level();
        sensor = verdict.view().resolvedSensor();
    }

    /** Such as "too dark: at a light of 0.1 it sees 7.4 m". */
    public String tooDarkBriefly() {
        return "too dark: " + describeRange();
    }

    /** The same with the margin, and the brightest lamp that is shaded. */
    String whyTooDark() {
        String margin = verdict.outside().stream()
                .flatMap(outside -> outside.margins().stream())
                .map(each -> ", and " + level.name(verdict.target()) + " is " + each.describeAmount() + " further")
                .findFirst()
                .orElse(", and too little of " + level.name(verdict.target()) + " shows within that");
        return tooDarkBriefly()
                + margin
                + exposure.illumination().shaded().stream()
                        .findFirst()
                        .map(beam -> "; " + describeShadow(beam, level))
                        .orElse("");
    }

    /** Such as "concealed by Locker". */
    public String concealedBriefly() {
        return "concealed by " + level.name(exposure.hidingPlace().orElseThrow());
    }

    String whyConcealed() {
        return concealedBriefly() + ", " + Numbers.metres(exposure.fromEye()) + " from the eye, and "
                + (sensor.revealWithin() == 0
                        ? "never revealed"
                        : "revealed only within " + Numbers.metres(sensor.revealWithin()));
    }

    /** What is added to the reason of a target that is seen. It is empty if neither light nor hiding had a part. */
    String despite() {
        List<String> notes = new ArrayList<>();
        if (exposure.range() < sensor.volume().distance()
                || (sensor.needsLight() && !exposure.illumination().reaching().isEmpty())) {
            notes.add(describeRange());
        }
        exposure.hidingPlace()
                .ifPresent(place -> notes.add(level.name(place) + " conceals nobody within "
                        + Numbers.metres(sensor.revealWithin()) + " of the eye"));
        exposure.crouchingPlace().ifPresent(place -> notes.add(level.name(place) + " conceals only those who crouch"));
        return notes.isEmpty() ? "" : "; " + String.join("; ", notes);
    }

    private String describeRange() {
        return "at a light of " + amount(exposure.light()) + " it sees " + Numbers.metres(exposure.range());
    }

    private static String describeShadow(Beam beam, Level level) {
        return level.name(beam.lamp().entity()) + " is shaded by "
                + level.name(beam.shadow().orElseThrow().entity());
    }

    /** Where the light comes from, such as "0.85 (ambient 0.1 + Lamp 0.75); Torch is shaded by Crate". */
    public static String sourcesOfLight(Illumination illumination, Level level) {
        List<String> sources = new ArrayList<>(List.of("ambient " + amount(illumination.ambient())));
        illumination
                .reaching()
                .forEach(beam -> sources.add(level.name(beam.lamp().entity()) + " " + amount(beam.light())));
        List<String> shadows = illumination.shaded().stream()
                .map(beam -> describeShadow(beam, level))
                .toList();
        return amount(illumination.light()) + " (" + String.join(" + ", sources) + ")"
                + (shadows.isEmpty() ? "" : "; " + Phrases.list(shadows));
    }

    /** An amount of light, which reads as 0 only if it is. */
    public static String amount(double light) {
        return Numbers.rounded(light, light < 0.01 ? 4 : 2);
    }
}
