package dev.sightline.cli;

import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Range;
import dev.sightline.task.UserError;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.nio.file.Path;

/** Thrown when the arguments name something that the scene lacks, or ask for something that cannot be done. */
final class UsageException extends Exception implements UserError {
    UsageException(String message) {
        super(message);
    }

    static void requireTick(String option, int tick) throws UsageException {
        if (!Range.TICK.allows(tick)) {
            throw new UsageException(option + " is " + tick + ", but must be " + Range.TICK.describe() + ".");
        }
    }

    /** The index of the entity that an option names. */
    static int requireEntity(Level level, String option, String id) throws UsageException {
        int entity = level.indexOf(id);
        if (entity < 0) {
            String nearest = Phrases.nearest(
                            id,
                            level.scene().entities().stream().map(Entity::id).toList())
                    .map(known -> " The nearest is " + Phrases.quote(known) + ".")
                    .orElse("");
            throw new UsageException(option + " names " + Phrases.quote(id) + ", but no entity has that id." + nearest);
        }
        return entity;
    }

    /** The index of the active agent that {@code --agent} names. */
    static int requireAgent(Level level, String id) throws UsageException {
        int entity = requireEntity(level, "--agent", id);
        if (!level.entity(entity).has(Entity.AGENT) || !level.isActive(entity)) {
            throw new UsageException("--agent names " + Phrases.quote(id) + ", which "
                    + (level.isActive(entity) ? "has no \"agent\". Add \"agent\": {} to it." : "is inactive."));
        }
        return entity;
    }

    static GridTimeline requireGrid(SceneFile opened, Path file) throws UsageException {
        return opened.gridTimeline()
                .orElseThrow(() -> new UsageException(
                        file + " has no \"grid\". Add one, or use \"Fit grid to level\" in the editor."));
    }
}
