package dev.sightline.io.merge;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A part flattened into a sorted map from property paths, such as {@code sensors/eyes/distance}, to values as text.
 * Values at their defaults are omitted. Comparisons allow for the rounding of floats.
 */
public final class Leaves {
    /** Unity's files hold floats, so a value is only nearly the same after a round trip. */
    private static final double SLACK = 5e-5;

    private static final double FLOAT_STEP = 2e-7;

    private final NavigableMap<String, String> texts;

    private Leaves(NavigableMap<String, String> texts) {
        this.texts = texts;
    }

    public static Leaves of(Part<?> part) {
        Leaves leaves = new Leaves(new TreeMap<>());
        leaves.addFields(part, "");
        return leaves;
    }

    /** Flattens a single value at the given path. */
    static Leaves of(ValueType<?> type, Optional<?> value, String path) {
        Leaves leaves = new Leaves(new TreeMap<>());
        value.ifPresent(present -> leaves.add(type, present, path));
        return leaves;
    }

    public static Leaves parse(List<String> saved) {
        NavigableMap<String, String> texts = new TreeMap<>();
        saved.forEach(line -> texts.put(line.replaceFirst("(?s)=.*", ""), line.substring(line.indexOf('=') + 1)));
        return new Leaves(texts);
    }

    public List<String> saved() {
        return texts.entrySet().stream()
                .map(leaf -> leaf.getKey() + "=" + leaf.getValue())
                .toList();
    }

    private <P extends Part<P>> void addFields(Part<P> part, String prefix) {
        for (Field<P, ?> field : part.schema().fields()) {
            Optional<?> value = part.find(field);
            // An entity's id is its key, and a preset's name only says where a sensor's values come from.
            if (value.isPresent()
                    && !value.equals(field.defaultValue())
                    && !field.equals(Entity.ID)
                    && !field.equals(Sensor.PRESET)) {
                add(field.type(), value.get(), prefix + field.key());
            }
        }
    }

    private void add(ValueType<?> type, Object value, String path) {
        if (value instanceof Part<?> part) {
            addFields(part, path + "/");
            if (!(part instanceof Collider || part instanceof Sensor || part instanceof Waypoint)) {
                // An agent with every default has no other value to show that it is there.
                texts.put(path, "");
            }
        } else if (type instanceof ValueType.Many<?> many && many.element() instanceof ValueType.Nested) {
            List<?> items = (List<?>) value;
            for (int i = 0; i < items.size(); i++) {
                add(many.element(), items.get(i), path + "/" + step(items.get(i), i));
            }
        } else {
            texts.put(path, text(type, value));
        }
    }

    /** The path segment of a list item: the escaped id of a sensor, or the one-based index of anything else. */
    public static String step(Object item, int place) {
        return item instanceof Sensor sensor
                ? sensor.id().replace("%", "%25").replace("/", "%2F").replace("=", "%3D")
                : String.valueOf(place + 1);
    }

    private static String text(ValueType<?> type, Object value) {
        if (type instanceof ValueType.Many<?> many) {
            Stream<String> items = ((List<?>) value).stream().map(item -> text(many.element(), item));
            return (many.element() instanceof ValueType.Words ? items.sorted() : items)
                    .collect(Collectors.joining(", "));
        } else if (value instanceof Vec3 vector) {
            return Numbers.exact(vector.x()) + ", " + Numbers.exact(vector.y()) + ", " + Numbers.exact(vector.z());
        } else if (type instanceof ValueType.Words words && words.meaning() == ValueType.Meaning.PATH) {
            // A mesh is named by its content, and saving elsewhere changes only the folder.
            return value.toString().substring(value.toString().lastIndexOf('/') + 1);
        }
        return value instanceof Double number
                ? Numbers.exact(number)
                : value instanceof Enum<?> option ? ValueType.Choice.keyword(option) : value.toString();
    }

