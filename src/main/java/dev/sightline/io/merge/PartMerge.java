package dev.sightline.io.merge;

import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SharedTrees;
import dev.sightline.scene.ValueType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A three-way merge of two versions of one part, such as an entity, field by field. A value that only one side has
 * changed from the baseline takes that change, and one that both have changed differently is a conflict. Sensors are
 * matched by id. Other lists of parts are matched by index if their length is unchanged, and are otherwise treated as
 * one value. So is a behaviour tree whose structure differs, since its nodes can no longer be told by their places.
 */
final class PartMerge {
    private final String id;
    private final String name;
    private final PropertyPaths baseline;
    private final Predicate<MergeConflict> takesTheirs;

    PartMerge(String id, String name, PropertyPaths baseline, Predicate<MergeConflict> takesTheirs) {
        this.id = id;
        this.name = name;
        this.baseline = baseline;
        this.takesTheirs = takesTheirs;
    }

    <P extends Part<P>> P merge(P mine, P theirs, String prefix) {
        P merged = mine;
        for (Field<P, ?> field : mine.schema().fields()) {
            merged = field.equals(Entity.ID) ? merged : mergeField(merged, mine, theirs, field, prefix + field.key());
        }
        if (merged.conflict().isEmpty()) {
            return merged;
        }
        // Each side's changes are valid alone, but not together.
        return takesTheirs.test(new MergeConflict(
                        id,
                        name,
                        prefix.replaceFirst("/$", ""),
                        "as imported",
                        "edited",
                        "changed in a way that does not suit the edit"))
                ? theirs
                : mine;
    }

    @SuppressWarnings("unchecked") // Whatever is chosen or merged has the type of the two values.
    private <P extends Part<P>, T> P mergeField(P merged, P mine, P theirs, Field<P, T> field, String path) {
        Optional<Object> myValue = mine.find(field).map(Object.class::cast);
        Optional<Object> theirValue = theirs.find(field).map(Object.class::cast);
        Optional<Object> result = myValue.equals(theirValue)
                ? myValue
                : mergeValue(field.type(), myValue, theirValue, field.defaultIn(theirs), path);
        if (result.equals(myValue)) {
            return merged;
        }
        P cleared = merged.without(field);
        return result.isEmpty() || (!theirs.has(field) && cleared.find(field).equals(result))
                ? cleared
                : merged.with(field, (T) result.get());
    }

    private Optional<Object> mergeValue(
            ValueType<?> type, Optional<Object> mine, Optional<Object> theirs, Optional<?> defaultValue, String path) {
        if (mine.isPresent() && theirs.isPresent() && !areUnlikeTrees(mine.get(), theirs.get())) {
            if (type instanceof ValueType.Nested<?> nested) {
                return Optional.of(mergeParts(nested, mine.get(), theirs.get(), path));
            }
            if (type instanceof ValueType.ListOf<?> many && many.element() instanceof ValueType.Nested<?> element) {
                List<?> own = (List<?>) mine.get();
                List<?> other = (List<?>) theirs.get();
                if (element.schema().equals(Sensor.SCHEMA)
                        || (own.size() == other.size() && own.size() == baseline.count(path))) {
                    return Optional.of(mergeItems(element, own, other, path));
                }
            }
        }
        PropertyPaths own = PropertyPaths.of(
                type, PropertyPaths.isDefault(mine, defaultValue, path) ? Optional.empty() : mine, path);
        PropertyPaths other = PropertyPaths.of(
                type, PropertyPaths.isDefault(theirs, defaultValue, path) ? Optional.empty() : theirs, path);
        PropertyPaths base = baseline.under(path);
        if (own.matches(other) || other.matches(base)) {
            return mine;
        }
        String absent = PropertyPaths.of(type, defaultValue, path).describeValue(path, "none");
        return own.matches(base)
                        || takesTheirs.test(new MergeConflict(
                                id,
                                name,
                                path,
                                base.describeValue(path, absent),
                                own.describeValue(path, absent),
                                other.describeValue(path, absent)))
                ? theirs
                : mine;
    }

    private static boolean areUnlikeTrees(Object mine, Object theirs) {
        return mine instanceof BehaviourNode own
                && theirs instanceof BehaviourNode other
                && !SharedTrees.shapeOf(own).equals(SharedTrees.shapeOf(other));
    }

    private <P extends Part<P>> Object mergeParts(ValueType.Nested<P> type, Object mine, Object theirs, String path) {
        return merge(type.cast(mine), type.cast(theirs), path + "/");
    }

    private List<Object> mergeItems(ValueType<?> element, List<?> mine, List<?> theirs, String path) {
        Map<String, Object> own = bySegment(mine);
        Map<String, Object> other = bySegment(theirs);
        return Stream.concat(own.keySet().stream(), other.keySet().stream())
                .distinct()
                .flatMap(segment -> mergeValue(
                        element,
                        Optional.ofNullable(own.get(segment)),
                        Optional.ofNullable(other.get(segment)),
                        Optional.empty(),
                        path + "/" + segment)
                        .stream())
                .toList();
    }

    private static Map<String, Object> bySegment(List<?> items) {
        Map<String, Object> itemsBySegment = new LinkedHashMap<>();
        for (int i = 0; i < items.size(); i++) {
            itemsBySegment.put(PropertyPaths.segment(items.get(i), i), items.get(i));
        }
        return itemsBySegment;
    }
}
