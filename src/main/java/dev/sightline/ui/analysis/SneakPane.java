package dev.sightline.ui.analysis;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.sneak.RouteMargin;
import dev.sightline.analysis.sneak.Safety;
import dev.sightline.analysis.sneak.SneakQuery;
import dev.sightline.analysis.sneak.SneakResult;
import dev.sightline.analysis.sneak.SneakRoute;
import dev.sightline.edit.PartRef;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.overlay.AnalysisDrawData;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.SneakGizmo;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Check;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import dev.sightline.ui.commands.CheckCommands;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Playback;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tasks.LiveTask;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Searches for an unseen route to the point that the user clicks, and plays it or pins it as a check. */
final class SneakPane extends AbstractAnalysisPane<SneakPane.Query> {
    record Query(Level level, String agent, Vec3 goal, int ticks, boolean mayCrouch, Safety safety) {}

    private static final double DEFAULT_SECONDS = 60;

    private final OptionPicker<AnalysisSubjects.Subject> agentPicker =
            OptionPicker.ofEntities("sneak-agent", this::refresh);
    private final CheckBox mayCrouch = optionBox(
            "sneak-crouch",
            "May crouch",
            "Wait crouched, and take crouched the steps that need it. A crouch is quieter, and tall grass hides it.");
    private final SecondsBox timeLimit;
    private final SafetyRow safetyRow;
    private final Button play = Controls.text("Play route", MaterialDesignP.PLAY, this::play);
    private final Button pin = Controls.text("Pin as check", MaterialDesignP.PIN_OUTLINE, this::pin);
    private final Button fitGrid;
    private final Button addAgent = Controls.text("Let it walk", MaterialDesignW.WALK, this::addAgent);
    private final FlowPane waits = new FlowPane(10, 2);
    private Optional<Vec3> goal = Optional.empty();
    private Optional<SneakResult> result = Optional.empty();
    private int pauseTick = -1;

    SneakPane(Workspace workspace) {
        super("sneak", "Click the floor to sneak there", LiveTask.DEBOUNCED, workspace);
        timeLimit = new SecondsBox("sneak-time", Numbers.exact(DEFAULT_SECONDS), workspace, this::refresh);
        timeLimit.setTooltip(Controls.tooltip("The latest that it may arrive."));
        safetyRow = new SafetyRow(workspace, this::refresh);
        fitGrid = Controls.text("Fit grid to level", MaterialDesignG.GRID, () -> fitGridToLevel(workspace));
        fitGrid.managedProperty().bind(fitGrid.visibleProperty());
        addAgent.setId("sneak-add-agent");
        addAgent.managedProperty().bind(addAgent.visibleProperty());
        play.setId("sneak-play");
        play.setTooltip(Controls.tooltip("Give the agent this route, as one undo step, and play it from tick 0."));
        pin.setId("sneak-pin");
        pin.setTooltip(Controls.tooltip("Keep it true that an unseen route exists, or that none does."));
        getChildren()
                .addAll(
                        controlRow(
                                caption("Agent"),
                                agentPicker.box(),
                                mayCrouch,
                                caption("Within"),
                                timeLimit,
                                safetyRow.toggle(),
                                Controls.spacer(),
                                play,
                                pin),
                        safetyRow,
                        answer,
                        waits,
                        addAgent,
                        fitGrid);
        clearResults();
        Playback playback = workspace.playback();
        playback.playingProperty().addListener((property, was, playing) -> pauseTick = playing ? pauseTick : -1);
        playback.tickProperty().addListener((property, before, now) -> {
            int arrival = pauseTick;
            if (arrival >= 0 && now.intValue() >= arrival) {
                Platform.runLater(() -> playback.pauseAt(arrival));
            }
        });
    }

    @Override
    Optional<Query> buildQuery(EngineSnapshot snapshot) {
        Level level = snapshot.level();
        agentPicker.setOptions(AnalysisSubjects.sneakAgents(snapshot.frame()));
        timeLimit.setPromptText(level.scene().has(Scene.LINK) ? "recorded" : Numbers.exact(DEFAULT_SECONDS));
        addAgent.setVisible(agentPicker
                .value()
                .filter(subject -> !level.entity(level.indexOf(subject.id())).has(Entity.AGENT))
                .isPresent());
        fitGrid.setVisible(agentPicker.value().isPresent()
                && !addAgent.isVisible()
                && !level.scene().has(Scene.GRID));
        goal = goal.or(() -> agentPicker
                .value()
                .flatMap(subject -> level.entity(level.indexOf(subject.id())).route())
                .filter(route -> route.get(Route.MODE) == Route.Mode.ONCE)
                .flatMap(route -> route.waypoints().stream().reduce((first, second) -> second))
                .flatMap(last -> last.getIfSet(Waypoint.POSITION)));
        if (agentPicker.value().isEmpty()) {
            answer.showInfo("Nobody here can walk. Create a player, or add an Agent to an entity in the inspector.");
        } else if (addAgent.isVisible()) {
            answer.showInfo(agentPicker.value().get().name()
                    + " cannot walk yet. It needs an agent, whose speed should be the one that it has in the game.");
        } else if (fitGrid.isVisible()) {
            answer.showInfo("A sneak steps from cell to cell, and this scene has no grid.");
        } else if (goal.isEmpty()) {
            answer.showPrompt("Click the floor to sneak there.");
        } else {
            return Optional.of(new Query(
                    level,
                    agentPicker.value().get().id(),
                    goal.get(),
                    ticksToPlay(timeLimit, level)
                            .orElse((int) (DEFAULT_SECONDS * level.scene().get(Scene.TICK_RATE))),
                    mayCrouch.isSelected(),
                    safetyRow.safety()));
        }
        return Optional.empty();
    }

