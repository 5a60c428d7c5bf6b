package dev.sightline.io.scripts;

import dev.sightline.scene.SourceMapping;
import dev.sightline.scene.SourceScript;
import java.util.List;
import java.util.Optional;

/**
 * A mapping inferred from the names of a script's fields. It is certain only for a well-known script, and is then
 * applied without confirmation.
 */
public record Proposal(SourceScript entry, boolean certain) {
    /** Returns empty for a script that seems to be about neither sight nor patrols. */
    public static Optional<Proposal> of(Script script) {
        Guesser guesser = new Guesser(script);
        if (guesser.hasAll("m_ViewAngle", "m_MaxDistance", "m_TargetMask", "m_BlockableMask")) {
            return Optional.of(new Proposal(guesser.sector(), true));
        }
        if (guesser.hasAll("viewRadius", "viewAngle")) {
            return Optional.of(new Proposal(guesser.cone(), true));
        }
        boolean frustum = guesser.hasAll("imperceptibleLayerMask") || guesser.hasAll("m_ImperceptibleLayerMask");
        SourceScript guess = guesser.withPatrol(
                frustum
                        ? guesser.frustum()
                        : guesser.seemsToSee() ? guesser.anyVision() : SourceScript.of(script.name()));
        return guess.makesAnything() ? Optional.of(new Proposal(guess, false)) : Optional.empty();
    }

    /** Adds a proposal for each script that the mapping lacks. Uncertain proposals are added only on request. */
    public static SourceMapping complete(SourceMapping mapping, List<Script> scripts, boolean guessesToo) {
        SourceMapping completed = mapping;
        for (Script script : scripts) {
            Optional<Proposal> proposal = script.entryIn(mapping).isPresent()
                    ? Optional.empty()
                    : of(script).filter(found -> found.certain || guessesToo);
            completed = proposal.isPresent() ? completed.withScript(proposal.get().entry) : completed;
        }
        return completed;
    }
}
