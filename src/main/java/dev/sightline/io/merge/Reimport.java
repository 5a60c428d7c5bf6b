package dev.sightline.io.merge;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Source;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Updates a scene from a fresh import of its level by a three-way merge against the {@link Baseline}. The
 * designer's edits ({@code mine}) are kept, and everything that was not edited follows the game
 * ({@code theirs}). Where both have changed, a predicate resolves the {@link Clash}.
 */
public final class Reimport {
    private final Scene mine;
    private final Scene theirs;
    private final Predicate<Clash> choice;
    private final Baseline baseline;
    private final Map<String, Entity> own;
    private final Map<String, Entity> game;
    private final Map<String, Entity> merged = new LinkedHashMap<>();
    private final List<Clash> clashes = new ArrayList<>();
    private final Scene scene;

    /** {@code theirs} is a fresh import that has taken its ids from {@code mine}. */
    public Reimport(Scene mine, Scene theirs, Predicate<Clash> takesTheirs) {
        this.mine = mine;
        this.theirs = theirs;
        choice = takesTheirs;
        baseline = Baseline.of(mine);
        own = Baseline.byId(mine);
        game = Baseline.byId(theirs);
        own.values().forEach(entity -> mergeKept(entity).ifPresent(kept -> merged.put(kept.id(), kept)));
        game.values().stream().filter(entity -> !own.containsKey(entity.id())).forEach(this::addIfWanted);
        scene = withGrid(mine.with(Scene.ENTITIES, Orphans.adopted(merged, mine, theirs))
                .with(Scene.SOURCE, theirs.get(Scene.SOURCE))
                .with(
                        Scene.LAYERS,
                        Stream.concat(mine.layers().stream(), theirs.layers().stream())
                                .distinct()
                                .toList()));
    }

    private boolean takesTheirs(Clash clash) {
        clashes.add(clash);
        return choice.test(clash);
    }

    private Optional<Entity> mergeKept(Entity entity) {
        Optional<Leaves> before = baseline.leaves(entity.id());
        Entity other = game.get(entity.id());
        if (before.isEmpty()) {
            return Optional.of(entity);
        }
        if (other != null) {
            return Optional.of(
                    Leaves.of(other).matches(before.get())
                            ? entity
                            : new PartMerge(entity.id(), entity.name(), before.get(), this::takesTheirs)
                                    .merge(entity, other, ""));
        }
        return baseline.isUntouched(entity)
                        || takesTheirs(new Clash(entity.id(), entity.name(), "", "as imported", "edited", "deleted"))
                ? Optional.empty()
                : Optional.of(entity);
    }

    /** What the designer deleted stays deleted, along with whatever the game has put into it since. */
    private void addIfWanted(Entity entity) {
        Optional<Leaves> before = baseline.leaves(entity.id());
        Optional<String> parent = entity.written(Entity.PARENT);
        if (parent.isPresent() && !merged.containsKey(parent.get())) {
            return;
        }
        boolean parentCameBack = parent.filter(
                        id -> !own.containsKey(id) && baseline.objects().containsKey(id))
                .isPresent();
        if (before.isEmpty()
                || parentCameBack
                || (!Leaves.of(entity).matches(before.get())
                        && takesTheirs(
                                new Clash(entity.id(), entity.name(), "", "as imported", "deleted", "changed")))) {
            merged.put(entity.id(), entity);
        }
    }

    /**
     * Updates the grid only if the designer has not edited it. Its values depend on each other, so they are not merged
     * one by one.
     */
    private Scene withGrid(Scene next) {
        Leaves before = Leaves.parse(mine.written(Scene.SOURCE)
                .map(source -> source.get(Source.GRID))
                .orElse(List.of()));
        boolean untouched = mine.written(Scene.GRID)
                .map(grid -> !before.isEmpty() && Leaves.of(grid).matches(before))
                .orElse(before.isEmpty());
        return untouched && theirs.has(Scene.GRID) ? next.with(Scene.GRID, theirs.get(Scene.GRID)) : next;
    }

    /** The merged scene. It may have more layers than a scene allows, which the caller must check. */
    public Scene scene() {
        return scene;
    }

    public List<Clash> clashes() {
        return List.copyOf(clashes);
    }

    public long added() {
        return merged.keySet().stream().filter(id -> !own.containsKey(id)).count();
    }

    public long removed() {
        return own.keySet().stream().filter(id -> !merged.containsKey(id)).count();
    }

    public long updated() {
        return merged.values().stream()
                .filter(entity -> !entity.equals(own.getOrDefault(entity.id(), entity)))
                .count();
    }

    /** A summary such as "2 objects updated, 1 added and 0 removed". */
    public String summary() {
        return Phrases.count(updated(), "object") + " updated, " + added() + " added and " + removed() + " removed";
    }
}
