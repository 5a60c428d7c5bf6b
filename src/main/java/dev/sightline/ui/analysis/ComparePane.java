package dev.sightline.ui.analysis;

import dev.sightline.analysis.compare.Comparer;
import dev.sightline.analysis.compare.Comparison;
import dev.sightline.analysis.compare.CoverageChange;
import dev.sightline.analysis.compare.SceneChange;
import dev.sightline.analysis.coverage.Measure;
import dev.sightline.analysis.encounter.EncounterRequest;
import dev.sightline.analysis.encounter.Goal;
import dev.sightline.analysis.encounter.NavigableLevel;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.AnalysisDrawData;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.HeatMap;
import dev.sightline.overlay.LegendEntry;
import dev.sightline.overlay.SneakGizmo;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.ui.compare.BaselineBar;
import dev.sightline.ui.compare.PinCommands;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.ComparisonState;
import dev.sightline.ui.model.PinnedScene;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tasks.LiveTask;
import dev.sightline.world.Level;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Compares the open scene with the pinned baseline after every edit, and draws the difference in the viewport. */
final class ComparePane extends AbstractAnalysisPane<ComparePane.Query> {
    record Query(Level baseline, Level level, EncounterRequest request, boolean withAlert) {}

    /** The changed values come first, and the rest follows when it has been simulated. */
    private record Result(List<SceneChange> changes, Optional<Comparison> comparison, Map<Measure, Floor> floors) {}

    /** The difference in one measure, ready to be drawn. */
    private record Floor(List<DrawList.Fill> fills, List<LegendEntry> legend) {}

    private static final AnalysisSubjects.Subject AUTOMATIC = new AnalysisSubjects.Subject("", "Automatic");

    private final ComparisonState state;
    private final OptionPicker<AnalysisSubjects.Subject> targetPicker =
            OptionPicker.ofEntities("compare-target", this::refresh);
    private final CheckBox crouched = optionBox(
            "compare-crouched", "Crouched", "The target crouches in the heat map, and may crouch on the route.");
    private final OptionPicker<Optional<Measure>> measurePicker = new OptionPicker<>(
            "compare-measure",
            measure -> measure.map(Measure::label).orElse("No heat map"),
            measure -> measure,
            this::chooseMeasure);
    private final SecondsBox duration;
    private final Hyperlink clearGoal = link("", () -> setGoal(Optional.empty()));
    private final ComparisonView results;
    private Optional<Goal> goal = Optional.empty();
    private Optional<Boolean> crouch = Optional.empty();
    private Optional<Result> result = Optional.empty();

    /** The heat map that was chosen last. Its change is worded even while no map is drawn. */
    private Measure chosenMeasure = Measure.EXPOSURE;

    /** Whether a flip has put the heat map away, until the next result brings it back. */
    private boolean isMapPutAway;

    /** Only {@link #work} may use it. */
    private @Nullable Comparer comparer;

    ComparePane(Workspace workspace, PinCommands commands) {
        super("compare", "Click the floor to choose the safest route’s goal", LiveTask.DEBOUNCED, workspace);
        state = workspace.comparison();
        duration = new SecondsBox("compare-time", "auto", workspace, this::refresh);
        duration.setPrefWidth(66);
        duration.setTooltip(
                Controls.tooltip(
                        "How long both scenes are played. Left empty, as long as the route check allows, or one cycle of the patrols."));
        targetPicker.box().setPrefWidth(115);
        crouched.setMinWidth(USE_PREF_SIZE);
        crouched.setOnAction(event -> {
            crouch = Optional.of(crouched.isSelected());
            refresh();
        });
        measurePicker.setOptions(
                Stream.concat(Stream.of(Measure.values()).map(Optional::of), Stream.of(Optional.<Measure>empty()))
                        .toList());
        measurePicker.box().setPrefWidth(125);
        measurePicker
                .box()
                .setTooltip(Controls.tooltip("The heat map whose difference from the baseline colours the floor."));
        results = new ComparisonView(workspace);
        Button pin = Controls.text(commands.pin.label(), commands.pin.icon().orElseThrow(), commands.pin::run);
        pin.setId("compare-pin");
        Button choose = Controls.text(
                commands.chooseFile.label(), commands.chooseFile.icon().orElseThrow(), commands.chooseFile::run);
        choose.setId("compare-file");
        HBox start = new HBox(8, pin, choose);
        BaselineBar baselineBar = new BaselineBar(state, commands);
        HBox controls = controlRow(
                caption("Target"),
                targetPicker.box(),
                crouched,
                caption("Over"),
                duration,
                measurePicker.box(),
                Controls.spacer(),
                baselineBar);
        showWhile(start, state.pinnedProperty().map(Optional::isEmpty));
        // The other controls stay, because a report uses them with or without a baseline.
        for (Node node : List.of(measurePicker.box(), baselineBar, results)) {
            showWhile(node, state.pinnedProperty().map(Optional::isPresent));
        }
        showWhile(
                clearGoal, state.requestProperty().map(request -> request.goal().isPresent()));
        getChildren().addAll(controls, answer, start, results, clearGoal);
        // The difference is the same on both sides, and would hide the sensors' areas, which are what a flip compares.
        state.flippedProperty().addListener((property, was, flipped) -> {
            if (flipped && measure().isPresent()) {
                isMapPutAway = true;
                measurePicker.prefer(Optional::isEmpty);
                redraw();
            }
        });
        state.pinnedProperty().addListener((property, before, now) -> {
            if (!before.map(PinnedScene::level).equals(now.map(PinnedScene::level))) {
                clearResults();
                redraw();
                refresh();
            }
        });
    }

    private static void showWhile(Node node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
    }

