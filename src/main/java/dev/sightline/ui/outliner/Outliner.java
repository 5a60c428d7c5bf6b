package dev.sightline.ui.outliner;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Tweaks;
import dev.sightline.scene.Entity;
import dev.sightline.scene.EntityBaseline;
import dev.sightline.scene.EntityList;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import dev.sightline.ui.commands.SelectionCommands;
import dev.sightline.ui.controls.DropLine;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.geometry.Insets;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TreeItem;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The scene's entities as a tree, or as a flat list of matches while searching. */
public final class Outliner extends VBox {

    private final Workspace workspace;
    private final CustomTextField search = new CustomTextField();
    private final BulkSelectTreeView<OutlinerRow> tree = new BulkSelectTreeView<>();
    private final EmptyState empty = new EmptyState(MaterialDesignF.FILE_TREE_OUTLINE, "");
    private final Map<List<Object>, Boolean> expanded = new HashMap<>();
    /** The entities that the designer has added since the scene was opened. They are never folded away. */
    private final Set<String> created = new HashSet<>();

    private EntityRoles roles;

    private OutlinerTree shown;
    private final RowMoves moves;
    private Runnable onDoubleClick = () -> {};
    private boolean syncing;

    /** The scene that the rows were last compared with. */
    private Scene listed;

    /** A game can spawn something on every frame, so its changes reach the tree only this often. */
    private final PauseTransition gameDelay = new PauseTransition(Duration.seconds(1));

