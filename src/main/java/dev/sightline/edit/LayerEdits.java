package dev.sightline.edit;

import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ValueType.TextKind;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Adds, renames and removes layers, together with every use of them. */
public final class LayerEdits {
    private static final Set<TextKind> LAYER_REFERENCES = Set.of(TextKind.LAYER, TextKind.MASK_ENTRY);

    private LayerEdits() {}

    /** The scene's own spelling of a layer's name. Files may give the name in any letter case. */
    public static Optional<String> canonicalName(Scene scene, String name) {
        return scene.layers().contains(name)
                ? Optional.of(name)
                : scene.layers().stream().filter(name::equalsIgnoreCase).findFirst();
    }

    public static Scene add(Scene scene, String name) {
        requireValidName(scene, name, "");
        if (scene.layers().size() == Scene.MAX_LAYERS) {
            throw new EditException("There is no room for the layer " + Phrases.quote(name) + ": a scene has at most "
                    + Scene.MAX_LAYERS + ", as in Unity.");
        }
        return scene.with(Scene.LAYERS, PartRef.persistent(scene.layers()).plus(name));
    }

    public static Scene rename(Scene scene, String name, String newName) {
        requireValidName(scene, newName, name);
        UnaryOperator<String> renamed = layer -> layer.equals(name) ? newName : layer;
        return PartWalker.mapText(scene, LAYER_REFERENCES, renamed)
                .with(Scene.LAYERS, scene.layers().stream().map(renamed).toList());
    }

    /** Removes a layer. Its entities move to the first layer. */
    public static Scene remove(Scene scene, String name) {
        if (scene.layers().equals(List.of(name))) {
            throw new EditException("A scene needs at least one layer.");
        }
        return PartWalker.removeText(scene, LAYER_REFERENCES, name::equals)
                .with(Scene.LAYERS, PartRef.persistent(scene.layers()).minus(name));
    }

    private static void requireValidName(Scene scene, String name, String replaced) {
        if (name.isBlank() || name.equals(Scene.EVERY_LAYER)) {
            throw new EditException("A layer needs a name, and * stands for all of them.");
        }
        if (scene.layers().stream().anyMatch(layer -> layer.equalsIgnoreCase(name) && !layer.equals(replaced))) {
            throw new EditException("There is a layer called " + Phrases.quote(name) + " already.");
        }
    }
}
