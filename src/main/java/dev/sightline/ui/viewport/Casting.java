package dev.sightline.ui.viewport;

import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Focus;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.ui.model.Palette.Surface;
import dev.sightline.ui.model.Picture;
import dev.sightline.vision.Watcher;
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
final class Casting {
    private static final double LARGEST_FIGURE = 5;
    private static final int MOST_FIXED_FIGURES = 400;

    private final Level level;
    private final Focus focus;
    private final Map<Body, Surface> figures = new LinkedHashMap<>();
    private final Set<Integer> figureEntities = new HashSet<>();

    /** Bodies that appear or vanish but are not actors. They are drawn as static geometry, with edges and cutaway. */
    private final List<Body> timed = new ArrayList<>();

    private final int opaqueLayers;

    Casting(Picture picture) {
        Frame frame = picture.frame();
        focus = picture.request().focus();
        World world = frame.world();
        level = world.level();
        int blocking = 0;
        int sought = 0;
        Set<Integer> listed = new TreeSet<>();
        for (Frame.Look look : frame.looks()) {
            Watcher watcher = look.view().watcher();
            blocking |= watcher.blockMask();
            sought |= watcher.listed().isPresent() ? 0 : watcher.targetMask();
            watcher.listed().ifPresent(listed::addAll);
            world.familyBodies(watcher.owner()).forEach(body -> cast(body, Surface.OBSERVER));
        }
        listed.forEach(entity -> world.familyBodies(entity).forEach(body -> cast(body, Surface.TARGET)));
        world.bodiesIn((lowX, lowY, lowZ, highX, highY, highZ) -> true, sought).stream()
                .limit(MOST_FIXED_FIGURES)
                .forEach(body -> cast(body, Surface.TARGET));
        for (Body body : world.movingBodies()) {
            if (!level.isWalking(body.entity())
                    && (body.layer() & sought) == 0
                    && !figureEntities.contains(body.entity())) {
                timed.add(body);
            } else if (!body.trigger() && figureEntities.add(body.entity())) {
                figures.put(
                        body,
                        (body.layer() & sought) != 0
                                ? Surface.TARGET
                                : level.entity(body.entity()).has(Entity.AGENT) ? Surface.WALKER : Surface.PROP);
            }
        }
        figures.keySet().removeIf(body -> !focus.shows(level, body.entity()));
        opaqueLayers = blocking == 0 ? BoundsTree.ALL_LAYERS : blocking;
    }

    private void cast(Body body, Surface part) {
        if (!body.trigger() && body.bounds().size().largest() < LARGEST_FIGURE && figureEntities.add(body.entity())) {
            figures.put(body, part);
        }
    }

    Map<Body, Surface> figures() {
        return figures;
    }

    /** A cache key that is equal for two classifiers that draw the same static bodies in the same way. */
    List<Object> sceneryKey() {
        return List.of(
                opaqueLayers,
                focus.hidden(),
                timed,
                level.scene().layers(),
                figureEntities.stream()
                        .filter(entity -> !level.isMoving(entity))
                        .sorted()
                        .toList());
    }

    /** The shape of a static body, and the kind of surface that decides its colour. */
    record Prop(Shape shape, Surface surface, boolean trigger) {}

    List<Prop> scenery() {
        List<Body> bodies = level.fixedBodies().stream()
                .filter(body -> !figureEntities.contains(body.entity()) && focus.shows(level, body.entity()))
                .toList();
        int wallLayer = bodies.stream()
                .filter(body -> !body.trigger() && !isFloor(body))
                .max(Comparator.comparingDouble(body -> body.bounds().size().y()))
                .map(Body::layer)
                .orElse(0);
        return Stream.concat(
                        bodies.stream().map(body -> new Prop(body.shape(), surfaceOf(body, wallLayer), body.trigger())),
                        timed.stream()
                                .filter(body -> focus.shows(level, body.entity()))
                                .map(body -> new Prop(body.shape(), Surface.PROP, body.trigger())))
                .toList();
    }

    /** Whether a body is a wide slab that serves as a floor, rather than an obstacle that stands on the ground. */
    private static boolean isFloor(Body body) {
        Vec3 size = body.shape().hull().half().times(2);
        double narrowest = Math.min(size.x(), size.z());
        return body.shape().isConvex()
                && narrowest >= 1.5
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
