package dev.sightline.ui.importexport;

import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.unity.scripts.MappingProposal;
import dev.sightline.io.unity.scripts.RuleKeys;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.ScriptClass;
import dev.sightline.io.unity.scripts.ScriptOrigin;
import dev.sightline.io.unity.scripts.ScriptReading;
import dev.sightline.scene.Field;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.PlacedPrefab;
import dev.sightline.scene.ScriptMapping;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The import mapping that the user is editing, together with the guesses that are not confirmed yet. */
final class MappingChoices {
    enum Status {
        GUESS,
        READ,
        MAPPED,
        UNUSED
    }

    private final List<ScriptClass> scripts;
    private final Map<String, ScriptMapping> guesses = new HashMap<>();
    private final Map<String, MappingProposal> proposals = new HashMap<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private ImportMapping confirmed;

    /** This is slow for a large scene, since it guesses a mapping for every script. */
    MappingChoices(List<ScriptClass> all, ImportMapping known) {
        confirmed = MappingProposal.complete(known, all, false);
        for (ScriptClass script : all) {
            MappingProposal.of(script).ifPresent(proposal -> {
                proposals.put(script.name(), proposal);
                if (script.entryIn(known).isEmpty() && !proposal.certain()) {
                    guesses.put(script.name(), proposal.entry());
                }
            });
        }
        Map<String, ScriptOrigin> origins =
                all.stream().collect(Collectors.toMap(ScriptClass::name, ScriptOrigin::of, (first, other) -> first));
        scripts = all.stream()
                .filter(script -> !script.fields().isEmpty()
                        || proposals.containsKey(script.name())
                        || status(script) != Status.UNUSED)
                .sorted(Comparator.comparing((ScriptClass script) -> !sees(script))
                        .thenComparing(this::status)
                        .thenComparing(script -> origins.getOrDefault(script.name(), ScriptOrigin.GAME)))
                .toList();
    }

    /** The scripts that there is something to choose for. Those that see come first, and of those the guesses. */
    List<ScriptClass> scripts() {
        return scripts;
    }

    boolean sees(ScriptClass script) {
        ScriptMapping entry = entry(script);
        return entry.makesSensor()
                || (entry.isRead()
                        && script.instances().stream()
                                .anyMatch(instance ->
                                        !script.readingOf(instance).sensors().isEmpty()));
    }

    /** A verb for what a script that is in use does above all. */
    String role(ScriptClass script) {
        ScriptMapping entry = entry(script);
        List<ScriptReading> readings = entry.isRead()
                ? script.instances().stream().map(script::readingOf).toList()
                : List.of();
        Predicate<RulePart.Kind> has = kind -> RuleKeys.isGiven(kind, entry)
                || readings.stream()
                        .flatMap(reading -> reading.radii().stream())
                        .anyMatch(radius -> radius.is(kind));
        if (sees(script)) {
            return "sees";
        }
        return has.test(RulePart.Kind.HEARING)
                ? "hears"
                : has.test(RulePart.Kind.ALARM) ? "calls" : has.test(RulePart.Kind.FOOTSTEPS) ? "is heard" : "walks";
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    Status status(ScriptClass script) {
        if (guesses.containsKey(script.name())) {
            return Status.GUESS;
        }
        ScriptMapping entry = entry(script);
        return entry.isRead() ? Status.READ : entry.makesAnything() ? Status.MAPPED : Status.UNUSED;
    }

    ScriptMapping entry(ScriptClass script) {
        return Optional.ofNullable(guesses.get(script.name()))
                .or(() -> script.entryIn(confirmed))
                .or(() -> proposal(script).map(MappingProposal::entry))
                .orElse(ScriptMapping.of(script.name()));
    }

    Optional<MappingProposal> proposal(ScriptClass script) {
        return Optional.ofNullable(proposals.get(script.name()));
    }

    /** A guess that is edited stays a guess. */
    void edit(ScriptClass script, ScriptMapping entry) {
        if (guesses.containsKey(script.name())) {
            guesses.put(script.name(), entry);
            notifyListeners();
        } else {
            confirmEntry(script, entry);
        }
    }

    void confirm(ScriptClass script) {
        confirmEntry(script, entry(script));
    }

    void leaveOut(ScriptClass script) {
        confirmEntry(script, ScriptMapping.of(entry(script).script()));
    }

    /** A certain reading with no corrections needs no entry. */
    private void confirmEntry(ScriptClass script, ScriptMapping entry) {
        guesses.remove(script.name());
        confirmed = confirmed.withScript(entry);
        if (entry.equals(ScriptMapping.reading(entry.script()))
                && proposal(script).filter(MappingProposal::certain).isPresent()) {
            confirmed = SceneBuilder.withUnlessDefault(
                    confirmed.without(ImportMapping.SCRIPTS),
                    ImportMapping.SCRIPTS,
                    confirmed.get(ImportMapping.SCRIPTS).stream()
                            .filter(other -> !other.equals(entry))
                            .toList());
        }
        notifyListeners();
    }

    /** Goes back to what the script gets if the designer chooses nothing. */
    void useProposal(ScriptClass script) {
        proposal(script).ifPresent(proposal -> {
            ScriptMapping entry =
                    proposal.entry().with(ScriptMapping.SCRIPT, entry(script).script());
            if (proposal.certain()) {
                confirmEntry(script, entry);
            } else {
                guesses.put(script.name(), entry);
                notifyListeners();
            }
        });
    }

    void place(Optional<PlacedPrefab> prefab) {
        confirmed = prefab.map(placed -> confirmed.with(ImportMapping.PLACE, placed))
                .orElse(confirmed.without(ImportMapping.PLACE));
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
