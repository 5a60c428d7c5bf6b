package dev.sightline.io.merge;

import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Updates a scene from a fresh import of its level by a three-way merge against the {@link ImportBaseline}. The
 * designer's edits ({@code mine}) are kept, and everything that was not edited follows the game
 * ({@code theirs}). Where both have changed, a predicate resolves the {@link MergeConflict}.
 */
public final class SceneMerge {
    private final Scene mine;
    private final Scene theirs;
    private final Predicate<MergeConflict> resolver;
    private final RetainedEntities retained;
    private final ImportBaseline baseline;
    private final Map<String, Entity> myEntities;
    private final Map<String, Entity> theirEntities;
    private final Map<String, Entity> merged = new LinkedHashMap<>();
    private final List<MergeConflict> conflicts = new ArrayList<>();
    private final Scene scene;

    /** {@code fresh} is an import that has taken its ids from {@code mine}. */
    public SceneMerge(Scene mine, Scene fresh, List<UnreadableAsset> unreadable, Predicate<MergeConflict> takesTheirs) {
        this.mine = mine;
        retained = new RetainedEntities(mine, fresh, unreadable);
        theirs = retained.restoredImport();
        resolver = takesTheirs;
        baseline = ImportBaseline.of(mine);
        myEntities = ImportBaseline.byId(mine);
        theirEntities = ImportBaseline.byId(theirs);
        myEntities.values().forEach(entity -> mergeExisting(entity).ifPresent(kept -> merged.put(kept.id(), kept)));
        theirEntities.values().stream()
                .filter(entity -> !myEntities.containsKey(entity.id()))
                .forEach(this::addUnlessDeleted);
        scene = ImportNotes.carriedOver(
                mine,
                withGrid(mine.with(Scene.ENTITIES, ReferenceRepair.repair(merged, mine, theirs))
                        .with(Scene.SOURCE, theirs.get(Scene.SOURCE))
                        .with(
                                Scene.LAYERS,
                                Stream.concat(mine.layers().stream(), theirs.layers().stream())
                                        .distinct()
                                        .toList())));
    }

    private boolean takesTheirs(MergeConflict conflict) {
        conflicts.add(conflict);
        return resolver.test(conflict);
    }

    private Optional<Entity> mergeExisting(Entity entity) {
        Optional<PropertyPaths> base = baseline.properties(entity.id());
        Entity other = theirEntities.get(entity.id());
        if (base.isEmpty()) {
            return Optional.of(entity);
        }
        if (other != null) {
            return Optional.of(
                    PropertyPaths.of(other).matches(base.get())
                            ? entity
                            : new PartMerge(entity.id(), entity.name(), base.get(), this::takesTheirs)
                                    .merge(entity, other, ""));
        }
        return baseline.isUnedited(entity)
                        || takesTheirs(
                                new MergeConflict(entity.id(), entity.name(), "", "as imported", "edited", "deleted"))
                ? Optional.empty()
                : Optional.of(entity);
    }

    /** What the designer deleted stays deleted, along with whatever the game has put into it since. */
    private void addUnlessDeleted(Entity entity) {
        Optional<PropertyPaths> base = baseline.properties(entity.id());
        Optional<String> parent = entity.getIfSet(Entity.PARENT);
        if (parent.isPresent() && !merged.containsKey(parent.get())) {
            return;
        }
        boolean parentRestored = parent.filter(
                        id -> !myEntities.containsKey(id) && baseline.objects().containsKey(id))
                .isPresent();
        if (base.isEmpty()
                || parentRestored
                || (!PropertyPaths.of(entity).matches(base.get())
                        && takesTheirs(new MergeConflict(
                                entity.id(), entity.name(), "", "as imported", "deleted", "changed")))) {
            merged.put(entity.id(), entity);
        }
    }

    /**
     * Updates the grid only if the designer has not edited it. Its values depend on each other, so they are not merged
     * one by one.
     */
    private Scene withGrid(Scene next) {
        PropertyPaths base = PropertyPaths.parse(mine.getIfSet(Scene.SOURCE)
                .map(source -> source.get(ImportSource.GRID))
                .orElse(List.of()));
        boolean unedited = mine.getIfSet(Scene.GRID)
                .map(grid -> !base.isEmpty() && PropertyPaths.of(grid).matches(base))
                .orElse(base.isEmpty());
        return unedited && theirs.has(Scene.GRID) ? next.with(Scene.GRID, theirs.get(Scene.GRID)) : next;
    }

    /** The merged scene. It may have more layers than a scene allows, which the caller must check. */
    public Scene scene() {
        return scene;
    }

    public List<MergeConflict> conflicts() {
        return List.copyOf(conflicts);
    }

    public long added() {
        return merged.keySet().stream()
                .filter(id -> !myEntities.containsKey(id))
                .count();
    }

    public long removed() {
        return myEntities.keySet().stream()
                .filter(id -> !merged.containsKey(id))
                .count();
    }

    public long updated() {
        return merged.values().stream()
                .filter(entity -> !entity.equals(myEntities.getOrDefault(entity.id(), entity)))
                .count();
    }

    /** The number of entities that stay as they were, because a file that they need cannot be read now. */
    public long retained() {
        return retained.count();
    }

    /** A summary such as "2 objects updated, 1 added and 0 removed". */
    public String summary() {
        return Phrases.count(updated(), "object") + " updated, " + added() + " added and " + removed() + " removed"
                + (retained() == 0
                        ? ""
                        : "; " + retained() + " left as before, because of a file that cannot be read now");
    }
}
