package dev.sightline.io.unity.scripts;

import dev.sightline.io.unity.GameObject;
import java.util.List;
import java.util.Optional;

/**
 * How far a script hears, how far its footsteps carry, or how far it calls other guards. The part's kind says which.
 *
 * @param radius empty for a listener that hears as far as the player's own noise carries
 * @param walls for hearing, Unity's bits of the layers that stop sound
 * @param others the objects that footsteps or an alarm are reported to; empty if the script does not tell which
 */
public record RadiusReading(RulePart part, Optional<PatrolReading.Amount> radius, int walls, List<GameObject> others) {
    public static final List<RulePart.Kind> KINDS =
            List.of(RulePart.Kind.HEARING, RulePart.Kind.FOOTSTEPS, RulePart.Kind.ALARM);

    public boolean is(RulePart.Kind kind) {
        return part.kind() == kind;
    }

    /** A sentence without its full stop. */
    String describe() {
        String distance = radius.map(found -> RuleNouns.metres(found.value())).orElse("");
        return switch (part.kind()) {
            case FOOTSTEPS -> "Its footsteps carry " + distance;
            case ALARM -> "Calls the guards within " + distance + " when it sees its target";
            default ->
                (radius.isPresent()
                                ? "Hears a walking player within " + distance
                                : "Hears the player as far as its footsteps carry")
                        + (walls == 0 ? ", through walls" : ", but not through walls");
        };
    }
}
