package dev.sightline.io.clip;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reduces each frame of a GIF to 255 colours, without dithering, so that a colour looks the same in every frame.
 *
 * <p>It keeps one growing palette for the whole clip, and remembers which entry stands for each colour that it has met.
 * Entries are chosen by weighted farthest-point clustering: the next is the colour with the largest product of its
 * pixel count and its squared distance from the nearest entry. Flat areas therefore keep their exact colours, and so
 * does a small badge of a colour of its own. A later frame adds entries only for what the palette shows badly, such as
 * the first cone that turns red. If a frame uses more than 255 entries, the same clustering chooses among those.
 */
final class ColourQuantiser {
    /** A GIF's table has one more entry, which is the transparent one. */
    static final int TABLE_SIZE = 255;

    private static final int MAX_ENTRIES = 4096;

    /** After the first frame, a colour gets an entry of its own only if its squared distance is above this. */
    private static final int VISIBLE_DISTANCE = 20;

    /** And only if that, times its pixel count, is above this. */
    private static final long VISIBLE_ERROR = 1500;

    private final List<Integer> palette = new ArrayList<>();

    /** For each of the 2^24 colours, one more than the index of its entry, or zero if it has not been met. */
    private final char[] entryOf = new char[1 << 24];

    /** Distinct colours, with their pixel counts and the nearest of the colours that have been chosen so far. */
    private static final class Clustering {
        final int[] colours;
        final int[] counts;
        final int[] nearest;
        final int[] distances;

        Clustering(int[] colours, int[] counts) {
            this.colours = colours;
            this.counts = counts;
            nearest = new int[colours.length];
            distances = new int[colours.length];
            Arrays.fill(distances, Integer.MAX_VALUE);
        }

        static Clustering of(int[] pixels) {
            int[] colours = pixels.clone();
            Arrays.sort(colours);
            int[] counts = new int[colours.length];
            int distinct = 0;
            for (int colour : colours) {
                if (distinct == 0 || colours[distinct - 1] != colour) {
                    colours[distinct++] = colour;
                }
                counts[distinct - 1]++;
            }
            return new Clustering(Arrays.copyOf(colours, distinct), Arrays.copyOf(counts, distinct));
        }

        void offer(int index, List<Integer> chosen, int entry) {
            int distance = squaredDistance(colours[index], chosen.get(entry));
            if (distance < distances[index]) {
                distances[index] = distance;
                nearest[index] = entry;
            }
        }

        /** Adds the colour that is shown worst, again and again, while one is over both thresholds. */
        void extend(List<Integer> chosen, int maxSize, int minDistance, long minError) {
            while (chosen.size() < maxSize) {
                int worst = -1;
                long worstError = minError;
                for (int index = 0; index < colours.length; index++) {
                    long error = (long) counts[index] * distances[index];
                    if (distances[index] > minDistance && error > worstError) {
                        worst = index;
                        worstError = error;
                    }
                }
                if (worst < 0) {
                    return;
                }
                chosen.add(colours[worst]);
                for (int index = 0; index < colours.length; index++) {
                    // A colour that is shown well enough keeps its entry, or it would change from frame to frame.
                    if (distances[index] > minDistance) {
                        offer(index, chosen, chosen.size() - 1);
                    }
                }
            }
        }
    }

    /** Replaces each RGB colour with its index in the table that is returned. */
    int[] replaceWithIndices(int[] pixels) {
        assignEntries(Clustering.of(pixels));
        int[] counts = new int[palette.size()];
        for (int colour : pixels) {
            counts[entryOf[colour] - 1]++;
        }
        int[] used = IntStream.range(0, counts.length)
                .filter(entry -> counts[entry] > 0)
                .toArray();
        Clustering entries = new Clustering(
                Arrays.stream(used).map(palette::get).toArray(),
                Arrays.stream(used).map(entry -> counts[entry]).toArray());
        List<Integer> table = new ArrayList<>();
        entries.extend(table, TABLE_SIZE, 0, 0);
        int[] indexOf = new int[palette.size()];
        for (int i = 0; i < used.length; i++) {
            indexOf[used[i]] = entries.nearest[i];
        }
        Arrays.setAll(pixels, at -> indexOf[entryOf[pixels[at]] - 1]);
        return table.stream().mapToInt(Integer::intValue).toArray();
    }

    private void assignEntries(Clustering frame) {
        for (int index = 0; index < frame.colours.length; index++) {
            int known = entryOf[frame.colours[index]] - 1;
            if (known >= 0) {
                frame.offer(index, palette, known);
            } else {
                for (int entry = 0; entry < palette.size(); entry++) {
                    frame.offer(index, palette, entry);
                }
            }
        }
        if (palette.isEmpty()) {
            frame.extend(palette, TABLE_SIZE, 0, 0);
        } else {
            frame.extend(palette, Math.min(MAX_ENTRIES, palette.size() + TABLE_SIZE), VISIBLE_DISTANCE, VISIBLE_ERROR);
        }
        for (int index = 0; index < frame.colours.length; index++) {
            entryOf[frame.colours[index]] = (char) (frame.nearest[index] + 1);
        }
    }

    private static int squaredDistance(int a, int b) {
        int red = (a >> 16) - (b >> 16);
        int green = (a >> 8 & 255) - (b >> 8 & 255);
        int blue = (a & 255) - (b & 255);
        return red * red + green * green + blue * blue;
    }
}
