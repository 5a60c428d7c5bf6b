package dev.sightline.sim;

import dev.sightline.geometry.Pose;
import dev.sightline.nav.GridRules;
import dev.sightline.nav.Navigation;
import dev.sightline.nav.Traveller;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.world.Level;
import java.util.Optional;

/**
 * What stays the same about an agent from tick to tick.
 *
 * @param lift how far above its floor its position is while it follows paths
 */
record Walker(int entity, String id, Agent agent, Traveller traveller, double authoredYaw, double lift) {

    static Walker of(Level level, int entity, Optional<Navigation> navigation) {
        Pose pose = level.pose(entity);
        double soles = level.hierarchy()
                .family(entity)
                .mapToObj(level::body)
                .flatMap(Optional::stream)
                .filter(body -> !body.trigger())
                .mapToDouble(body -> body.bounds().minY())
                .min()
                .orElse(pose.position().y());
        // On a flat grid it keeps the height that it was given; on real floors its collider stands on them.
        double floor = navigation
                .map(found -> found.on(0).grid().rules())
                .filter(GridRules::isFlat)
                .map(rules -> rules.origin().y())
                .orElse(Math.min(soles, pose.position().y()));
        return new Walker(
                entity,
                level.id(entity),
                level.entity(entity).get(Entity.AGENT),
                Traveller.of(level, entity),
                pose.rotation().euler().y(),
                pose.position().y() - floor);
    }

    boolean hasRoute() {
        return agent.written(Agent.ROUTE)
                .filter(route -> !route.waypoints().isEmpty())
                .isPresent();
    }
}
