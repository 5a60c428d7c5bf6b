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
public final class PropertyPaths {
    /** Unity's files hold floats, so a value is only nearly the same after a round trip. */
    private static final double TOLERANCE = 5e-5;

    private static final double RELATIVE_TOLERANCE = 2e-7;

    /** A script's number may be scaled or squared on its way into a sensor, and is then rounded. */
    private static final double CONVERSION_TOLERANCE = 1e-6;

    /** In degrees. A script may keep an angle as its cosine, which a float holds this coarsely at 1°. */
    private static final double ANGLE_TOLERANCE = 1e-3;

    private final NavigableMap<String, String> texts;

    private PropertyPaths(NavigableMap<String, String> texts) {
        this.texts = texts;
    }

    public static PropertyPaths of(Part<?> part) {
        PropertyPaths properties = new PropertyPaths(new TreeMap<>());
        properties.addFields(part, "");
        return properties;
    }

    /** Flattens a single value at the given path. */
    static PropertyPaths of(ValueType<?> type, Optional<?> value, String path) {
        PropertyPaths properties = new PropertyPaths(new TreeMap<>());
        value.ifPresent(present -> properties.add(type, present, path));
        return properties;
    }

    public static PropertyPaths parse(List<String> lines) {
        NavigableMap<String, String> texts = new TreeMap<>();
        lines.forEach(line -> texts.put(line.replaceFirst("(?s)=.*", ""), line.substring(line.indexOf('=') + 1)));
        return new PropertyPaths(texts);
    }

    public List<String> toLines() {
        return texts.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .toList();
    }

    private <P extends Part<P>> void addFields(Part<P> part, String prefix) {
        for (Field<P, ?> field : part.schema().fields()) {
            Optional<?> value = part.find(field);
            // An entity's id is its key, and a preset's name only says where a sensor's values come from.
            if (value.isPresent()
                    && !isDefault(value, field.defaultIn(part), prefix + field.key())
                    && !field.equals(Entity.ID)
                    && !field.equals(Sensor.PRESET)) {
                add(field.type(), value.get(), prefix + field.key());
            }
        }
    }

    /** A number that was converted for a script's field may come back only nearly as its default. */
    static boolean isDefault(Optional<?> value, Optional<?> defaultValue, String path) {
        return value.equals(defaultValue)
                || (isConverted(path)
                        && value.orElse(null) instanceof Double number
                        && defaultValue.orElse(null) instanceof Double fallback
                        && nearlyEqual(path, number, fallback));
    }

    private static boolean isConverted(String path) {
        return path.startsWith("sensors/") || path.startsWith("awareness/");
    }

    private void add(ValueType<?> type, Object value, String path) {
        if (value instanceof Part<?> part) {
            addFields(part, path + "/");
            if (!(part instanceof Collider || part instanceof Sensor || part instanceof Waypoint)) {
                // An agent with every default has no other value to show that it is there.
                texts.put(path, "");
            }
        } else if (type instanceof ValueType.ListOf<?> many && many.element() instanceof ValueType.Nested) {
            List<?> items = (List<?>) value;
            for (int i = 0; i < items.size(); i++) {
                add(many.element(), items.get(i), path + "/" + segment(items.get(i), i));
            }
        } else {
            texts.put(path, format(type, value));
        }
    }

    /** The path segment of a list item: the escaped id of a sensor, or the one-based index of anything else. */
    public static String segment(Object item, int index) {
        return item instanceof Sensor sensor
                ? sensor.id().replace("%", "%25").replace("/", "%2F").replace("=", "%3D")
                : String.valueOf(index + 1);
    }

    private static String format(ValueType<?> type, Object value) {
        if (type instanceof ValueType.ListOf<?> many) {
            Stream<String> items = ((List<?>) value).stream().map(item -> format(many.element(), item));
            return (many.element() instanceof ValueType.Text ? items.sorted() : items)
                    .collect(Collectors.joining(", "));
        } else if (value instanceof Vec3 vector) {
            return Numbers.exact(vector.x()) + ", " + Numbers.exact(vector.y()) + ", " + Numbers.exact(vector.z());
        } else if (type instanceof ValueType.Text words && words.kind() == ValueType.TextKind.PATH) {
            // A mesh is named by its content, and saving elsewhere changes only the folder.
            return value.toString().substring(value.toString().lastIndexOf('/') + 1);
        }
        return value instanceof Double number
                ? Numbers.exact(number)
                : value instanceof Enum<?> option ? ValueType.Choice.keyword(option) : value.toString();
    }

    /** The value that a path leads to in a part, its default included. */
    public static <P extends Part<P>> Optional<Object> valueAt(Part<P> part, String path) {
        Optional<Object> current = Optional.of(part);
        for (String segment : path.split("/", -1)) {
            current = current.flatMap(value -> value instanceof List<?> items
                    ? IntStream.range(0, items.size())
                            .filter(i -> segment(items.get(i), i).equals(segment))
                            .<Object>mapToObj(items::get)
                            .findFirst()
                    : value instanceof Part<?> inner ? field(inner, segment) : Optional.empty());
        }
        return current;
    }

