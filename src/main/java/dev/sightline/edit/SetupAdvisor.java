package dev.sightline.edit;

import dev.sightline.hearing.Listener;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.overlay.FigureFinder;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Agent;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hearing;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SharedTrees;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Finds what a level still lacks for a noise, a lamp, an alarm, a hiding place, a door or a player to have an effect. */
public final class SetupAdvisor {
    private static final double NIGHT_AMBIENT = 0.1;

    private final Frame frame;
    private final Level level;
    private final DisplayNames names;

    public SetupAdvisor(Frame frame, DisplayNames names) {
        this.frame = frame;
        this.names = names;
        level = frame.level();
    }

    public List<SetupAdvice> aboutScene() {
        return level.scene().get(Scene.AMBIENT) < 1 ? darkSight().stream().toList() : List.of();
    }

    public List<SetupAdvice> about(int index) {
        Entity entity = level.entity(index);
        List<SetupAdvice> advice = new ArrayList<>();
        if (entity.has(Entity.LIGHT)) {
            daylight().ifPresent(advice::add);
            darkSight().ifPresent(advice::add);
        }
        if (!entity.get(Entity.NOISES).isEmpty()) {
            hearing("this noise").or(this::investigating).ifPresent(advice::add);
        } else if (entity.getIfSet(Entity.AGENT)
                        .filter(agent -> agent.get(Agent.FOOTSTEPS) > 0)
                        .isPresent()
                && !entity.has(Entity.HEARING)
                && !frame.scans().isEmpty()) {
            hearing("its footsteps").ifPresent(advice::add);
        }
        if (!SharedTrees.alarmRadiiOf(level.scene(), entity).isEmpty()) {
            answering(index).ifPresent(advice::add);
        }
        if (entity.has(Entity.CONCEALS)) {
            trigger(entity).ifPresent(advice::add);
        }
        if (entity.has(Entity.DOOR)) {
            door(index).ifPresent(advice::add);
        }
        if (entity.has(Entity.AGENT)) {
            lookedFor(index).ifPresent(advice::add);
        }
        return advice;
    }

    private Optional<SetupAdvice> daylight() {
        return level.scene().get(Scene.AMBIENT) < 1
                ? Optional.empty()
                : Optional.of(SetupAdvice.of(
                        "It is full daylight, so a lamp adds nothing.",
                        "Make it night",
                        scene -> scene.with(Scene.AMBIENT, NIGHT_AMBIENT)));
    }

    private Optional<SetupAdvice> darkSight() {
        List<Sensor> dimmable = sensors().filter(Sensor.DARK_SIGHT::appliesTo).toList();
        if (sensors().findAny().isEmpty() || dimmable.stream().anyMatch(sensor -> sensor.get(Sensor.DARK_SIGHT) < 1)) {
            return Optional.empty();
        }
        if (dimmable.isEmpty()) {
            return Optional.of(
                    SetupAdvice.of("Light changes nothing: darkness shortens a sensor’s distance, and no rule"
                            + " here has one. Choose another Range under a guard’s Sensor details."));
        }
        Set<Integer> onFoot = Set.copyOf(guardsOnFoot());
        PartRef<Entity> eyesOfPeople = PartRef.entities(level.actors()
                .filter(actor -> onFoot.contains(names.guardOf(actor)))
                .mapToObj(level::id)
                .toList());
        return Optional.of(SetupAdvice.of(
                "Light changes nothing: every guard sees as far in the dark.",
                "Let guards see less in the dark",
                scene -> withDarkSight(scene, eyesOfPeople)));
    }

    /**
     * A sensor that takes the value from its guard type gets it there, so that the guards stay alike. A single ray straight
     * ahead is a laser, which needs no light, unless a person casts it.
     */
    private static Scene withDarkSight(Scene scene, PartRef<Entity> eyesOfPeople) {
        Scene edited = changeSensors(
                scene,
                sensor -> sensor.isRule() && sensor.get(Sensor.RAY) == Sensor.RayMode.AHEAD ? sensor : dimmed(sensor));
        return eyesOfPeople.update(
                edited,
                entity -> entity.sensors().isEmpty()
                        ? entity
                        : entity.with(
                                Entity.SENSORS,
                                entity.sensors().stream()
                                        .map(SetupAdvisor::dimmed)
                                        .toList()));
    }

    private static Sensor dimmed(Sensor sensor) {
        return Sensor.DARK_SIGHT.appliesTo(sensor) && sensor.get(Sensor.DARK_SIGHT) == 1
                ? sensor.with(Sensor.DARK_SIGHT, EntityTemplate.DARK_SIGHT)
                : sensor;
    }

    /** Changes the guard types first, so that each sensor is seen with what it then inherits. */
    private static Scene changeSensors(Scene scene, UnaryOperator<Sensor> change) {
        Scene edited = scene;
        for (Sensor preset : scene.get(Scene.PRESETS)) {
            edited = PartRef.preset(preset.id()).update(edited, change);
        }
        return edited.mapSensors(change);
    }

    private Stream<Sensor> sensors() {
        return level.actors().boxed().flatMap(actor -> level.entity(actor).sensors().stream());
    }

    private Optional<SetupAdvice> hearing(String what) {
        if (level.activeWith(Entity.HEARING).findAny().isPresent()) {
            return Optional.empty();
        }
        return Optional.of(forGuards(
                "Nobody can hear " + what + ".",
                guardsOnFoot(),
                "hearing",
                guard -> guard.with(Entity.HEARING, Hearing.SCHEMA.blank())));
    }