    public Outliner(Workspace workspace, SelectionCommands commands) {
        this.workspace = workspace;
        listed = workspace.document().scene();
        roles = new EntityRoles(listed, created);
        shown = new OutlinerTree(roles, "", expanded);
        moves = new RowMoves(workspace, () -> shown);
        setMinWidth(150);
        search.setId("outliner-search");
        search.setPromptText("Search");
        search.setLeft(new FontIcon(MaterialDesignM.MAGNIFY));
        search.setFocusTraversable(false);
        search.textProperty().addListener((property, before, now) -> rebuild(true));
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                tree.requestFocus();
                event.consume();
            }
        });
        tree.setId("outliner");
        tree.setShowRoot(false);
        tree.setFixedCellSize(24);
        tree.getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, Tweaks.ALT_ICON);
        tree.setCellFactory(view -> newCell());
        tree.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        tree.getSelectionModel().getSelectedItems().addListener((ListChangeListener<TreeItem<OutlinerRow>>)
                change -> publishSelection());
        DropLine dropLine = new DropLine();
        new RowDragging(tree, dropLine, commands, moves);
        empty.setMouseTransparent(true);
        StackPane body = new StackPane(tree, empty, dropLine);
        setVgrow(body, Priority.ALWAYS);
        setMargin(search, new Insets(6));
        getChildren().addAll(search, body);
        workspace.document().onReplaced(() -> {
            expanded.clear();
            created.clear();
        });
        workspace.document().sceneProperty().addListener((property, before, now) -> {
            if (workspace.document().isChangedByGame()) {
                gameDelay.play();
            } else {
                showScene(false);
            }
        });
        gameDelay.setOnFinished(event -> {
            // A row must not be replaced between the press and the release of a click.
            if (tree.isPressed()) {
                gameDelay.playFromStart();
            } else {
                showScene(true);
            }
        });
        workspace.selectionProperty().addListener((property, before, now) -> syncSelection(true));
        for (ObservableValue<?> flagged : List.of(
                workspace.toolSettings().hiddenProperty(),
                workspace.toolSettings().lockedProperty())) {
            flagged.addListener((property, before, now) ->
                    tree.lookupAll(".tree-cell").forEach(cell -> ((RowCell) cell).updateToggles()));
        }
        workspace.snapshotProperty().addListener((property, before, now) -> {
            if (!now.level().equals(before.level()) && !workspace.hasOnlyGrown(before, now)) {
                tree.lookupAll(".tree-cell").forEach(cell -> ((RowCell) cell).updateName());
            }
        });
        rebuild(true);
    }

    /** A game's changes leave the tree scrolled as it is, even with the selection out of view. */
    private void showScene(boolean isFromGame) {
        Scene before = listed;
        listed = workspace.document().scene();
        if (!hasSameRows(before, listed)) {
            if (!isFromGame && !workspace.document().isLive()) {
                noteCreated(listed);
            }
            roles = new EntityRoles(listed, created);
            rebuild(!isFromGame);
        }
    }

    /** Sets the double-click action and the context menu. */
    public void setActions(Runnable doubleClick, List<MenuItem> menu) {
        onDoubleClick = doubleClick;
        tree.setContextMenu(new ContextMenu(menu.toArray(MenuItem[]::new)));
    }

    /** Lets the designer type over the selected entity's name. */
    public void rename() {
        workspace.selected().map(shown.items::get).ifPresent(item -> {
            reveal(item);
            tree.layout();
            // The tree is editable only during the rename. Otherwise a second click on a row would start one too.
            tree.setEditable(true);
            tree.edit(item);
        });
    }

    /** Moves the selected entities one row up or down. */
    public void moveSelection(boolean down) {
        moves.step(down);
    }

    private RowCell newCell() {
        RowCell cell = new RowCell(workspace);
        cell.setOnMouseClicked(event -> {
            if (cell.isEmpty() && event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
                workspace.select(List.of());
            } else if (event.getClickCount() == 2 && !cell.isFold()) {
                onDoubleClick.run();
            }
        });
        return cell;
    }

    private List<String> selectedIds() {
        return tree.getSelectionModel().getSelectedItems().stream()
                .filter(item -> item != null && !item.getValue().isFold())
                .map(item -> item.getValue().id())
                .toList();
    }

    private void publishSelection() {
        // Choosing only a fold deselects, so that Delete cannot remove an entity whose row is no longer highlighted.
        if (!syncing && !tree.getSelectionModel().getSelectedItems().isEmpty()) {
            syncing = true;
            workspace.select(selectedIds());
            syncing = false;
        }
    }

    private static boolean hasSameRows(Scene before, Scene now) {
        EntityList old = before.entities();
        EntityList edited = now.entities();
        return old.size() == edited.size()
                && EntityRoles.hasSameReferences(before, now)
                && IntStream.of(old.indicesChangedIn(edited))
                        .allMatch(i -> old.get(i).isOnlyMovedIn(edited.get(i))
                                || OutlinerRow.keyOf(old.get(i)).equals(OutlinerRow.keyOf(edited.get(i))));
    }

    /** What came with a new parent, as a copied guard's bones do, or from importing again, was not made by the designer. */
    private void noteCreated(Scene scene) {
        Level opened = workspace.document().session().source().level();
        Predicate<String> isNew = id -> roles.hierarchy.indexOf(id) < 0 && opened.indexOf(id) < 0;
        Set<String> added = scene.entities().stream()
                .filter(entity -> isNew.test(entity.id())
                        && entity.getIfSet(Entity.PARENT).filter(isNew).isEmpty())
                .map(Entity::id)
                .collect(Collectors.toCollection(HashSet::new));
        scene.getIfSet(Scene.SOURCE)
                .filter(source -> !added.isEmpty())
                .ifPresent(source -> source.get(ImportSource.OBJECTS)
                        .forEach(imported -> added.remove(imported.get(EntityBaseline.ID))));
        created.addAll(added);
    }

    private void rebuild(boolean revealSelection) {
        String query = search.getText().strip().toLowerCase(Locale.ROOT);
        shown = new OutlinerTree(roles, query, expanded);
        empty.setVisible(shown.items.isEmpty());
        empty.setText(
                query.isEmpty()
                        ? "Nothing here yet. The Create menu adds guards and walls."
                        : "No entity has that in its name.");
        syncing = true;
        tree.setRoot(shown.root);
        syncing = false;
        syncSelection(revealSelection);
    }

    private void syncSelection(boolean revealSelection) {
        if (syncing) {
            return;
        }
        List<TreeItem<OutlinerRow>> selected = workspace.selectedIds().stream()
                .map(shown.items::get)
                .filter(Objects::nonNull)
                .toList();
        syncing = true;
        tree.getSelectionModel().clearSelection();
        if (!selected.isEmpty()) {
            selected.forEach(Outliner::expandTo);
            tree.select(Set.copyOf(selected));
            if (revealSelection) {
                reveal(selected.get(0));
            }
        }
        syncing = false;
    }

    private static void expandTo(TreeItem<OutlinerRow> item) {
        for (TreeItem<OutlinerRow> parent = item.getParent(); parent != null; parent = parent.getParent()) {
            parent.setExpanded(true);
        }
    }

    private void reveal(TreeItem<OutlinerRow> item) {
        expandTo(item);
        int row = tree.getRow(item);
        if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
                && flow.getFirstVisibleCell() != null
                && (row < flow.getFirstVisibleCell().getIndex()
                        || row
                                >= flow.getFirstVisibleCell().getIndex()
                                        + (int) (tree.getHeight() / tree.getFixedCellSize()))) {
            tree.scrollTo(Math.max(0, row - (int) (tree.getHeight() / tree.getFixedCellSize() / 2)));
        }
    }
}
