package dev.sightline.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class GodotSensorFieldsTest {
    /** The add-on checks a declaration by itself, so that a typing mistake does not end the link. */
    @Test
    void theAddOnKnowsEverySensorFieldAndKeyword() throws IOException {
        String source = Files.readString(Path.of("src/engines/godot/addons/sightline/sensor_fields.gd"));
        String tables = source.substring(0, source.indexOf("const UNITS"));
        for (Field<Sensor, ?> field : Sensor.SCHEMA.fields()) {
            if (!Set.of("id", "preset", "interval", "phase").contains(field.key())) {
                assertThat(tables).contains('"' + field.key() + '"');
            }
            if (field.type() instanceof ValueType.Choice<?> choice) {
                List<String> words = Pattern.compile('"' + field.key() + "\": \\[\"(.*)\"]")
                        .matcher(tables)
                        .results()
                        .flatMap(line -> Pattern.compile("\", \"").splitAsStream(line.group(1)))
                        .toList();
                assertThat(words)
                        .as(field.key())
                        .isEqualTo(choice.all().stream()
                                .map(ValueType.Choice::keyword)
                                .toList());
            }
        }
    }
}
