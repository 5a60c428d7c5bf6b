package dev.sightline.io.log;

import dev.sightline.io.log.LogUnit.Quantity;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a column of a game log can hold, and the headings that it goes by. */
enum LogColumn {
    TIME(
            Quantity.TIME,
            "time",
            "t",
            "seconds",
            "(game|sim|elapsed|level|time|real|fixed)time|timestamp|elapsed|(time)?timesince(levelload|start|startup)"),
    ENTITY(
            Quantity.NONE,
            "entity",
            "id",
            "name",
            "object",
            "(entity|object|gameobject|actor|agent|character|node|npc)(id|name)?"),
    X(Quantity.LENGTH, "x", position("x")),
    Y(Quantity.LENGTH, "y", position("y")),
    Z(Quantity.LENGTH, "z", position("z")),
    // A heading such as "rotation.y" is a part of a quaternion if there is a w beside it, and otherwise an angle.
    QUATERNION_W(Quantity.NONE, quaternion("w"), rotation("w")),
    QUATERNION_X(Quantity.NONE, quaternion("x"), rotation("x")),
    QUATERNION_Y(Quantity.NONE, quaternion("y"), rotation("y")),
    QUATERNION_Z(Quantity.NONE, quaternion("z"), rotation("z")),
    PITCH(Quantity.ANGLE, "(rot|rotation)?pitch", euler("x"), rotation("x")),
    YAW(Quantity.ANGLE, "(rot|rotation)?yaw", euler("y"), rotation("y"), "rotation|rot", "heading"),
    ROLL(Quantity.ANGLE, "(rot|rotation)?roll", euler("z"), rotation("z")),
    VERDICT(
            Quantity.NONE,
            "seen",
            "sees",
            "verdict",
            "(cansee|sees)(player|target)?|(is)?(player|target)?(seen|visible|insight|detected|spotted)"),
    TARGET(Quantity.NONE, "target", "target(id|name)");

    static final List<LogColumn> REQUIRED = List.of(TIME, ENTITY, X, Z);
    static final List<LogColumn> POSITION = List.of(X, Y, Z);
    static final List<LogColumn> QUATERNION = List.of(QUATERNION_X, QUATERNION_Y, QUATERNION_Z, QUATERNION_W);
    static final List<LogColumn> EULER = List.of(PITCH, YAW, ROLL);

    final Quantity quantity;

    @SuppressWarnings("ImmutableEnumChecker") // Stream.toList gives an unmodifiable list.
    private final List<Pattern> names;

    LogColumn(Quantity quantity, String... names) {
        this.quantity = quantity;
        this.names = Stream.of(names).map(Pattern::compile).toList();
    }

    private static String position(String axis) {
        return "(transform)?(world|global)?((p|pos|position|loc|location)?%s|%s(pos|position))".formatted(axis, axis);
    }

    private static String quaternion(String axis) {
        return "(rot|rotation)?(q|quat|quaternion)" + axis;
    }

    private static String euler(String axis) {
        return "(transform)?(world|global)?(rot|rotation)?(euler|eulerangles?|angles?|degrees)" + axis;
    }

    private static String rotation(String axis) {
        return "(transform)?(world|global)?((r|rot|rotation|orientation)%s|%s(rot|rotation))".formatted(axis, axis);
    }

    /** Where a name of lower-case letters stands among this column's, from 0 for the most usual. It is empty if it is none of them. */
    OptionalInt rankOf(String name) {
        return IntStream.range(0, names.size())
                .filter(rank -> names.get(rank).matcher(name).matches())
                .findFirst();
    }

    boolean isNumeric() {
        return quantity != Quantity.NONE || QUATERNION.contains(this);
    }
}
