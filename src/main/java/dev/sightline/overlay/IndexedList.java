package dev.sightline.overlay;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** An immutable list that finds an item in constant time. */
final class IndexedList<T> extends AbstractList<T> implements RandomAccess {
    private final List<T> items;
    private final Map<T, Integer> firstIndices = new HashMap<>();

    private IndexedList(List<T> items) {
        this.items = List.copyOf(items);
        for (int i = 0; i < items.size(); i++) {
            firstIndices.putIfAbsent(this.items.get(i), i);
        }
    }

    static <T> List<T> copyOf(List<T> items) {
        return items instanceof IndexedList<?> ? items : new IndexedList<>(items);
    }

    @Override
    public T get(int index) {
        return items.get(index);
    }

    @Override
    public int size() {
        return items.size();
    }

    @Override
    public int indexOf(@Nullable Object item) {
        return firstIndices.getOrDefault(item, -1);
    }

    @Override
    public boolean contains(@Nullable Object item) {
        return firstIndices.containsKey(item);
    }
}
