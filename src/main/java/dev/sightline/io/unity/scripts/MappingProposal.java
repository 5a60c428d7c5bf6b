package dev.sightline.io.unity.scripts;

import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ScriptMapping;
import java.util.List;
import java.util.Optional;

/**
 * A mapping inferred from the names of a script's fields. It is certain only for a well-known script, and is then
 * applied without confirmation.
 */
public record MappingProposal(ScriptMapping entry, boolean certain) {
    /** Returns empty for a script that seems to be about neither sight nor patrols. */
    public static Optional<MappingProposal> of(ScriptClass script) {
        MappingGuesser guesser = new MappingGuesser(script);
        if (guesser.hasNumericFields("m_ViewAngle", "m_MaxDistance", "m_TargetMask", "m_BlockableMask")) {
            return Optional.of(new MappingProposal(guesser.mapSector(), true));
        }
        if (guesser.hasNumericFields("viewRadius", "viewAngle")) {
            return Optional.of(new MappingProposal(guesser.mapCone(), true));
        }
        boolean frustum = guesser.hasNumericFields("imperceptibleLayerMask")
                || guesser.hasNumericFields("m_ImperceptibleLayerMask");
        ScriptMapping guess = guesser.withPatrol(
                frustum
                        ? guesser.guessFrustum()
                        : guesser.looksLikeVision() ? guesser.guessVision() : ScriptMapping.of(script.name()));
        return guess.makesAnything() ? Optional.of(new MappingProposal(guess, false)) : Optional.empty();
    }

    /** Adds a proposal for each script that the mapping lacks. Uncertain proposals are added only on request. */
    public static ImportMapping complete(ImportMapping mapping, List<ScriptClass> scripts, boolean includeGuesses) {
        ImportMapping completed = mapping;
        for (ScriptClass script : scripts) {
            Optional<MappingProposal> proposal = script.entryIn(mapping).isPresent()
                    ? Optional.empty()
                    : of(script).filter(found -> found.certain || includeGuesses);
            completed = proposal.isPresent() ? completed.withScript(proposal.get().entry) : completed;
        }
        return completed;
    }
}
