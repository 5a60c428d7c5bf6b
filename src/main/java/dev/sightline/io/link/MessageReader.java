package dev.sightline.io.link;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Splits a stream into messages. After a read has timed out, the next one goes on with the same line. */
final class MessageReader {
    static final int MAX_BYTES = 64 << 20;

    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int limit;
    private ByteArrayOutputStream line = new ByteArrayOutputStream();

    MessageReader(InputStream in) {
        this.in = in;
    }

    /** The next message, or nothing once the stream has ended. A last line without its end was cut off, and is dropped. */
    Optional<Message> next() throws IOException, LinkException {
        while (true) {
            int start = position;
            while (position < limit && buffer[position] != '\n') {
                position++;
            }
            line.write(buffer, start, position - start);
            if (line.size() > MAX_BYTES) {
                throw new LinkException("It sent a message of more than the limit of " + (MAX_BYTES >> 20) + " MB.");
            }
            if (position < limit) {
                position++;
                String text = line.toString(StandardCharsets.UTF_8);
                line = new ByteArrayOutputStream();
                if (!text.isBlank()) {
                    return Optional.of(Message.parse(text));
                }
            } else {
                int count = in.read(buffer);
                if (count < 0) {
                    return Optional.empty();
                }
                position = 0;
                limit = count;
            }
        }
    }
}
