package dev.sightline.io.movingai;

import dev.sightline.io.FileException;
import dev.sightline.nav.Grid;
import dev.sightline.scene.GridSettings;
import dev.sightline.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;

/** A Moving AI {@code .map} file. {@code covered} has a bit set for each blocked cell, in row-major order. */
public record MapFile(int width, int height, BitSet covered) {
    private static final String FREE = ".GS";
    private static final String COVERED = "@OTW";

    public static MapFile read(Path file) throws FileException {
        return LineReader.read(file, lines -> {
            String type = readHeader(lines, "type");
            if (!type.equalsIgnoreCase("octile")) {
                throw lines.error("the map's type is " + Phrases.quote(type)
                        + ", which is another format. Only \"octile\" maps can be read.");
            }
            int height = lines.parseInt(readHeader(lines, "height"), "the height", 1, GridSettings.MAX_SIDE);
            int width = lines.parseInt(readHeader(lines, "width"), "the width", 1, GridSettings.MAX_SIDE);
            readHeader(lines, "map");
            BitSet covered = new BitSet(width * height);
            for (int j = 0; j < height; j++) {
                readRow(lines, j, new MapFile(width, height, covered));
            }
            if (lines.next().isPresent()) {
                throw lines.error("the map has more rows than its height of " + height + ".");
            }
            return new MapFile(width, height, covered);
        });
    }

    /** Reads a header line that must begin with the key, and returns the rest of it. */
    private static String readHeader(LineReader lines, String key) throws IOException, FileException {
        String line = lines.next().orElse("");
        if (!line.regionMatches(true, 0, key, 0, key.length())) {
            throw lines.error("\"" + key + "\" is expected here, not " + Phrases.quote(line)
                    + ". A Moving AI map begins with the lines type, height, width and map.");
        }
        return line.substring(key.length()).strip();
    }

    private static void readRow(LineReader lines, int j, MapFile map) throws IOException, FileException {
        String row = lines.next()
                .orElseThrow(() -> lines.error(
                        "the map ends after " + Phrases.count(j, "row") + ", but its height is " + map.height + "."));
        if (row.length() != map.width) {
            throw lines.error("this row has " + Phrases.count(row.length(), "cell") + ", but the map's width is "
                    + map.width + ".");
        }
        for (int i = 0; i < map.width; i++) {
            char cell = row.charAt(i);
            if (FREE.indexOf(cell) < 0 && COVERED.indexOf(cell) < 0) {
                throw lines.error("'" + cell + "' in column " + (i + 1) + " is no kind of cell. " + FREE
                        + " are free and " + COVERED + " covered.");
            }
            map.covered.set(j * map.width + i, COVERED.indexOf(cell) >= 0);
        }
    }

    public Grid grid() {
        return Grid.ofCells(width, height, covered);
    }
}
