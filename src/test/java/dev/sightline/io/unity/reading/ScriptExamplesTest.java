package dev.sightline.io.unity.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.PatrolReading;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.ScriptReading;
import dev.sightline.io.unity.scripts.ScriptReadings;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Reads each example in {@code src/test/resources/scripts} as the script of the guard in {@link GuardProject}.
 *
 * <p>An example starts with {@code ===} and its title. Each line that starts with {@code >} lists all that one sensor or
 * patrol must have, and a line that starts with {@code +} has further saved fields. The rest is C#. A guessed part is
 * written {@code ~kind} and an unknown one {@code ?kind}. CONE stands for the usual range, angle, mask and target.
 */
class ScriptExamplesTest {
    private static final String CONE = "angle=80 distance=12 blockMask=256 clearWhen=nothingHit targets=Player";
    /** The settings that go without saying. */
    private static final Set<String> USUAL = Set.of(
            "method=rule", "shape=cone", "angle=360", "ownColliders=true", "on=Guard", "gainFar=1", "gainEdge=1");

    private static final Map<RulePart.Certainty, String> MARKS =
            Map.of(RulePart.Certainty.GUESSED, "~", RulePart.Certainty.UNKNOWN, "?");

    @TestFactory
    Stream<DynamicTest> examples(@TempDir Path folder) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/scripts"))) {
            for (Path file : files.sorted().toList()) {
                for (String example : Files.readString(file).split("(?m)^=== ", -1)) {
                    Path project = folder.resolve("example" + tests.size());
                    example.lines()
                            .findFirst()
                            .ifPresent(
                                    title -> tests.add(DynamicTest.dynamicTest(title, () -> check(example, project))));
                }
            }
        }
        return tests.stream();
    }

    private static void check(String example, Path project) throws Exception {
        List<String> lines = example.lines().skip(1).toList();
        String code =
                lines.stream().filter(line -> !line.matches("[>+] .*")).collect(Collectors.joining("\n", "", "\n"));
        String saved = lines.stream()
                .filter(line -> line.startsWith("+ "))
                .map(line -> "|" + line.substring(2))
                .collect(Collectors.joining());
        ScriptReadings readings = GuardProject.read(GuardProject.save(project, code, saved));
        List<Set<String>> found = new ArrayList<>();
        for (ScriptReading reading : readings.byComponent().values()) {
            reading.sensors().forEach(sensor -> found.add(describe(sensor)));
            reading.patrol().ifPresent(patrol -> found.add(describe(patrol)));
        }
        readings.failures().forEach(failure -> found.add(Set.of("failure")));
        assertThat(found)
                .as(example.lines().findFirst().orElseThrow())
                .containsExactlyInAnyOrderElementsOf(lines.stream()
                        .filter(line -> line.startsWith("> ") && !line.equals("> nothing"))
                        .<Set<String>>map(line -> new TreeSet<>(Arrays.asList(
                                line.substring(2).replace("CONE", CONE).split(" ", -1))))
                        .toList());
    }

    private static Set<String> describe(SensorReading reading) {
        Set<String> words = new TreeSet<>(Set.of("on=" + reading.observer().name()));
        addValues(reading.sensor(), words);
        reading.awareness().ifPresent(awareness -> addValues(awareness, words));
        reading.objects()
                .forEach((field, objects) -> words.add(
                        field + "=" + objects.stream().map(GameObject::name).collect(Collectors.joining(","))));
        reading.colliders()
                .forEach((field, colliders) -> words.add(
                        (field.equals(Sensor.TRIGGER_VOLUMES) ? "volumes" : "excluded") + "=" + colliders.size()));
        reading.masks().forEach((field, bits) -> words.add(field + "=" + bits));
        reading.parts().forEach(part -> addMark(part, words));
        words.removeAll(USUAL);
        return words;
    }

    private static Set<String> describe(PatrolReading patrol) {
        Set<String> words = new TreeSet<>();
        words.add(text(patrol.mode()) + "="
                + patrol.points().stream()
                        .map(point -> point.object().map(GameObject::name).orElse(text(point.position())))
                        .collect(Collectors.joining(",")));
        patrol.speed().ifPresent(speed -> words.add("speed=" + text(speed.value())));
        patrol.points().forEach(point -> point.pause().ifPresent(pause -> words.add("wait=" + text(pause.value()))));
        if (patrol.straight()) {
            words.add("straight");
        }
        addMark(patrol.part(), words);
        return words;
    }

    private static void addMark(RulePart part, Set<String> words) {
        if (part.certainty() != RulePart.Certainty.READ) {
            words.add(MARKS.get(part.certainty()) + text(part.kind()));
        }
    }

    private static <P extends Part<P>> void addValues(P part, Set<String> words) {
        for (Field<P, ?> field : part.schema().fields()) {
            part.getIfSet(field).ifPresent(value -> words.add(field + "=" + text(value)));
        }
    }

    private static String text(Object value) {
        if (value instanceof Vec3 vector) {
            return text(vector.x()) + "/" + text(vector.y()) + "/" + text(vector.z());
        }
        if (value instanceof Enum<?> option) {
            return ValueType.Choice.keyword(option);
        }
        return value instanceof Double number ? Numbers.exact(Numbers.round(number, 3)) : value.toString();
    }
}
