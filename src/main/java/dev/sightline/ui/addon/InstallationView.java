package dev.sightline.ui.addon;

import dev.sightline.io.addon.GameProject;
import dev.sightline.io.addon.Installation;
import dev.sightline.io.addon.Installation.Action;
import dev.sightline.io.addon.Installation.Change;
import dev.sightline.io.unity.link.WatcherData;
import dev.sightline.io.unity.link.WatcherSurvey;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;

/** Says in sentences what an installation will do, or has done. */
final class InstallationView extends VBox {
    InstallationView() {
        super(6);
        setId("installation");
    }

    void showMessage(String text, String style) {
        getChildren().clear();
        add(text, style);
    }

    void showPlan(Installation plan) {
        GameProject project = plan.project();
        showMessage((isGodot(plan) ? "The Godot project " : "The Unity project ") + nameOf(project), "heading");
        if (plan.changes().isEmpty()) {
            add("It has this add-on already, so there is nothing to write.");
        }
        addCount(plan, Action.ADD, "will be added to ");
        addCount(plan, Action.UPDATE, "will be updated in ");
        addCount(plan, Action.REMOVE, "of an older add-on will be removed from ");
        for (Change change : plan.changes()) {
            if (change.action() == Action.ADD_AUTOLOAD) {
                add(change.file() + " will get this autoload, and a backup is kept beside it:");
                add(Installation.AUTOLOAD, "code");
            } else if (change.keepsBackup()) {
                add(
                        change.file()
                                + " is not as Sightline installed it. Your version is kept beside it as a backup.",
                        "warning");
            }
        }
        if (!plan.changes().isEmpty()) {
            Label list = label(
                    plan.changes().stream()
                            .map(change -> signOf(change.action()) + " " + change.file())
                            .collect(Collectors.joining("\n")),
                    "code");
            TitledPane fold = new TitledPane("Every file that changes", list);
            fold.setId("files");
            fold.setExpanded(false);
            fold.setAnimated(false);
            getChildren().add(fold);
        }
        plan.watchers().ifPresent(this::addWatchers);
    }

    private static String signOf(Action action) {
        return switch (action) {
            case ADD -> "+";
            case UPDATE, ADD_AUTOLOAD -> "~";
            case REMOVE -> "−";
        };
    }

    private void addCount(Installation plan, Action action, String predicate) {
        long count = plan.changes().stream()
                .filter(change -> change.action() == action)
                .count();
        if (count > 0) {
            add(Phrases.count(count, "file") + " " + predicate
                    + plan.project().engine().folder() + ".");
        }
    }

    private void addWatchers(WatcherSurvey.Result watchers) {
        add("Watchers", "heading", "later");
        List<WatcherData.Summary> scripts = watchers.data().summaries();
        if (scripts.isEmpty()) {
            add(
                    "No sight script was found, so the game will send its level but no watchers. Import a scene with guards, "
                            + "correct its scripts there, and install while it is open.",
                    "warning");
        }
        for (WatcherData.Summary script : scripts) {
            add(script.script() + ": "
                    + (script.tunable().isEmpty()
                            ? "Sightline can tune none of its values."
                            : "Sightline can tune " + Phrases.list(script.tunable()) + ".")
                    + script.verdict()
                            .map(field -> " Its verdict is read from " + field + ".")
                            .orElse(" No field holds its verdict."));
        }
        if (scripts.stream().anyMatch(script -> script.verdict().isEmpty())) {
            add("To compare a script's verdict with Sightline's, add this line where it looks:", "muted");
            add("Sightline.Link.Report(this, target, seen);", "code");
        }
        watchers.remarks().forEach(remark -> add(remark, "muted"));
        add("The Unity package has not been run in Unity. It was tested only against a stand-in.", "warning");
    }

    void showDone(Installation plan, List<Path> backups) {
        showMessage("The add-on is installed in " + nameOf(plan.project()), "heading");
        add(
                isGodot(plan)
                        ? "If Godot has the project open, choose Project → Reload Current Project there. To declare watchers with nodes, also enable Sightline under Plugins in its project settings."
                        : "Switch to Unity, and let it compile the package.");
        add("Then connect to a game here, and play it.");
        backups.forEach(backup -> add("A backup is in " + plan.project().root().relativize(backup) + ".", "muted"));
    }

    private static boolean isGodot(Installation plan) {
        return plan.project().engine() == GameProject.Engine.GODOT;
    }

    private static String nameOf(GameProject project) {
        return Phrases.quote(String.valueOf(project.root().getFileName()));
    }

    private void add(String text, String... styles) {
        getChildren().add(label(text, styles));
    }

    private static Label label(String text, String... styles) {
        Label label = Controls.styledLabel(text, styles);
        label.setMnemonicParsing(false);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }
}
