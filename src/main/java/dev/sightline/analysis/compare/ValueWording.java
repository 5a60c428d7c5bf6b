package dev.sightline.analysis.compare;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Check;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Range;
import dev.sightline.scene.Route;
import dev.sightline.scene.ValueType;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Words a field's value in the unit that the inspector shows.
 *
 * @param isExact whether to give every digit, and ids for names, to tell apart two values that would read the same
 */
public record ValueWording(UnaryOperator<String> nameOf, boolean isExact) {
    static final String NONE = "none";
    private static final int DECIMALS = 3;

    public ValueWording(UnaryOperator<String> nameOf) {
        this(nameOf, false);
    }

    ValueWording exact() {
        return new ValueWording(nameOf, true);
    }

    /** Words a value of any type but a nested part. */
    public String of(ValueType<?> type, Object value) {
        if (type instanceof ValueType.Real real) {
            return withUnit(number((Double) value, real.range()), real.range());
        }
        if (type instanceof ValueType.Int whole) {
            return withUnit(value.toString(), whole.range());
        }
        if (type instanceof ValueType.Vector3 vector && value instanceof Vec3 v) {
            Range range = vector.range();
            return withUnit(
                    "(" + number(v.x(), range) + ", " + number(v.y(), range) + ", " + number(v.z(), range) + ")",
                    range);
        }
        if (type instanceof ValueType.ListOf<?> tuple
                && tuple.element() instanceof ValueType.Int whole
                && value instanceof List<?> numbers) {
            return withUnit(
                    numbers.stream().map(Object::toString).collect(Collectors.joining(", ", "(", ")")), whole.range());
        }
        if (type instanceof ValueType.ListOf<?> list && value instanceof List<?> items) {
            return items.isEmpty()
                    ? NONE
                    : items.stream().map(item -> of(list.element(), item)).collect(Collectors.joining(", "));
        }
        if (type instanceof ValueType.Text text) {
            return switch (text.kind()) {
                case ENTITY, LOOSE_ENTITY -> isExact ? Phrases.quote((String) value) : nameOf.apply((String) value);
                case LAYER, MASK_ENTRY -> (String) value;
                case PLAIN, PRESET, TREE, PATH -> Phrases.quote((String) value);
            };
        }
        return value instanceof Enum<?> option ? words(option) : value.equals(true) ? "on" : "off";
    }

    /** Says in a few words what an added or removed part is, or returns an empty text if its label says it all. */
    String summaryOf(Object part) {
        if (part instanceof Waypoint waypoint) {
            return waypoint.getIfSet(Waypoint.ENTITY)
                    .map(nameOf)
                    .orElseGet(() -> of(Waypoint.POSITION.type(), waypoint.get(Waypoint.POSITION)));
        }
        if (part instanceof Route route) {
            return Phrases.count(route.waypoints().size(), "waypoint");
        }
        if (part instanceof BehaviourNode node && !node.children().isEmpty()) {
            return Phrases.count(node.flattened().count(), "node");
        }
        if (part instanceof Collider collider) {
            return words(collider.get(Collider.TYPE));
        }
        return part instanceof Check check ? words(check.get(Check.TYPE)) : "";
    }

    private static String words(Enum<?> option) {
        return Phrases.words(option).toLowerCase(Locale.ROOT);
    }

    private String number(double value, Range range) {
        double shown = value * range.display().factor();
        return isExact ? Numbers.exact(shown) : Numbers.rounded(shown, DECIMALS);
    }

    private static String withUnit(String number, Range range) {
        String unit = range.display().symbol();
        if (unit.equals("ticks") && number.equals("1")) {
            return "1 tick";
        }
        return number + (unit.isEmpty() || !Character.isLetter(unit.charAt(0)) ? "" : " ") + unit;
    }
}
