package dev.sightline.edit;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Changes the order of the entities in the file. */
public final class OrderEdits {
    /** Puts entities, in the order given, just before or just after another. All are indices into the scene's list. */
    public record Move(List<Integer> entities, int anchor, boolean after) {}

    private OrderEdits() {}

    /** Makes all the moves at once. No entity may be in two of them, or be both moved and an anchor. */
    public static Scene apply(Scene scene, List<Move> moves) {
        List<Entity> before = List.copyOf(scene.entities());
        BitSet moved = new BitSet();
        moves.forEach(move -> move.entities().forEach(moved::set));
        Map<Integer, List<Move>> byAnchor = moves.stream().collect(Collectors.groupingBy(Move::anchor));
        List<Entity> ordered = new ArrayList<>(before.size());
        for (int index = moved.nextClearBit(0); index < before.size(); index = moved.nextClearBit(index + 1)) {
            int position = ordered.size();
            ordered.add(before.get(index));
            for (Move move : byAnchor.getOrDefault(index, List.of())) {
                List<Entity> entities =
                        move.entities().stream().map(before::get).toList();
                ordered.addAll(move.after() ? ordered.size() : position, entities);
                position += move.after() ? 0 : entities.size();
            }
        }
        if (ordered.size() != before.size()) {
            throw new IllegalArgumentException("The moves overlap: " + moves);
        }
        return scene.withEntities(ordered);
    }
}
