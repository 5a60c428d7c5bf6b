package dev.sightline.scene;

import java.lang.ref.SoftReference;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A scene's entities in file order, as an immutable list of pages. An edited copy shares every page that the edit left alone.
 * So replacing an entity, finding one by its id, and finding what an edit changed take about the same time in a scene of any
 * size, and an old scene costs undo only the pages that changed.
 */
public final class EntityList extends AbstractList<Entity> {
    static final EntityList EMPTY = new EntityList(new Entity[0][], new int[1], new IdIndex());

    private static final int PAGE_SIZE = 256;

    /** Built on first use, and shared by the copies that have the same ids. It is large, so old scenes may lose it. */
    private static final class IdIndex {
        private volatile SoftReference<Map<String, Integer>> indexById = new SoftReference<>(null);
    }

    private final Entity[][] pages;

    /** The index of each page's first entity, and then the size. */
    private final int[] starts;

    private final IdIndex ids;

    private EntityList(Entity[][] pages, int[] starts, IdIndex ids) {
        this.pages = pages;
        this.starts = starts;
        this.ids = ids;
    }

    /** A list of any entities, which shares those pages of this one that occur in it unchanged. */
    EntityList replacedBy(List<Entity> entities) {
        if (entities instanceof EntityList paged) {
            return paged;
        }
        IdentityHashMap<Entity, Entity[]> pageByFirst = new IdentityHashMap<>();
        for (Entity[] page : pages) {
            // Short pages are merged with their neighbours, or adding entities one by one would make a page for each.
            if (page.length >= PAGE_SIZE / 2) {
                pageByFirst.put(page[0], page);
            }
        }
        Entity[] all = entities.toArray(new Entity[0]);
        List<Entity[]> next = new ArrayList<>();
        int unpaged = 0;
        for (int i = 0; i < all.length; ) {
            Entity[] page = pageByFirst.isEmpty() ? null : pageByFirst.get(all[i]);
            if (page != null && occursAt(page, all, i)) {
                addPages(all, unpaged, i, next);
                next.add(page);
                i += page.length;
                unpaged = i;
            } else {
                i++;
            }
        }
        addPages(all, unpaged, all.length, next);
        int[] nextStarts = new int[next.size() + 1];
        for (int page = 0; page < next.size(); page++) {
            nextStarts[page + 1] = nextStarts[page] + next.get(page).length;
        }
        return new EntityList(next.toArray(new Entity[0][]), nextStarts, new IdIndex());
    }

    private static boolean occursAt(Entity[] page, Entity[] all, int from) {
        return from + page.length <= all.length
                && IntStream.range(0, page.length).allMatch(i -> isSame(page[i], all[from + i]));
    }

    @SuppressWarnings("ReferenceEquality") // Comparing their contents would cost more than a new page.
    private static boolean isSame(Entity a, Entity b) {
        return a == b;
    }

    private static void addPages(Entity[] all, int from, int to, List<Entity[]> out) {
        for (int start = from; start < to; start += PAGE_SIZE) {
            out.add(Arrays.copyOfRange(all, start, Math.min(to, start + PAGE_SIZE)));
        }
    }

    /** A copy in which the entities at some indices are replaced. */
    EntityList with(Map<Integer, Entity> replacements) {
        Entity[][] next = pages.clone();
        boolean keepsIds = true;
        for (Map.Entry<Integer, Entity> replacement : replacements.entrySet()) {
            int page = pageOf(replacement.getKey());
            int slot = replacement.getKey() - starts[page];
            next[page] = next[page] == pages[page] ? pages[page].clone() : next[page];
            next[page][slot] = replacement.getValue();
            keepsIds &= pages[page][slot].id().equals(replacement.getValue().id());
        }
        return new EntityList(next, starts, keepsIds ? ids : new IdIndex());
    }

    /** The index of the first entity with this id, or -1. */
    int indexOfId(String id) {
        Map<String, Integer> index = ids.indexById.get();
        if (index == null) {
            index = new HashMap<>(2 * size());
            int next = 0;
            for (Entity entity : this) {
                index.putIfAbsent(entity.id(), next++);
            }
            ids.indexById = new SoftReference<>(index);
        }
        return index.getOrDefault(id, -1);
    }

    /** The indices, in rising order, at which both lists have an entity and the two differ. */
    public int[] indicesChangedIn(EntityList other) {
        IntStream.Builder changed = IntStream.builder();
        allChangesMatch(other, index -> {
            changed.add(index);
            return true;
        });
        return changed.build().toArray();
    }

    /** Offers the changed indices to a test in rising order, and stops at the first that fails it. */
    private boolean allChangesMatch(EntityList other, IntPredicate test) {
        int size = Math.min(size(), other.size());
        for (int index = 0, page = 0, otherPage = 0; index < size; ) {
            int end = Math.min(starts[page + 1], other.starts[otherPage + 1]);
            boolean isShared = pages[page] == other.pages[otherPage] && starts[page] == other.starts[otherPage];
            for (int i = index; i < end && !isShared; i++) {
                if (!pages[page][i - starts[page]].equals(other.pages[otherPage][i - other.starts[otherPage]])
                        && !test.test(i)) {
                    return false;
                }
            }
            index = end;
            page += end == starts[page + 1] ? 1 : 0;
            otherPage += end == other.starts[otherPage + 1] ? 1 : 0;
        }
        return true;
    }

    private int pageOf(int index) {
        int found = Arrays.binarySearch(starts, index);
        return found >= 0 ? found : -found - 2;
    }

    @Override
    public Entity get(int index) {
        int page = pageOf(Objects.checkIndex(index, size()));
        return pages[page][index - starts[page]];
    }

    @Override
    public int size() {
        return starts[pages.length];
    }

    @Override
    public Object[] toArray() {
        Object[] all = new Object[size()];
        for (int page = 0; page < pages.length; page++) {
            System.arraycopy(pages[page], 0, all, starts[page], pages[page].length);
        }
        return all;
    }

    @Override
    public Iterator<Entity> iterator() {
        return new Iterator<>() {
            private int page;
            private int slot;

            @Override
            public boolean hasNext() {
                return page < pages.length;
            }

            @Override
            public Entity next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                Entity entity = pages[page][slot++];
                if (slot == pages[page].length) {
                    page++;
                    slot = 0;
                }
                return entity;
            }
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EntityList list
                ? this == list || (size() == list.size() && allChangesMatch(list, index -> false))
                : super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }
}
