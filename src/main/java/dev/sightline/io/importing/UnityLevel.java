package dev.sightline.io.importing;

import dev.sightline.io.FileRefusal;
import dev.sightline.io.Skipped;
import dev.sightline.io.scripts.Proposal;
import dev.sightline.io.scripts.Script;
import dev.sightline.io.scripts.ScriptUse;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Source;
import dev.sightline.scene.SourceMapping;
import dev.sightline.scene.SourceScript;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Converts a Unity scene. Each GameObject becomes an entity with its colliders, and the mapping turns scripts into
 * sensors and patrols.
 */
public final class UnityLevel implements LevelFile {
    private static final Pattern UNREAD =
            Pattern.compile("Terrain(Collider)?|WheelCollider|NavMeshObstacle|\\w*Collider2D");

    private final UnityScene scene;
    private final Optional<Path> project;
    private final List<Script> scripts;

    UnityLevel(UnityScene scene, Optional<Path> project) {
        this.scene = scene;
        this.project = project;
        scripts = Script.allIn(scene);
    }

    public UnityScene scene() {
        return scene;
    }

    @Override
    public Path path() {
        return scene.file().path();
    }

    @Override
    public List<Script> scripts() {
        return scripts;
    }

    @Override
    public void addTo(Draft draft, SourceMapping mapping) throws FileRefusal {
        UnityLayers layers = UnityLayers.of(scene);
        draft.settings = draft.settings.with(Scene.LAYERS, layers.all());
        draft.source = Optional.of(Source.SCHEMA
                .blank()
                .with(Source.LAYERS, layers.byNumber())
                .with(Source.DIGESTS, List.copyOf(scene.digests().values())));
        draft.project = project;
        draft.skipped.addAll(scene.skipped());
        UnityColliders colliders = new UnityColliders(scene, draft);
        for (GameObject object : scene.objects()) {
            Entity entity = draft.begin(object.key(), object.name())
                    .with(Entity.LAYER, layers.byNumber().get(object.layer()));
            entity = object.parent().isEmpty()
                    ? entity
                    : entity.with(
                            Entity.PARENT, draft.links.idOf(object.parent().get()));
            draft.links.ids.put(object, entity.id());
            draft.links.objects.put(entity.id(), object);
            colliders.add(
                    object,
                    Draft.set(
                            Draft.placed(entity, object.position(), object.rotation(), object.scale()),
                            Entity.ACTIVE,
                            object.isActive()));
            listUnread(object, draft);
        }
        UnityAgents.addNavMeshAgents(scene, draft);
        for (Script script : scripts) {
            addScript(script, mapping, layers, draft);
        }
        mapping.get(SourceMapping.SCRIPTS).stream()
                .filter(entry -> scripts.stream().noneMatch(script -> script.isCalled(entry.script())))
                .forEach(entry -> draft.skipped.add(new Skipped(
                        "The mapping for " + Phrases.quote(entry.script()),
                        "No object has that script."
                                + Phrases.nearest(
                                                entry.script(),
                                                scripts.stream()
                                                        .map(Script::name)
                                                        .toList())
                                        .map(name -> " The nearest is " + Phrases.quote(name) + ".")
                                        .orElse(""))));
        noteWhatBlocksNothing(draft);
    }

    private static void listUnread(GameObject object, Draft draft) {
        object.components().stream()
                .map(component -> component.document().kind())
                .filter(kind -> UNREAD.matcher(kind).matches())
                .map(kind -> kind.replace("TerrainCollider", "Terrain"))
                .distinct()
                .forEach(kind -> draft.skipped.add(new Skipped(
                        "The " + kind + " of " + Phrases.quote(object.name()),
                        switch (kind) {
                            case "Terrain" ->
                                "A terrain cannot be read. Export it as an OBJ mesh, and give an object a MeshCollider with that.";
                            case "NavMeshObstacle" ->
                                "Only colliders cover the grid. Give the object a collider if agents must walk round it.";
                            default ->
                                "Only box, sphere, capsule and mesh colliders are read. Give the object one of those.";
                        })));
    }

    private void addScript(Script script, SourceMapping mapping, UnityLayers layers, Draft draft) throws FileRefusal {
        Optional<SourceScript> entry = script.entryIn(mapping);
        if (entry.isEmpty()) {
            Proposal.of(script)
                    .ifPresent(
                            guess -> draft.skipped.add(
                                    new Skipped(
                                            "The script " + Phrases.quote(script.name()) + " on "
                                                    + Phrases.count(
                                                            script.uses().size(), "object"),
                                            "It looks like a " + (guess.entry().makesSensor() ? "vision" : "patrol")
                                                    + " script, but its mapping is only a guess. Confirm it in the import dialog, or give --guess or --map.")));
            return;
        }
        SourceScript checked = MappedUse.checked(script, entry.get(), path());
        for (ScriptUse use : script.uses()) {
            MappedUse mapped = new MappedUse(use, checked, draft);
            if (checked.makesSensor()) {
                new UnitySensor(mapped, script.name(), layers).add();
            }
            UnityAgents.addPatrol(mapped);
        }
    }

    private void noteWhatBlocksNothing(Draft draft) {
        List<String> seenThrough = scene.objects().stream()
                .filter(object -> !object.components(ClassIds.MESH_FILTER).isEmpty()
                        && object.lineage()
                                .flatMap(above -> above.components().stream())
                                .noneMatch(component -> ClassIds.isCollider(component.classId())))
                .map(GameObject::name)
                .toList();
        if (!seenThrough.isEmpty()) {
            draft.notes.add("No collider, so nothing to block a ray, here or in Unity: "
                    + Phrases.list(
                            seenThrough.stream().distinct().map(Phrases::quote).toList()) + ".");
        }
    }
}
