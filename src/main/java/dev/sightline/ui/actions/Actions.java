package dev.sightline.ui.actions;

import dev.sightline.ui.controls.Action;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.link.LinkActions;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tools.ViewportInput;
import dev.sightline.ui.viewport.Viewport;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** All the editor's actions, grouped by menu. */
public final class Actions {
    public final FileActions file;
    public final EditActions edit;
    public final ToolActions tools;
    public final ViewActions view;
    public final TimeActions time;
    public final LinkActions link;

    /** {@code viewport} and {@code input} are empty on a computer without 3D support. */
    public Actions(
            Workspace workspace,
            FileCommands files,
            EditActions edit,
            LinkActions link,
            Optional<Viewport> viewport,
            Optional<ViewportInput> input) {
        this.edit = edit;
        this.link = link;
        file = new FileActions(workspace, files, viewport);
        tools = new ToolActions(workspace, input);
        view = new ViewActions(workspace, viewport);
        time = new TimeActions(workspace, files, viewport.isPresent());
    }

    /** The actions that have a keyboard shortcut, keyed by their heading in the shortcut sheet. */
    public Map<String, List<Action>> withShortcuts() {
        Map<String, List<Action>> groups = new LinkedHashMap<>();
        groups.put("Tools", tools.withShortcuts());
        groups.put("View", view.withShortcuts());
        groups.put("Edit", edit.withShortcuts());
        groups.put(
                "Time",
                Stream.concat(time.withShortcuts().stream(), Stream.of(link.goLive))
                        .toList());
        groups.put("File", file.withShortcuts());
        return groups;
    }
}
