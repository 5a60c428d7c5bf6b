package dev.sightline.io.unity.importing;

import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.RuleKeys;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.scene.ImportNote;
import dev.sightline.text.Phrases;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Collects the notes about scripts, so that all the instances with the same thing to say share one. */
final class ScriptNotes {
    /** The subject is empty for a note that is about the script as a whole. */
    private record Key(ImportNote.Kind kind, String script, Optional<String> subject, String reason) {}

    private record Places(Set<GameObject> objects, Set<String> ids, Set<String> paths) {}

    private final Map<Key, Places> notes = new LinkedHashMap<>();

    void add(ImportedScript script, ImportNote.Kind kind, String sentence, String id, List<String> paths) {
        add(new Key(kind, script.name(), Optional.empty(), sentence), script, id, paths);
    }

    /** Adds a note for a part of a rule, if it was guessed or not understood. */
    void add(ImportedScript script, RulePart part, String id, List<String> paths) {
        boolean guessed = part.certainty() == RulePart.Certainty.GUESSED;
        if (guessed || part.certainty() == RulePart.Certainty.UNKNOWN) {
            String subject = (part.kind() == RulePart.Kind.PURPOSE
                            ? "The script "
                            : Phrases.capitalised(RuleKeys.noun(part.kind())) + " of ")
                    + script.name()
                    + part.line().map(line -> " (" + line.label() + ")").orElse("");
            String reason =
                    part.remark().isBlank() ? guessed ? "It is a guess." : "It was not understood." : part.remark();
            add(
                    new Key(
                            guessed ? ImportNote.Kind.GUESSED : ImportNote.Kind.UNKNOWN,
                            script.name(),
                            Optional.of(subject),
                            reason),
                    script,
                    id,
                    paths);
        }
    }

    private void add(Key key, ImportedScript script, String id, List<String> paths) {
        Places places = notes.computeIfAbsent(
                key, first -> new Places(new LinkedHashSet<>(), new LinkedHashSet<>(), new LinkedHashSet<>()));
        places.objects().add(script.instance().owner());
        places.ids().add(id);
        places.paths().addAll(paths);
    }

    void addTo(SceneBuilder builder) {
        notes.forEach((key, places) -> {
            String objects = places.objects().size() == 1
                    ? Phrases.quote(places.objects().iterator().next().name())
                    : Phrases.count(places.objects().size(), "object");
            builder.note(ImportNote.of(key.kind(), key.subject().orElse(key.script() + " on " + objects), key.reason())
                    .about(List.copyOf(places.ids()), places.paths().toArray(String[]::new)));
        });
    }
}
