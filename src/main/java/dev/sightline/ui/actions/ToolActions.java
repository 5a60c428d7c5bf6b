package dev.sightline.ui.actions;

import static java.util.Objects.requireNonNull;

import dev.sightline.edit.EntityTemplate;
import dev.sightline.scene.Entity;
import dev.sightline.scene.NavLink;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.controls.KeyNames;
import dev.sightline.ui.controls.NavigationIcons;
import dev.sightline.ui.controls.StealthIcons;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tools.ViewportInput;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The actions that select a tool or create an entity. */
public final class ToolActions {
    public final Action localAxes;
    public final Action snap;
    public final Action fitGrid;

    private final Workspace workspace;
    private final Optional<ViewportInput> input;
    private final Map<Tool, Action> tools = new EnumMap<>(Tool.class);

    ToolActions(Workspace workspace, Optional<ViewportInput> input) {
        this.workspace = workspace;
        this.input = input;
        addTool(Tool.SELECT, "Select", MaterialDesignC.CURSOR_DEFAULT_OUTLINE, KeyCode.Q);
        addTool(Tool.MOVE, "Move", MaterialDesignC.CURSOR_MOVE, KeyCode.W);
        addTool(Tool.ROTATE, "Rotate", MaterialDesignR.ROTATE_3D_VARIANT, KeyCode.E);
        addTool(Tool.SCALE, "Scale", MaterialDesignR.RESIZE, KeyCode.R);
        addTool(Tool.COLLIDER, "Drag a collider's faces", MaterialDesignV.VECTOR_SQUARE, KeyCode.T);
        addTool(Tool.WALL, "Draw walls", MaterialDesignW.WALL, KeyCode.B);
        addTool(Tool.WAYPOINTS, "Add waypoints", MaterialDesignM.MAP_MARKER_PLUS_OUTLINE, KeyCode.N);
        addTool(Tool.PATH_GOAL, "Try a path", MaterialDesignM.MAP_MARKER_PATH, KeyCode.G);
        addTool(Tool.RULER, "Ruler", MaterialDesignR.RULER, KeyCode.M);
        localAxes = toggleAction("Local or world axes", workspace.toolSettings().localAxesProperty())
                .icon(MaterialDesignW.WEB)
                .key(KeyCode.X);
        snap = toggleAction(
                        "Snap without " + KeyNames.CURRENT.shortcut(),
                        workspace.toolSettings().snappingProperty())
                .icon(MaterialDesignM.MAGNET)
                .key(KeyCode.BACK_SLASH);
        fitGrid = Action.of("Fit grid to level", workspace::fitGrid).icon(MaterialDesignG.GRID);
    }

    private static Action toggleAction(String label, BooleanProperty flag) {
        return Action.of(label, () -> flag.set(!flag.get()));
    }

    private void addTool(Tool tool, String label, Ikon icon, KeyCode key) {
        tools.put(
                tool,
                Action.of(label, () -> workspace.toolProperty().set(tool))
                        .icon(icon)
                        .key(key));
    }

    public Action actionFor(Tool tool) {
        return requireNonNull(tools.get(tool));
    }

    /** Creates a button that is highlighted while its tool is active. */
    public Button button(Tool tool) {
        return Controls.highlightWhen(
                actionFor(tool).button("tool-" + ValueType.Choice.keyword(tool)),
                workspace.toolProperty().isEqualTo(tool));
    }

    public Action createAction(EntityTemplate template) {
        Ikon icon = switch (template) {
            case GUARD -> MaterialDesignS.SHIELD_ACCOUNT_OUTLINE;
            case CAMERA -> MaterialDesignC.CCTV;
            case ALARM_CAMERA -> StealthIcons.ALARM;
            case NOISE -> StealthIcons.NOISE;
            case LAMP -> StealthIcons.LAMP;
            case SPOT_LAMP -> StealthIcons.SPOT_LAMP;
            case LOCKER -> StealthIcons.of(Entity.Conceals.ALWAYS);
            case TALL_GRASS -> StealthIcons.of(Entity.Conceals.CROUCHING);
            case DOOR -> StealthIcons.DOOR;
            case PLAYER -> MaterialDesignW.WALK;
            case WALL -> MaterialDesignW.WALL;
            case BUILDING -> MaterialDesignH.HOME_OUTLINE;
            case BOX -> MaterialDesignC.CUBE_OUTLINE;
            case SPHERE -> MaterialDesignC.CIRCLE_OUTLINE;
            case CAPSULE -> MaterialDesignP.PILL;
            case FLOOR -> MaterialDesignR.RECTANGLE_OUTLINE;
            case RAMP -> MaterialDesignS.SLOPE_UPHILL;
            case EMPTY -> MaterialDesignF.FOLDER_OUTLINE;
            case PATH_OBSTACLE -> NavigationIcons.PATH_OBSTACLE;
        };
        return Action.of(template.label(), () -> input.ifPresent(viewport -> viewport.beginPlacing(template)))
                .icon(icon)
                .disabledWhen(input.isEmpty());
    }

    public Action createAction(NavLink.Type type) {
        return Action.of(Phrases.words(type) + " link", () -> input.ifPresent(viewport -> viewport.beginLinking(type)))
                .icon(NavigationIcons.of(type))
                .disabledWhen(input.isEmpty());
    }

    /**
     * Handles Escape, which cancels one thing at a time: first an analysis's floor picking, and then the selected
     * waypoint and any drawing tool.
     */
    public void cancelCurrentMode() {
        Tool tool = workspace.toolProperty().get();
        if (workspace.floorClickHandlerProperty().get().isPresent()) {
            workspace.floorClickHandlerProperty().set(Optional.empty());
        } else if (!tool.selects()
                || workspace.toolSettings().waypointProperty().get().isPresent()) {
            workspace.toolSettings().waypointProperty().set(Optional.empty());
            workspace.toolProperty().set(tool.selects() ? tool : Tool.MOVE);
        }
    }

    List<Action> withShortcuts() {
        return Stream.concat(tools.values().stream(), Stream.of(localAxes, snap))
                .toList();
    }
}
