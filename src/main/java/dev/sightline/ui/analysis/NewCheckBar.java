package dev.sightline.ui.analysis;

import dev.sightline.replay.Frame;
import dev.sightline.scene.Check;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.ui.commands.CheckCommands;
import dev.sightline.ui.controls.ChoiceBoxes;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Playback;
import dev.sightline.ui.model.Workspace;
import dev.sightline.vision.Verdict;
import dev.sightline.world.Level;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * Puts a check on a range of ticks together as a sentence, such as "Player | is never heard | by Warden". Its range is the
 * timeline's loop, or else the whole timeline.
 */
final class NewCheckBar extends HBox {
    private static final int MAX_LISTED = 300;
    private static final String ANYONE = "";

    private final Workspace workspace;
    private final ComboBox<Check.Type> type = ChoiceBoxes.of(
            Arrays.stream(Check.Type.values())
                    .filter(each -> Check.of("new", each).isRangeCheck())
                    .toList(),
            NewCheckBar::predicateOf);
    private final ComboBox<String> target;
    private final ComboBox<String> observer;
    private final Label range = new Label();

    NewCheckBar(Workspace workspace) {
        this.workspace = workspace;
        getStyleClass().add("analysis-controls");
        setPadding(new Insets(4, 8, 4, 8));
        target = ChoiceBoxes.of(List.of(), workspace::nameOf, "None in the scene");
        observer = ChoiceBoxes.of(List.of(), this::objectOf);
        target.setId("check-target");
        type.setId("check-type");
        observer.setId("check-observer");
        type.setVisibleRowCount(type.getItems().size());
        Stream.of(target, observer).forEach(box -> box.setPrefWidth(170));
        observer.managedProperty().bind(observer.visibleProperty());
        range.setTooltip(Controls.tooltip(
                "The timeline's loop, or else the whole timeline. Double-click From or To in the table to change it."));
        Button add = Controls.text("Pin", MaterialDesignP.PIN_OUTLINE, this::pin);
        add.setId("check-pin");
        add.setMinWidth(USE_PREF_SIZE);
        add.disableProperty().bind(target.valueProperty().isNull());
        getChildren().addAll(target, type, observer, range, add);
        type.setValue(Check.Type.HIDDEN);
        setVisible(false);
        managedProperty().bind(visibleProperty());
        type.valueProperty().addListener((property, before, now) -> refresh());
        visibleProperty().addListener((property, before, now) -> preferSelection());
        workspace.selectionProperty().addListener((property, before, now) -> preferSelection());
        workspace.playback().loopProperty().addListener((property, before, now) -> showRange());
        workspace.snapshotProperty().addListener((property, before, now) -> {
            showRange();
            if (!now.level().equals(before.level()) && !workspace.hasOnlyGrown(before, now)) {
                refresh();
            }
        });
    }

    private static String predicateOf(Check.Type type) {
        return switch (type) {
            case SEES -> "is seen";
            case HIDDEN -> "is never seen";
            case HEARS -> "is heard";
            case UNHEARD -> "is never heard";
            case ALERTED -> "is reported by an alarm";
            case UNALERTED -> "is never reported by an alarm";
            case LIT -> "is lit";
            case DARK -> "stays in the dark";
            case EXPOSED -> "is out of hiding";
            case CONCEALED -> "stays in hiding";
            case OPEN -> "opens (a door)";
            case SHUT -> "stays shut (a door)";
            case REACHABLE, UNSEEN_ROUTE, NO_UNSEEN_ROUTE -> throw new IllegalArgumentException(type.name());
        };
    }

    private String objectOf(String id) {
        boolean isAlarm = type.getValue() == Check.Type.ALERTED || type.getValue() == Check.Type.UNALERTED;
        return (isAlarm ? "to " : "by ") + (id.isEmpty() ? "anyone" : workspace.nameOf(id));
    }

    private Check blank() {
        return Check.of("new", type.getValue());
    }

    private void refresh() {
        if (!isVisible()) {
            return;
        }
        Frame frame = workspace.snapshot().frame();
        Level level = frame.level();
        Stream<Integer> characters = Stream.concat(frame.verdicts().map(Verdict::target), frame.agents().stream());
        offer(
                target,
                idsOf(
                        switch (type.getValue()) {
                            case OPEN, SHUT -> level.activeWith(Entity.DOOR).boxed();
                            case HEARS, UNHEARD ->
                                Stream.concat(
                                        characters,
                                        level.activeWith(Entity.NOISES).boxed());
                            default -> characters;
                        }));
        Stream<Integer> observers = switch (type.getValue()) {
            case HEARS, UNHEARD -> level.activeWith(Entity.HEARING).boxed();
            case ALERTED, UNALERTED -> frame.brainEntities().stream();
            default -> frame.scans().stream().map(Frame.SensorScan::observer);
        };
        offer(observer, Stream.concat(Stream.of(ANYONE), idsOf(observers)));
        observer.setVisible(Check.OBSERVER.appliesTo(blank()));
        showRange();
    }

    private Stream<String> idsOf(Stream<Integer> entities) {
        return entities.map(workspace.snapshot().level()::id)
                .map(workspace::guardIdOf)
                .distinct()
                .limit(MAX_LISTED);
    }

    /** The value is cleared first, so that its words are made again. */
    private static void offer(ComboBox<String> box, Stream<String> ids) {
        List<String> options = ids.toList();
        Optional<String> kept = Optional.ofNullable(box.getValue()).filter(options::contains);
        box.setValue(null);
        box.getItems().setAll(options);
        kept.or(() -> options.stream().findFirst()).ifPresent(box::setValue);
    }

    /** A selected door asks for a check on doors, a selected guard is the observer, and anything else is the target. */
    private void preferSelection() {
        refresh();
        Optional<String> selected = workspace.selectedIds().stream().findFirst().filter(id -> isVisible());
        selected.ifPresent(id -> {
            if (!blank().isDoorCheck()
                    && workspace
                            .document()
                            .scene()
                            .entity(id)
                            .filter(entity -> entity.has(Entity.DOOR))
                            .isPresent()) {
                type.setValue(Check.Type.SHUT);
            }
            String whole = workspace.guardIdOf(id);
            if (observer.isVisible() && observer.getItems().contains(whole)) {
                observer.setValue(whole);
            } else if (target.getItems().contains(whole)) {
                target.setValue(whole);
            }
        });
    }

    private Playback.Loop ticks() {
        Playback playback = workspace.playback();
        return playback.loopProperty()
                .get()
                .orElseGet(() -> new Playback.Loop(
                        0, playback.horizon(workspace.document().scene().get(Scene.TICK_RATE))));
    }

    private void showRange() {
        if (isVisible()) {
            range.setText("from tick " + ticks().from() + " to " + ticks().to());
        }
    }

    private void pin() {
        Optional<String> who =
                Optional.ofNullable(observer.getValue()).filter(id -> observer.isVisible() && !id.isEmpty());
        new CheckCommands(workspace).pinRange(type.getValue(), who, target.getValue(), ticks().from(), ticks().to());
    }
}