    private static <P extends Part<P>> Optional<Object> field(Part<P> part, String key) {
        return part.schema().find(key).flatMap(field -> part.find(field).map(Object.class::cast));
    }

    /** The properties at a path and beneath it. */
    public PropertyPaths under(String path) {
        NavigableMap<String, String> inside = new TreeMap<>(texts.subMap(path + "/", path + (char) ('/' + 1)));
        Optional.ofNullable(texts.get(path)).ifPresent(text -> inside.put(path, text));
        return new PropertyPaths(inside);
    }

    public boolean isEmpty() {
        return texts.isEmpty();
    }

    /** How many items the list at a path has. */
    public long count(String path) {
        return under(path).texts.keySet().stream()
                .filter(key -> key.length() > path.length())
                .map(key -> key.substring(path.length() + 1).replaceFirst("/.*", ""))
                .distinct()
                .count();
    }

    /** The paths at which the two are not the same. */
    public List<String> differences(PropertyPaths other) {
        return texts.equals(other.texts)
                ? List.of()
                : Stream.concat(texts.keySet().stream(), other.texts.keySet().stream())
                        .distinct()
                        .filter(path -> !nearlyEqual(path, texts.get(path), other.texts.get(path)))
                        .sorted()
                        .toList();
    }

    public boolean matches(PropertyPaths other) {
        return differences(other).isEmpty();
    }

    private static boolean nearlyEqual(String path, @Nullable String first, @Nullable String second) {
        if (first == null || second == null || first.equals(second)) {
            return Objects.equals(first, second);
        }
        double[] a = parseNumbers(first);
        double[] b = parseNumbers(second);
        if (a.length == 3 && b.length == 3 && path.matches("(?i).*rotation")) {
            Basis one = Basis.ofEuler(new Vec3(a[0], a[1], a[2]));
            Basis other = Basis.ofEuler(new Vec3(b[0], b[1], b[2]));
            return one.forward().distance(other.forward()) + one.up().distance(other.up()) < TOLERANCE / 5;
        }
        return a.length == b.length
                && !path.matches("name|parent|layer")
                && IntStream.range(0, a.length).allMatch(i -> nearlyEqual(path, a[i], b[i]));
    }

    private static boolean nearlyEqual(String path, double a, double b) {
        double tolerance = path.endsWith("position")
                ? TOLERANCE
                : !isConverted(path) ? 0 : path.endsWith("/angle") ? ANGLE_TOLERANCE : CONVERSION_TOLERANCE;
        return Math.abs(a - b) <= tolerance + RELATIVE_TOLERANCE * Math.abs(a);
    }

    private static double[] parseNumbers(String text) {
        return Arrays.stream(text.split(", ", -1))
                .mapToDouble(number -> Numbers.parse(number).orElse(Double.NaN))
                .toArray();
    }

    /** Describes the value at a path for display, or returns {@code absent} if there is none. */
    public String describeValue(String path, String absent) {
        PropertyPaths inside = under(path);
        String own = texts.getOrDefault(path, "");
        if (path.endsWith("waypoints") && !inside.isEmpty()) {
            return Phrases.count(count(path), "waypoint");
        }
        if (path.equals(Entity.BEHAVIOUR.key()) && !inside.isEmpty()) {
            String shared = texts.get(path + "/tree");
            long nodes = inside.texts.keySet().stream()
                    .filter(key -> key.endsWith("/type"))
                    .count();
            return shared == null
                    ? "a tree of " + Phrases.count(nodes, "node")
                    : "the shared tree " + Phrases.quote(shared);
        }
        return inside.isEmpty()
                ? absent
                : !own.isEmpty() ? own : inside.texts.size() == 1 && texts.containsKey(path) ? "empty" : "set";
    }

    /** Describes a path for display: {@code sensors/eyes/halfHeight} gives "half height of sensor eyes". */
    public static String describe(String path) {
        List<String> phrases = new ArrayList<>();
        String[] segments = path.split("/", -1);
        if (segments.length > 1 && segments[0].equals(Entity.BEHAVIOUR.key())) {
            String last = segments[segments.length - 1];
            return last.matches("\\d+") ? "a behaviour node" : describe(last) + " of a behaviour node";
        }
        for (int i = 0; i < segments.length; i++) {
            String words = segments[i].replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
            boolean isList = i + 1 < segments.length && (words.equals("sensors") || words.equals("waypoints"));
            if (!words.matches("agent|route") || i + 1 == segments.length) {
                phrases.add(
                        0,
                        isList
                                ? words.substring(0, words.length() - 1) + " "
                                        + URLDecoder.decode(segments[i + 1].replace("+", "%2B"), StandardCharsets.UTF_8)
                                : words);
            }
            i += isList ? 1 : 0;
        }
        return String.join(" of ", phrases);
    }
}
