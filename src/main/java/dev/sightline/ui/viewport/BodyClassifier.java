package dev.sightline.ui.viewport;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.RuleRegion;
import dev.sightline.overlay.Selection;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.ui.settings.Palette.Surface;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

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

    BodyClassifier(EngineSnapshot snapshot) {
        Frame frame = snapshot.frame();
        selection = snapshot.request().selection();
        World world = frame.world();
        level = world.level();
        // A rule's gizmo draws these in their true shapes.
        actorEntities.addAll(RuleRegion.triggerEntitiesIn(frame));
        snapshot.drawList().figures().forEach(figure -> actorEntities.addAll(figure.replaced()));
        int blockingLayers = 0;
        int targetLayers = 0;
        Set<Integer> listedTargets = new TreeSet<>();
        for (Frame.SensorScan scan : frame.scans()) {
            ResolvedSensor sensor = scan.view().resolvedSensor();
            blockingLayers |= sensor.blockMask();
            targetLayers |= sensor.listedTargets().isPresent() ? 0 : sensor.targetMask();
            sensor.listedTargets().ifPresent(listedTargets::addAll);
            world.subtreeBodies(sensor.owner()).forEach(body -> addActor(body, Surface.OBSERVER));
        }
        listedTargets.forEach(entity -> world.subtreeBodies(entity).forEach(body -> addActor(body, Surface.TARGET)));
        world.bodiesIn((lowX, lowY, lowZ, highX, highY, highZ) -> true, targetLayers).stream()
                .limit(MAX_STATIC_ACTORS)
                .forEach(body -> addActor(body, Surface.TARGET));
        for (Body body : world.dynamicBodies()) {
            if (!level.isAgentDriven(body.entity())
                    && (body.layer() & targetLayers) == 0
                    && !actorEntities.contains(body.entity())) {
                timedBodies.add(body);
            } else if (!body.trigger() && actorEntities.add(body.entity())) {
                actors.put(
                        body,
                        (body.layer() & targetLayers) != 0
                                ? Surface.TARGET
                                : level.entity(body.entity()).has(Entity.AGENT) ? Surface.AGENT : Surface.PROP);
            }
        }
        actors.keySet().removeIf(body -> !selection.isVisible(level, body.entity()));
        opaqueLayers = blockingLayers == 0 ? Bvh.ALL_LAYERS : blockingLayers;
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
                selection.hidden(),
                timedBodies,
                level.scene().layers(),
                actorEntities.stream()
                        .filter(entity -> !level.isDynamic(entity))
                        .sorted()
                        .toList());
    }

    /** The shape of a static body, and the kind of surface that decides its colour. */
    record StaticShape(Shape shape, Surface surface, boolean trigger) {}

    List<StaticShape> staticShapes() {
        List<Body> bodies = level.staticBodies().stream()
                .filter(body -> !actorEntities.contains(body.entity()) && selection.isVisible(level, body.entity()))
                .toList();
        int wallLayer = bodies.stream()
                .filter(body -> !body.trigger() && !isFloor(body))
                .max(Comparator.comparingDouble(body -> body.bounds().size().y()))
                .map(Body::layer)
                .orElse(0);
        return Stream.concat(
                        bodies.stream()
                                .map(body -> new StaticShape(body.shape(), surfaceOf(body, wallLayer), body.trigger())),
                        timedBodies.stream()
                                .filter(body -> selection.isVisible(level, body.entity()))
                                .map(body -> new StaticShape(body.shape(), Surface.PROP, body.trigger())))
                .toList();
    }

    /** Whether a body is a wide slab that serves as a floor, rather than an obstacle that stands on the ground. */
    private static boolean isFloor(Body body) {
        Vec3 size = body.shape().orientedBounds().halfExtents().times(2);
        double narrowest = Math.min(size.x(), size.z());
        return body.shape().isConvex()
                && narrowest >= 1.5
                // Levels often stand a floor tile on its edge to make a wall.
                && Math.abs(body.shape().obbAxes().up().y()) > 0.5
                && (body.bounds().maxY() < 0.35
                        || (size.y() < 0.2 * narrowest && Math.abs(body.bounds().minY()) > 0.01));
    }

    /** Bodies that block no sensor are drawn as glass. Those on a different layer from the tallest wall are tinted. */
    private Surface surfaceOf(Body body, int wallLayer) {
        if (isFloor(body)) {
            return Surface.FLOOR;
        }
        if (body.shape().isConvex() && (body.layer() & opaqueLayers) == 0) {
            return Surface.GLASS;
        }
        return body.layer() == wallLayer ? Surface.WALL : Surface.PROP;
    }
}