    /** The value that a path leads to in a part, its default included. */
    public static <P extends Part<P>> Optional<Object> valueAt(Part<P> part, String path) {
        Optional<Object> at = Optional.of(part);
        for (String step : path.split("/", -1)) {
            at = at.flatMap(value -> value instanceof List<?> items
                    ? IntStream.range(0, items.size())
                            .filter(i -> step(items.get(i), i).equals(step))
                            .<Object>mapToObj(items::get)
                            .findFirst()
                    : value instanceof Part<?> inner ? field(inner, step) : Optional.empty());
        }
        return at;
    }

    private static <P extends Part<P>> Optional<Object> field(Part<P> part, String key) {
        return part.schema().find(key).flatMap(field -> part.find(field).map(Object.class::cast));
    }

    /** The properties at a path and beneath it. */
    public Leaves under(String path) {
        NavigableMap<String, String> inside = new TreeMap<>(texts.subMap(path + "/", path + (char) ('/' + 1)));
        Optional.ofNullable(texts.get(path)).ifPresent(text -> inside.put(path, text));
        return new Leaves(inside);
    }

    public boolean isEmpty() {
        return texts.isEmpty();
    }

    /** How many items the list at a path has. */
    public long count(String path) {
        return under(path).texts.keySet().stream()
                .filter(leaf -> leaf.length() > path.length())
                .map(leaf -> leaf.substring(path.length() + 1).replaceFirst("/.*", ""))
                .distinct()
                .count();
    }

    /** The paths at which the two are not the same. */
    public List<String> differences(Leaves other) {
        return texts.equals(other.texts)
                ? List.of()
                : Stream.concat(texts.keySet().stream(), other.texts.keySet().stream())
                        .distinct()
                        .filter(path -> !same(path, texts.get(path), other.texts.get(path)))
                        .sorted()
                        .toList();
    }

    public boolean matches(Leaves other) {
        return differences(other).isEmpty();
    }

    private static boolean same(String path, @Nullable String first, @Nullable String second) {
        if (first == null || second == null || first.equals(second)) {
            return Objects.equals(first, second);
        }
        double[] a = numbers(first);
        double[] b = numbers(second);
        if (a.length == 3 && b.length == 3 && path.matches("(?i).*rotation")) {
            Basis one = Basis.ofEuler(new Vec3(a[0], a[1], a[2]));
            Basis other = Basis.ofEuler(new Vec3(b[0], b[1], b[2]));
            return one.forward().distance(other.forward()) + one.up().distance(other.up()) < SLACK / 5;
        }
        return a.length == b.length
                && !path.matches("name|parent|layer")
                && IntStream.range(0, a.length)
                        .allMatch(i -> Math.abs(a[i] - b[i])
                                <= (path.endsWith("position") ? SLACK : 0) + FLOAT_STEP * Math.abs(a[i]));
    }

    private static double[] numbers(String text) {
        return Arrays.stream(text.split(", ", -1))
                .mapToDouble(number -> Numbers.parse(number).orElse(Double.NaN))
                .toArray();
    }

    /** Describes the value at a path for display, or returns {@code absent} if there is none. */
    public String show(String path, String absent) {
        Leaves inside = under(path);
        String own = texts.getOrDefault(path, "");
        if (path.endsWith("waypoints") && !inside.isEmpty()) {
            return Phrases.count(count(path), "waypoint");
        }
        return inside.isEmpty()
                ? absent
                : !own.isEmpty() ? own : inside.texts.size() == 1 && texts.containsKey(path) ? "empty" : "set";
    }

    /** Describes a path for display: {@code sensors/eyes/halfHeight} gives "half height of sensor eyes". */
    public static String describe(String path) {
        List<String> steps = new ArrayList<>();
        String[] pieces = path.split("/", -1);
        for (int i = 0; i < pieces.length; i++) {
            String words = pieces[i].replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
            boolean isList = i + 1 < pieces.length && (words.equals("sensors") || words.equals("waypoints"));
            if (!words.matches("agent|route") || i + 1 == pieces.length) {
                steps.add(
                        0,
                        isList
                                ? words.substring(0, words.length() - 1) + " "
                                        + URLDecoder.decode(pieces[i + 1].replace("+", "%2B"), StandardCharsets.UTF_8)
                                : words);
            }
            i += isList ? 1 : 0;
        }
        return String.join(" of ", steps);
    }
}
