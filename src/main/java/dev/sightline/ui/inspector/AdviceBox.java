package dev.sightline.ui.inspector;

import dev.sightline.edit.SetupAdvice;
import dev.sightline.edit.SetupAdvisor;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Says what the selection still lacks to have an effect, with a button for each fix. It is hidden while all is well. */
final class AdviceBox extends VBox {
    private static final int MAX_ENTITIES = 12;

    private final Workspace workspace;
    private final List<String> ids;
    private @Nullable Level advised;

    /** With no ids, the advice is about the scene's own settings. */
    private AdviceBox(Workspace workspace, List<String> ids) {
        this.workspace = workspace;
        this.ids = ids;
        setId("advice");
        managedProperty().bind(visibleProperty());
    }

    static void addTo(Form form, List<String> ids) {
        AdviceBox box = new AdviceBox(form.workspace(), ids);
        form.add(box);
        form.onTick(box::refresh);
    }

    private void refresh() {
        Level level = workspace.snapshot().level();
        if (workspace.document().isLive()) {
            // Each fix is an edit of the level, which the game owns.
            setVisible(false);
            return;
        }
        if (level.equals(advised)) {
            return;
        }
        advised = level;
        SetupAdvisor advisor = new SetupAdvisor(workspace.snapshot().frame(), workspace.names());
        Stream<SetupAdvice> advice = ids.isEmpty()
                ? advisor.aboutScene().stream()
                : ids.stream()
                        .limit(MAX_ENTITIES)
                        .map(level::indexOf)
                        .filter(entity -> entity >= 0)
                        .flatMap(entity -> advisor.about(entity).stream());
        Set<String> said = new HashSet<>();
        getChildren().clear();
        advice.filter(each -> said.add(each.text())).forEach(this::add);
        setVisible(!said.isEmpty());
    }

    private void add(SetupAdvice advice) {
        Label text = new Label(advice.text());
        text.setWrapText(true);
        text.setMinHeight(USE_PREF_SIZE);
        getChildren().add(text);
        advice.fix()
                .ifPresent(fix -> getChildren()
                        .add(Controls.text(
                                fix.label(),
                                MaterialDesignA.AUTO_FIX,
                                () -> workspace.tryEdit(fix.label(), fix.edit()))));
    }
}
