package dev.sightline.io.link;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list that a {@link Builder} hands out in constant time as it grows. The lists of one builder share its
 * array, to which it only appends, and keep their last items apart. Scenes are compared on every frame, so two lists are
 * compared from their ends, where they differ.
 */
final class GrowingList<E> extends AbstractList<E> implements RandomAccess {
    private final List<E> items;
    private final int size;
    private final E last;

    private GrowingList(List<E> items, int size, E last) {
        this.items = items;
        this.size = size;
        this.last = last;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public E get(int index) {
        return Objects.checkIndex(index, size) == size - 1 ? last : items.get(index);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof List<?> list
                && list.size() == size
                && last.equals(list.get(size - 1))
                && super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }

    /** Not thread-safe. */
    static final class Builder<E> {
        private List<E> items = List.of();
        private List<E> list = List.of();

        void add(E item) {
            int size = list.size();
            if (size > items.size()) {
                List<E> longer = new ArrayList<>(Collections.nCopies(2 * size, item));
                Collections.copy(longer, items);
                items = longer;
            }
            if (size > 0) {
                items.set(size - 1, list.get(size - 1));
            }
            list = new GrowingList<>(items, size + 1, item);
        }

        void replaceLast(E item) {
            list = new GrowingList<>(items, list.size(), item);
        }

        List<E> list() {
            return list;
        }
    }
}
