package dev.sightline.io.unity.importing;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.PatrolReading;
import dev.sightline.io.unity.scripts.RadiusReading;
import dev.sightline.io.unity.scripts.RuleKeys;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.RulePart.Kind;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hearing;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.Range;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Turns the radii that scripts give into footsteps, hearing and alarms. A game keeps a hearing radius on the listener, and
 * a scene keeps it on the noise, so a listener's sensitivity is its radius over the player's footsteps.
 */
final class UnityRadiusConverter {
    /**
     * The player's footsteps in metres, where the game has none. It does not depend on any guard, so that importing again
     * never changes what an edited sensitivity means.
     */
    static final double NOMINAL_FOOTSTEPS = 10;

    private static final String FOOTSTEPS_PATH = "agent/footsteps";
    private static final String SENSITIVITY_PATH = "hearing/sensitivity";

    /** The path of the alarm's radius in the tree, for the position of the inverter in its sequence. */
    private static final String ALARM_PATH = "behaviour/children/1/children/%d/children/1/radius";

    private record Radius(ImportedScript script, RadiusReading reading) {}

    private final SceneBuilder builder;
    private final UnityLayers layers;
    private final GuardBodies bodies;
    private final List<Radius> radii = new ArrayList<>();

    /** The characters that have sensors, each with whether its script waits before it is alert. */
    private final Map<GameObject, Boolean> watchers = new LinkedHashMap<>();

    private final Set<GameObject> targets = new LinkedHashSet<>();
    private double footsteps = NOMINAL_FOOTSTEPS;

    UnityRadiusConverter(SceneBuilder builder, UnityLayers layers, GuardBodies bodies) {
        this.builder = builder;
        this.layers = layers;
        this.bodies = bodies;
    }

    void noteWatcher(GameObject owner, SensorReading sensor) {
        watchers.merge(owner, sensor.parts().stream().anyMatch(part -> part.kind() == Kind.TIMER), Boolean::logicalOr);
        sensor.objects().getOrDefault(Sensor.TARGETS, List.of()).forEach(target -> targets.add(bodies.of(target)));
    }

    void noteRadius(ImportedScript script, RadiusReading reading) {
        radii.add(new Radius(script, reading));
    }

    /** Call it once the sensors and the patrols are in. */
    void add(Optional<GameObject> player) {
        List<Radius> steps = ofKind(Kind.FOOTSTEPS);
        List<Radius> ears = ofKind(Kind.HEARING);
        steps.forEach(this::addFootsteps);
        steps.stream()
                .findFirst()
                .flatMap(first -> first.reading().radius())
                .ifPresent(radius -> footsteps = Math.min(radius.value(), Range.WORLD_LIMIT));
        ears.forEach(this::addHearing);
        for (Radius step : steps) {
            receiversOf(step)
                    .filter(body -> !entity(body).has(Entity.HEARING))
                    .forEach(body -> listen(body, hearingPast(0)));
        }
        if (steps.isEmpty() && !ears.isEmpty()) {
            addNominalFootsteps(
                    ears.get(0).script(),
                    player.map(List::of).orElse(List.copyOf(targets)),
                    ears.stream().anyMatch(ear -> ear.reading().radius().isEmpty()));
        }
        ofKind(Kind.ALARM).forEach(this::addAlarm);
    }

    /** One radius of the kind for each character. A further one gets a note. */
    private List<Radius> ofKind(Kind kind) {
        Map<GameObject, Radius> byBody = new LinkedHashMap<>();
        radii.stream()
                .filter(radius -> radius.reading().is(kind))
                .sorted(Comparator.comparing(
                        radius -> radius.reading().part().certainty() != RulePart.Certainty.CORRECTED))
                .forEachOrdered(radius -> {
                    if (byBody.putIfAbsent(radius.script().body(), radius) != null) {
                        radius.script()
                                .note(
                                        ImportNote.Kind.LEFT_OUT,
                                        "Another script of the same character gave " + RuleKeys.noun(kind)
                                                + " first, so this one's was left out.",
                                        idOf(radius.script().body()));
                    }
                });
        return List.copyOf(byBody.values());
    }

    private void addFootsteps(Radius step) {
        ImportedScript script = step.script();
        PatrolReading.Amount radius = step.reading().radius().orElseThrow();
        String id = idOf(script.body());
        if (giveFootsteps(script, script.body(), radius.value())) {
            script.link(id, FOOTSTEPS_PATH, radius.source());
            script.notes().add(script, step.reading().part(), id, List.of(FOOTSTEPS_PATH));
        }
    }

    private void addNominalFootsteps(ImportedScript listener, List<GameObject> walkers, boolean radiusIsThePlayers) {
        String nominal = Numbers.metres(NOMINAL_FOOTSTEPS);
        if (walkers.isEmpty()) {
            listener.note(
                    ImportNote.Kind.UNKNOWN,
                    "It hears nobody, since the scene has no player. Give your player's agent footsteps of " + nominal
                            + ", and it is heard at the game's radius.",
                    idOf(listener.body()),
                    SENSITIVITY_PATH);
        }
        for (GameObject walker : walkers) {
            if (giveFootsteps(listener, walker, NOMINAL_FOOTSTEPS)) {
                listener.note(
                        radiusIsThePlayers ? ImportNote.Kind.UNKNOWN : ImportNote.Kind.INFORMATION,
                        radiusIsThePlayers
                                ? "It hears as far as the player's noise carries, which could not be followed. The player's footsteps are "
                                        + nominal + " until you set them."
                                : "The game keeps the hearing radius on the listener. The player has footsteps of "
                                        + nominal + ", and each listener's sensitivity is its radius over that.",
                        idOf(walker),
                        FOOTSTEPS_PATH);
            }
        }
    }

