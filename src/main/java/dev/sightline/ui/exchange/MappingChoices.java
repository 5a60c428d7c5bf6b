package dev.sightline.ui.exchange;

import dev.sightline.io.scripts.Proposal;
import dev.sightline.io.scripts.Script;
import dev.sightline.scene.Field;
import dev.sightline.scene.SourceMapping;
import dev.sightline.scene.SourceScript;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The import mapping that the user is editing, together with the guesses that are not confirmed yet. */
final class MappingChoices {
    enum Standing {
        GUESS,
        MAPPED,
        UNUSED
    }

    private final List<Script> scripts;
    private final Map<String, SourceScript> guesses = new HashMap<>();
    private final Map<String, Optional<Proposal>> proposals = new HashMap<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private SourceMapping confirmed;

    /** This is slow for a large scene, since it guesses a mapping for every script. */
    MappingChoices(List<Script> all, SourceMapping known) {
        confirmed = known;
        for (Script script : all) {
            Optional<Proposal> proposal = Proposal.of(script);
            proposals.put(script.name(), proposal);
            if (script.entryIn(known).isEmpty() && proposal.isPresent()) {
                if (proposal.get().certain()) {
                    confirmed = confirmed.withScript(proposal.get().entry());
                } else {
                    guesses.put(script.name(), proposal.get().entry());
                }
            }
        }
        // A script with no .meta file in the project is usually one of Unity's own, so it sorts last.
        scripts = all.stream()
                .filter(script -> !script.fields().isEmpty())
                .sorted(Comparator.comparing(this::standing)
                        .thenComparing(script -> script.name().startsWith("Script ")))
                .toList();
    }

    /** The scripts that have fields. Those with a guessed mapping come first, since they await confirmation. */
    List<Script> scripts() {
        return scripts;
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    Standing standing(Script script) {
        return guesses.containsKey(script.name())
                ? Standing.GUESS
                : entry(script).makesAnything() ? Standing.MAPPED : Standing.UNUSED;
    }

    SourceScript entry(Script script) {
        return Optional.ofNullable(guesses.get(script.name()))
                .or(() -> script.entryIn(confirmed))
                .orElse(SourceScript.of(script.name()));
    }

    /** A guess that is edited stays a guess. */
    void edit(Script script, SourceScript entry) {
        if (guesses.containsKey(script.name())) {
            guesses.put(script.name(), entry);
        } else {
            confirmed = confirmed.withScript(entry);
        }
        changed();
    }

    void confirm(Script script) {
        settle(script, entry(script));
    }

    void leaveOut(Script script) {
        settle(script, SourceScript.of(entry(script).script()));
    }

    private void settle(Script script, SourceScript entry) {
        guesses.remove(script.name());
        confirmed = confirmed.withScript(entry);
        changed();
    }

    boolean canGuess(Script script) {
        return proposals.getOrDefault(script.name(), Optional.empty()).isPresent();
    }

    void guessAgain(Script script) {
        proposals
                .getOrDefault(script.name(), Optional.empty())
                .ifPresent(proposal -> guesses.put(
                        script.name(),
                        proposal.entry().with(SourceScript.SCRIPT, entry(script).script())));
        changed();
    }

    <T> void set(Field<SourceMapping, T> field, T value) {
        confirmed = field.defaultValue().equals(Optional.of(value))
                ? confirmed.without(field)
                : confirmed.with(field, value);
        changed();
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }

    int guessCount() {
        return guesses.size();
    }

    /** The mapping that an import would use, which leaves out the unconfirmed guesses. */
    SourceMapping confirmed() {
        return confirmed;
    }

    /** The mapping that the preview shows, which includes the unconfirmed guesses. */
    SourceMapping withGuesses() {
        SourceMapping mapping = confirmed;
        for (Script script : scripts) {
            mapping = guesses.containsKey(script.name()) ? mapping.withScript(entry(script)) : mapping;
        }
        return mapping;
    }
}
