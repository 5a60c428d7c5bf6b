package dev.sightline.io.unity.binary;

import dev.sightline.io.FileException;

/** Receives an object's values in file order, each with its property path and the offset of its first byte. */
public interface ValueSink {
    /** A number, a string or an array of integers, written as the text form writes it. */
    void value(String path, String text, int offset) throws FileException;

    /** A reference to an object. The guid and the type are empty for one in the same file. */
    void reference(String path, long fileId, String guid, String type, int offset) throws FileException;
}
