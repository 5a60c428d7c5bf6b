package dev.sightline.replay;

import dev.sightline.scene.Agent;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.RecordedInput;
import dev.sightline.scene.SharedTrees;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.StealthEvent;
import dev.sightline.world.Level;
import java.util.Set;

/** A kind of event to pause on. It applies to the listed entities, or to all if none is listed. */
public record Breakpoint(Kind kind, Set<String> entities) {
    /** The constants' names are stored in the file of view states. */
    public enum Kind {
        SIGHTING,
        LOSS,
        SUSPICIOUS,
        ALERT,
        BEHAVIOUR_CHANGE,
        FAILED_PATH,
        GAME_DISAGREES,
        NOISE_HEARD,
        STONE_THROWN,
        ALERTED_BY_ALARM,
        INTO_THE_LIGHT,
        OUT_OF_THE_LIGHT,
        INTO_HIDING,
        OUT_OF_HIDING,
        DOOR_OPENS,
        DOOR_CLOSES;

        /** Whether it needs hearing, an alarm, a lamp, a hiding place or a door. */
        public boolean isStealth() {
            return compareTo(NOISE_HEARD) >= 0;
        }

        /** False if the level lacks what such an event needs. */
        public boolean canOccurIn(Level level) {
            return switch (this) {
                case NOISE_HEARD -> level.activeWith(Entity.HEARING).findAny().isPresent();
                case STONE_THROWN ->
                    level.actors()
                            .mapToObj(level::entity)
                            .flatMap(entity -> entity.getIfSet(Entity.AGENT).stream())
                            .flatMap(agent -> agent.get(Agent.RECORDING).stream())
                            .anyMatch(input -> input.has(RecordedInput.THROW));
                case ALERTED_BY_ALARM ->
                    level.actors()
                            .mapToObj(level::entity)
                            .anyMatch(entity -> !SharedTrees.alarmRadiiOf(level.scene(), entity)
                                    .isEmpty());
                case INTO_THE_LIGHT, OUT_OF_THE_LIGHT ->
                    level.activeWith(Entity.LIGHT).findAny().isPresent();
                case INTO_HIDING, OUT_OF_HIDING ->
                    level.activeWith(Entity.CONCEALS).findAny().isPresent();
                case DOOR_OPENS, DOOR_CLOSES ->
                    level.activeWith(Entity.DOOR).findAny().isPresent();
                default -> true;
            };
        }
    }

    public boolean matches(SimulationEvent event) {
        boolean isKind = switch (kind) {
            case SIGHTING, LOSS ->
                event instanceof SimulationEvent.SightChanged sight && sight.seen() == (kind == Kind.SIGHTING);
            case SUSPICIOUS ->
                event instanceof SimulationEvent.AwarenessChanged aware
                        && aware.from() == BehaviourNode.AlertLevel.CALM;
            case ALERT ->
                event instanceof SimulationEvent.AwarenessChanged aware
                        && aware.level() == BehaviourNode.AlertLevel.ALERT;
            case BEHAVIOUR_CHANGE -> event instanceof SimulationEvent.ActivityChanged;
            case FAILED_PATH -> event instanceof SimulationEvent.PathFailed;
            case GAME_DISAGREES -> event instanceof SimulationEvent.LogMismatch;
            case NOISE_HEARD -> event instanceof StealthEvent.Heard;
            case STONE_THROWN -> event instanceof StealthEvent.Threw;
            case ALERTED_BY_ALARM -> event instanceof StealthEvent.Alerted;
            case INTO_THE_LIGHT, OUT_OF_THE_LIGHT ->
                event instanceof StealthEvent.LightChanged light && light.lit() == (kind == Kind.INTO_THE_LIGHT);
            case INTO_HIDING, OUT_OF_HIDING ->
                event instanceof StealthEvent.ConcealmentChanged hiding
                        && hiding.concealed() == (kind == Kind.INTO_HIDING);
            case DOOR_OPENS, DOOR_CLOSES ->
                event instanceof StealthEvent.DoorChanged door && door.by().isPresent() == (kind == Kind.DOOR_OPENS);
        };
        return isKind && (entities.isEmpty() || event.entities().stream().anyMatch(entities::contains));
    }
}