    private Optional<SetupAdvice> investigating() {
        List<Listener> listeners = Listener.allIn(level);
        if (listeners.stream().map(Listener::brainEntity).anyMatch(brain -> brain >= 0 && hasBehaviour(brain))) {
            return Optional.empty();
        }
        return Optional.of(withGuardBehaviour(
                "Nobody comes to look: no guard who hears has a behaviour that reacts.",
                guardsOnFoot().stream().filter(guard -> !hasBehaviour(guard)).toList()));
    }

    private Optional<SetupAdvice> answering(int caller) {
        if (level.actors().anyMatch(other -> other != caller && hasBehaviour(other) && canWalk(other))) {
            return Optional.empty();
        }
        return Optional.of(withGuardBehaviour(
                "Nobody answers its alarm: no other guard has a behaviour that reacts.",
                guardsOnFoot().stream()
                        .filter(guard -> guard != caller && !hasBehaviour(guard))
                        .toList()));
    }

    private boolean canWalk(int entity) {
        return level.entity(entity)
                .getIfSet(Entity.AGENT)
                .filter(agent -> agent.get(Agent.SPEED) > 0)
                .isPresent();
    }

    /** A tree that only calls the others and patrols on, as an imported one does, counts as none. */
    private boolean hasBehaviour(int entity) {
        return level.entity(entity).has(Entity.BEHAVIOUR)
                && AlarmEdits.treeBehindAlarm(level.entity(entity))
                        .filter(rest -> rest.is(BehaviourNode.Type.FOLLOW_ROUTE))
                        .isEmpty();
    }

    private List<Integer> guardsOnFoot() {
        return FigureFinder.guardsOnFoot(frame, names);
    }

    private SetupAdvice withGuardBehaviour(String text, List<Integer> guards) {
        return forGuards(text, guards, "the Guard behaviour", SetupAdvisor::asGuard);
    }

    private static Entity asGuard(Entity entity) {
        Entity guard = BehaviourTemplate.GUARD.applyTo(entity);
        return entity.getIfSet(Entity.BEHAVIOUR)
                .map(calling -> guard.with(
                        Entity.BEHAVIOUR,
                        calling.with(
                                BehaviourNode.CHILDREN,
                                List.of(calling.children().get(0), BehaviourTemplate.GUARD.tree()))))
                .orElse(guard);
    }

    private SetupAdvice forGuards(String text, List<Integer> guards, String what, UnaryOperator<Entity> change) {
        PartRef<Entity> ref = PartRef.entities(guards.stream().map(level::id).toList());
        return guards.isEmpty()
                ? SetupAdvice.of(text + (guardsOnFoot().isEmpty() ? " Create a guard." : ""))
                : SetupAdvice.of(
                        text,
                        "Give " + (guards.size() == 1 ? "the guard " : guards.size() + " guards ") + what,
                        scene -> ref.update(scene, change));
    }

    private static Optional<SetupAdvice> trigger(Entity place) {
        Optional<Collider> collider = place.getIfSet(Entity.COLLIDER);
        if (collider.filter(shape -> shape.get(Collider.TRIGGER)).isPresent()) {
            return Optional.empty();
        }
        return Optional.of(SetupAdvice.of(
                "Nobody can hide here: a hiding place needs a trigger collider.",
                collider.isPresent() ? "Make its collider a trigger" : "Add a trigger collider",
                scene -> PartRef.entity(place.id())
                        .update(
                                scene,
                                entity -> entity.with(
                                        Entity.COLLIDER,
                                        entity.getIfSet(Entity.COLLIDER)
                                                .orElse(EntityTemplate.LOCKER.collider())
                                                .with(Collider.TRIGGER, true)))));
    }

    private Optional<SetupAdvice> door(int door) {
        if (level.hierarchy()
                .subtree(door)
                .noneMatch(
                        part -> level.body(part).filter(body -> !body.trigger()).isPresent())) {
            return Optional.of(
                    SetupAdvice.of("It shuts nothing: a door needs a solid collider, on itself or on a child."));
        }
        return level.scene().has(Scene.GRID)
                ? Optional.empty()
                : Optional.of(SetupAdvice.of(
                        "Without a grid, routes go straight through walls, and not by way of doors.",
                        "Fit grid to level",
                        scene -> scene.with(Scene.GRID, GridFitter.fit(level))));
    }

    /** A new player is on the target layer, which sensors that name their targets ignore. */
    private Optional<SetupAdvice> lookedFor(int agent) {
        Scene authored = level.scene();
        String id = level.id(agent);
        if (sensors().findAny().isEmpty()
                || !sensors().allMatch(sensor -> sensor.has(Sensor.TARGETS))
                || !level.entity(agent).sensors().isEmpty()
                || !LayerRole.TARGET.layerIn(authored).equals(Optional.of(authored.layerOf(level.entity(agent))))
                || frame.listedTargets().stream()
                        .anyMatch(target -> level.hierarchy().isInSubtree(target, agent)
                                || level.hierarchy().isInSubtree(agent, target))) {
            return Optional.empty();
        }
        UnaryOperator<Sensor> extended = sensor -> sensor.hasOwn(Sensor.TARGETS)
                ? sensor.with(
                        Sensor.TARGETS,
                        PartRef.persistent(sensor.get(Sensor.TARGETS)).plus(id))
                : sensor;
        return Optional.of(SetupAdvice.of(
                "No guard looks for it: each names its targets.",
                "Add it to their targets",
                scene -> changeSensors(scene, extended)));
    }
}
