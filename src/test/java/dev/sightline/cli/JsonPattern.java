package dev.sightline.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Matches JSON against a pattern, which is JSON too. An object names only the keys that matter, a list matches item by
 * item, and a number matches within 0.002. A key that starts with {@code $} is an operator:
 *
 * <ul>
 *   <li>{@code "$between": [low, high]} matches a number in that range, ends included.
 *   <li>{@code "$near": [pattern, tolerance]} matches the pattern with another tolerance for its numbers.
 *   <li>{@code "$matches": regex} matches a string in which the regular expression is found.
 *   <li>{@code "$length": n} matches a list of n items.
 *   <li>{@code "$has": [patterns]} matches a list in which each pattern matches some item.
 *   <li>{@code "$lacks": [patterns]} matches a list in which no pattern matches any item.
 *   <li>{@code "$count": [pattern, n]} matches a list in which n items match; n may be a {@code $between}.
 * </ul>
 */
final class JsonPattern {
    private static final JsonPattern DEFAULT = new JsonPattern(0.002);

    private final double tolerance;

    private JsonPattern(double tolerance) {
        this.tolerance = tolerance;
    }

    /** Says where and how the value departs from the pattern, or is empty if it matches. */
    static Optional<String> mismatch(JsonElement pattern, JsonElement value) {
        return DEFAULT.compare(pattern, value);
    }

    private Optional<String> compare(JsonElement pattern, JsonElement value) {
        if (pattern instanceof JsonObject object) {
            return first(object.keySet().stream(), key -> compareKey(key, object.get(key), value));
        }
        if (pattern instanceof JsonArray patterns) {
            return value instanceof JsonArray items && items.size() == patterns.size()
                    ? first(
                            IntStream.range(0, items.size()).boxed(),
                            i -> compare(patterns.get(i), items.get(i)).map(inner -> "[" + i + "]" + inner))
                    : complain(value, "is not a list of " + patterns.size());
        }
        boolean same = isNumber(pattern)
                ? isNumber(value) && Math.abs(pattern.getAsDouble() - value.getAsDouble()) <= tolerance
                : pattern.equals(value);
        return unless(same, value, "is not " + pattern);
    }

    private Optional<String> compareKey(String key, JsonElement pattern, JsonElement value) {
        if (key.startsWith("$")) {
            return applyOperator(key, pattern, value);
        }
        return value instanceof JsonObject object && object.has(key)
                ? compare(pattern, object.get(key)).map(inner -> "." + key + inner)
                : Optional.of("." + key + ": missing");
    }

    private Optional<String> applyOperator(String operator, JsonElement argument, JsonElement value) {
        return switch (operator) {
            case "$near" -> new JsonPattern(item(argument, 1).getAsDouble()).compare(item(argument, 0), value);
            case "$between" ->
                unless(
                        isNumber(value)
                                && item(argument, 0).getAsDouble() <= value.getAsDouble()
                                && value.getAsDouble() <= item(argument, 1).getAsDouble(),
                        value,
                        "is not in " + argument);
            case "$matches" ->
                unless(
                        value instanceof JsonPrimitive text
                                && text.isString()
                                && Pattern.compile(argument.getAsString(), Pattern.UNICODE_CHARACTER_CLASS)
                                        .matcher(text.getAsString())
                                        .find(),
                        value,
                        "does not match " + argument);
            case "$length" ->
                inList(
                        value,
                        items -> unless(
                                items.size() == argument.getAsInt(),
                                items,
                                "has " + items.size() + " items, not " + argument));
            case "$count" ->
                inList(
                        value,
                        items -> mismatch(item(argument, 1), new JsonPrimitive(count(item(argument, 0), items)))
                                .map(inner -> " (how many are like " + item(argument, 0) + ")" + inner));
            case "$has" ->
                inList(
                        value,
                        items -> first(
                                argument.getAsJsonArray().asList().stream(),
                                pattern -> unless(count(pattern, items) > 0, items, "lacks " + pattern)));
            case "$lacks" ->
                inList(
                        value,
                        items -> first(
                                argument.getAsJsonArray().asList().stream(),
                                pattern -> unless(count(pattern, items) == 0, items, "has " + pattern)));
            default -> throw new IllegalArgumentException("There is no operator " + operator);
        };
    }

    private long count(JsonElement pattern, JsonArray items) {
        return items.asList().stream()
                .filter(item -> compare(pattern, item).isEmpty())
                .count();
    }

    private static Optional<String> inList(JsonElement value, Function<JsonArray, Optional<String>> check) {
        return value instanceof JsonArray items ? check.apply(items) : complain(value, "is not a list");
    }

    private static <T> Optional<String> first(Stream<T> parts, Function<T, Optional<String>> check) {
        return parts.map(check).flatMap(Optional::stream).findFirst();
    }

    private static Optional<String> unless(boolean matches, JsonElement value, String complaint) {
        return matches ? Optional.empty() : complain(value, complaint);
    }

    private static Optional<String> complain(JsonElement value, String complaint) {
        return Optional.of(": " + value + " " + complaint);
    }

    private static JsonElement item(JsonElement list, int index) {
        return list.getAsJsonArray().get(index);
    }

    private static boolean isNumber(JsonElement value) {
        return value instanceof JsonPrimitive primitive && primitive.isNumber();
    }
}
