package dev.sightline.overlay;

import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.util.regex.Pattern;

/**
 * Tells the props of a game's recording from its characters. Everything that moved in the game is an agent there, even
 * a door, a crate or a bullet.
 */
public final class RecordedProps {
    private static final Pattern CHARACTER = Pattern.compile("(?i)player|hero|character|enemy|guard|npc");

    /** A capsule that is shorter than this, in metres, is a grenade or a bottle. */
    private static final double MIN_PERSON_HEIGHT = 0.7;

    private RecordedProps() {}

    /** Whether the entity is a recorded mover that carries no sensor, and is neither named nor shaped like a person. */
    public static boolean isProp(Level level, int entity) {
        if (!level.scene().has(Scene.LINK)
                || level.entity(entity)
                        .getIfSet(Entity.AGENT)
                        .filter(agent -> agent.has(Agent.LOG))
                        .isEmpty()
                || level.hierarchy()
                        .subtree(entity)
                        .anyMatch(part -> !level.entity(part).sensors().isEmpty())) {
            return false;
        }
        boolean isNamed = CHARACTER.matcher(level.name(entity)).find();
        return CharacterBody.of(level, entity)
                .filter(body -> body.height() >= MIN_PERSON_HEIGHT
                        && (isNamed ? !body.isSquat() : body.isCapsule() && body.isUpright(false)))
                .isEmpty();
    }
}
