package dev.sightline.io;

import java.util.zip.CRC32;

/** Tells whether a text file has changed. Version control may change its line endings, so carriage returns do not count. */
public final class TextChecksum {
    private TextChecksum() {}

    /** The CRC-32 of the other bytes. */
    public static long of(byte[] content) {
        CRC32 checksum = new CRC32();
        for (byte character : content) {
            if (character != '\r') {
                checksum.update(character);
            }
        }
        return checksum.getValue();
    }
}
