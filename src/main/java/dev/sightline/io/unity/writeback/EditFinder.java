package dev.sightline.io.unity.writeback;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.merge.ImportBaseline;
import dev.sightline.io.merge.PropertyPaths;
import dev.sightline.io.merge.UnreadableAsset;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.scene.Entity;
import dev.sightline.scene.EntityBaseline;
import dev.sightline.scene.Field;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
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
    private static final Pattern REPORTED_AS_WHOLE =
            Pattern.compile("behaviour|awareness|collider|navLink|navObstacle|navMesh|agent/(recording|log)");

    final List<WriteBackEdit> edits = new ArrayList<>();
    final Set<SkippedItem> unwritable = new LinkedHashSet<>();

    private final Scene scene;

    private final ImportBaseline baseline;
    private final Map<String, Entity> sceneEntities;
    private final Map<String, Entity> unityEntities;
    private final EntityLabels labels;
    private final UnityFieldLinks links;
    private final EditTranslator translator;
    private final List<UnreadableAsset> unreadable;

    /** {@code current} is a fresh import of the level from its Unity files. */
    EditFinder(Scene scene, ImportResult current) {
        this.scene = scene;

        baseline = ImportBaseline.of(scene);
        sceneEntities = ImportBaseline.byId(scene);
        unityEntities = ImportBaseline.byId(current.scene());
        labels = new EntityLabels(scene);
        links = current.links();
        translator = new EditTranslator(sceneEntities, unityEntities, links, current.scene());
        unreadable = current.unreadable();
        sceneEntities.values().forEach(this::compare);
        baseline.objects().keySet().stream()
                .filter(id -> !sceneEntities.containsKey(id))
                .map(unityEntities::get)
                .filter(entity -> entity != null
                        && entity.getIfSet(Entity.PARENT)
                                .map(sceneEntities::containsKey)
                                .orElse(true))
                .forEach(entity -> unwritable.add(new SkippedItem(
                        "Deleting " + entity.name(), "No object is removed from the game. Delete it in Unity.")));
        listSceneSettings();
    }

    private void compare(Entity entity) {
        Optional<PropertyPaths> before = baseline.properties(entity.id());
        if (before.isEmpty()) {
            unwritable.add(new SkippedItem(
                    "Adding " + entity.name(), "No object is added to the game. Make it in Unity, and import again."));
            return;
        }
        PropertyPaths mine = PropertyPaths.of(entity);
        for (String path : mine.differences(before.get())) {
            String reported =
                    isLinked(entity, path, mine, before.get()) ? path : reportedPath(path, mine, before.get());
            String subject = labels.of(entity, reported);
            Entity unityEntity = unityEntities.get(entity.id());
            try {
                if (unityEntity == null) {
                    throw new UnwritableEditException(whyAbsent(entity));
                }
                PropertyPaths theirs = PropertyPaths.of(unityEntity).under(reported);
                if (theirs.matches(mine.under(reported))) {
                    continue;
                }
                if (!reported.equals(path)) {
                    throw new UnwritableEditException(
                            reported.equals(WAYPOINTS)
                                    ? "Points were added or removed, and only moves go back. Change the patrol in Unity, and import again."
                                    : EditTranslator.UNMAPPED);
                }
                List<PropertyAssignment> assignments = translator.assignments(entity, unityEntity, path);
                if (!theirs.matches(before.get().under(path))) {
                    throw new UnwritableEditException(
                            "It has changed in Unity too. Import again, and choose between the two.");
                }
                if (!assignments.isEmpty()) {
                    edits.add(new WriteBackEdit(
                            List.of(entity.id(), path),
                            subject,
                            displayValue(unityEntity, path),
                            displayValue(entity, path),
                            assignments));
                }
            } catch (UnwritableEditException error) {
                unwritable.add(new SkippedItem(subject, error.reason()));
            }
        }
    }

    private String whyAbsent(Entity entity) {
        String key = requireNonNull(baseline.objects().get(entity.id())).get(EntityBaseline.KEY);
        return unreadable.stream()
                .filter(asset -> asset.holds(key))
                .map(UnreadableAsset::reason)
                .findFirst()
                .orElse("The object is no longer in the Unity scene.");
    }

    /** Whether a value of a collider or an awareness has a source of its own, and its part is still the same kind. */
    private boolean isLinked(Entity entity, String path, PropertyPaths mine, PropertyPaths before) {
        String part = path.replaceFirst("/.*", "");
        return REPORTED_AS_WHOLE.matcher(part).matches()
                && links.field(entity.id(), path).isPresent()
                && !mine.under(part).isEmpty()
                && mine.under(part + "/type").matches(before.under(part + "/type"));
    }

    private static String displayValue(Entity entity, String path) {
        Object value = PropertyPaths.valueAt(entity, path).orElse("none");
        return value instanceof Vec3 vector
                ? vector.describe()
                : value instanceof Double number
                        ? Numbers.rounded(number, 4)
                        : value instanceof List<?> names
                                ? (names.isEmpty()
                                        ? "nothing"
                                        : names.stream().map(String::valueOf).collect(Collectors.joining(", ")))
                                : value instanceof Enum<?> option ? Phrases.words(option) : value.toString();
    }

    /**
     * The path under which to report a difference: its own, or that of the enclosing part if the part was added, was
     * removed or is reported as a whole.
     */
    private static String reportedPath(String path, PropertyPaths mine, PropertyPaths before) {
        Matcher whole = REPORTED_AS_WHOLE.matcher(path);
        Matcher part = Pattern.compile("sensors/[^/]*|agent|hearing").matcher(path);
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

    private void listSceneSettings() {
        ImportSource source = scene.get(Scene.SOURCE);
        List<String> newLayers = scene.layers().stream()
                .filter(layer -> !source.get(ImportSource.LAYERS).contains(layer))
                .toList();
        if (!newLayers.isEmpty()) {
            unwritable.add(new SkippedItem(
                    "The layer " + Phrases.list(newLayers), "Add layers in Unity's Tags and Layers settings."));
        }
        boolean gridAsFitted = scene.getIfSet(Scene.GRID)
                .map(PropertyPaths::of)
                .orElse(PropertyPaths.parse(List.of()))
                .matches(PropertyPaths.parse(source.get(ImportSource.GRID)));
        Set<Field<Scene, ?>> imported = Set.of(Scene.NAME, Scene.LAYERS, Scene.ENTITIES, Scene.SOURCE);
        Scene.SCHEMA.fields().stream()
                .filter(field -> field.equals(Scene.GRID)
                        ? !gridAsFitted
                        : !imported.contains(field) && !scene.find(field).equals(field.defaultValue()))
                .forEach(field -> unwritable.add(new SkippedItem(
                        "The scene's " + field.label().toLowerCase(Locale.ROOT),
                        "This is Sightline's own, and has no place in a Unity scene.")));
    }
}
