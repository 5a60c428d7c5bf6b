package dev.sightline.io.unity.scripts;

import java.util.function.DoubleUnaryOperator;

/** Where the game keeps a value that was read from its scripts. */
public sealed interface ValueSource {
    /**
     * A serialised field. The file may lack it, and then the field has its C# initialiser. The location of an absent
     * LayerMask ends in {@code .m_Bits}, which tells it from an int.
     *
     * @param toStored turns a number of the scene into the number that Unity stores, such as an angle into a cosine
     * @param wholeNumber whether the field's C# type is an integer
     */
    record Stored(
            PropertyLocation location,
            UnityFieldLinks.Encoding encoding,
            DoubleUnaryOperator toStored,
            boolean wholeNumber)
            implements ValueSource {
        /** A field of unknown C# type. A number in the scene is {@code factor} times the number in Unity. */
        public static Stored scaled(PropertyLocation location, UnityFieldLinks.Encoding encoding, double factor) {
            return new Stored(location, encoding, number -> number / factor, false);
        }
    }

    /** A value that is fixed in code, or worked out there from several fields. */
    record InCode(SourceLine line) implements ValueSource {}
}
