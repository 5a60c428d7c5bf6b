package dev.sightline.ui.importexport;

import dev.sightline.io.unity.scripts.MappingProposal;
import dev.sightline.io.unity.scripts.ScriptClass;
import dev.sightline.scene.Field;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ScriptMapping;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The import mapping that the user is editing, together with the guesses that are not confirmed yet. */
final class MappingChoices {
    enum Status {
        GUESS,
        MAPPED,
        UNUSED
    }

    private final List<ScriptClass> scripts;
    private final Map<String, ScriptMapping> guesses = new HashMap<>();
    private final Map<String, Optional<MappingProposal>> proposals = new HashMap<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private ImportMapping confirmed;

    /** This is slow for a large scene, since it guesses a mapping for every script. */
    MappingChoices(List<ScriptClass> all, ImportMapping known) {
        confirmed = known;
        for (ScriptClass script : all) {
            Optional<MappingProposal> proposal = MappingProposal.of(script);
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
                .sorted(Comparator.comparing(this::status)
                        .thenComparing(script -> script.name().startsWith("Script ")))
                .toList();
    }

    /** The scripts that have fields. Those with a guessed mapping come first, since they await confirmation. */
    List<ScriptClass> scripts() {
        return scripts;
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    Status status(ScriptClass script) {
        return guesses.containsKey(script.name())
                ? Status.GUESS
                : entry(script).makesAnything() ? Status.MAPPED : Status.UNUSED;
    }

    ScriptMapping entry(ScriptClass script) {
        return Optional.ofNullable(guesses.get(script.name()))
                .or(() -> script.entryIn(confirmed))
                .orElse(ScriptMapping.of(script.name()));
    }

    /** A guess that is edited stays a guess. */
    void edit(ScriptClass script, ScriptMapping entry) {
        if (guesses.containsKey(script.name())) {
            guesses.put(script.name(), entry);
        } else {
            confirmed = confirmed.withScript(entry);
        }
        notifyListeners();
    }

    void confirm(ScriptClass script) {
        confirmEntry(script, entry(script));
    }

    void leaveOut(ScriptClass script) {
        confirmEntry(script, ScriptMapping.of(entry(script).script()));
    }

    private void confirmEntry(ScriptClass script, ScriptMapping entry) {
        guesses.remove(script.name());
        confirmed = confirmed.withScript(entry);
        notifyListeners();
    }

    boolean canGuess(ScriptClass script) {
        return proposals.getOrDefault(script.name(), Optional.empty()).isPresent();
    }

    void guessAgain(ScriptClass script) {
        proposals
                .getOrDefault(script.name(), Optional.empty())
                .ifPresent(proposal -> guesses.put(
                        script.name(),
                        proposal.entry()
                                .with(ScriptMapping.SCRIPT, entry(script).script())));
        notifyListeners();
    }

    <T> void set(Field<ImportMapping, T> field, T value) {
        confirmed = field.defaultValue().equals(Optional.of(value))
                ? confirmed.without(field)
                : confirmed.with(field, value);
        notifyListeners();
    }

    private void notifyListeners() {
        listeners.forEach(Runnable::run);
    }

    int guessCount() {
        return guesses.size();
    }

    /** The mapping that an import would use, which leaves out the unconfirmed guesses. */
    ImportMapping confirmed() {
        return confirmed;
    }

    /** The mapping that the preview shows, which includes the unconfirmed guesses. */
    ImportMapping withGuesses() {
        ImportMapping mapping = confirmed;
        for (ScriptClass script : scripts) {
            mapping = guesses.containsKey(script.name()) ? mapping.withScript(entry(script)) : mapping;
        }
        return mapping;
    }
}
