package dev.sightline.io.export;

import dev.sightline.io.unity.TagManager;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Assigns each layer its bit in a layer mask. A scene that came from Unity keeps Unity's layer numbers when it is
 * exported to Unity. A recording keeps its game's, and has layers that stand for several bits or for none. Any other
 * scene gets Unity's user layers, and in another engine a bit is the layer's index in the scene's list.
 */
final class LayerBits {
    /** Older versions of Unity let no layer below this be named. */
    private static final int FIRST_USER_LAYER = 8;

    private final List<String> layersByBit;
    private final List<String> sceneLayers;
    /** The layers of the scene that the game does not have. */
    final List<String> addedLayers = new ArrayList<>();

    LayerBits(Scene scene, GameEngine engine) {
        sceneLayers = scene.layers();
        List<String> gameLayers = scene.getIfSet(Scene.SOURCE)
                .filter(source -> engine == GameEngine.UNITY)
                .map(source -> source.get(ImportSource.LAYERS))
                .or(() -> scene.getIfSet(Scene.LINK).map(link -> link.get(LinkSource.LAYERS)))
                .orElse(List.of());
        if (gameLayers.isEmpty() && engine != GameEngine.UNITY) {
            layersByBit = scene.layers();
            return;
        }
        List<String> known = gameLayers.isEmpty() ? TagManager.BUILT_IN_LAYERS : gameLayers;
        layersByBit = IntStream.range(0, Scene.MAX_LAYERS)
                .mapToObj(bit -> bit < known.size() ? known.get(bit) : "")
                .collect(Collectors.toCollection(ArrayList::new));
        for (String layer : scene.layers()) {
            boolean isRecorded = scene.has(Scene.LINK) && (layer.equals(LinkSource.NO_LAYER) || bitsOf(layer) != 0);
            if (!layersByBit.contains(layer) && !isRecorded) {
                layersByBit.set(freeBit(gameLayers.isEmpty() ? FIRST_USER_LAYER : 0), layer);
                addedLayers.add(layer);
            }
        }
    }

    /**
     * The first unnamed bit from one on, or else any unnamed bit. Only then does it take that of a game's layer that the scene
     * does not use, and last of all that of Ignore Raycast, which rays without a mask pass through.
     */
    private int freeBit(int from) {
        return IntStream.range(0, Scene.MAX_LAYERS)
                .filter(bit -> !sceneLayers.contains(layersByBit.get(bit)))
                .boxed()
                .min(Comparator.comparing((Integer bit) -> !layersByBit.get(bit).isEmpty())
                        .thenComparing(bit -> layersByBit.get(bit).equals("Ignore Raycast"))
                        .thenComparing(bit -> bit < from))
                .orElseThrow();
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
