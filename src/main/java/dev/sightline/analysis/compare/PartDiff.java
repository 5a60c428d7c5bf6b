package dev.sightline.analysis.compare;

import dev.sightline.analysis.compare.SceneChange.Kind;
import dev.sightline.scene.Agent;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Lists the differences between two versions of a part, by walking its schema. It compares the values that take effect,
 * so writing out a default changes nothing. Sensors are matched by id. The items of other lists are matched by index once
 * their common start and end are set aside, so that one inserted waypoint is one difference.
 */
final class PartDiff {
    /** A place in a part, by its keys and by its labels. */
    record Location(String path, String label) {
        static final Location ROOT = new Location("", "");

        Location then(String key, String words) {
            return new Location(
                    path.isEmpty() ? key : path + "/" + key,
                    label.isEmpty() || words.isEmpty() ? label + words : label + " › " + words);
        }
    }

    record Difference(Kind kind, Location at, String before, String after) {}

    /** Lists that a machine wrote, whose items mean nothing one by one. */
    private static final Set<Field<?, ?>> SUMMARISED = Set.of(Agent.RECORDING, Agent.LOG, Entity.SENSOR_LOGS);

    private final ValueWording wording;
    private final MeshEquality meshes;
    private final List<Difference> found = new ArrayList<>();

    PartDiff(ValueWording wording, MeshEquality meshes) {
        this.wording = wording;
        this.meshes = meshes;
    }

    /** Compares those of a part's own fields that {@code included} accepts, and everything beneath them. */
    <P extends Part<P>> List<Difference> between(P before, P after, Predicate<Field<?, ?>> included) {
        found.clear();
        for (Field<P, ?> field : before.schema().fields()) {
            if (included.test(field)) {
                compareField(before, after, field, Location.ROOT);
            }
        }
        return List.copyOf(found);
    }

    /** Whether a sensor's value has changed only because its guard type's has. */
    static boolean isInherited(Sensor before, Sensor after, Field<Sensor, ?> field) {
        return before.has(Sensor.PRESET)
                && before.getIfSet(Sensor.PRESET).equals(after.getIfSet(Sensor.PRESET))
                && !before.hasOwn(field)
                && !after.hasOwn(field)
                && !before.find(field).equals(after.find(field));
    }

    private <P extends Part<P>> void compareField(P before, P after, Field<P, ?> field, Location parent) {
        Optional<?> old = before.find(field);
        Optional<?> now = after.find(field);
        Location at = parent.then(field.key(), field.label());
        ValueType<?> type = field.type();
        if (type instanceof ValueType.Nested<?> nested) {
            compareParts(nested, old, now, at);
        } else if (type instanceof ValueType.ListOf<?> list && list.element() instanceof ValueType.Nested<?> nested) {
            List<?> oldItems = old.isPresent() ? (List<?>) old.get() : List.of();
            List<?> newItems = now.isPresent() ? (List<?>) now.get() : List.of();
            if (SUMMARISED.contains(field)) {
                summarise(oldItems, newItems, at);
            } else if (nested.schema().equals(Sensor.SCHEMA)) {
                compareSensors(oldItems, newItems, parent.then(field.key(), ""));
            } else {
                compareItems(nested, oldItems, newItems, parent.then(field.key(), ""));
            }
        } else if (!isSame(type, old, now)) {
            boolean applied = field.appliesTo(before);
            boolean applies = field.appliesTo(after);
            addChange(
                    type,
                    old.filter(value -> applied || before.has(field)),
                    now.filter(value -> applies || after.has(field)),
                    at);
        }
    }

    private boolean isSame(ValueType<?> type, Optional<?> old, Optional<?> now) {
        if (old.isEmpty() || now.isEmpty()) {
            return old.isEmpty() && now.isEmpty();
        }
        if (isText(type, ValueType.TextKind.PATH)) {
            return meshes.isSame((String) old.get(), (String) now.get());
        }
        if (type instanceof ValueType.ListOf<?> list && isText(list.element(), ValueType.TextKind.MASK_ENTRY)) {
            return Set.copyOf((List<?>) old.get()).equals(Set.copyOf((List<?>) now.get()));
        }
        return old.get().equals(now.get());
    }

    private static boolean isText(ValueType<?> type, ValueType.TextKind kind) {
        return type instanceof ValueType.Text text && text.kind() == kind;
    }

