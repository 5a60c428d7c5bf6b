package dev.sightline.io.export;

import dev.sightline.io.Skipped;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Lists the settings in a scene that the target engine has no equivalent for. Unity and Godot leave sight to a script,
 * whereas Unreal has AI Perception.
 */
final class Losses {
    private final GameEngine engine;
    private final List<Skipped> lost = new ArrayList<>();

    private Losses(GameEngine engine) {
        this.engine = engine;
    }

    static List<Skipped> of(Scene scene, GameEngine engine, LayerBits layers) {
        Losses losses = new Losses(engine);
        for (Entity entity : scene.entities()) {
            entity.sensors().forEach(sensor -> losses.sensor(entity.name() + ", sensor " + sensor.id(), sensor));
            losses.entity(entity);
        }
        layers.added.forEach(layer -> losses.add(
                true,
                "The layer " + layer,
                "The Unity project does not have it. The masks take it to be layer " + layers.bitOf(layer)
                        + "; add it there."));
        losses.add(
                scene.has(Scene.GRID),
                "The grid",
                engine.label() + " bakes a navigation mesh of its own, so paths and times will differ somewhat.");
        losses.add(
                !scene.get(Scene.CHECKS).isEmpty(),
                Phrases.count(scene.get(Scene.CHECKS).size(), "check"),
                "Checks run only in Sightline.");
        return List.copyOf(losses.lost);
    }

    static <P extends Part<P>> boolean isSet(P part, Field<P, ?> field) {
        return !part.find(field).equals(field.defaultValue());
    }

    private void sensor(String name, Sensor sensor) {
        boolean unreal = engine == GameEngine.UNREAL;
        String method = ValueType.Choice.keyword(sensor.method());
        add(
                unreal && !sensor.is(Sensor.Form.CONE),
                name + ": the " + ValueType.Choice.keyword(sensor.get(Sensor.SHAPE)),
                "Unreal's sight is a cone. The sheet gives one of the same width, "
                        + Numbers.degrees(TuningSheet.horizontalAngle(sensor))
                        + ", which differs above, below and at the far end.");
        add(
                sensor.method() == Sensor.Method.PRECISE,
                name + ": the precise method",
                engine.label()
                        + " casts single rays, and cannot tell how much of a target shows. Tune with the points method to see what the game will.");
        add(
                unreal && sensor.method().onlyShape().isPresent(),
                name + ": the " + method + " method",
                "Unreal's sight casts one ray to a target, as the points method does.");
        add(
                unreal && !sensor.get(Sensor.BLOCK_MASK).contains(Scene.EVERY_LAYER),
                name + ": the block mask",
                "Unreal's sight traces one collision channel for all observers. Set the blockers' responses to it.");
        add(
                unreal
                        && (sensor.find(Sensor.TARGETS).isPresent()
                                || !sensor.get(Sensor.TARGET_MASK).isEmpty()),
                name + ": the targets",
                "Unreal picks targets by stimuli source and affiliation, and not by layer.");
        for (Field<Sensor, ?> field :
                List.of(Sensor.MIN_VISIBLE, Sensor.SWEEP, Sensor.INTERVAL, Sensor.PHASE, Sensor.MAX_CANDIDATES)) {
            boolean needsCode = unreal || field.equals(Sensor.MIN_VISIBLE) || field.equals(Sensor.SWEEP);
            add(
                    needsCode && field.appliesTo(sensor) && isSet(sensor, field),
                    name + ": " + field.label().toLowerCase(Locale.ROOT),
                    needsOwnCode());
        }
    }

    private void entity(Entity entity) {
        add(entity.hasMind(), entity.name() + ": the awareness meter", needsOwnCode());
        add(
                entity.has(Entity.BEHAVIOUR),
                entity.name() + ": the behaviour tree",
                "It is not on the sheet. Build it again in " + engine.label() + ".");
        add(
                entity.isTimed(),
                entity.name() + ": when it appears or vanishes",
                "It is not on the sheet. Script it in " + engine.label() + ".");
        add(
                engine == GameEngine.UNREAL && !entity.get(Entity.SIGHT_POINTS).isEmpty(),
                entity.name() + ": the sight points",
                "Unreal aims at an actor's location, unless the actor implements IAISightTargetInterface.");
        add(
                entity.written(Entity.AGENT)
                        .filter(agent -> isSet(agent, Agent.RECORDING) || isSet(agent, Agent.LOG))
                        .isPresent(),
                entity.name() + ": the recorded movement",
                "A recording or a game log plays only in Sightline.");
    }

    private String needsOwnCode() {
        return engine.label() + " has no such setting. The numbers are on the sheet, for code of your own.";
    }

    private void add(boolean applies, String item, String reason) {
        if (applies) {
            lost.add(new Skipped(item, reason));
        }
    }
}
