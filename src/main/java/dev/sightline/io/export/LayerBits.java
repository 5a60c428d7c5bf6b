package dev.sightline.io.export;

import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Assigns each layer its bit in a layer mask. A scene that came from Unity keeps Unity's layer numbers when it is
 * exported to Unity. Otherwise the bit is the layer's index in the scene's list.
 */
final class LayerBits {
    private final List<String> layersByBit;
    /** The layers added to the scene since it was imported from Unity. */
    final List<String> addedLayers = new ArrayList<>();

    LayerBits(Scene scene, GameEngine engine) {
        List<String> unityLayers = scene.getIfSet(Scene.SOURCE)
                .map(source -> source.get(ImportSource.LAYERS))
                .orElse(List.of());
        if (unityLayers.isEmpty() || engine != GameEngine.UNITY) {
            layersByBit = scene.layers();
            return;
        }
        layersByBit = IntStream.range(0, Scene.MAX_LAYERS)
                .mapToObj(bit -> bit < unityLayers.size() ? unityLayers.get(bit) : "")
                .collect(Collectors.toCollection(ArrayList::new));
        for (String layer : scene.layers()) {
            if (!layersByBit.contains(layer)) {
                int freeBit = layersByBit.indexOf("");
                layersByBit.set(
                        freeBit >= 0
                                ? freeBit
                                : IntStream.range(0, Scene.MAX_LAYERS)
                                        .filter(bit -> !scene.layers().contains(layersByBit.get(bit)))
                                        .findFirst()
                                        .orElseThrow(),
                        layer);
                addedLayers.add(layer);
            }
        }
    }

    int bitOf(String layer) {
        return layersByBit.indexOf(layer);
    }

    /** The mask of these layers as an unsigned 32-bit value, which is how the engines' files store it. */
    long mask(List<String> layers) {
        return layers.contains(Scene.EVERY_LAYER)
                ? 0xFFFFFFFFL
                : layers.stream()
                        .distinct()
                        .mapToLong(layer -> 1L << bitOf(layer))
                        .sum();
    }
}
