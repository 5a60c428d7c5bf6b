package dev.sightline.io.export;

import dev.sightline.scene.ImportSource;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Assigns each layer its bit in a layer mask. A scene that came from Unity keeps Unity's layer numbers when it is
 * exported to Unity. A recording keeps its game's, and has layers that stand for several bits or for none. Otherwise
 * the bit is the layer's index in the scene's list.
 */
final class LayerBits {
    private final List<String> layersByBit;
    private final List<String> sceneLayers;
    /** The layers added to the scene since it came from the game. */
    final List<String> addedLayers = new ArrayList<>();

    LayerBits(Scene scene, GameEngine engine) {
        sceneLayers = scene.layers();
        List<String> gameLayers = scene.getIfSet(Scene.SOURCE)
                .filter(source -> engine == GameEngine.UNITY)
                .map(source -> source.get(ImportSource.LAYERS))
                .or(() -> scene.getIfSet(Scene.LINK).map(link -> link.get(LinkSource.LAYERS)))
                .orElse(List.of());
        if (gameLayers.isEmpty()) {
            layersByBit = scene.layers();
            return;
        }
        layersByBit = IntStream.range(0, Scene.MAX_LAYERS)
                .mapToObj(bit -> bit < gameLayers.size() ? gameLayers.get(bit) : "")
                .collect(Collectors.toCollection(ArrayList::new));
        for (String layer : scene.layers()) {
            boolean isRecorded = scene.has(Scene.LINK) && (layer.equals(LinkSource.NO_LAYER) || bitsOf(layer) != 0);
            if (!layersByBit.contains(layer) && !isRecorded) {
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

    /** The layer's lowest bit, or -1 if it has none. */
    int bitOf(String layer) {
        return bitsOf(layer) == 0 ? -1 : Long.numberOfTrailingZeros(bitsOf(layer));
    }

    /** The bits that a collider on this layer has. */
    long bitsOf(String layer) {
        return (layersByBit.contains(layer)
                        ? Stream.of(layer)
                        : Pattern.compile(LinkSource.LAYER_JOINER, Pattern.LITERAL)
                                .splitAsStream(layer))
                .mapToInt(layersByBit::indexOf)
                .filter(bit -> bit >= 0)
                .mapToLong(bit -> 1L << bit)
                .reduce(0, (a, b) -> a | b);
    }

    /**
     * The mask of these layers as an unsigned 32-bit value, which is how the engines' files store it. Of a layer with
     * several bits, it leaves out those that would bring in another layer, as far as it can.
     */
    long mask(List<String> layers) {
        if (layers.contains(Scene.EVERY_LAYER)) {
            return 0xFFFFFFFFL;
        }
        long unwanted = sceneLayers.stream()
                .filter(layer -> !layers.contains(layer))
                .mapToLong(this::bitsOf)
                .reduce(0, (a, b) -> a | b);
        return layers.stream()
                .mapToLong(this::bitsOf)
                .map(bits -> (bits & ~unwanted) != 0 ? bits & ~unwanted : bits)
                .reduce(0, (a, b) -> a | b);
    }
}
