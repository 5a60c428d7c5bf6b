package dev.sightline.analysis.compare;

import dev.sightline.analysis.compare.PartDiff.Difference;
import dev.sightline.analysis.compare.PartDiff.Location;
import dev.sightline.analysis.compare.SceneChange.Kind;
import dev.sightline.analysis.compare.SceneChange.Subject;
import dev.sightline.scene.Check;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SharedTree;
import dev.sightline.scene.SharedTrees;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Lists the changes from one scene to another. Entities, guard types, shared trees and checks are matched by id. A change
 * to a guard type or a shared tree is listed once, with the entities that it affects. The record of an import or
 * a link is left out, because nothing that is played depends on it.
 */
public final class SceneDiff {
    private static final Set<Field<?, ?>> NO_SETTINGS =
            Set.of(Scene.PRESETS, Scene.TREES, Scene.CHECKS, Scene.ENTITIES, Scene.SOURCE, Scene.LINK);

    private final Level before;
    private final Level after;
    private final ValueWording wording;
    private final MeshEquality meshes;
    private final PartDiff parts;
    private final IdMatch<Entity> entities;
    private final List<SceneChange> changes = new ArrayList<>();

    private SceneDiff(Level before, Level after, UnaryOperator<String> nameOf) {
        this.before = before;
        this.after = after;
        wording = new ValueWording(nameOf);
        meshes = new MeshEquality(before, after);
        parts = new PartDiff(wording, meshes);
        entities = IdMatch.of(before.scene().entities(), after.scene().entities(), Entity::id);
    }

    /** {@code nameOf} turns the id of an entity of either level into its name. */
    public static List<SceneChange> between(Level before, Level after, UnaryOperator<String> nameOf) {
        SceneDiff diff = new SceneDiff(before, after, nameOf);
        diff.parts
                .between(before.scene(), after.scene(), field -> !NO_SETTINGS.contains(field))
                .forEach(difference -> diff.add(Subject.SCENE, "", difference, List.of()));
        diff.compareGuardTypes();
        diff.compareTrees();
        diff.compareEntities();
        diff.compareChecks();
        return List.copyOf(diff.changes);
    }

    private <P> IdMatch<P> match(Field<Scene, List<P>> list, Function<P, String> idOf) {
        return IdMatch.of(before.scene().get(list), after.scene().get(list), idOf);
    }

    private void compareGuardTypes() {
        IdMatch<Sensor> types = match(Scene.PRESETS, Sensor::id);
        for (String id : types.ids()) {
            for (Difference difference : differences(types, id)) {
                List<Entity> heirs = Sensor.SCHEMA
                        .find(difference.at().path())
                        .map(field -> Presets.usersOf(after.scene(), id).stream()
                                .filter(user -> inherits(user, id, field))
                                .toList())
                        .orElse(List.of());
                add(Subject.GUARD_TYPE, id, difference, heirs);
            }
        }
    }

    private static boolean inherits(Entity user, String type, Field<Sensor, ?> field) {
        return user.sensors().stream().anyMatch(sensor -> Presets.uses(sensor, type) && !sensor.hasOwn(field));
    }

    private void compareTrees() {
        IdMatch<SharedTree> trees = match(Scene.TREES, SharedTree::id);
        for (String id : trees.ids()) {
            differences(trees, id)
                    .forEach(difference ->
                            add(Subject.SHARED_TREE, id, difference, SharedTrees.usersOf(after.scene(), id)));
        }
    }

    private void compareEntities() {
        for (String id : entities.ids()) {
            Optional<Entity> old = entities.before(id);
            Optional<Entity> now = entities.after(id);
            if (old.isEmpty()) {
                addSubtree(Kind.ADDED, now.orElseThrow(), after, before);
            } else if (now.isEmpty()) {
                addSubtree(Kind.REMOVED, old.get(), before, after);
            } else if (!old.equals(now) || !now.get().meshFiles().allMatch(file -> meshes.isSame(file, file))) {
                parts.between(withLayer(old.get(), before), withLayer(now.get(), after), field -> true)
                        .forEach(difference -> add(Subject.ENTITY, id, difference, List.of()));
            }
        }
        // Ties in the simulation go by file order.
        if (entities.isReordered()) {
            Location list = Location.ROOT.then(Scene.ENTITIES.key(), Scene.ENTITIES.label());
            add(Subject.SCENE, "", PartDiff.reordering(list), List.of());
        }
    }

    /** An entity's default layer is its scene's first, which the field itself cannot know. */
    private static Entity withLayer(Entity entity, Level level) {
        return entity.with(Entity.LAYER, level.scene().layerOf(entity));
    }

    /** Lists an entity that only one level has, unless its parent is such an entity too. */
    private void addSubtree(Kind kind, Entity entity, Level own, Level other) {
        if (entity.getIfSet(Entity.PARENT).stream().allMatch(parent -> other.indexOf(parent) >= 0)) {
            long descendants = own.hierarchy()
                            .subtree(own.indexOf(entity.id()))
                            .filter(member -> other.indexOf(own.id(member)) < 0)
                            .count()
                    - 1;
            String summary = descendants == 0 ? "" : "with " + Phrases.count(descendants, "descendant");
            add(Subject.ENTITY, entity.id(), whole(kind, summary), List.of());
        }
    }

    private void compareChecks() {
        IdMatch<Check> checks = match(Scene.CHECKS, Check::id);
        for (String id : checks.ids()) {
            differences(checks, id).forEach(difference -> add(Subject.CHECK, id, difference, List.of()));
        }
    }

    private <P extends Part<P>> List<Difference> differences(IdMatch<P> match, String id) {
        Optional<P> old = match.before(id);
        Optional<P> now = match.after(id);
        if (old.isEmpty()) {
            return List.of(whole(Kind.ADDED, wording.summaryOf(now.orElseThrow())));
        }
        return now.isEmpty()
                ? List.of(whole(Kind.REMOVED, wording.summaryOf(old.get())))
                : parts.between(old.get(), now.get(), field -> true);
    }

    private static Difference whole(Kind kind, String summary) {
        return new Difference(
                kind, Location.ROOT, kind == Kind.REMOVED ? summary : "", kind == Kind.ADDED ? summary : "");
    }

    private void add(Subject subject, String id, Difference difference, List<Entity> affected) {
        String name = switch (subject) {
            case SCENE -> "Scene";
            case ENTITY -> wording.nameOf().apply(id);
            case GUARD_TYPE, SHARED_TREE, CHECK -> Phrases.words(subject) + " " + Phrases.quote(id);
        };
        changes.add(new SceneChange(
                difference.kind(),
                subject,
                id,
                name,
                difference.at().path(),
                difference.at().label(),
                difference.before(),
                difference.after(),
                affected.stream().map(Entity::id).map(wording.nameOf()).toList()));
    }
}
