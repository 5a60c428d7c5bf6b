package dev.sightline.replay;

import dev.sightline.geometry.Degrees;
import dev.sightline.sim.AgentState;
import dev.sightline.sim.Event;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.State;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The first tick on which two runs diverge, and a sentence that says how. */
public record Difference(int tick, String sentence) {
    private static final double NOTICEABLE = 1e-6;

    /**
     * Plays both simulations side by side. Entities are matched by id, so either may have more of them. If the first
     * difference is only in a pose or a meter, the sentence also gives the first event that differs.
     */
    public static Optional<Difference> between(
            Simulation before, Simulation after, int upTo, BooleanSupplier cancelled) {
        List<Event> oldEvents = new ArrayList<>();
        List<Event> newEvents = new ArrayList<>();
        State old = before.start(oldEvents::add);
        State now = after.start(newEvents::add);
        Optional<Difference> quiet = Optional.empty();
        while (true) {
            int tick = now.tick();
            Optional<String> event = inEvents(oldEvents, newEvents, after.level());
            if (event.isPresent()) {
                return Optional.of(quiet.map(first ->
                                new Difference(first.tick, first.sentence + " On tick " + tick + ": " + event.get()))
                        .orElse(new Difference(tick, event.get())));
            }
            quiet = quiet.isPresent()
                    ? quiet
                    : inStates(before, old, after, now).map(words -> new Difference(tick, words));
            if (tick >= upTo) {
                return quiet;
            }
            Run.stopIf(cancelled);
            oldEvents.clear();
            newEvents.clear();
            old = before.step(old, oldEvents::add);
            now = after.step(now, newEvents::add);
        }
    }

    private static Optional<String> inEvents(List<Event> old, List<Event> now, Level level) {
        return old.stream()
                .filter(event -> !now.contains(event))
                .findFirst()
                .map(event -> event.describe(level::nameOf) + " before, but not now.")
                .or(() -> now.stream()
                        .filter(event -> !old.contains(event))
                        .findFirst()
                        .map(event -> event.describe(level::nameOf) + " now, but not before."));
    }

    private static Optional<String> inStates(Simulation before, State old, Simulation after, State now) {
        for (int i = 0; i < after.agents().size(); i++) {
            int entity = after.agents().get(i);
            int was = Collections.binarySearch(
                    before.agents(), before.level().indexOf(after.level().id(entity)));
            Optional<String> change = was < 0
                    ? Optional.empty()
                    : inAgents(old.agents().get(was), now.agents().get(i));
            if (change.isPresent()) {
                return change.map(words -> after.level().name(entity) + words);
            }
        }
        for (int i = 0; i < after.thinkers().size(); i++) {
            int entity = after.thinkers().get(i);
            int was = Collections.binarySearch(
                    before.thinkers(), before.level().indexOf(after.level().id(entity)));
            double change = was < 0
                    ? 0
                    : now.minds().get(i).awareness() - old.minds().get(was).awareness();
            if (Math.abs(change) > NOTICEABLE) {
                return Optional.of("The awareness of " + after.level().name(entity) + " is "
                        + (change > 0 ? "higher" : "lower") + " than before.");
            }
        }
        return Optional.empty();
    }

    private static Optional<String> inAgents(AgentState old, AgentState now) {
        double moved = old.position().distance(now.position());
        double turned = Math.abs(Degrees.shorterTurn(old.yaw(), now.yaw()));
        if (moved > NOTICEABLE) {
            return Optional.of(" is " + Numbers.metres(moved) + " from where it was before.");
        }
        if (turned > NOTICEABLE) {
            return Optional.of(" faces " + Numbers.degrees(turned) + " away from how it did before.");
        }
        return old.crouching() == now.crouching()
                ? Optional.empty()
                : Optional.of(now.crouching() ? " crouches, and stood before." : " stands, and crouched before.");
    }
}
