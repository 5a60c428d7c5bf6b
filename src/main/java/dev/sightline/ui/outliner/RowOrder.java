package dev.sightline.ui.outliner;

import dev.sightline.edit.OrderEdits;
import dev.sightline.edit.TransformEdits;
import dev.sightline.scene.Scene;
import dev.sightline.ui.outliner.EntityRoles.Role;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The order of the outliner's rows, and the edits that change it. Entities are indices into the scene's list.
 *
 * <p>The rows under one parent form a list, which is sorted by role and then by file order. So a row can move only among
 * the rows of its own role, and a move that aims further stops at the last of them. In the file, an entity takes along
 * all that is listed under it, and everything else keeps its order.
 */
final class RowOrder {
    /** The parent of the rows at the top level. */
    static final int TOP = -1;

    /** A position among the rows under a parent: before the row with this index, or after the last. */
    record Gap(int parent, int index) {}

    private final EntityRoles roles;
    private final Map<Integer, List<Integer>> lists;

    RowOrder(EntityRoles roles) {
        this.roles = roles;
        lists = IntStream.range(0, roles.entities.size())
                .boxed()
                .sorted(Comparator.comparing(roles::of))
                .collect(Collectors.groupingBy(this::listedParentOf));
    }

    int listedParentOf(int entity) {
        return roles.isListedAtTop(entity) ? TOP : roles.hierarchy.parentOf(entity);
    }

    List<Integer> rowsUnder(int parent) {
        return lists.getOrDefault(parent, List.of());
    }

    Gap gapBeside(int entity, boolean after) {
        int parent = listedParentOf(entity);
        return new Gap(parent, rowsUnder(parent).indexOf(entity) + (after ? 1 : 0));
    }

    /** The entities with these ids from top to bottom, without those that are listed under another of them. */
    List<Integer> outermost(Collection<String> ids) {
        Set<String> chosen = Set.copyOf(ids);
        List<Integer> found = new ArrayList<>();
        collectOutermost(TOP, chosen, found);
        return found;
    }

    private void collectOutermost(int parent, Set<String> chosen, List<Integer> found) {
        for (int entity : rowsUnder(parent)) {
            if (chosen.contains(idOf(entity))) {
                found.add(entity);
            } else {
                collectOutermost(entity, chosen, found);
            }
        }
    }

    /** Where an entity's row ends up when it is dropped in a gap. */
    Gap nearestGapFor(int entity, Gap wanted) {
        Gap gap = wanted;
        // Under a group of scenery, a guard or a target would be listed at the top all the same.
        while (roles.wouldBeListedAtTop(entity, gap.parent())) {
            gap = gapBeside(gap.parent(), false);
        }
        List<Integer> rows = rowsUnder(gap.parent());
        Role role = roles.of(entity);
        int first = (int)
                rows.stream().filter(row -> roles.of(row).compareTo(role) < 0).count();
        int last = (int)
                rows.stream().filter(row -> roles.of(row).compareTo(role) <= 0).count();
        return new Gap(gap.parent(), Math.max(first, Math.min(last, gap.index())));
    }

    /** Moves rows into a gap. One that comes from another list gets that list's parent, and keeps its world pose. */
    Scene drop(Scene scene, List<Integer> moved, Gap gap) {
        List<String> arriving = moved.stream()
                .filter(entity -> listedParentOf(entity) != gap.parent())
                .map(this::idOf)
                .toList();
        Scene reparented = arriving.isEmpty()
                ? scene
                : new TransformEdits(scene, arriving)
                        .reparent(scene, gap.parent() == TOP ? Optional.empty() : Optional.of(idOf(gap.parent())));
        Set<Integer> movedSet = Set.copyOf(moved);
        List<Integer> rows = rowsUnder(gap.parent());
        List<Integer> wanted = Stream.of(
                        rows.subList(0, gap.index()).stream().filter(row -> !movedSet.contains(row)),
                        moved.stream(),
                        rows.subList(gap.index(), rows.size()).stream().filter(row -> !movedSet.contains(row)))
                .flatMap(part -> part)
                .sorted(Comparator.comparing(roles::of))
                .toList();
        return OrderEdits.apply(reparented, movesFor(rows, wanted, movedSet));
    }

    /** Moves each row one place up or down in its own list, unless it is at the end of the rows of its role. */
    Scene step(Scene scene, List<Integer> moved, boolean down) {
        Set<Integer> movedSet = Set.copyOf(moved);
        List<OrderEdits.Move> moves = new ArrayList<>();
        for (int parent : moved.stream().map(this::listedParentOf).distinct().toList()) {
            List<Integer> wanted = new ArrayList<>(rowsUnder(parent));
            for (int i = 1; i < wanted.size(); i++) {
                int from = down ? wanted.size() - 1 - i : i;
                int to = down ? from + 1 : from - 1;
                if (movedSet.contains(wanted.get(from))
                        && !movedSet.contains(wanted.get(to))
                        && roles.of(wanted.get(from)) == roles.of(wanted.get(to))) {
                    Collections.swap(wanted, from, to);
                }
            }
            moves.addAll(movesFor(rowsUnder(parent), wanted, movedSet));
        }
        return OrderEdits.apply(scene, moves);
    }

    /** Anchors each run of moved rows to the next row of its role that stays, or else to the one before. */
    private List<OrderEdits.Move> movesFor(List<Integer> rows, List<Integer> wanted, Set<Integer> moved) {
        List<OrderEdits.Move> moves = new ArrayList<>();
        for (Role role : Role.values()) {
            List<Integer> ofRole =
                    wanted.stream().filter(row -> roles.of(row) == role).toList();
            if (ofRole.equals(rows.stream().filter(row -> roles.of(row) == role).toList())) {
                continue;
            }
            List<Integer> run = new ArrayList<>();
            int staying = -1;
            for (int row : ofRole) {
                if (moved.contains(row)) {
                    run.addAll(listedSubtree(row).sorted().toList());
                } else {
                    moves.add(new OrderEdits.Move(List.copyOf(run), row, false));
                    run.clear();
                    staying = row;
                }
            }
            if (staying >= 0) {
                int last = listedSubtree(staying)
                        .filter(member -> !isUnderAny(member, moved))
                        .max(Comparator.naturalOrder())
                        .orElseThrow();
                moves.add(new OrderEdits.Move(run, last, true));
            } else if (!run.isEmpty()) {
                // No row of this role stays, so the first of the moved ones does.
                moves.add(new OrderEdits.Move(run.subList(1, run.size()), run.get(0), true));
            }
        }
        return moves;
    }

    /** Whether the entity is one of these, or is listed under one. */
    boolean isUnderAny(int entity, Set<Integer> ancestors) {
        return entity != TOP && (ancestors.contains(entity) || isUnderAny(listedParentOf(entity), ancestors));
    }

    private Stream<Integer> listedSubtree(int entity) {
        return Stream.concat(Stream.of(entity), rowsUnder(entity).stream().flatMap(this::listedSubtree));
    }

    String idOf(int entity) {
        return roles.entities.get(entity).id();
    }
}
