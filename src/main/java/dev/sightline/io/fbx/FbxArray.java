package dev.sightline.io.fbx;

import dev.sightline.io.FileException;

/**
 * An array of numbers that is kept as the file stores it. It is decoded one number at a time, so a length that the data
 * does not bear out costs no memory.
 */
interface FbxArray {
    interface Cursor extends AutoCloseable {
        /** Throws if the data has ended. Every index fits a double exactly. */
        double next() throws FileException;

        /** Throws if the data goes on after the last number, or fails its checksum. */
        void requireEnd() throws FileException;

        @Override
        default void close() {}
    }

    /** The length that the file states. */
    long length();

    Cursor open();
}
