package dev.sightline.ui.inspector;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Field;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.List;

/** Writes a field's value as the inspector shows it, for use in a sentence. */
public final class SettingText {
    private SettingText() {}

    public static String of(Field<?, ?> field, Object value) {
        if (value instanceof Number number && field.type() instanceof ValueType.Real real) {
            String symbol = real.range().display().symbol();
            return Numbers.rounded(number.doubleValue() * real.range().display().factor(), 3)
                    + (symbol.isEmpty() || !Character.isLetter(symbol.charAt(0)) ? "" : " ")
                    + symbol;
        }
        if (value instanceof Boolean on) {
            return on ? "on" : "off";
        }
        if (value instanceof Enum<?> option) {
            return "“" + ChoiceLabels.of(option) + "”";
        }
        if (value instanceof Vec3 vector) {
            return Numbers.triple(vector.x(), vector.y(), vector.z());
        }
        if (value instanceof List<?> items) {
            return items.isEmpty()
                    ? "nothing"
                    : items.contains(Scene.EVERY_LAYER)
                            ? "everything"
                            : Phrases.list(items.stream().map(String::valueOf).toList());
        }
        return value.toString();
    }
}
