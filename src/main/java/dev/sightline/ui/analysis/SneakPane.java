package dev.sightline.ui.analysis;

import dev.sightline.analysis.bulk.Figure;
import dev.sightline.analysis.sneak.Itinerary;
import dev.sightline.analysis.sneak.Mission;
import dev.sightline.analysis.sneak.Sneak;
import dev.sightline.edit.GridFit;
import dev.sightline.edit.Place;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.overlay.Gizmo;
import dev.sightline.overlay.Sketch;
import dev.sightline.overlay.SneakGizmo;
import dev.sightline.scene.Check;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.Findings;
import dev.sightline.ui.model.Intents;
import dev.sightline.ui.model.LiveWork;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.model.Playback;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Searches for an unseen route to the point that the user clicks, and plays it or pins it as a check. */
final class SneakPane extends AnalysisPane<SneakPane.Question> {
    record Question(Level level, String agent, Vec3 goal, int ticks, boolean mayCrouch) {}

    private static final double USUAL_SECONDS = 60;

    private final Picker<Cast.Member> agent = Picker.ofEntities("sneak-agent", this::follow);
    private final CheckBox mayCrouch =
            option("sneak-crouch", "May crouch", "Wait crouched, and take crouched the steps that need it.");
    private final SecondsBox time;
    private final Button play = Buttons.text("Play route", MaterialDesignP.PLAY, this::play);
    private final Button pin = Buttons.text("Pin as check", MaterialDesignP.PIN_OUTLINE, this::pin);
    private final Button fitGrid;
    private final FlowPane waits = new FlowPane(10, 2);
    private Optional<Vec3> goal = Optional.empty();
    private Optional<Sneak> result = Optional.empty();
    private int pauseOn = -1;

    SneakPane(Workspace workspace) {
        super("sneak", "Click the floor to sneak there", LiveWork.Pace.PATIENT, workspace);
        time = new SecondsBox("sneak-time", Numbers.exact(USUAL_SECONDS), workspace, this::follow);
        time.setTooltip(Buttons.tip("The latest that it may arrive."));
        fitGrid = Buttons.text(
                "Fit grid to level",
                MaterialDesignG.GRID,
                () -> workspace.tryEdit(
                        "Fit grid",
                        scene -> scene.with(
                                Scene.GRID, GridFit.of(workspace.picture().level()))));
        fitGrid.managedProperty().bind(fitGrid.visibleProperty());
        play.setId("sneak-play");
        play.setTooltip(Buttons.tip("Give the agent this route, as one undo step, and play it from tick 0."));
        pin.setId("sneak-pin");
        pin.setTooltip(Buttons.tip("Keep it true that an unseen route exists, or that none does."));
        getChildren()
                .addAll(
                        controls(
                                caption("Agent"),
                                agent.box(),
                                mayCrouch,
                                caption("Within"),
                                time,
                                Buttons.spring(),
                                play,
                                pin),
                        answer,
                        waits,
                        fitGrid);
        clear();
        Playback playback = workspace.playback();
        playback.playingProperty().addListener((property, was, playing) -> pauseOn = playing ? pauseOn : -1);
        playback.tickProperty().addListener((property, before, now) -> {
            int arrival = pauseOn;
            if (arrival >= 0 && now.intValue() >= arrival) {
                Platform.runLater(() -> playback.pauseAt(arrival));
            }
        });
    }

    @Override
    Optional<Question> question(Picture picture) {
        Level level = picture.level();
        agent.offer(Cast.sneakers(picture.frame()));
        fitGrid.setVisible(agent.value().isPresent() && !level.scene().has(Scene.GRID));
        goal = goal.or(() -> agent.value()
                .flatMap(member -> level.entity(level.indexOf(member.id())).route())
                .filter(route -> route.get(Route.MODE) == Route.Mode.ONCE)
                .flatMap(route -> route.waypoints().stream().reduce((first, second) -> second))
                .flatMap(last -> last.written(Waypoint.POSITION)));
        if (agent.value().isEmpty()) {
            answer.note("Nobody here can walk. Create a player, or add an Agent to an entity in the inspector.");
        } else if (fitGrid.isVisible()) {
            answer.note("A sneak steps from cell to cell, and this scene has no grid.");
        } else if (goal.isEmpty()) {
            answer.invite("Click the floor to sneak there.");
        } else {
            return Optional.of(new Question(
                    level,
                    agent.value().get().id(),
                    goal.get(),
                    time.ticks(level)
                            .orElse((int) (USUAL_SECONDS * level.scene().get(Scene.TICK_RATE))),
                    mayCrouch.isSelected()));
        }
        return Optional.empty();
    }

