package dev.sightline.edit;

import dev.sightline.scene.Parts;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ValueType.Meaning;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Adds, renames and removes layers, together with every use of them. */
public final class LayerEdits {
    private static final Set<Meaning> USES = Set.of(Meaning.LAYER, Meaning.MASK_ENTRY);

    private LayerEdits() {}

    /** The scene's own spelling of a layer's name. Files may give the name in any letter case. */
    public static Optional<String> spelling(Scene scene, String name) {
        return scene.layers().contains(name)
                ? Optional.of(name)
                : scene.layers().stream().filter(name::equalsIgnoreCase).findFirst();
    }

    public static Scene add(Scene scene, String name) {
        requireUsable(scene, name, "");
        if (scene.layers().size() == Scene.MAX_LAYERS) {
            throw new EditRefusal("There is no room for the layer " + Phrases.quote(name) + ": a scene has at most "
                    + Scene.MAX_LAYERS + ", as in Unity.");
        }
        return scene.with(Scene.LAYERS, Place.shared(scene.layers()).plus(name));
    }

    public static Scene rename(Scene scene, String name, String wanted) {
        requireUsable(scene, wanted, name);
        UnaryOperator<String> renamed = layer -> layer.equals(name) ? wanted : layer;
        return Parts.mapText(scene, USES, renamed)
                .with(Scene.LAYERS, scene.layers().stream().map(renamed).toList());
    }

    /** Removes a layer. Its entities move to the first layer. */
    public static Scene remove(Scene scene, String name) {
        if (scene.layers().equals(List.of(name))) {
            throw new EditRefusal("A scene needs at least one layer.");
        }
        return Parts.dropText(scene, USES, name::equals)
                .with(Scene.LAYERS, Place.shared(scene.layers()).minus(name));
    }

    private static void requireUsable(Scene scene, String name, String replaced) {
        if (name.isBlank() || name.equals(Scene.EVERY_LAYER)) {
            throw new EditRefusal("A layer needs a name, and * stands for all of them.");
        }
        if (scene.layers().stream().anyMatch(layer -> layer.equalsIgnoreCase(name) && !layer.equals(replaced))) {
            throw new EditRefusal("There is a layer called " + Phrases.quote(name) + " already.");
        }
    }
}
