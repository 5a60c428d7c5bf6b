package dev.sightline.edit;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/** Where a part is in a scene, so that it can be found again, or replaced, in any later one. */
public final class Place<P extends Part<P>> {
    public static final Place<Scene> SCENE = new Place<>(Optional::of, (scene, changed) -> changed);

    private final Function<Scene, Optional<P>> finder;
    private final BiFunction<Scene, P, Scene> replacer;

    private Place(Function<Scene, Optional<P>> finder, BiFunction<Scene, P, Scene> replacer) {
        this.finder = finder;
        this.replacer = replacer;
    }

    public static Place<Entity> entity(String id) {
        return new Place<>(
                scene -> scene.entity(id),
                (scene, entity) ->
                        scene.with(Scene.ENTITIES, shared(scene.entities()).with(scene.indexOf(id), entity)));
    }

    /** As a list that shares all but a few nodes with its edited copies. */
    static <E> PVector<E> shared(List<E> list) {
        return TreePVector.from(list);
    }

    public <C extends Part<C>> Place<C> child(Field<P, C> field) {
        return new Place<>(
                scene -> in(scene).flatMap(part -> part.written(field)),
                (scene, child) -> update(scene, part -> part.with(field, child)));
    }

    public <C extends Part<C>> Place<C> item(Field<P, List<C>> field, int index) {
        return new Place<>(
                scene -> in(scene)
                        .map(part -> part.get(field))
                        .filter(list -> index < list.size())
                        .map(list -> list.get(index)),
                (scene, child) -> update(
                        scene, part -> part.with(field, shared(part.get(field)).with(index, child))));
    }

    public Optional<P> in(Scene scene) {
        return finder.apply(scene);
    }

    /** The scene with this part changed; the same scene if the part is gone or stays as it was. */
    public Scene update(Scene scene, UnaryOperator<P> change) {
        return in(scene)
                .flatMap(part -> Optional.of(change.apply(part)).filter(changed -> !changed.equals(part)))
                .map(changed -> replacer.apply(scene, changed))
                .orElse(scene);
    }
}
