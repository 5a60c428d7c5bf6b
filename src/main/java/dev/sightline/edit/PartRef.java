package dev.sightline.edit;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SharedTree;
import dev.sightline.scene.SharedTrees;
import java.lang.ref.WeakReference;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/**
 * A reference to one or more parts of a scene, by an id or a name and then by a path of fields. It holds no
 * part itself, so it can find or update the same parts in any later version of the scene, like a lens in functional
 * programming.
 */
public final class PartRef<P extends Part<P>> {
    public static final PartRef<Scene> SCENE = new PartRef<>(List::of, (scene, change) -> change.apply(scene));

    private record Found<P>(Scene scene, List<P> parts) {}

    private final Function<Scene, List<P>> finder;
    private final BiFunction<Scene, UnaryOperator<P>, Scene> updater;

    /** Every row of the inspector asks about the same scene, and a selection can be large. It must not keep a scene alive. */
    private volatile WeakReference<Found<P>> latest = new WeakReference<>(null);

    private PartRef(Function<Scene, List<P>> finder, BiFunction<Scene, UnaryOperator<P>, Scene> updater) {
        this.finder = finder;
        this.updater = updater;
    }

    public static PartRef<Entity> entity(String id) {
        return entities(List.of(id));
    }

    public static PartRef<Entity> entities(Collection<String> ids) {
        Set<String> wanted = Set.copyOf(ids);
        return new PartRef<>(scene -> scene.entities(wanted), (scene, change) -> scene.mapEntities(wanted, change));
    }

    /**
     * Refers to a preset. An update reaches every sensor that uses the preset, and is rejected if it conflicts with
     * the overrides of one of them.
     */
    public static PartRef<Sensor> preset(String name) {
        return new PartRef<>(scene -> Presets.named(scene, name).stream().toList(), (scene, change) -> {
            List<Sensor> presets = scene.get(Scene.PRESETS).stream()
                    .map(preset -> preset.id().equals(name) ? change.apply(preset) : preset)
                    .toList();
            if (presets.equals(scene.get(Scene.PRESETS))) {
                return scene;
            }
            Scene linked = Presets.link(scene.with(Scene.PRESETS, presets));
            Presets.firstConflict(linked).ifPresent(conflict -> {
                throw new EditException(conflict.entity().name() + " has overrides that do not go with this: "
                        + conflict.message().replace("\"", "") + ".");
            });
            return linked;
        });
    }

    public static PartRef<SharedTree> sharedTree(String name) {
        return new PartRef<>(scene -> SharedTrees.named(scene, name).stream().toList(), (scene, change) -> {
            List<SharedTree> trees = scene.get(Scene.TREES).stream()
                    .map(tree -> tree.id().equals(name) ? change.apply(tree) : tree)
                    .toList();
            return trees.equals(scene.get(Scene.TREES)) ? scene : scene.with(Scene.TREES, trees);
        });
    }

    /** Converts to a persistent vector, which shares all but a few tree nodes with its edited copies. */
    static <E> PVector<E> persistent(List<E> list) {
        return TreePVector.from(list);
    }

    public <C extends Part<C>> PartRef<C> child(Field<P, C> field) {
        return new PartRef<>(
                scene -> allIn(scene).stream()
                        .flatMap(part -> part.getIfSet(field).stream())
                        .toList(),
                (scene, change) -> update(
                        scene,
                        part -> part.getIfSet(field)
                                .map(child -> part.with(field, change.apply(child)))
                                .orElse(part)));
    }

    public <C extends Part<C>> PartRef<C> item(Field<P, List<C>> field, int index) {
        return new PartRef<>(
                scene -> allIn(scene).stream()
                        .map(part -> part.get(field))
                        .filter(list -> index < list.size())
                        .map(list -> list.get(index))
                        .toList(),
                (scene, change) -> update(scene, part -> {
                    List<C> list = part.get(field);
                    return index < list.size()
                            ? part.with(field, persistent(list).with(index, change.apply(list.get(index))))
                            : part;
                }));
    }

    /** The first of the parts. */
    public Optional<P> firstIn(Scene scene) {
        return allIn(scene).stream().findFirst();
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the scenes' contents would cost more than the search.
    public List<P> allIn(Scene scene) {
        Found<P> found = latest.get();
        if (found == null || found.scene() != scene) {
            found = new Found<>(scene, finder.apply(scene));
            latest = new WeakReference<>(found);
        }
        return found.parts();
    }

    /** Applies a change to each part. The scene is unchanged if the parts are gone or the change has no effect. */
    public Scene update(Scene scene, UnaryOperator<P> change) {
        return updater.apply(scene, part -> {
            P changed = change.apply(part);
            return changed.equals(part) ? part : changed;
        });
    }
}
