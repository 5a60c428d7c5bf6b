package dev.sightline.ui.analysis;

import dev.sightline.analysis.coverage.CellHistory;
import dev.sightline.analysis.coverage.Survey;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.Grid;
import dev.sightline.overlay.Gizmo;
import dev.sightline.overlay.HeatMap;
import dev.sightline.overlay.Sketch;
import dev.sightline.overlay.Tone;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.Dialogs;
import dev.sightline.ui.model.FileCommands;
import dev.sightline.ui.model.Findings;
import dev.sightline.ui.model.LiveWork;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.model.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** The coverage analysis's pane: the heat map's controls, and which sensors see the selected cell. */
final class CoveragePane extends AnalysisPane<Surveyor.Question> {
    private static final Dialogs.FileKind PICTURES = new Dialogs.FileKind("PNG pictures", List.of("png"));

    private final Surveyor surveyor = new Surveyor(work::navigationOf);
    private final LiveWork cellWork = new LiveWork(LiveWork.Pace.EAGER);
    private final Picker<Cast.Member> target = Picker.ofEntities("coverage-target", this::follow);
    private final CheckBox crouched =
            option("coverage-crouched", "Crouched", "Try the target crouching instead of standing.");
    private final CheckBox change = option("coverage-change", "Change", "Show the change from before the last edit.");
    private final SecondsBox time;
    private final Button export;
    private final Answer cellAnswer;
    private final WatchLanes lanes;
    private Optional<Surveyor.Result> result = Optional.empty();
    private Optional<Vec3> chosen = Optional.empty();

    CoveragePane(Workspace workspace, FileCommands files, Dialogs dialogs) {
        super("coverage", "Click a cell for who sees it, and when", LiveWork.Pace.EAGER, workspace);
        time = new SecondsBox("coverage-time", "one cycle", workspace, this::follow);
        time.setTooltip(Buttons.tip(
                "How long the patrols are played. Left empty, until every guard has been once round its route."));
        cellAnswer = new Answer("coverage-cell", workspace.view());
        lanes = new WatchLanes(workspace);
        export = Buttons.text("Export PNG…", MaterialDesignI.IMAGE_OUTLINE, () -> export(files, dialogs));
        export.setId("coverage-export");
        export.setDisable(true);
        getChildren()
                .addAll(
                        controls(
                                caption("Target"),
                                target.box(),
                                crouched,
                                caption("Over"),
                                time,
                                change,
                                Buttons.spring(),
                                export),
                        answer,
                        cellAnswer,
                        lanes);
    }

    @Override
    Optional<Surveyor.Question> question(Picture picture) {
        target.offer(Cast.targets(picture.frame()));
        if (target.value().isEmpty()) {
            answer.note("There is nobody to look for. Create a guard and a player.");
        }
        return target.value()
                .map(member -> new Surveyor.Question(
                        picture.level(),
                        member.id(),
                        time.ticks(picture.level()),
                        crouched.isSelected(),
                        Optional.of(picture.request().time().baseline()).filter(baseline -> change.isSelected())));
    }

    @Override
    void ask(Surveyor.Question question) {
        export.setDisable(true);
        work.<Surveyor.Result>start((progress, publish) -> surveyor.survey(question, progress, publish), this::show);
    }

    private void show(Surveyor.Result latest) {
        result = Optional.of(latest);
        boolean exact = latest.map().coverage().isExact();
        answer.show(
                MaterialDesignF.FIRE,
                Tone.HEAT_3,
                (exact ? "" : "Estimate: ") + latest.map().sentence());
        export.setDisable(!exact);
        redraw();
        if (exact || chosen.isEmpty()) {
            describeCell();
        }
    }

    private Optional<Integer> chosenFloor() {
        return result.flatMap(latest -> chosen.map(latest.map().coverage().survey()::floorAt))
                .filter(node -> node != Grid.NONE);
    }

    @Override
    void floorClicked(Vec3 point) {
        chosen = Optional.of(point);
        redraw();
        describeCell();
    }

    private void describeCell() {
        cellWork.stop();
        chosenFloor()
                .ifPresentOrElse(
                        node -> {
                            Survey survey =
                                    result.orElseThrow().map().coverage().survey();
                            cellWork.<CellHistory>start(
                                    (progress, publish) -> publish.accept(CellHistory.of(
                                            survey,
                                            node,
                                            cellWork.navigationOf(
                                                    survey.figure().level()),
                                            progress)),
                                    history -> {
                                        cellAnswer.show(
                                                MaterialDesignE.EYE_OUTLINE,
                                                history.watches().isEmpty() ? Tone.TARGET : Tone.SEES,
                                                history.sentence());
                                        lanes.show(Optional.of(history));
                                    });
                        },
                        () -> {
                            cellAnswer.invite((chosen.isPresent() ? "That is no free cell. " : "")
                                    + "Click a cell for who sees it, and when.");
                            lanes.show(Optional.empty());
                        });
    }

    private void export(FileCommands files, Dialogs dialogs) {
        HeatMap map = result.orElseThrow().map();
        Optional<Path> scene = workspace.document().file();
        dialogs.chooseDestination(
                        "Export the heat map",
                        scene.map(SceneFile::folderOf).or(files.recent()::latestFolder),
                        scene.map(file -> SceneFile.stemOf(file) + "-").orElse("") + "coverage.png",
                        PICTURES)
                .flatMap(typed -> withExtension(typed, dialogs))
                .ifPresent(file -> files.jobs()
                        .write(
                                "Saving " + file.getFileName(),
                                "The heat map was not saved",
                                progress -> {
                                    CoveragePng.write(map, file);
                                    return file;
                                },
                                saved -> workspace.noticeProperty().set("Saved " + saved.getFileName())));
    }

    /** Adds a missing extension. The file chooser confirms overwriting only the typed name, so this asks again. */
    private static Optional<Path> withExtension(Path typed, Dialogs dialogs) {
        String name = String.valueOf(typed.getFileName());
        return name.toLowerCase(Locale.ROOT).endsWith(".png")
                ? Optional.of(typed)
                : Optional.of(typed.resolveSibling(name + ".png"))
                        .filter(full -> !Files.exists(full)
                                || dialogs.confirm(
                                        "Replace " + full.getFileName() + "?",
                                        "A file of that name exists already.",
                                        "Replace"));
    }

    @Override
    void clear() {
        result = Optional.empty();
        cellWork.stop();
        cellAnswer.setText("");
        lanes.show(Optional.empty());
        export.setDisable(true);
    }

    @Override
    void forget() {
        chosen = Optional.empty();
    }

    @Override
    boolean isBusy() {
        return super.isBusy() || cellWork.busyProperty().get();
    }

    @Override
    Findings findings() {
        return result.map(latest -> {
                    Sketch marks = newSketch();
                    chosenFloor().ifPresent(node -> latest.map().mark(marks, node));
                    return new Findings(
                            Gizmo.COVERAGE, latest.floor(), latest.map().keys(), marks);
                })
                .orElse(Findings.NONE);
    }
}
