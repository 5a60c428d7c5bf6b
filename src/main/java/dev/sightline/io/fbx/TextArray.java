package dev.sightline.io.fbx;

import dev.sightline.io.FileException;
import dev.sightline.text.Phrases;
import java.nio.file.Path;

/** An array of a text FBX file: decimal numbers with commas between them. */
record TextArray(Path file, long length, String text) implements FbxArray {
    @Override
    public Cursor open() {
        return new Cursor() {
            private int position;

            @Override
            public double next() throws FileException {
                String number = nextWord();
                try {
                    return Double.parseDouble(number);
                } catch (NumberFormatException invalid) {
                    throw FbxRecord.damaged(
                            file,
                            number.isEmpty()
                                    ? "an array holds fewer than the " + length + " numbers that it states"
                                    : Phrases.quote(number) + " in an array is not a number");
                }
            }

            @Override
            public void requireEnd() throws FileException {
                if (!nextWord().isEmpty()) {
                    throw FbxRecord.damaged(file, "an array holds more than the " + length + " numbers that it states");
                }
            }

            private String nextWord() {
                while (position < text.length() && isSeparator(text.charAt(position))) {
                    position++;
                }
                int start = position;
                while (position < text.length() && !isSeparator(text.charAt(position))) {
                    position++;
                }
                return text.substring(start, position);
            }
        };
    }

    private static boolean isSeparator(char character) {
        return character == ',' || character <= ' ';
    }
}