    @Override
    void ask(Question question) {
        play.setDisable(true);
        pin.setDisable(true);
        Level level = question.level();
        work.<Sneak>start(
                (progress, publish) -> publish.accept(Sneak.search(
                        new Mission(
                                new Figure(level, level.indexOf(question.agent())),
                                new Destination.Point(question.goal(), true),
                                question.ticks(),
                                question.mayCrouch()),
                        work.navigationOf(level).orElseThrow(),
                        progress)),
                this::show);
    }

    private void show(Sneak sneak) {
        result = Optional.of(sneak);
        answer.verdict(sneak.isFound(), sneak.sentence());
        play.setDisable(sneak.itinerary().arrivalTick() == 0);
        pin.setDisable(sneak.failure().equals(Optional.of(Sneak.Failure.GUARDS_REACT)));
        waits.getChildren()
                .setAll(sneak.itinerary().stops().stream()
                        .filter(Itinerary.Stop::waits)
                        .limit(24)
                        .map(stop -> jump(
                                "Tick " + stop.tick() + ": waits "
                                        + Numbers.brief(sneak.itinerary().secondsAt(stop)) + " s"
                                        + stop.waitsFor()
                                                .map(sensor -> " for " + sensor.label())
                                                .orElse(""),
                                stop.tick()))
                        .toList());
        redraw();
    }

    @Override
    void floorClicked(Vec3 point) {
        goal = Optional.of(
                new Vec3(Numbers.round(point.x(), 2), Numbers.round(point.y(), 2), Numbers.round(point.z(), 2)));
        follow();
    }

    private void play() {
        Sneak sneak = result.orElseThrow();
        Level level = sneak.mission().figure().level();
        int entity = sneak.mission().figure().entity();
        if (workspace.tryEdit(
                "Sneak route", scene -> Place.entity(level.id(entity)).update(scene, sneak.itinerary()::givenTo))) {
            Playback playback = workspace.playback();
            playback.reset();
            playback.loopProperty().set(Optional.empty());
            playback.playingProperty().set(true);
            pauseOn = sneak.itinerary().arrivalTick();
            workspace.noticeProperty().set(level.name(entity) + " is now on this route. Undo gives it its own back.");
        }
    }

    private void pin() {
        Sneak sneak = result.orElseThrow();
        Mission mission = sneak.mission();
        String id = mission.figure().level().id(mission.figure().entity());
        Check check = Check.of(
                        id + (sneak.isFound() ? "-can-sneak" : "-cannot-sneak"),
                        sneak.isFound() ? Check.Type.UNSEEN_ROUTE : Check.Type.NO_UNSEEN_ROUTE)
                .with(Check.AGENT, id)
                .with(Check.GOAL, mission.destination().place())
                .with(Check.TO, (long) mission.ticks());
        new Intents(workspace).pin(mission.mayCrouch() ? check.with(Check.CROUCH, true) : check);
    }

    @Override
    void clear() {
        result = Optional.empty();
        waits.getChildren().clear();
        play.setDisable(true);
        pin.setDisable(true);
    }

    @Override
    void forget() {
        goal = Optional.empty();
    }

    @Override
    Findings findings() {
        Sketch marks = newSketch();
        result.ifPresent(sneak -> SneakGizmo.draw(marks, sneak));
        return new Findings(Gizmo.ANALYSIS, List.of(), List.of(), marks);
    }
}
