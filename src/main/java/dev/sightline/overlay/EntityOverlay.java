package dev.sightline.overlay;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Sketch.Symbol;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Mind;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Draws the entities' eye markers, name labels, routes, last known positions and selection outlines. */
final class EntityOverlay {
    /**
     * With more actors than this, only those that are selected or that see a target get a label, and only selected
     * agents show their routes.
     */
    private static final int MOST_NAMED = 24;

    private static final int MOST_OUTLINED = 300;

    private final Sketch sketch;
    private final Frame frame;
    private final Focus focus;
    private final World world;
    private final Level level;
    private final List<Integer> selected;

    EntityOverlay(Sketch sketch, Frame frame, Focus focus) {
        this.sketch = sketch;
        this.frame = frame;
        this.focus = focus;
        world = frame.world();
        level = frame.level();
        selected = focus.entitiesIn(level);
    }

    void draw() {
        SortedMap<Integer, Tone> figures = new TreeMap<>();
        level.activeEntities()
                .filter(entity ->
                        level.entity(entity).has(Entity.AGENT) && world.isPresent(entity) && focus.shows(level, entity))
                .forEach(agent -> {
                    figures.put(agent, Tone.NEUTRAL);
                    boolean chosen = selected.contains(agent);
                    level.entity(agent)
                            .route()
                            .filter(route -> chosen || frame.agents().size() <= MOST_NAMED)
                            .ifPresent(route -> RouteGizmo.draw(sketch, frame, agent, route, chosen));
                });
        frame.verdicts()
                .filter(verdict -> verdict.bounds().size().largest() < 5)
                .forEach(verdict -> figures.put(verdict.target(), Tone.TARGET));
        for (Frame.Look look : frame.looks()) {
            if (!focus.shows(level, look.observer())) {
                continue;
            }
            Tone tone = Mood.of(look).tone();
            figures.merge(
                    look.view().watcher().owner(),
                    tone,
                    (first, second) -> first == Tone.SEES || first == Tone.SUSPICIOUS ? first : second);
            sketch.mark(new Sketch.Mark(look.view().eye(), Mood.of(look).volume, Symbol.DOT, 6, look.observer()));
        }
        selected.forEach(entity -> figures.putIfAbsent(entity, Tone.SELECTED));
        figures.keySet().removeIf(entity -> !focus.shows(level, entity));
        figures.forEach((entity, tone) -> figure(entity, tone, figures.size() <= MOST_NAMED));
        selected.stream()
                .flatMap(entity -> world.familyBodies(entity).stream())
                .limit(MOST_OUTLINED)
                .forEach(body ->
                        Wires.shape(sketch, body.shape(), Ink.SELECTION.pen().xRay()));
    }

    private void figure(int entity, Tone tone, boolean named) {
        Pose pose = world.pose(entity);
        Aabb bounds = world.familyBounds(entity);
        for (Sensor sensor : level.entity(entity).sensors()) {
            bounds = bounds.including(pose.point(sensor.get(Sensor.EYE_OFFSET)));
        }
        Vec3 top = bounds.center().withY(bounds.maxY());
        boolean chosen = selected.contains(entity);
        if (world.familyBodies(entity).isEmpty()) {
            // With no collider there would be nothing to see or to click.
            Ink ink = chosen ? Ink.SELECTION : Ink.ROUTE;
            sketch.path(
                    Wires.circle(pose.position().plus(0, 0.04, 0), 0.35),
                    ink.pen().xRay());
            sketch.line(pose.position(), top, ink.pen().xRay());
            sketch.mark(new Sketch.Mark(pose.position(), ink, Symbol.RING, 6, entity));
        }
        if (named || chosen || tone == Tone.SEES) {
            frame.mindOf(entity).ifPresent(mind -> memories(mind, pose.position()));
            sketch.note(new Sketch.Note(
                    top.plus(0, 0.1, 0),
                    level.name(entity)
                            + frame.mindOf(entity).map(EntityOverlay::describe).orElse(""),
                    tone,
                    chosen ? 9 : tone == Tone.SEES ? 7 : 5,
                    entity));
        }
    }

    private static String describe(Mind mind) {
        return (mind.activity().isEmpty() ? "" : " · " + mind.activity())
                + (mind.awareness() > 0 ? " · " + Numbers.percent(mind.awareness()) : "");
    }

    private void memories(Mind mind, Vec3 observer) {
        mind.meters().stream()
                .filter(meter -> !meter.inSight())
                .forEach(meter -> meter.lastKnown().ifPresent(place -> {
                    Pen pen = Ink.LAST_KNOWN.pen().xRay();
                    sketch.path(Wires.circle(place.plus(0, 0.05, 0), 0.4), pen);
                    sketch.line(
                            observer.plus(0, 0.05, 0),
                            place.plus(0, 0.05, 0),
                            pen.wide(1).dashes());
                    if (sketch.shows(Gizmo.LAST_KNOWN)) {
                        sketch.note(place, "last saw " + level.name(meter.target()), Tone.SUSPICIOUS, 3);
                    }
                }));
    }
}
