package dev.sightline.io.unity.importing;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The names of Unity's layers by number. A layer with no name and no objects is left out of the scene, and has an empty
 * name here.
 */
record UnityLayers(List<String> byNumber) {
    static UnityLayers of(UnityScene scene) {
        Set<Integer> used = scene.objects().stream().map(GameObject::layer).collect(Collectors.toSet());
        List<String> names = new ArrayList<>();
        for (String name : scene.layerNames()) {
            boolean unnamed = name.isBlank() || name.equals(Scene.EVERY_LAYER);
            boolean needed = names.isEmpty() || used.contains(names.size());
            names.add(
                    unnamed && !needed
                            ? ""
                            : Phrases.uniqueName(unnamed ? "Layer " + names.size() : name, names::contains));
        }
        return new UnityLayers(List.copyOf(names));
    }

    List<String> all() {
        return mask(-1, byNumber);
    }

    List<String> mask(int bits) {
        return bits == -1 ? List.of(Scene.EVERY_LAYER) : mask(bits, byNumber);
    }

    private static List<String> mask(int bits, List<String> names) {
        return IntStream.range(0, names.size())
                .filter(bit -> (bits >> bit & 1) != 0)
                .mapToObj(names::get)
                .filter(name -> !name.isEmpty())
                .toList();
    }
}
