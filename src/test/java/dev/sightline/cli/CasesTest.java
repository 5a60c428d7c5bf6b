package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;
import dev.sightline.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs every {@code *.case.json} under {@code src/test/resources/cases} through the command line.
 *
 * <p>A case has a list of {@code steps}. A step has {@code args}, in which {@code {dir}} is the case's folder and
 * {@code {tmp}} is a scratch folder that the steps share. It may have {@code exit} (0 if absent), {@code stderr}
 * (regular expressions that must be found, in any letter case) and {@code expect}, a {@link JsonPattern} for what the
 * command prints with {@code --json}.
 */
class CasesTest {
    /** Strict, so that NaN or trailing text in a command's output fails the case. */
    private static final Gson JSON =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();

    @TempDir
    Path scratch;

    static List<Path> cases() {
        return Scenes.filesOfCases(file -> file.toString().endsWith(".case.json"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void everyStepGivesWhatTheCaseExpects(Path file) throws IOException {
        List<JsonElement> steps = JSON.fromJson(Files.readString(file), JsonObject.class)
                .getAsJsonArray("steps")
                .asList();
        assertThat(steps).as("the steps of %s", file).isNotEmpty();
        for (int i = 0; i < steps.size(); i++) {
            runStep(steps.get(i).getAsJsonObject(), file.getParent(), file + ", step " + (i + 1));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'args': ['info', '{dir}/bad-fov.scene.json']}",
                "{'args': ['info', '{dir}/bom-crlf.scene.json'], 'exit': 2}",
                "{'args': ['info', '{dir}/bad-fov.scene.json'], 'exit': 2, 'stderr': ['fov', 'aspect ratio']}",
                "{'args': ['info', '{dir}/bom-crlf.scene.json'], 'expect': {'problems': {'$length': 99}}}",
                "{'args': ['info', '{dir}/bom-crlf.scene.json'], 'expects': {}}"
            })
    void aStepThatDepartsFromItsCaseFails(String text) {
        JsonObject step = JSON.fromJson(text.replace('\'', '"'), JsonObject.class);
        Path folder = Scenes.caseFile("bad-fov").getParent();
        assertThatThrownBy(() -> runStep(step, folder, "the wrong step"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("the wrong step");
    }

    @Test
    void aCheckoutKeepsTheByteOrderMarkAndLineEndingsOfACase() throws IOException {
        assertThat(Files.readString(Scenes.caseFile("bom-crlf")))
                .startsWith("\uFEFF")
                .contains("\r\n");
    }

    private void runStep(JsonObject step, Path folder, String place) {
        assertThat(step.keySet()).as(place).isSubsetOf("args", "exit", "stderr", "expect");
        List<String> args = new ArrayList<>();
        for (JsonElement arg : step.getAsJsonArray("args")) {
            args.add(arg.getAsString().replace("{dir}", folder.toString()).replace("{tmp}", scratch.toString()));
        }
        if (step.has("expect")) {
            args.add("--json");
        }
        Cli result = Cli.run(args.toArray());
        assertThat(result.status())
                .as("%s: %s", place, result.err())
                .isEqualTo(step.has("exit") ? step.get("exit").getAsInt() : 0);
        assertThat(result.err()).as(place).doesNotContain("\tat ");
        if (step.has("stderr")) {
            for (JsonElement regex : step.getAsJsonArray("stderr")) {
                assertThat(result.err())
                        .as(place)
                        .containsPattern(Pattern.compile(
                                regex.getAsString(), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS));
            }
        }
        if (step.has("expect")) {
            assertThat(JsonPattern.mismatch(step.get("expect"), JSON.fromJson(result.out(), JsonElement.class)))
                    .as(place)
                    .isEmpty();
        }
    }
}
