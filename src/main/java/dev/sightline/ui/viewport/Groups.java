package dev.sightline.ui.viewport;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import javafx.collections.ObservableList;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Affine;
import javafx.scene.transform.MatrixType;

/** Updates JavaFX groups, with as little work for JavaFX as the change allows. */
final class Groups {
    private Groups() {}

    /** Does what {@code setAll} does. But adding a node to a scene is dear, so the nodes that stay are not added again. */
    static void setChildren(Group group, List<? extends Node> wanted) {
        ObservableList<Node> children = group.getChildren();
        if (children.equals(wanted)) {
            return;
        }
        children.retainAll(new HashSet<>(wanted));
        if (!children.equals(
                wanted.stream().filter(node -> group.equals(node.getParent())).toList())) {
            children.setAll(wanted);
            return;
        }
        int start = 0;
        for (int end = 0; end <= wanted.size(); end++) {
            if (end == wanted.size() || group.equals(wanted.get(end).getParent())) {
                if (start < end) {
                    children.addAll(start, wanted.subList(start, end));
                }
                start = end + 1;
            }
        }
    }

    /** JavaFX visits every node that a transform moves or lights whenever it is set, even to the value that it has. */
    static void setTransform(Affine transform, Affine next) {
        if (!Arrays.equals(transform.toArray(MatrixType.MT_3D_3x4), next.toArray(MatrixType.MT_3D_3x4))) {
            transform.setToTransform(next);
        }
    }
}
