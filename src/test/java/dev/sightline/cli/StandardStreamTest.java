package dev.sightline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardStreamTest {
    private static final String TEXT = "守卫 → 60° × “café”";

    private static ByteArrayOutputStream printed(String text, String property, String value) {
        Properties properties = new Properties();
        properties.setProperty(property, value);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (PrintWriter writer = StandardStream.OUT.writer(bytes, properties)) {
            writer.print(text);
        }
        return bytes;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sun.stdout.encoding | cp437 | \\u5b88\\u536b -> 60° x 'café'",
                "stdout.encoding | cp850 | \\u5b88\\u536b -> 60° × 'café'",
                "sun.stdout.encoding | ms936 | " + TEXT
            })
    void aWindowsConsoleGetsItsOwnCodePage(String property, String codePage, String shown) {
        assertThat(printed(TEXT, property, codePage).toString(Charset.forName(codePage)))
                .isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({
        "file.encoding, Cp1252",
        "stdout.encoding, Cp1252",
        "stdout.encoding, MS932",
        "sun.stderr.encoding, cp437",
        "sun.stdout.encoding, ANSI_X3.4-1968"
    })
    void filesPipesAndOtherTerminalsGetUtf8(String property, String value) {
        assertThat(printed(TEXT, property, value).toString(UTF_8)).isEqualTo(TEXT);
    }

    @Test
    void jsonOnAConsoleStaysJson() {
        String json = printed("\"“守卫” 😀\"", "stdout.encoding", "cp437").toString(Charset.forName("cp437"));
        assertThat(JsonParser.parseString(json).getAsString()).isEqualTo("'守卫' 😀");
    }
}
