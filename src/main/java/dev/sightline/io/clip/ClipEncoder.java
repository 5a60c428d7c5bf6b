package dev.sightline.io.clip;

import java.io.IOException;

/** Encodes frames of one size, at a steady rate, and writes each as it comes. */
interface ClipEncoder {
    /** Adds a frame of RGB pixels, row by row from the top. The caller may reuse the array. */
    void add(int[] pixels) throws IOException;

    /** Completes the file. */
    void finish() throws IOException;
}
