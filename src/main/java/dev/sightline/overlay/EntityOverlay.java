package dev.sightline.overlay;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Symbol;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.sim.BrainState;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Draws the entities' figures, meters, eye markers, name labels, routes, last known positions and selection outlines. */
final class EntityOverlay {
    /**
     * With more guards than this, only those that are selected or alert are named. With more agents, only the selected
     * ones show their routes.
     */
    private static final int MAX_LABELLED = 24;

    private static final int MAX_LABELLED_TARGETS = 8;

    /** With more guards than this, an empty meter is not drawn. */
    private static final int MAX_METERED = 40;

    /** The kinds are counted apart, so that a crowd of one kind leaves the others their names. */
    private enum ActorKind {
        GUARD,
        TARGET,
        BYSTANDER
    }

    private static final int MAX_OUTLINED = 300;

    private final DrawList drawList;
    private final Frame frame;
    private final Selection selection;
    private final World world;
    private final Level level;
    private final List<Integer> selected;

    /** The entities of rules' trigger volumes, which are drawn as parts of their sensors. */
    private final Set<Integer> triggerVolumes;

    private final DisplayNames names;
    private final Map<Integer, GuardStatus> guards = new HashMap<>();
    private final Map<Integer, Figure> figures;

    EntityOverlay(DrawList drawList, Frame frame, Selection selection, DisplayNames names) {
        this.names = names;
        this.drawList = drawList;
        this.frame = frame;
        this.selection = selection;
        world = frame.world();
        level = frame.level();
        selected = selection.entitiesIn(level);
        triggerVolumes = RuleRegion.triggerEntitiesIn(frame);
        List<GuardStatus> statuses = GuardStatus.allIn(frame, names);
        statuses.forEach(guard -> guards.put(guard.entity(), guard));
        figures = drawList.shows(GizmoType.FIGURES) ? FigureFinder.find(frame, statuses) : Map.of();
    }

    void draw() {
        SortedMap<Integer, ColourRole> actors = new TreeMap<>();
        level.actors()
                .filter(entity -> level.entity(entity).has(Entity.AGENT)
                        && world.isPresent(entity)
                        && selection.isVisible(level, entity))
                .forEach(agent -> {
                    actors.put(agent, ColourRole.NEUTRAL);
                    boolean isSelected = selected.contains(agent);
                    level.entity(agent)
                            .route()
                            .filter(route -> isSelected || frame.agents().size() <= MAX_LABELLED)
                            .ifPresent(route -> RouteGizmo.draw(drawList, frame, agent, route, isSelected));
                });
        frame.verdicts()
                .filter(verdict -> verdict.bounds().size().maxComponent() < 5)
                .forEach(verdict -> actors.put(characterOf(verdict.target()), ColourRole.TARGET));
        figures.values().stream()
                .filter(figure -> selection.isVisible(level, figure.entity()))
                .forEach(figure -> {
                    drawFigure(figure);
                    actors.put(figure.entity(), figure.role());
                });
        guards.values().forEach(guard -> actors.put(guard.entity(), guard.role()));
        // A link's label would cover its handles.
        selected.stream()
                .filter(entity -> !level.entity(entity).has(Entity.NAV_LINK))
                .forEach(entity -> actors.putIfAbsent(names.guardOf(entity), ColourRole.SELECTED));
        actors.keySet().removeIf(entity -> !selection.isVisible(level, entity));
        Set<Integer> selectedActors = selected.stream().map(names::guardOf).collect(Collectors.toSet());
        Map<ActorKind, Long> counts = actors.entrySet().stream()
                .collect(Collectors.groupingBy(
                        actor -> kindOf(actor.getKey(), actor.getValue()), Collectors.counting()));
        actors.forEach((entity, role) -> {
            ActorKind kind = kindOf(entity, role);
            boolean labelled = kind == ActorKind.BYSTANDER
                    ? actors.size() <= MAX_LABELLED
                    : counts.getOrDefault(kind, 0L) <= (kind == ActorKind.GUARD ? MAX_LABELLED : MAX_LABELLED_TARGETS);
            drawActor(entity, role, labelled, selectedActors.contains(entity));
        });
        selected.stream()
                .flatMap(entity -> ownBodies(entity).stream())
                .limit(MAX_OUTLINED)
                .forEach(body -> Wireframes.drawShape(drawList, body.shape(), selectionStyleOf(body)));
    }

    /** The outline of a figure's collider is thin, or it would hide the figure. */
    private LineStyle selectionStyleOf(Body body) {
        LineStyle lineStyle = GizmoColour.SELECTION.lineStyle().xRay();
        return FigureFinder.figureOver(figures, level, body.entity()).isPresent()
                ? lineStyle.withWidth(1).withOpacity(0.7)
                : lineStyle;
    }

    private void drawFigure(Figure figure) {
        drawList.addFigure(figure);
        figure.replaced().stream()
                .flatMap(part -> world.body(part).stream())
                .filter(body -> FigureFinder.isWideAttachment(body, figure.height()))
                .forEach(body -> Wireframes.drawExactShape(
                        drawList,
                        body.shape(),
                        GizmoColour.ATTACHMENT.lineStyle().withWidth(1).withOpacity(0.4)));
    }

    private ActorKind kindOf(int entity, ColourRole role) {
        return guards.containsKey(entity)
                ? ActorKind.GUARD
                : role == ColourRole.TARGET ? ActorKind.TARGET : ActorKind.BYSTANDER;
    }

