package dev.sightline.ui.timeline;

import atlantafx.base.theme.Styles;
import dev.sightline.replay.Breakpoint;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
import dev.sightline.vision.Verdict;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The menu that chooses which kinds of event pause playback, and for which entities. */
final class BreakpointMenu extends MenuButton {
    private static final int MAX_NAME_LETTERS = 28;

    private final Workspace workspace;
    private final ObjectProperty<Set<Breakpoint>> breakpoints;
    private final VBox entityList = new VBox(5);
    private final Map<Breakpoint.Kind, CheckBox> stealthBoxes = new EnumMap<>(Breakpoint.Kind.class);
    private final VBox stealthKinds = new VBox(5);
    private final Set<String> checkedIds = new HashSet<>();

    BreakpointMenu(Workspace workspace) {
        super("Breakpoints", new FontIcon(MaterialDesignR.RECORD_CIRCLE_OUTLINE));
        this.workspace = workspace;
        breakpoints = workspace.playback().breakpointsProperty();
        setId("breakpoints");
        setFocusTraversable(false);
        VBox kinds = new VBox(5, Controls.styledLabel("Pause on", Styles.TEXT_MUTED));
        for (Breakpoint.Kind kind : Breakpoint.Kind.values()) {
            CheckBox box = new CheckBox(Phrases.words(kind));
            box.setId("break-" + ValueType.Choice.keyword(kind));
            box.setOnAction(event -> setBreakpoints(Stream.concat(
                    kinds().filter(other -> other != kind), Stream.of(kind).filter(own -> box.isSelected()))));
            breakpoints.subscribe(now -> box.setSelected(kinds().anyMatch(kind::equals)));
            if (kind.isStealth()) {
                stealthBoxes.put(kind, box);
            } else {
                kinds.getChildren().add(box);
            }
        }
        ScrollPane scroll = new ScrollPane(entityList);
        scroll.setPrefSize(220, 170);
        CustomMenuItem item = new CustomMenuItem(
                new HBox(
                        18,
                        kinds,
                        stealthKinds,
                        new VBox(5, Controls.styledLabel("For (none ticked: anyone)", Styles.TEXT_MUTED), scroll)),
                false);
        item.getStyleClass().add("panel-item");
        getItems().add(item);
        setOnShowing(event -> {
            listStealthKinds();
            listEntities();
        });
        breakpoints.subscribe(now -> setText(now.isEmpty() ? "Breakpoints" : "Breakpoints (" + now.size() + ")"));
        workspace.document().onReplaced(checkedIds::clear);
        // Breakpoints that come back with a scene bring their entities.
        breakpoints.subscribe(now -> now.forEach(breakpoint -> checkedIds.addAll(breakpoint.entities())));
    }

    private Stream<Breakpoint.Kind> kinds() {
        return breakpoints.get().stream().map(Breakpoint::kind);
    }

    private void setBreakpoints(Stream<Breakpoint.Kind> kinds) {
        breakpoints.set(kinds.map(kind -> new Breakpoint(kind, Set.copyOf(checkedIds)))
                .collect(Collectors.toUnmodifiableSet()));
    }

    /** These are offered only where they can occur, or are ticked already, so a scene of sight alone has a short menu. */
    private void listStealthKinds() {
        stealthKinds.getChildren().setAll(Controls.styledLabel("And on", Styles.TEXT_MUTED));
        stealthBoxes.forEach((kind, box) -> {
            if (box.isSelected() || kind.canOccurIn(workspace.snapshot().level())) {
                stealthKinds.getChildren().add(box);
            }
        });
        stealthKinds.setVisible(stealthKinds.getChildren().size() > 1);
        stealthKinds.setManaged(stealthKinds.isVisible());
    }

    private void listEntities() {
        Frame frame = workspace.snapshot().frame();
        Stream<String> candidates = Stream.of(
                        frame.scans().stream().map(Frame.SensorScan::observer),
                        frame.brainEntities().stream(),
                        frame.agents().stream(),
                        frame.verdicts().map(Verdict::target),
                        Stream.of(Entity.HEARING, Entity.NOISES, Entity.CONCEALS, Entity.DOOR)
                                .flatMap(component ->
                                        frame.level().activeWith(component).boxed()))
                .flatMap(each -> each)
                .distinct()
                .sorted()
                .limit(300)
                .map(frame.level()::id);
        // A ticked entity is listed even after it has been deleted, or it could never be unticked.
        Map<String, Set<String>> idsByGuard = Stream.concat(
                        candidates, checkedIds.stream().sorted())
                .collect(Collectors.groupingBy(workspace::guardIdOf, LinkedHashMap::new, Collectors.toSet()));
        entityList.getChildren().clear();
        idsByGuard.forEach((id, ids) -> entityList
                .getChildren()
                .add(checkBox(ids, frame.level().indexOf(id) < 0 ? id + " (deleted)" : workspace.nameOf(id))));
    }

    /** One box stands for a guard and for the parts that hold its sensors, since events name either. */
    private CheckBox checkBox(Set<String> ids, String name) {
        CheckBox box = new CheckBox(Phrases.shortened(name, MAX_NAME_LETTERS));
        box.setMnemonicParsing(false);
        box.setSelected(!Collections.disjoint(checkedIds, ids));
        box.setOnAction(event -> {
            if (box.isSelected()) {
                checkedIds.addAll(ids);
            } else {
                checkedIds.removeAll(ids);
            }
            setBreakpoints(kinds());
        });
        return box;
    }
}