    /** An agent stands upright, so making one of a tilted object would change what the guards see of it. */
    private boolean giveFootsteps(ImportedScript script, GameObject walker, double radius) {
        Entity entity = entity(walker);
        if (!entity.has(Entity.AGENT) && walker.pose().rotation().up().y() < 0.9999) {
            script.note(
                    ImportNote.Kind.UNKNOWN,
                    Phrases.quote(walker.name())
                            + " is tilted, so it was not made an agent and is silent. Give it an agent with footsteps of "
                            + Numbers.metres(radius) + ".",
                    entity.id(),
                    Entity.AGENT.key());
            return false;
        }
        Agent agent = entity.getIfSet(Entity.AGENT).orElse(Agent.SCHEMA.blank());
        builder.put(entity.with(
                Entity.AGENT, script.withinRange(agent.with(Agent.FOOTSTEPS, radius), entity.id(), "agent/")));
        return true;
    }

    private void addHearing(Radius ear) {
        ImportedScript script = ear.script();
        String id = idOf(script.body());
        Hearing hearing = hearingPast(ear.reading().walls());
        if (ear.reading().radius().isPresent()) {
            PatrolReading.Amount radius = ear.reading().radius().get();
            double unit = footsteps;
            hearing = hearing.with(Hearing.SENSITIVITY, Numbers.round(radius.value() / unit, 9));
            script.link(
                    id,
                    SENSITIVITY_PATH,
                    radius.source() instanceof ValueSource.Stored field
                            ? new ValueSource.Stored(
                                    field.location(),
                                    field.encoding(),
                                    sensitivity -> field.toStored().applyAsDouble(Numbers.round(sensitivity * unit, 7)),
                                    field.wholeNumber())
                            : radius.source());
        }
        listen(script.body(), script.withinRange(hearing, id, "hearing/"));
        script.notes().add(script, ear.reading().part(), id, List.of(Entity.HEARING.key()));
    }

    /** In a game a wall stops all of a sound or none of it. */
    private Hearing hearingPast(int walls) {
        Hearing hearing = Hearing.SCHEMA.blank().with(Hearing.MUFFLE, walls == 0 ? 1.0 : 0.0);
        return walls == 0 ? hearing : SceneBuilder.withUnlessDefault(hearing, Hearing.BLOCK_MASK, layers.mask(walls));
    }

    private void listen(GameObject body, Hearing hearing) {
        builder.put(entity(body).with(Entity.HEARING, hearing));
        keepMeters(body);
    }

    private void addAlarm(Radius alarm) {
        ImportedScript script = alarm.script();
        // A script that only calls may sit on a parent or a child of the character that sees.
        Optional<GameObject> caller = watchers.keySet().stream()
                .filter(watcher -> isWithin(script.body(), watcher) || isWithin(watcher, script.body()))
                .min(Comparator.comparing(watcher -> !watcher.equals(script.body())));
        if (caller.isEmpty() || entity(caller.get()).has(Entity.BEHAVIOUR)) {
            script.note(
                    ImportNote.Kind.LEFT_OUT,
                    caller.isEmpty()
                            ? "Its alarm was left out, because it has no sensor by which to see a target."
                            : "Its alarm was left out, because another script of the same guard gave one first.",
                    idOf(script.body()));
            return;
        }
        Entity entity = entity(caller.get());
        PatrolReading.Amount radius = alarm.reading().radius().orElseThrow();
        List<BehaviourNode> steps = new ArrayList<>(List.of(BehaviourNode.of(BehaviourNode.Type.SEES)));
        if (watchers.getOrDefault(caller.get(), false)) {
            steps.add(BehaviourNode.of(BehaviourNode.Type.AWARENESS));
        }
        String path = ALARM_PATH.formatted(steps.size() + 1);
        BehaviourNode raise = script.withinRange(
                BehaviourNode.of(BehaviourNode.Type.RAISE_ALARM).with(BehaviourNode.RADIUS, radius.value()),
                entity.id(),
                path.replace("radius", ""));
        // The inverter makes the branch fail once it has called, so the guard goes on with what it was doing.
        steps.add(BehaviourNode.of(BehaviourNode.Type.INVERTER, raise));
        BehaviourNode calling = BehaviourNode.of(BehaviourNode.Type.SEQUENCE, steps.toArray(BehaviourNode[]::new))
                .with(BehaviourNode.NAME, "Call the others");
        builder.put(entity.with(
                Entity.BEHAVIOUR,
                BehaviourNode.of(
                        BehaviourNode.Type.SELECTOR, calling, BehaviourNode.of(BehaviourNode.Type.FOLLOW_ROUTE))));
        script.link(entity.id(), path, radius.source());
        script.notes().add(script, alarm.reading().part(), entity.id(), List.of(path));
        receiversOf(alarm).forEach(this::keepMeters);
    }

    private static boolean isWithin(GameObject object, GameObject ancestor) {
        return object.selfAndAncestors().anyMatch(ancestor::equals);
    }

    private Stream<GameObject> receiversOf(Radius radius) {
        return radius.reading().others().isEmpty()
                ? watchers.keySet().stream()
                : radius.reading().others().stream().map(bodies::of);
    }

    private void keepMeters(GameObject body) {
        if (!entity(body).hasBrain()) {
            builder.put(entity(body).with(Entity.AWARENESS, Awareness.SCHEMA.blank()));
        }
    }

    private String idOf(GameObject object) {
        return builder.links.idOf(object);
    }

    private Entity entity(GameObject object) {
        return requireNonNull(builder.entities.get(idOf(object)));
    }
}