    /** A target that is one of a character's several colliders is labelled as that character. */
    private int characterOf(int target) {
        return FigureFinder.figureOver(figures, level, target)
                .map(Figure::entity)
                .orElse(target);
    }

    /** The bodies of an entity's subtree, without trigger volumes. A trigger that is nothing else keeps its own. */
    private List<Body> ownBodies(int entity) {
        return world.subtreeBodies(entity).stream()
                .filter(body -> !triggerVolumes.contains(body.entity())
                        || (body.entity() == entity
                                && level.entity(entity).sensors().isEmpty()))
                .toList();
    }

    /** The bounds of what is drawn for an entity. Its triggers count only if it has nothing solid and no eye. */
    private Aabb drawnBounds(int entity, List<Vec3> eyes) {
        Figure figure = figures.get(entity);
        if (figure != null
                && (figure.kind() != Figure.Kind.CAMERA || !figure.replaced().isEmpty())) {
            return figure.bounds();
        }
        List<Body> bodies = ownBodies(entity);
        boolean onlyTriggers = eyes.isEmpty() && bodies.stream().allMatch(Body::trigger);
        return bodies.stream()
                .filter(body -> onlyTriggers || !body.trigger())
                .map(Body::bounds)
                .reduce(NavigationOverlay.boundsOf(level, entity), Aabb::union)
                .union(figure == null ? Aabb.EMPTY : figure.bounds());
    }

    private void drawActor(int entity, ColourRole role, boolean labelled, boolean isSelected) {
        Vec3 position = world.pose(entity).position();
        Optional<GuardStatus> guard = Optional.ofNullable(guards.get(entity));
        List<Vec3> eyes = guard.map(status -> drawEyes(status, isSelected)).orElse(List.of());
        Aabb drawn = drawnBounds(entity, eyes);
        Aabb bounds = figures.containsKey(entity)
                ? drawn
                : (drawn.isEmpty() ? Aabb.around(position, Vec3.ZERO) : drawn).union(Aabb.of(eyes));
        Vec3 top = bounds.center().withY(bounds.maxY() + 0.1);
        if (drawn.isEmpty()) {
            // With no collider there would be nothing to see or to click.
            GizmoColour gizmoColour = isSelected ? GizmoColour.SELECTION : GizmoColour.ROUTE;
            drawList.addPolyline(
                    Wireframes.circle(position.plus(0, 0.04, 0), 0.35),
                    gizmoColour.lineStyle().xRay());
            drawList.addLine(
                    position, top.withY(bounds.maxY()), gizmoColour.lineStyle().xRay());
            drawList.addMarker(new DrawList.Marker(position, gizmoColour, Symbol.RING, 6, entity));
        }
        Optional<DrawList.Meter> meter = guard.map(status -> status.meterAt(top));
        meter.filter(shown -> guards.size() <= MAX_METERED || isSelected || shown.value() > 0)
                .ifPresent(drawList::addMeter);
        boolean isAlert =
                meter.filter(shown -> shown.status() == SensorStatus.SEES).isPresent();
        if (labelled || isSelected || isAlert) {
            Optional<BrainState> brainState =
                    frame.brainStateOf(entity).or(() -> guard.flatMap(GuardStatus::brainState));
            brainState.ifPresent(state -> drawLastKnownPositions(state, position));
            drawList.addLabel(new DrawList.Label(
                    top,
                    names.name(entity)
                            + brainState.map(state -> describe(state, guard)).orElse(""),
                    role,
                    isSelected ? 9 : isAlert ? 8 : role == ColourRole.NEUTRAL ? 5 : 7,
                    entity));
        }
    }

    /** Marks a guard's eyes and returns them. A dot would hide a figure's face, so there it waits to be selected. */
    private List<Vec3> drawEyes(GuardStatus guard, boolean isSelected) {
        List<Vec3> eyes = new ArrayList<>();
        for (Frame.SensorScan scan : guard.scans()) {
            if (selection.isVisible(level, scan.observer())) {
                Vec3 eye = RuleRegion.viewpointOf(scan.view());
                eyes.add(eye);
                if (isSelected || !figures.containsKey(guard.entity())) {
                    drawList.addMarker(new DrawList.Marker(
                            eye, SensorStatus.of(scan).volumeColour, Symbol.DOT, 5, scan.observer()));
                }
            }
        }
        return eyes;
    }

    /** What an entity is doing, and its meter as the Sightings panel reads it. */
    private static String describe(BrainState brainState, Optional<GuardStatus> guard) {
        return (brainState.activity().isEmpty() ? "" : " · " + brainState.activity())
                + guard.flatMap(GuardStatus::reading)
                        .map(reading -> " · " + reading)
                        .orElse("");
    }

    private void drawLastKnownPositions(BrainState brainState, Vec3 observer) {
        brainState.meters().stream()
                .filter(meter -> !meter.inSight())
                .forEach(meter -> meter.lastKnown().ifPresent(position -> {
                    LineStyle lineStyle = GizmoColour.LAST_KNOWN.lineStyle().xRay();
                    drawList.addPolyline(Wireframes.circle(position.plus(0, 0.05, 0), 0.4), lineStyle);
                    drawList.addLine(
                            observer.plus(0, 0.05, 0),
                            position.plus(0, 0.05, 0),
                            lineStyle.withWidth(1).withDashes());
                    if (drawList.shows(GizmoType.LAST_KNOWN)) {
                        drawList.addLabel(position, "last saw " + names.name(meter.target()), ColourRole.SUSPICIOUS, 3);
                    }
                }));
    }
}
