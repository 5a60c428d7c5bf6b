package dev.sightline.io.writeback;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.Skipped;
import dev.sightline.io.importing.Import;
import dev.sightline.io.merge.Baseline;
import dev.sightline.io.merge.Leaves;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Source;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Compares a scene with its import baseline, and sorts the differences into edits that can be written back and edits
 * that cannot. A value that has also changed in Unity since the import is not written back.
 */
final class EditFinder {
    private static final String WAYPOINTS = "agent/route/waypoints";
    /** The parts that are reported as one edit, however many of their values differ. */
    private static final Pattern WHOLE = Pattern.compile("behaviour|awareness|collider|agent/(recording|log)");

    final List<Edit> edits = new ArrayList<>();
    final Set<Skipped> lost = new LinkedHashSet<>();

    private final Scene scene;

    private final Baseline baseline;
    private final Map<String, Entity> own;
    private final Map<String, Entity> game;
    private final Translator translator;

    /** {@code current} is a fresh import of the level from its Unity files. */
    EditFinder(Scene scene, Import now) {
        this.scene = scene;

        baseline = Baseline.of(scene);
        own = Baseline.byId(scene);
        game = Baseline.byId(now.scene());
        translator =
                new Translator(own, now.links(), now.scene().get(Scene.SOURCE).get(Source.LAYERS));
        own.values().forEach(this::compare);
        baseline.objects().keySet().stream()
                .filter(id -> !own.containsKey(id))
                .map(game::get)
                .filter(entity -> entity != null
                        && entity.written(Entity.PARENT).map(own::containsKey).orElse(true))
                .forEach(entity -> lost.add(new Skipped(
                        "Deleting " + entity.name(), "No object is removed from the game. Delete it in Unity.")));
        listSettings();
    }

    private void compare(Entity entity) {
        Optional<Leaves> before = baseline.leaves(entity.id());
        if (before.isEmpty()) {
            lost.add(new Skipped(
                    "Adding " + entity.name(), "No object is added to the game. Make it in Unity, and import again."));
            return;
        }
        Leaves mine = Leaves.of(entity);
        for (String path : mine.differences(before.get())) {
            String topic = topic(path, mine, before.get());
            String subject = entity.name() + ": " + Leaves.describe(topic);
            Entity other = game.get(entity.id());
            try {
                if (other == null) {
                    throw new Translator.CannotReturn("The object is no longer in the Unity scene.");
                }
                Leaves theirs = Leaves.of(other).under(topic);
                if (theirs.matches(mine.under(topic))) {
                    continue;
                }
                if (!topic.equals(path)) {
                    throw new Translator.CannotReturn(
                            topic.equals(WAYPOINTS)
                                    ? "Points were added or removed, and only moves go back. Change the patrol in Unity, and import again."
                                    : Translator.UNMAPPED);
                }
                List<Assignment> assignments = translator.assignments(
                        entity,
                        path,
                        mine.under("parent").matches(Leaves.of(other).under("parent")));
                if (!theirs.matches(before.get().under(path))) {
                    throw new Translator.CannotReturn(
                            "It has changed in Unity too. Import again, and choose between the two.");
                }
                if (!assignments.isEmpty()) {
                    edits.add(new Edit(subject, shown(other, path), shown(entity, path), assignments));
                }
            } catch (Translator.CannotReturn why) {
                lost.add(new Skipped(subject, why.reason()));
            }
        }
    }

    private static String shown(Entity entity, String path) {
        Object value = Leaves.valueAt(entity, path).orElse("none");
        return value instanceof Vec3 vector
                ? vector.describe()
                : value instanceof Double number
                        ? Numbers.rounded(number, 4)
                        : value instanceof List<?> names
                                ? (names.isEmpty()
                                        ? "nothing"
                                        : names.stream().map(String::valueOf).collect(Collectors.joining(", ")))
                                : value.toString();
    }

    /**
     * The path under which to report a difference: its own, or that of the enclosing part if the part was added, was
     * removed or is reported as a whole.
     */
    private static String topic(String path, Leaves mine, Leaves before) {
        Matcher whole = WHOLE.matcher(path);
        Matcher part = Pattern.compile("sensors/[^/]*|agent").matcher(path);
        if (part.lookingAt()
                && (mine.under(part.group()).isEmpty()
                        || before.under(part.group()).isEmpty())) {
            return part.group();
        }
        if (path.startsWith("agent/route") && mine.count(WAYPOINTS) != before.count(WAYPOINTS)) {
            return WAYPOINTS;
        }
        return whole.lookingAt() ? whole.group() : path;
    }

    private void listSettings() {
        Source source = scene.get(Scene.SOURCE);
        List<String> newLayers = scene.layers().stream()
                .filter(layer -> !source.get(Source.LAYERS).contains(layer))
                .toList();
        if (!newLayers.isEmpty()) {
            lost.add(new Skipped(
                    "The layer " + Phrases.list(newLayers), "Add layers in Unity's Tags and Layers settings."));
        }
        boolean gridAsFitted = scene.written(Scene.GRID)
                .map(Leaves::of)
                .orElse(Leaves.parse(List.of()))
                .matches(Leaves.parse(source.get(Source.GRID)));
        Set<Field<Scene, ?>> imported = Set.of(Scene.NAME, Scene.LAYERS, Scene.ENTITIES, Scene.SOURCE);
        Scene.SCHEMA.fields().stream()
                .filter(field -> field.equals(Scene.GRID)
                        ? !gridAsFitted
                        : !imported.contains(field) && !scene.find(field).equals(field.defaultValue()))
                .forEach(field -> lost.add(new Skipped(
                        "The scene's " + field.label().toLowerCase(Locale.ROOT),
                        "This is Sightline's own, and has no place in a Unity scene.")));
    }
}
