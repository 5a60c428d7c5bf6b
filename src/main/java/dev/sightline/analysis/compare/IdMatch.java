package dev.sightline.analysis.compare;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Pairs the items of two lists by id. */
final class IdMatch<T> {
    private final Map<String, T> before = new LinkedHashMap<>();
    private final Map<String, T> after = new LinkedHashMap<>();

    private IdMatch() {}

    static <T> IdMatch<T> of(List<T> before, List<T> after, Function<T, String> idOf) {
        IdMatch<T> match = new IdMatch<>();
        before.forEach(item -> match.before.put(idOf.apply(item), item));
        after.forEach(item -> match.after.put(idOf.apply(item), item));
        return match;
    }

    /** Returns the ids of the later list in its order, and then those that only the earlier has. */
    List<String> ids() {
        return Stream.concat(after.keySet().stream(), before.keySet().stream().filter(id -> !after.containsKey(id)))
                .toList();
    }

    Optional<T> before(String id) {
        return Optional.ofNullable(before.get(id));
    }

    Optional<T> after(String id) {
        return Optional.ofNullable(after.get(id));
    }

    /** Whether the items that both lists have are in another order. */
    boolean isReordered() {
        return !before.keySet().stream()
                .filter(after::containsKey)
                .toList()
                .equals(after.keySet().stream().filter(before::containsKey).toList());
    }
}
