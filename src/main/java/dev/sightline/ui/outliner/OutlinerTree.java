package dev.sightline.ui.outliner;

import dev.sightline.scene.Entity;
import dev.sightline.ui.outliner.EntityRoles.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.control.TreeItem;

/**
 * The outliner's tree for one scene. Guards come first, then targets, then props such as lamps, then the rest in file
 * order. Under each parent, the entities that play no part go into one last row, which starts closed.
 */
final class OutlinerTree {
    /** An entity with at most this many children starts expanded. */
    private static final int SMALL_GROUP = 8;
    /** The same limit for a group of guards or targets. */
    private static final int SMALL_CHARACTER_GROUP = 24;

    final TreeItem<OutlinerRow> root = new TreeItem<>();
    /** The row of each listed entity, by id. */
    final Map<String, TreeItem<OutlinerRow>> items = new HashMap<>();

    final RowOrder order;

    /** Whether this is a flat list of matches, which does not show the order of siblings. */
    final boolean isSearch;

    private final EntityRoles roles;
    private final Map<List<Object>, Boolean> expanded;

    /**
     * With a query, the tree is a flat list of the matches. {@code expanded} records which rows the designer has opened
     * or closed, from one tree to the next.
     */
    OutlinerTree(EntityRoles roles, String query, Map<List<Object>, Boolean> expanded) {
        this.roles = roles;
        this.expanded = expanded;
        order = new RowOrder(roles);
        isSearch = !query.isEmpty();
        if (isSearch) {
            root.getChildren()
                    .setAll(IntStream.range(0, roles.entities.size())
                            .filter(entity -> matches(roles.entities.get(entity), query))
                            .boxed()
                            .sorted(Comparator.comparing(roles::of))
                            .map(this::itemOf)
                            .toList());
        } else {
            addChildren(root, RowOrder.TOP, true);
        }
        root.setExpanded(true);
    }

    private static boolean matches(Entity entity, String query) {
        return entity.name().toLowerCase(Locale.ROOT).contains(query)
                || entity.id().toLowerCase(Locale.ROOT).contains(query);
    }

    /** Returns how many of the children play a part. */
    private int addChildren(TreeItem<OutlinerRow> item, int parent, boolean folding) {
        List<Integer> members = order.rowsUnder(parent);
        int used = (int) members.stream()
                .filter(entity -> roles.of(entity) != Role.UNUSED)
                .count();
        List<TreeItem<OutlinerRow>> rows = new ArrayList<>();
        members.forEach(entity -> rows.add(itemOf(entity)));
        long unused = !folding
                ? 0
                : members.subList(used, members.size()).stream()
                        .mapToLong(entity -> roles.hierarchy.subtree(entity).count())
                        .sum();
        // One row in place of one object would save nothing.
        if (unused > 1) {
            TreeItem<OutlinerRow> fold = new TreeItem<>(OutlinerRow.fold(
                    parent < 0 ? "" : roles.entities.get(parent).id(), unused));
            List<TreeItem<OutlinerRow>> folded = rows.subList(used, rows.size());
            fold.getChildren().setAll(folded);
            folded.clear();
            rows.add(fold);
            restoreExpansion(fold, false);
        }
        item.getChildren().setAll(rows);
        return used;
    }

    private TreeItem<OutlinerRow> itemOf(int entity) {
        Entity shown = roles.entities.get(entity);
        TreeItem<OutlinerRow> item = new TreeItem<>(OutlinerRow.of(
                shown,
                roles.isCharacter(entity) ? roles.of(entity) : Role.OTHER,
                roles.isListedAtTop(entity)
                        ? roles.entities.get(roles.hierarchy.parentOf(entity)).name()
                        : ""));
        items.put(shown.id(), item);
        if (!isSearch && !order.rowsUnder(entity).isEmpty()) {
            int used = addChildren(item, entity, roles.of(entity) != Role.UNUSED);
            int limit = roles.of(entity) == Role.OTHER ? SMALL_GROUP : SMALL_CHARACTER_GROUP;
            restoreExpansion(item, used > 0 && used <= limit && !roles.isCharacter(entity));
        }
        return item;
    }

    /** The gap above or below a row. Below an open row is the gap before its first child. */
    RowOrder.Gap gapBeside(TreeItem<OutlinerRow> item, boolean below) {
        boolean open = item.isExpanded() && !item.isLeaf();
        if ((below && open) || item.getValue().isFold()) {
            return gapBeside(item.getChildren().get(0), false);
        }
        return order.gapBeside(roles.hierarchy.indexOf(item.getValue().id()), below);
    }

    private void restoreExpansion(TreeItem<OutlinerRow> item, boolean byDefault) {
        List<Object> key = List.of(item.getValue().id(), item.getValue().isFold());
        item.setExpanded(expanded.getOrDefault(key, byDefault));
        item.expandedProperty().addListener((property, was, open) -> expanded.put(key, open));
    }
}
