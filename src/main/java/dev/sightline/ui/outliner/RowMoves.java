package dev.sightline.ui.outliner;

import dev.sightline.scene.Scene;
import dev.sightline.ui.model.Workspace;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Reorders the selected rows as one undo step, and says in the status bar what came of it. */
record RowMoves(Workspace workspace, Supplier<OutlinerTree> tree) {
    static final String ROLE_ORDER =
            "Guards are listed first, then targets, then the rest, and last what plays no part.";

    List<Integer> selectedRows() {
        return tree.get().order.outermost(workspace.selectedIds());
    }

    void step(boolean down) {
        if (tree.get().isSearch) {
            workspace.noticeProperty().set("Clear the outliner's search to reorder its rows.");
        } else {
            apply(
                    scene -> tree.get().order.step(scene, selectedRows(), down),
                    "It goes no further " + (down ? "down" : "up") + " in its group. " + ROLE_ORDER);
        }
    }

    void drop(RowOrder.Gap gap) {
        apply(scene -> tree.get().order.drop(scene, selectedRows(), gap), "");
    }

    private void apply(UnaryOperator<Scene> edit, String ifUnchanged) {
        Scene before = workspace.document().scene();
        if (workspace.tryEdit("Reorder", edit)) {
            workspace
                    .noticeProperty()
                    .set(
                            workspace.document().scene().equals(before)
                                    ? ifUnchanged
                                    : "Changed the order in the file, which breaks ties in the simulation and numbers like-named guards.");
        }
    }
}
