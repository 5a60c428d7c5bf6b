package dev.sightline.cli;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Properties;

/**
 * Standard output and standard error. They carry UTF-8 whatever the locale, so that a name in JSON never turns into question
 * marks. The one exception is a Windows console, which shows bytes by its own code page.
 */
enum StandardStream {
    OUT("stdout", FileDescriptor.out),
    ERR("stderr", FileDescriptor.err);

    private final String key;

    @SuppressWarnings("ImmutableEnumChecker") // The process has one of each, and they are never closed.
    private final FileDescriptor descriptor;

    StandardStream(String key, FileDescriptor descriptor) {
        this.key = key;
        this.descriptor = descriptor;
    }

    PrintWriter writer() {
        return writer(new FileOutputStream(descriptor), System.getProperties());
    }

    PrintWriter writer(OutputStream stream, Properties properties) {
        Writer encoder = consoleCodePage(properties)
                .<Writer>map(codePage -> new CodePageWriter(stream, codePage))
                .orElseGet(() -> new OutputStreamWriter(stream, StandardCharsets.UTF_8));
        return new PrintWriter(new BufferedWriter(encoder));
    }

    /**
     * Java names a console's code page in lower case, such as cp437 or ms932. For a file or a pipe, Java 17 names none, and
     * later ones name the system's with a capital, such as Cp1252.
     */
    private Optional<Charset> consoleCodePage(Properties properties) {
        return Optional.ofNullable(
                        properties.getProperty(key + ".encoding", properties.getProperty("sun." + key + ".encoding")))
                .filter(name -> name.matches("(cp|ms)\\d+") && Charset.isSupported(name))
                .map(Charset::forName);
    }
}
