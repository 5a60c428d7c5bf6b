package dev.sightline.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.scene.Awareness;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Schema;
import dev.sightline.scene.ValueType;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class NumberTextTest {
    /** The range of every number that a scene file can hold, by its part and key. */
    private static Map<String, Range> allRanges() {
        Map<String, Range> ranges = new TreeMap<>();
        collect("", new ValueType.Nested<>(Scene.SCHEMA), new HashSet<>(), ranges);
        return ranges;
    }

    private static void collect(String name, ValueType<?> type, Set<Schema<?>> visited, Map<String, Range> ranges) {
        if (type instanceof ValueType.Real real) {
            ranges.put(name, real.range());
        } else if (type instanceof ValueType.Int whole) {
            ranges.put(name, whole.range());
        } else if (type instanceof ValueType.Vector3 vector) {
            ranges.put(name, vector.range());
        } else if (type instanceof ValueType.ListOf<?> list) {
            collect(name, list.element(), visited, ranges);
        } else if (type instanceof ValueType.Nested<?> nested && visited.add(nested.schema())) {
            nested.schema()
                    .fields()
                    .forEach(field ->
                            collect(nested.schema().noun() + "." + field.key(), field.type(), visited, ranges));
        }
    }

    @Test
    void everyNumberHasAUnitButTheSeed() {
        assertThat(allRanges()).containsKeys("sensor.fov", "waypoint.wait", "entity.scale");
        assertThat(allRanges().entrySet())
                .filteredOn(entry -> entry.getValue().display().symbol().isEmpty())
                .extracting(Map.Entry::getKey)
                .containsExactly("scene.seed");
    }

    @Test
    void whatABoxShowsReadsBackWithAndWithoutItsUnit() {
        allRanges().forEach((name, range) -> {
            NumberText text = new NumberText(name, range, false, 50);
            double value = range.allows(7) ? 7 : 0.07;
            String shown = text.format(value, 4);
            assertThat(List.of(
                            text.read(shown),
                            text.read(shown + " " + range.display().symbol())))
                    .as(name)
                    .containsOnly(value);
        });
    }

    @Test
    void aFractionIsTypedAndRefusedAsAPercentage() {
        NumberText text = new NumberText("Alert at", ((ValueType.Real) Awareness.ALERT_AT.type()).range(), false, 50);
        assertThat(text.format(0.8, 4)).isEqualTo("80");
        assertThat(text.read("57%")).isEqualTo(0.57);
        assertThatThrownBy(() -> text.read("120")).hasMessage("Alert at must be a number above 0 and at most 100 %.");
    }

    @Test
    void aTickShowsAndTakesSecondsAtTheTickRate() {
        NumberText text = new NumberText("Appears at", Range.TICK, true, 50);
        assertThat(text.unitFor(Optional.of(125.0))).isEqualTo("ticks = 2.5 s");
        assertThat(List.of("2.5 s", "2,5s", "2.5 Seconds", "125", "125 ticks", "2.49 s"))
                .map(text::read)
                .containsOnly(125.0);
        for (String wrong : List.of("2.5", "-0.001 s", "s", "2 m", "1e99 s", "1e999 s")) {
            assertThatThrownBy(() -> text.read(wrong)).as(wrong).hasMessageEndingWith("or a time such as 2.5 s.");
        }
    }
}