    @Override
    Optional<Query> buildQuery(EngineSnapshot snapshot) {
        targetPicker.setOptions(Stream.concat(Stream.of(AUTOMATIC), AnalysisSubjects.targets(snapshot.frame()).stream())
                .toList());
        EncounterRequest request = new EncounterRequest(
                targetPicker
                        .value()
                        .filter(subject -> !subject.equals(AUTOMATIC))
                        .map(AnalysisSubjects.Subject::id),
                goal,
                duration.ticks(snapshot.level()),
                crouch);
        state.requestProperty().set(request);
        goal.ifPresent(chosen -> clearGoal.setText("Forget the goal at " + chosen.describe(snapshot.level())));
        if (state.pinned().isEmpty()) {
            answer.showInfo(
                    "Pin a baseline, and then edit. Each change is compared with it: the values, the heat map,"
                            + " the safest route’s margin, the first detections and the checks. A report also uses the choices above.");
        }
        return state.pinned()
                .map(pinned -> new Query(pinned.level(), snapshot.level(), request, chosenMeasure == Measure.ALERT));
    }

    @Override
    void runQuery(Query query) {
        results.setStale(true);
        work.<Result>start((progress, publish) -> compare(query, progress, publish), this::show);
    }

    private void compare(Query query, Progress progress, Consumer<Result> publish) {
        if (comparer == null || !comparer.baseline().equals(query.baseline())) {
            comparer = new Comparer(NavigableLevel.of(query.baseline()), level -> DisplayNames.of(level)::nameOf);
        }
        publish.accept(new Result(comparer.changesIn(query.level()), Optional.empty(), Map.of()));
        Comparison comparison = comparer.compare(
                new NavigableLevel(query.level(), gridCache.of(query.level())),
                query.request(),
                query.withAlert(),
                progress);
        Map<Measure, Floor> floors = new EnumMap<>(Measure.class);
        comparison
                .coverage()
                .value()
                .ifPresent(change -> Stream.of(Measure.values())
                        .filter(change::isChanged)
                        .forEach(measure -> floors.put(measure, floorOf(change, measure))));
        publish.accept(new Result(comparison.changes(), Optional.of(comparison), floors));
    }

    private static Floor floorOf(CoverageChange change, Measure measure) {
        HeatMap map = HeatMap.of(change.after(), measure).comparedWith(change.before(), "the baseline");
        DrawList floor = new DrawList(Set.of(GizmoType.COVERAGE));
        map.draw(floor);
        return new Floor(floor.fills(), map.legend());
    }

    private Optional<Measure> measure() {
        return measurePicker.value().orElseThrow();
    }

    private void chooseMeasure() {
        isMapPutAway = false;
        chosenMeasure = measure().orElse(chosenMeasure);
        result.flatMap(Result::comparison)
                .filter(comparison -> chosenMeasure != Measure.ALERT
                        || comparison.whyNoAlert().isEmpty())
                .ifPresent(comparison -> results.showHeatMap(comparison, chosenMeasure));
        redraw();
        refresh();
    }

    private void show(Result latest) {
        results.showChanges(latest.changes());
        latest.comparison().ifPresent(comparison -> {
            result = Optional.of(latest);
            crouched.setSelected(comparison.after().setup().crouch());
            if (comparison.broken().isEmpty()
                    && !(comparison.weakened().isEmpty()
                            && comparison.undecided().isEmpty())) {
                answer.showWarning(comparison.verdict());
            } else if (comparison.checks().isEmpty()) {
                answer.showInfo(comparison.verdict());
            } else {
                answer.showVerdict(comparison.broken().isEmpty(), comparison.verdict());
            }
            results.show(comparison);
            results.showHeatMap(comparison, chosenMeasure);
            if (isMapPutAway && !state.flippedProperty().get()) {
                isMapPutAway = false;
                measurePicker.prefer(Optional.of(chosenMeasure)::equals);
            }
            redraw();
        });
    }

    /** The designer goes on editing while this pane is open, so clicks select until the crosshair is switched on. */
    @Override
    boolean takesClicksWhenOpened() {
        return false;
    }

    @Override
    boolean drawsOnBaseline() {
        return true;
    }

    @Override
    void onFloorClick(Vec3 point) {
        workspace.floorClickHandlerProperty().set(Optional.empty());
        setGoal(Optional.of(new Goal.AtPoint(
                new Vec3(Numbers.round(point.x(), 2), Numbers.round(point.y(), 2), Numbers.round(point.z(), 2)),
                true)));
    }

    private void setGoal(Optional<Goal> chosen) {
        goal = chosen;
        refresh();
    }

    @Override
    void clearResults() {
        result = Optional.empty();
        results.clear();
    }

    @Override
    void resetChoices() {
        if (state.pinned().isEmpty()) {
            goal = Optional.empty();
            crouch = Optional.empty();
            targetPicker.prefer(AUTOMATIC::equals);
        }
    }

    @Override
    AnalysisDrawData overlay() {
        DrawList markers = newDrawList();
        boolean showsBaseline = state.snapshotProperty().get().isPresent();
        result.flatMap(Result::comparison)
                .map(comparison -> showsBaseline ? comparison.before() : comparison.after())
                .flatMap(side -> side.safestRoute().value())
                .ifPresent(route -> SneakGizmo.draw(markers, route));
        return result.flatMap(latest -> measure()
                        .flatMap(shown -> Optional.ofNullable(latest.floors().get(shown))))
                .map(floor -> new AnalysisDrawData(GizmoType.COVERAGE, floor.fills(), floor.legend(), markers))
                .orElseGet(() -> new AnalysisDrawData(GizmoType.ANALYSIS, List.of(), List.of(), markers));
    }
}
