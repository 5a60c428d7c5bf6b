package dev.sightline.ui.panels;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Tweaks;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.ui.model.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The scene's entities as a tree, or as a flat list of matches while searching. */
public final class Outliner extends VBox {
    /** All that a row shows. */
    private record Row(String id, String name, Optional<String> parent, Ikon icon, boolean active) {
        static Row of(Entity entity) {
            return new Row(
                    entity.id(),
                    entity.name(),
                    entity.written(Entity.PARENT),
                    iconOf(entity),
                    entity.get(Entity.ACTIVE));
        }
    }

    /** Groups of up to this many start open. */
    private static final int SMALL_GROUP = 8;

    private final Workspace workspace;
    private final CustomTextField search = new CustomTextField();
    private final TreeView<Row> tree = new TreeView<>(new TreeItem<>());
    private Map<String, TreeItem<Row>> items = Map.of();
    private final Map<String, Boolean> opened = new HashMap<>();
    private boolean following;

    public Outliner(Workspace workspace, Runnable frameSelection) {
        this.workspace = workspace;
        setMinWidth(150);
        search.setId("outliner-search");
        search.setPromptText("Search");
        search.setLeft(new FontIcon(MaterialDesignM.MAGNIFY));
        search.setFocusTraversable(false);
        search.textProperty().addListener((property, before, now) -> rebuild());
        tree.setId("outliner");
        tree.setShowRoot(false);
        tree.setFixedCellSize(24);
        tree.getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, Tweaks.ALT_ICON);
        tree.setCellFactory(view -> new RowCell(frameSelection));
        tree.getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
            if (!following && now != null) {
                workspace.select(now.getValue().id());
            }
        });
        setVgrow(tree, Priority.ALWAYS);
        setMargin(search, new Insets(6));
        getChildren().addAll(search, tree);
        workspace.document().sourceProperty().addListener((property, before, now) -> opened.clear());
        workspace.document().sceneProperty().addListener((property, before, now) -> {
            if (!looksAlike(before, now)) {
                rebuild();
            }
        });
        workspace.focusProperty().addListener((property, before, now) -> followSelection());
    }

    private static boolean looksAlike(Scene before, Scene now) {
        Iterator<Entity> old = before.entities().iterator();
        return before.entities().size() == now.entities().size()
                && now.entities().stream().allMatch(entity -> {
                    Entity earlier = old.next();
                    return earlier.equals(entity) || Row.of(earlier).equals(Row.of(entity));
                });
    }

    private static Ikon iconOf(Entity entity) {
        if (!entity.sensors().isEmpty()) {
            return MaterialDesignE.EYE_OUTLINE;
        }
        if (entity.has(Entity.AGENT)) {
            return MaterialDesignW.WALK;
        }
        return entity.written(Entity.COLLIDER)
                .<Ikon>map(collider -> switch (collider.get(Collider.TYPE)) {
                    case BOX -> MaterialDesignC.CUBE_OUTLINE;
                    case SPHERE -> MaterialDesignC.CIRCLE_OUTLINE;
                    case CAPSULE -> MaterialDesignP.PILL;
                    case MESH -> MaterialDesignV.VECTOR_TRIANGLE;
                })
                .orElse(MaterialDesignF.FOLDER_OUTLINE);
    }

    private void rebuild() {
        String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
        items = new LinkedHashMap<>();
        for (Entity entity : workspace.document().scene().entities()) {
            if (wanted.isEmpty()
                    || entity.name().toLowerCase(Locale.ROOT).contains(wanted)
                    || entity.id().toLowerCase(Locale.ROOT).contains(wanted)) {
                items.put(entity.id(), new TreeItem<>(Row.of(entity)));
            }
        }
        TreeItem<Row> root = new TreeItem<>();
        Map<TreeItem<Row>, List<TreeItem<Row>>> children = new HashMap<>();
        for (TreeItem<Row> item : items.values()) {
            children.computeIfAbsent(
                            item.getValue()
                                    .parent()
                                    .filter(id -> wanted.isEmpty())
                                    .map(items::get)
                                    .orElse(root),
                            parent -> new ArrayList<>())
                    .add(item);
        }
        children.forEach((parent, own) -> {
            parent.getChildren().setAll(own);
            parent.setExpanded(parent.equals(root)
                    || opened.getOrDefault(
                            parent.getValue().id(),
                            own.size() <= SMALL_GROUP
                                    && !parent.getValue().icon().equals(MaterialDesignE.EYE_OUTLINE)));
            if (!parent.equals(root)) {
                parent.expandedProperty()
                        .addListener((property, was, open) ->
                                opened.put(parent.getValue().id(), open));
            }
        });
        following = true;
        tree.setRoot(root);
        following = false;
        followSelection();
    }

    private void followSelection() {
        TreeItem<Row> item = workspace.selected().map(items::get).orElse(null);
        following = true;
        if (item == null) {
            tree.getSelectionModel().clearSelection();
        } else if (!item.equals(tree.getSelectionModel().getSelectedItem())) {
            for (TreeItem<Row> parent = item.getParent(); parent != null; parent = parent.getParent()) {
                parent.setExpanded(true);
            }
            tree.getSelectionModel().select(item);
            tree.scrollTo(Math.max(0, tree.getRow(item) - (int) (tree.getHeight() / tree.getFixedCellSize() / 2)));
        }
        following = false;
    }

    private static final class RowCell extends TreeCell<Row> {
        private final FontIcon icon = new FontIcon();

        RowCell(Runnable frameSelection) {
            setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !isEmpty()) {
                    frameSelection.run();
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setText(row == null ? null : row.name());
            setGraphic(row == null ? null : icon);
            if (row != null) {
                icon.setIconCode(row.icon());
                setOpacity(row.active() ? 1 : 0.45);
            }
        }
    }
}
