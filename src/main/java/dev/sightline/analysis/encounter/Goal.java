package dev.sightline.analysis.encounter;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.scene.Check;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import dev.sightline.world.World;

/** Where a route should lead. Unlike a {@link Destination}, it belongs to no level, so two scenes can share it. */
public sealed interface Goal {
    /**
     * Resolves the goal for an agent of a level.
     *
     * @throws AnalysisException if it names an entity that the level lacks
     */
    Destination destinationIn(Level level, int agent);

    String describe(Level level);

    /** Returns the goal of a sneak check or a reachability check. */
    static Goal of(Check check) {
        return Check.TARGET.appliesTo(check)
                ? new AtEntity(check.get(Check.TARGET))
                : new AtPoint(check.get(Check.GOAL), true);
    }

    /** A point. Without a height, any floor of its cell will do. */
    record AtPoint(Vec3 position, boolean hasHeight) implements Goal {
        @Override
        public Destination destinationIn(Level level, int agent) {
            return new Destination.Point(position, hasHeight);
        }

        @Override
        public String describe(Level level) {
            return hasHeight
                    ? position.describe()
                    : "(" + Numbers.brief(position.x()) + ", " + Numbers.brief(position.z()) + ")";
        }
    }

    /** Anywhere within reach of an entity. */
    record AtEntity(String id) implements Goal {
        @Override
        public Destination destinationIn(Level level, int agent) {
            int entity = level.indexOf(id);
            if (entity < 0) {
                throw new AnalysisException("The goal " + Phrases.quote(id) + " is not in the scene.");
            }
            return Destination.forAgent(new World(level), entity, agent);
        }

        @Override
        public String describe(Level level) {
            return level.nameOf(id);
        }
    }
}
