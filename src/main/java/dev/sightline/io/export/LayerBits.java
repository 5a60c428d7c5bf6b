package dev.sightline.io.export;

import dev.sightline.scene.Scene;
import dev.sightline.scene.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Assigns each layer its bit in a layer mask. A scene that came from Unity keeps Unity's layer numbers when it is
 * exported to Unity. Otherwise the bit is the layer's index in the scene's list.
 */
final class LayerBits {
    private final List<String> byBit;
    /** The layers added to the scene since it was imported from Unity. */
    final List<String> added = new ArrayList<>();

    LayerBits(Scene scene, GameEngine engine) {
        List<String> unity = scene.written(Scene.SOURCE)
                .map(source -> source.get(Source.LAYERS))
                .orElse(List.of());
        if (unity.isEmpty() || engine != GameEngine.UNITY) {
            byBit = scene.layers();
            return;
        }
        byBit = IntStream.range(0, Scene.MAX_LAYERS)
                .mapToObj(bit -> bit < unity.size() ? unity.get(bit) : "")
                .collect(Collectors.toCollection(ArrayList::new));
        for (String layer : scene.layers()) {
            if (!byBit.contains(layer)) {
                int free = byBit.indexOf("");
                byBit.set(
                        free >= 0
                                ? free
                                : IntStream.range(0, Scene.MAX_LAYERS)
                                        .filter(bit -> !scene.layers().contains(byBit.get(bit)))
                                        .findFirst()
                                        .orElseThrow(),
                        layer);
                added.add(layer);
            }
        }
    }

    int bitOf(String layer) {
        return byBit.indexOf(layer);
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
