package dev.sightline.ui.inspector;

import dev.sightline.edit.BehaviourTemplate;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says how each part of an entity is set, in a few words, for the header of its section or fold. */
final class EntitySummaries {
    private EntitySummaries() {}

    static String transform(Entity entity) {
        return place(entity.get(Entity.POSITION), entity.get(Entity.ROTATION).y());
    }

    /** Such as "(1, 0, 2.5) m, facing 90°". */
    static String place(Vec3 position, double yaw) {
        return position.describe() + " m, facing " + Numbers.rounded(Degrees.deltaAngle(0, yaw), 1) + "°";
    }

    static String awareness(Entity entity) {
        Awareness settings = entity.awareness();
        return entity.hasBrain()
                ? "suspicious at " + Numbers.percent(settings.get(Awareness.SUSPICIOUS_AT)) + ", alert at "
                        + Numbers.percent(settings.get(Awareness.ALERT_AT))
                : "none";
    }

    static String behaviour(BehaviourNode tree) {
        return Arrays.stream(BehaviourTemplate.values())
                .filter(template -> template.matchesStructure(tree))
                .map(template -> "the " + Phrases.words(template) + " tree")
                .findFirst()
                .orElse("its own tree of " + Phrases.count(tree.flattened().count(), "node"));
    }

    static String collider(Collider collider) {
        Collider.Type type = collider.get(Collider.TYPE);
        String size = Collider.SIZE.appliesTo(collider)
                ? ", " + collider.get(Collider.SIZE).describe() + " m"
                : Collider.HEIGHT.appliesTo(collider)
                        ? ", " + Numbers.metres(collider.get(Collider.HEIGHT)) + " long"
                        : Collider.RADIUS.appliesTo(collider)
                                ? ", radius " + Numbers.metres(collider.get(Collider.RADIUS))
                                : "";
        return Phrases.words(type) + size + (collider.get(Collider.TRIGGER) ? ", a trigger" : "");
    }

    static String agent(Agent agent) {
        double speed = agent.get(Agent.SPEED);
        double footsteps = agent.get(Agent.FOOTSTEPS);
        return agent.has(Agent.LOG)
                ? "moves as in the game"
                : speed == 0
                        ? "stands still"
                        : "walks at " + Numbers.rounded(speed, 2) + " m/s"
                                + (footsteps > 0 ? ", heard at " + Numbers.rounded(footsteps, 2) + " m" : "");
    }

    static String navigation(Agent agent) {
        String text = Stream.of(
                        agent.getIfSet(Agent.TYPE),
                        agent.getIfSet(Agent.HEIGHT).map(height -> Numbers.metres(height) + " tall"),
                        agent.getIfSet(Agent.BASE_OFFSET).map(offset -> "offset " + Numbers.metres(offset)))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(", "));
        return text.isEmpty() ? "automatic" : text;
    }

    static String route(Agent agent) {
        if (agent.has(Agent.LOG) || agent.has(Agent.RECORDING)) {
            return agent.has(Agent.LOG) ? "replaced by a game log" : "replaced by a recording";
        }
        return agent.getIfSet(Agent.ROUTE)
                .filter(route -> !route.waypoints().isEmpty())
                .map(route -> Phrases.count(route.waypoints().size(), "waypoint") + ", "
                        + Phrases.words(route.get(Route.MODE)).toLowerCase(Locale.ROOT))
                .orElse("none");
    }

    static String waypoint(Waypoint waypoint, Scene scene) {
        double wait = waypoint.get(Waypoint.WAIT);
        return waypoint.getIfSet(Waypoint.ENTITY)
                        .map(id -> "to " + scene.entity(id).map(Entity::name).orElse(id + " (missing)"))
                        .or(() -> waypoint.find(Waypoint.POSITION).map(position -> position.describe() + " m"))
                        .orElse("")
                + (wait > 0 ? ", waits " + Numbers.seconds(wait) : "")
                + (waypoint.get(Waypoint.CROUCH) ? ", crouching" : "");
    }

    static String timing(Entity entity, double tickRate) {
        Function<Long, String> when = tick -> " at " + Numbers.seconds(tick / tickRate) + " (tick " + tick + ")";
        return entity.isTimed()
                ? Stream.of(
                                entity.getIfSet(Entity.APPEAR_AT).map(tick -> "appears" + when.apply(tick)),
                                entity.getIfSet(Entity.VANISH_AT).map(tick -> "vanishes" + when.apply(tick)))
                        .flatMap(Optional::stream)
                        .collect(Collectors.joining(", "))
                : "always there";
    }
}