    @Override
    void runQuery(Query query) {
        play.setDisable(true);
        pin.setDisable(true);
        Level level = query.level();
        work.compute(
                progress -> SneakResult.search(
                        new SneakQuery(
                                new TargetProxy(level, level.indexOf(query.agent())),
                                new Destination.Point(query.goal(), true),
                                query.ticks(),
                                query.mayCrouch(),
                                query.safety()),
                        gridCache.of(level).orElseThrow(),
                        progress),
                this::show);
    }

    private void show(SneakResult sneak) {
        result = Optional.of(sneak);
        answer.showVerdict(
                sneak.isFound(),
                sneak.sentence()
                        + warningBeyondRecording(
                                sneak.query().proxy().level(),
                                sneak.isFound()
                                        ? sneak.route().arrivalTick()
                                        : sneak.query().ticks()));
        play.setDisable(sneak.route().arrivalTick() == 0);
        pin.setDisable(sneak.failure().equals(Optional.of(SneakResult.Failure.GUARDS_REACT)));
        waits.getChildren()
                .setAll(sneak.route().stops().stream()
                        .filter(SneakRoute.Stop::waits)
                        .limit(24)
                        .map(stop -> tickLink(
                                "Tick " + stop.tick() + ": waits "
                                        + Numbers.brief(sneak.route().secondsAt(stop)) + " s"
                                        + stop.waitsFor()
                                                .map(sensor -> " for " + sensor.label())
                                                .orElse(""),
                                stop.tick()))
                        .toList());
        sneak.margin()
                .flatMap(RouteMargin::tightest)
                .ifPresent(moment -> waits.getChildren()
                        .add(0, tickLink("Tick " + moment.tick() + ": the tightest moment", moment.tick())));
        if (sneak.isFound() && !sneak.query().safety().safest()) {
            Hyperlink safest = link("Find the safest route", () -> {
                safetyRow.chooseSafest();
                refresh();
            });
            safest.setId("sneak-find-safest");
            waits.getChildren().add(safest);
        }
        redraw();
    }

    @Override
    void onFloorClick(Vec3 point) {
        goal = Optional.of(
                new Vec3(Numbers.round(point.x(), 2), Numbers.round(point.y(), 2), Numbers.round(point.z(), 2)));
        refresh();
    }

    private void addAgent() {
        AnalysisSubjects.Subject subject = agentPicker.value().orElseThrow();
        Agent agent = Agent.SCHEMA.blank();
        if (workspace.tryEdit(
                "Add agent",
                scene -> PartRef.entity(subject.id()).update(scene, entity -> entity.with(Entity.AGENT, agent)))) {
            workspace
                    .noticeProperty()
                    .set(subject.name() + " now walks at " + Numbers.exact(agent.get(Agent.SPEED))
                            + " m/s. Select it to change that speed in the inspector.");
        }
    }

    private void play() {
        SneakResult sneak = result.orElseThrow();
        Level level = sneak.query().proxy().level();
        int entity = sneak.query().proxy().entity();
        if (workspace.tryEdit(
                "Sneak route", scene -> PartRef.entity(level.id(entity)).update(scene, sneak.route()::applyTo))) {
            Playback playback = workspace.playback();
            playback.reset();
            playback.loopProperty().set(Optional.empty());
            playback.playingProperty().set(true);
            pauseTick = sneak.route().arrivalTick();
            workspace.noticeProperty().set(level.name(entity) + " is now on this route. Undo gives it its own back.");
        }
    }

    private void pin() {
        SneakResult sneak = result.orElseThrow();
        SneakQuery query = sneak.query();
        String id = query.proxy().level().id(query.proxy().entity());
        Check check = Check.of(
                        id + (sneak.isFound() ? "-can-sneak" : "-cannot-sneak"),
                        sneak.isFound() ? Check.Type.UNSEEN_ROUTE : Check.Type.NO_UNSEEN_ROUTE)
                .with(Check.AGENT, id)
                .with(Check.GOAL, query.destination().position())
                .with(Check.TO, (long) query.ticks());
        new CheckCommands(workspace)
                .pin(query.safety().applyTo(query.mayCrouch() ? check.with(Check.CROUCH, true) : check));
    }

    @Override
    void clearResults() {
        result = Optional.empty();
        waits.getChildren().clear();
        play.setDisable(true);
        pin.setDisable(true);
    }

    @Override
    void resetChoices() {
        goal = Optional.empty();
    }

    @Override
    AnalysisDrawData overlay() {
        DrawList drawList = newDrawList();
        result.ifPresent(sneak -> SneakGizmo.draw(drawList, sneak));
        return new AnalysisDrawData(GizmoType.ANALYSIS, List.of(), List.of(), drawList);
    }
}
