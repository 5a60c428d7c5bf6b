package dev.sightline.io.link;

import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Maps a game's layer bits to a scene's layers. A game's collider may be on several layers at once, and a scene's is on
 * one. So each combination that occurs becomes a layer, and a mask lists those that share a bit with it. Immutable.
 *
 * @param combinations the bits of each of the scene's layers
 */
record LayerTable(List<String> bitNames, List<Integer> combinations, List<String> names) {
    LayerTable(List<String> bitNames) {
        this(bitNames, List.of(), List.of());
    }

    /** This table with a layer for the bits, if it has none and there is room. */
    LayerTable including(int bits) {
        if (combinations.contains(bits) || names.size() == Scene.MAX_LAYERS) {
            return this;
        }
        String name =
                Phrases.uniqueName(describe(bits), each -> names.contains(each) || each.equals(Scene.EVERY_LAYER));
        return new LayerTable(
                bitNames,
                Stream.concat(combinations.stream(), Stream.of(bits)).toList(),
                Stream.concat(names.stream(), Stream.of(name)).toList());
    }

    String describe(int bits) {
        return bits == 0
                ? LinkSource.NO_LAYER
                : bitsOf(bits).mapToObj(this::nameOfBit).collect(Collectors.joining(LinkSource.LAYER_JOINER));
    }

    private String nameOfBit(int bit) {
        return bit < bitNames.size() && !bitNames.get(bit).isBlank()
                ? bitNames.get(bit).strip()
                : "Layer " + (bit + 1);
    }

    /** The names of the game's bits, up to the highest that is in use. */
    List<String> usedBitNames() {
        int used = combinations.stream().reduce(0, (a, b) -> a | b);
        return IntStream.range(0, Integer.SIZE - Integer.numberOfLeadingZeros(used))
                .mapToObj(this::nameOfBit)
                .toList();
    }

    private static IntStream bitsOf(int bits) {
        return IntStream.range(0, Integer.SIZE).filter(bit -> (bits >>> bit & 1) != 0);
    }

    /** The layer that differs from the bits in the fewest places. */
    String nearest(int bits) {
        return names.get(combinations.indexOf(
                Collections.min(combinations, Comparator.comparingInt(each -> Integer.bitCount(each ^ bits)))));
    }

    List<String> namesIn(int mask) {
        return IntStream.range(0, names.size())
                .filter(i -> (combinations.get(i) & mask) != 0)
                .mapToObj(names::get)
                .toList();
    }

    /**
     * The game's mask after the designer has chosen other layers. A layer that she removed clears its bits. One that she
     * added sets its bits, but for those that would bring in a layer which she has not chosen, unless it has no others.
     */
    int maskFor(List<String> chosen, int before) {
        int unwanted = 0;
        int mask = before;
        for (int i = 0; i < names.size(); i++) {
            boolean isChosen = chosen.contains(names.get(i)) || chosen.contains(Scene.EVERY_LAYER);
            unwanted |= isChosen ? 0 : combinations.get(i);
            mask &= !isChosen && (combinations.get(i) & before) != 0 ? ~combinations.get(i) : -1;
        }
        for (int i = 0; i < names.size(); i++) {
            int bits = combinations.get(i);
            if ((bits & before) == 0 && (chosen.contains(names.get(i)) || chosen.contains(Scene.EVERY_LAYER))) {
                mask |= (bits & ~unwanted) != 0 ? bits & ~unwanted : bits;
            }
        }
        return mask;
    }
}
