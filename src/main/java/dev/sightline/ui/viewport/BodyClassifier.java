package dev.sightline.ui.viewport;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Bvh;
import dev.sightline.overlay.RecordedProps;
import dev.sightline.overlay.RuleRegion;
import dev.sightline.overlay.Selection;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.ui.settings.Palette.Surface;
import dev.sightline.ui.shading.ActorScale;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Body;
import dev.sightline.world.Doors;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Classifies a frame's bodies for drawing. Actors (observers, targets and other moving bodies) are coloured by their
 * role. The rest is static geometry, which is drawn in muted colours.
 */
final class BodyClassifier {
    private static final double MAX_ACTOR_SIZE = 5;
    private static final int MAX_STATIC_ACTORS = 400;

    private final Level level;
    private final Selection selection;
    private final Map<Body, Surface> actors = new LinkedHashMap<>();
    private final Set<Integer> actorEntities = new HashSet<>();

    /** Bodies that appear or vanish but are not actors. They are drawn as static geometry, with edges and cutaway. */
    private final List<Body> timedBodies = new ArrayList<>();

    private final int opaqueLayers;
    private final ActorScale actorScale;

    BodyClassifier(EngineSnapshot snapshot) {
        Frame frame = snapshot.frame();
        selection = snapshot.request().selection();
        World world = frame.world();
        level = world.level();
        // A rule's gizmo draws these in their true shapes.
        actorEntities.addAll(RuleRegion.triggerEntitiesIn(frame));
        snapshot.drawList().figures().forEach(figure -> actorEntities.addAll(figure.replaced()));
        int blockingLayers = 0;
        int targetLayers = frame.targetLayers();
        for (Frame.SensorScan scan : frame.scans()) {
            ResolvedSensor sensor = scan.view().resolvedSensor();
            blockingLayers |= sensor.blockMask();
            world.subtreeBodies(sensor.owner()).forEach(body -> addActor(body, Surface.OBSERVER));
        }
        frame.listedTargets()
                .forEach(entity -> world.subtreeBodies(entity).forEach(body -> addActor(body, Surface.TARGET)));
        world.bodiesIn((lowX, lowY, lowZ, highX, highY, highZ) -> true, targetLayers).stream()
                .limit(MAX_STATIC_ACTORS)
                .forEach(body -> addActor(body, Surface.TARGET));
        for (Body body : world.dynamicBodies()) {
            if (!body.trigger() && Doors.doorOf(level, body.entity()) >= 0) {
                // As static geometry, a door would have the level's light baked again each time that it opened.
                if (actorEntities.add(body.entity())) {
                    actors.put(body, Surface.DOOR);
                }
            } else if (!level.isAgentDriven(body.entity())
                    && (body.layer() & targetLayers) == 0
                    && !actorEntities.contains(body.entity())) {
                timedBodies.add(body);
            } else if (!body.trigger() && actorEntities.add(body.entity())) {
                actors.put(body, (body.layer() & targetLayers) != 0 ? Surface.TARGET : moverSurface(body));
            }
        }
        if (level.scene().has(Scene.LINK)) {
            takeSpawnedProps();
        }
        actors.keySet().removeIf(body -> !selection.isVisible(level, body.entity()));
        opaqueLayers = blockingLayers == 0 ? Bvh.ALL_LAYERS : blockingLayers;
        actorScale = ActorScale.of(level);
    }

    private Surface moverSurface(Body body) {
        if (!level.scene().has(Scene.LINK)) {
            return level.entity(body.entity()).has(Entity.AGENT) ? Surface.AGENT : Surface.PROP;
        }
        int mover = body.entity();
        while (mover >= 0 && !level.entity(mover).has(Entity.AGENT)) {
            mover = level.hierarchy().parentOf(mover);
        }
        return mover >= 0 && RecordedProps.isProp(level, mover) ? Surface.DOOR : Surface.AGENT;
    }

    /**
     * A game spawns and frees small things all the time, and as static geometry each would have the light baked again.
     * More of them than can be drawn one by one are a piece of the level that has been streamed in.
     */
    private void takeSpawnedProps() {
        Predicate<Body> isProp = body -> !body.trigger() && body.bounds().size().maxComponent() < MAX_ACTOR_SIZE;
        if (timedBodies.stream().filter(isProp).count() <= MAX_STATIC_ACTORS) {
            timedBodies.stream().filter(isProp).forEach(body -> addActor(body, Surface.PROP));
            timedBodies.removeIf(isProp);
        }
    }

    private void addActor(Body body, Surface surface) {
        if (!body.trigger()
                && body.bounds().size().maxComponent() < MAX_ACTOR_SIZE
                && actorEntities.add(body.entity())) {
            actors.put(body, surface);
        }
    }

    Map<Body, Surface> actors() {
        return actors;
    }

    /** A cache key that is equal for two classifiers that draw the same static bodies in the same way. */
    List<Object> staticGeometryKey() {
        return List.of(
                opaqueLayers,
                groundLayers(),
                actorScale,
                selection.hidden(),
                timedBodies,
                level.scene().layers(),
                actorEntities.stream()
                        .filter(entity -> !level.isDynamic(entity))
                        .sorted()
                        .toList());
    }

    /** The static bodies that are drawn. Any thread may ask. */
    SurfaceClassifier.Bodies staticBodies() {
        return new SurfaceClassifier.Bodies(
                level.staticBodies().stream()
                        .filter(body ->
                                !actorEntities.contains(body.entity()) && selection.isVisible(level, body.entity()))
                        .toList(),
                timedBodies.stream()
                        .filter(body -> selection.isVisible(level, body.entity()))
                        .toList(),
                opaqueLayers,
                groundLayers(),
                actorScale,
                level.scene().has(Scene.LINK));
    }

    private int groundLayers() {
        Scene scene = level.scene();
        return scene.getIfSet(Scene.GRID)
                .map(grid -> scene.maskBits(grid.get(GridSettings.GROUND_MASK))
                        & ~scene.maskBits(grid.get(GridSettings.OBSTACLE_MASK)))
                .orElse(0);
    }
}
