package dev.sightline.io.unity.scripts;

import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ScriptMapping;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The mapping that a script gets if the designer gives none: its reading, or without source a guess from the names of
 * its fields. One that is certain is applied without confirmation.
 */
public record MappingProposal(ScriptMapping entry, boolean certain) {
    /** Returns empty for a script that seems to be about neither sight nor patrols. */
    public static Optional<MappingProposal> of(ScriptClass script) {
        if (script.wasRead()) {
            List<ScriptReading> readings =
                    script.instances().stream().map(script::readingOf).toList();
            return readings.stream().allMatch(ScriptReading::isEmpty)
                    ? Optional.empty()
                    : Optional.of(new MappingProposal(
                            ScriptMapping.reading(script.name()),
                            readings.stream()
                                    .allMatch(reading -> reading.sensors().size()
                                            == reading.withoutGuessedPurpose()
                                                    .sensors()
                                                    .size())));
        }
        MappingGuesser guesser = new MappingGuesser(script);
        if (script.hasNumericFields("m_ViewAngle", "m_MaxDistance", "m_TargetMask", "m_BlockableMask")) {
            return Optional.of(new MappingProposal(guesser.mapSector(), true));
        }
        if (script.hasNumericFields("viewRadius", "viewAngle")) {
            return Optional.of(new MappingProposal(guesser.mapCone(), true));
        }
        boolean frustum = script.hasNumericFields("imperceptibleLayerMask")
                || script.hasNumericFields("m_ImperceptibleLayerMask");
        ScriptOrigin origin = ScriptOrigin.of(script);
        if (origin == ScriptOrigin.UNITY || (origin == ScriptOrigin.PACKAGE && !frustum && !guesser.namesSight())) {
            return Optional.empty();
        }
        ScriptMapping guess = guesser.withPatrol(
                frustum
                        ? guesser.guessFrustum()
                        : guesser.looksLikeVision() ? guesser.guessVision() : ScriptMapping.of(script.name()));
        return guess.makesAnything() ? Optional.of(new MappingProposal(guess, false)) : Optional.empty();
    }

    /**
     * Adds a proposal for each script that the mapping lacks. Uncertain proposals are added only on request. A certain
     * reading needs no entry, and gets none.
     */
    public static ImportMapping complete(ImportMapping mapping, List<ScriptClass> scripts, boolean includeGuesses) {
        return with(mapping, scripts, found -> found.certain ? !found.entry.isRead() : includeGuesses);
    }

    /** Adds every proposal that the mapping lacks, for a file that the designer will edit. */
    public static ImportMapping withAll(ImportMapping mapping, List<ScriptClass> scripts) {
        return with(mapping, scripts, found -> true);
    }

    private static ImportMapping with(
            ImportMapping mapping, List<ScriptClass> scripts, Predicate<MappingProposal> wanted) {
        ImportMapping completed = mapping;
        for (ScriptClass script : scripts) {
            Optional<MappingProposal> proposal = script.entryIn(mapping).isPresent()
                    ? Optional.empty()
                    : of(script).filter(wanted);
            completed = proposal.isPresent() ? completed.withScript(proposal.get().entry) : completed;
        }
        return completed;
    }
}
