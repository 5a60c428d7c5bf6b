package dev.sightline.scene;

import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The parent and child relations of a scene's entities, which are identified by their indices in the file. Immutable.
 *
 * <p>The constructor numbers the entities in depth-first preorder and records the size of each subtree. A subtree is
 * then a contiguous range of that order, so an ancestor test takes constant time.
 */
public final class Hierarchy {
    public static final int MAX_DEPTH = 256;

    /** Thrown when the parent links form a cycle, or a chain deeper than {@link #MAX_DEPTH}. */
    public static final class InvalidException extends IllegalArgumentException {
        private final int entity;

        InvalidException(int entity, String message) {
            super(message);
            this.entity = entity;
        }

        /** The index of the entity that the error should point at. */
        public int entity() {
            return entity;
        }
    }

    private final Map<String, Integer> indexById = new HashMap<>();
    private final int[] parents;
    /** The entities in depth-first preorder, so that an entity's descendants follow it without a gap. */
    private final int[] preorder;

    private final int[] preorderIndex;
    private final int[] subtreeSize;

    public Hierarchy(List<Entity> inFileOrder) {
        List<Entity> entities = List.copyOf(inFileOrder);
        int size = entities.size();
        for (int i = 0; i < size; i++) {
            indexById.put(entities.get(i).id(), i);
        }
        parents = new int[size];
        int[] firstChild = new int[size];
        int[] nextSibling = new int[size];
        Arrays.fill(firstChild, -1);
        for (int i = size - 1; i >= 0; i--) {
            parents[i] =
                    entities.get(i).getIfSet(Entity.PARENT).map(indexById::get).orElse(-1);
            if (parents[i] >= 0) {
                nextSibling[i] = firstChild[parents[i]];
                firstChild[parents[i]] = i;
            }
        }
        preorder = new int[size];
        preorderIndex = new int[size];
        subtreeSize = new int[size];
        int visitedCount = 0;
        for (int i = 0; i < size; i++) {
            if (parents[i] < 0) {
                visitedCount = visit(i, visitedCount, 0, firstChild, nextSibling, entities);
            }
        }
        if (visitedCount < size) {
            throw cycleError(entities);
        }
    }

    private int visit(int entity, int position, int depth, int[] firstChild, int[] nextSibling, List<Entity> entities) {
        if (depth > MAX_DEPTH) {
            throw new InvalidException(
                    entity,
                    "\"parent\" puts " + Phrases.quote(entities.get(entity).id()) + " deeper than the limit of "
                            + MAX_DEPTH + " parents");
        }
        preorder[position] = entity;
        preorderIndex[entity] = position;
        int next = position + 1;
        for (int child = firstChild[entity]; child >= 0; child = nextSibling[child]) {
            next = visit(child, next, depth + 1, firstChild, nextSibling, entities);
        }
        subtreeSize[entity] = next - position;
        return next;
    }

    private InvalidException cycleError(List<Entity> entities) {
        int entity = IntStream.range(0, parents.length)
                .filter(i -> subtreeSize[i] == 0)
                .findFirst()
                .orElseThrow();
        Set<Integer> visited = new HashSet<>();
        while (visited.add(entity)) {
            entity = parents[entity];
        }
        List<String> cycleIds = new ArrayList<>();
        for (int member = entity; cycleIds.isEmpty() || member != entity; member = parents[member]) {
            cycleIds.add(Phrases.quote(entities.get(member).id()));
        }
        return new InvalidException(
                entity, "\"parent\" makes a cycle of " + Phrases.list(cycleIds) + ": an entity cannot carry itself");
    }

    public int size() {
        return parents.length;
    }

    /** The entity's index in the file, or -1. */
    public int indexOf(String id) {
        return indexById.getOrDefault(id, -1);
    }

    /** The parent's index, or -1 for a root. */
    public int parentOf(int entity) {
        return parents[entity];
    }

    /** Whether {@code entity} is {@code ancestor} itself or one of its descendants. */
    public boolean isInSubtree(int entity, int ancestor) {
        int offset = preorderIndex[entity] - preorderIndex[ancestor];
        return offset >= 0 && offset < subtreeSize[ancestor];
    }

    /** Every entity, each parent before its children. */
    public IntStream parentsFirst() {
        return Arrays.stream(preorder);
    }

    /** Some entities, each parent before its children. */
    public IntStream parentsFirst(IntStream entities) {
        return entities.map(entity -> preorderIndex[entity]).sorted().map(position -> preorder[position]);
    }

    /** The entity and its descendants, each parent before its children. */
    public IntStream subtree(int entity) {
        return Arrays.stream(preorder, preorderIndex[entity], preorderIndex[entity] + subtreeSize[entity]);
    }

    /** How many ancestors an entity has. */
    public int depthOf(int entity) {
        int depth = 0;
        for (int ancestor = parents[entity]; ancestor >= 0; ancestor = parents[ancestor]) {
            depth++;
        }
        return depth;
    }
}
