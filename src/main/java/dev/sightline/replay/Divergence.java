package dev.sightline.replay;

import dev.sightline.geometry.Degrees;
import dev.sightline.scene.Scene;
import dev.sightline.sim.AgentState;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.text.TickTimes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The first tick on which two runs diverge, and a sentence that says how. */
public record Divergence(int tick, String sentence) {
    private static final double TOLERANCE = 1e-6;

    /**
     * Plays both simulations side by side. Entities are matched by id, so either may have more of them. If the first
     * difference is only in a pose or a meter, the sentence also gives the first event that differs.
     */
    public static Optional<Divergence> between(
            Simulation before, Simulation after, int upTo, UnaryOperator<String> nameOf, Progress progress) {
        TickTimes times = new TickTimes(after.level().scene().get(Scene.TICK_RATE));
        List<SimulationEvent> oldEvents = new ArrayList<>();
        List<SimulationEvent> newEvents = new ArrayList<>();
        SimulationState old = before.start(oldEvents::add);
        SimulationState now = after.start(newEvents::add);
        Optional<Divergence> stateDivergence = Optional.empty();
        while (true) {
            int tick = now.tick();
            Optional<String> event = compareEvents(oldEvents, newEvents, nameOf);
            if (event.isPresent()) {
                return Optional.of(stateDivergence
                        .map(first -> new Divergence(
                                first.tick, first.sentence + " At " + times.at(tick) + ": " + event.get()))
                        .orElse(new Divergence(tick, event.get())));
            }
            stateDivergence = stateDivergence.isPresent()
                    ? stateDivergence
                    : compareStates(before, old, after, now, nameOf).map(text -> new Divergence(tick, text));
            if (tick >= upTo) {
                return stateDivergence;
            }
            progress.report((double) tick / upTo);
            oldEvents.clear();
            newEvents.clear();
            old = before.step(old, oldEvents::add);
            now = after.step(now, newEvents::add);
        }
    }

    private static Optional<String> compareEvents(
            List<SimulationEvent> old, List<SimulationEvent> now, UnaryOperator<String> nameOf) {
        return old.stream()
                .filter(event -> !now.contains(event))
                .findFirst()
                .map(event -> event.describe(nameOf) + " before, but not now.")
                .or(() -> now.stream()
                        .filter(event -> !old.contains(event))
                        .findFirst()
                        .map(event -> event.describe(nameOf) + " now, but not before."));
    }

    private static Optional<String> compareStates(
            Simulation before,
            SimulationState old,
            Simulation after,
            SimulationState now,
            UnaryOperator<String> nameOf) {
        for (int i = 0; i < after.agents().size(); i++) {
            int entity = after.agents().get(i);
            int oldIndex = Collections.binarySearch(
                    before.agents(), before.level().indexOf(after.level().id(entity)));
            Optional<String> change = oldIndex < 0
                    ? Optional.empty()
                    : compareAgents(old.agents().get(oldIndex), now.agents().get(i));
            if (change.isPresent()) {
                return change.map(text -> nameOf.apply(after.level().id(entity)) + text);
            }
        }
        for (int i = 0; i < after.brainEntities().size(); i++) {
            int entity = after.brainEntities().get(i);
            int oldIndex = Collections.binarySearch(
                    before.brainEntities(), before.level().indexOf(after.level().id(entity)));
            double change = oldIndex < 0
                    ? 0
                    : now.brainStates().get(i).awareness()
                            - old.brainStates().get(oldIndex).awareness();
            if (Math.abs(change) > TOLERANCE) {
                return Optional.of(
                        "The awareness of " + nameOf.apply(after.level().id(entity)) + " is "
                                + (change > 0 ? "higher" : "lower") + " than before.");
            }
        }
        return Optional.empty();
    }

    private static Optional<String> compareAgents(AgentState old, AgentState now) {
        double moved = old.position().distance(now.position());
        double turned = Math.abs(Degrees.deltaAngle(old.yaw(), now.yaw()));
        if (moved > TOLERANCE) {
            return Optional.of(" is " + Numbers.metres(moved) + " from where it was before.");
        }
        if (turned > TOLERANCE) {
            return Optional.of(" faces " + Numbers.degrees(turned) + " away from how it did before.");
        }
        return old.crouching() == now.crouching()
                ? Optional.empty()
                : Optional.of(now.crouching() ? " crouches, and stood before." : " stands, and crouched before.");
    }
}