    private void addChange(ValueType<?> type, Optional<?> old, Optional<?> now, Location at) {
        for (ValueWording words : List.of(wording, wording.exact())) {
            String before = old.map(value -> words.of(type, value)).orElse(ValueWording.NONE);
            String after = now.map(value -> words.of(type, value)).orElse(ValueWording.NONE);
            if (!before.equals(after)) {
                found.add(new Difference(Kind.CHANGED, at, before, after));
                return;
            }
        }
        // What is left reads the same: a mesh's file, a list that is absent or empty, or 0 and -0.
        if (isText(type, ValueType.TextKind.PATH) && old.isPresent()) {
            String file = wording.of(type, old.get());
            found.add(new Difference(Kind.CHANGED, at, file, "another mesh of that name"));
        }
    }

    private <P extends Part<P>> void compareParts(
            ValueType.Nested<P> type, Optional<?> old, Optional<?> now, Location at) {
        if (old.isPresent() && now.isPresent()) {
            for (Field<P, ?> field : type.schema().fields()) {
                compareField(type.cast(old.get()), type.cast(now.get()), field, at);
            }
        } else if (now.isPresent()) {
            found.add(new Difference(Kind.ADDED, at, "", wording.summaryOf(now.get())));
        } else if (old.isPresent()) {
            found.add(new Difference(Kind.REMOVED, at, wording.summaryOf(old.get()), ""));
        }
    }

    private void summarise(List<?> old, List<?> now, Location at) {
        if (!old.equals(now)) {
            found.add(new Difference(
                    Kind.CHANGED,
                    at,
                    Phrases.count(old.size(), "row"),
                    Phrases.count(now.size(), old.size() == now.size() ? "different row" : "row")));
        }
    }

    private void compareSensors(List<?> old, List<?> now, Location list) {
        IdMatch<Sensor> match = IdMatch.of(
                old.stream().map(Sensor.class::cast).toList(),
                now.stream().map(Sensor.class::cast).toList(),
                Sensor::id);
        for (String id : match.ids()) {
            Location at = list.then(id, "Sensor " + id);
            Optional<Sensor> before = match.before(id);
            Optional<Sensor> after = match.after(id);
            if (before.isEmpty() || after.isEmpty()) {
                compareParts(new ValueType.Nested<>(Sensor.SCHEMA), before, after, at);
                continue;
            }
            for (Field<Sensor, ?> field : Sensor.SCHEMA.fields()) {
                if (!isInherited(before.get(), after.get(), field)) {
                    compareField(before.get(), after.get(), field, at);
                }
            }
        }
        if (match.isReordered()) {
            found.add(reordering(new Location(list.path(), "Sensors")));
        }
    }

    static Difference reordering(Location list) {
        return new Difference(Kind.CHANGED, list, "one order", "another");
    }

    private void compareItems(ValueType.Nested<?> type, List<?> old, List<?> now, Location list) {
        int start = 0;
        int oldEnd = old.size();
        int newEnd = now.size();
        while (start < Math.min(oldEnd, newEnd) && old.get(start).equals(now.get(start))) {
            start++;
        }
        while (start < Math.min(oldEnd, newEnd) && old.get(oldEnd - 1).equals(now.get(newEnd - 1))) {
            oldEnd--;
            newEnd--;
        }
        for (int i = start; i < Math.max(oldEnd, newEnd); i++) {
            Optional<?> before = i < oldEnd ? Optional.of(old.get(i)) : Optional.empty();
            Optional<?> after = i < newEnd ? Optional.of(now.get(i)) : Optional.empty();
            if (before.orElse(null) instanceof BehaviourNode was
                    && after.orElse(null) instanceof BehaviourNode node
                    && !was.is(node.get(BehaviourNode.TYPE))) {
                // Nodes of different types have no values in common.
                compareParts(type, before, Optional.empty(), itemAt(list, type, was, i));
                compareParts(type, Optional.empty(), after, itemAt(list, type, node, i));
            } else {
                compareParts(type, before, after, itemAt(list, type, i < newEnd ? now.get(i) : old.get(i), i));
            }
        }
    }

    private static Location itemAt(Location list, ValueType.Nested<?> type, Object item, int index) {
        String number = String.valueOf(index + 1);
        return list.then(
                number,
                item instanceof BehaviourNode node
                        ? node.getIfSet(BehaviourNode.NAME).orElseGet(node::typeLabel)
                        : Phrases.capitalised(type.schema().noun()) + " " + number);
    }
}
