package dev.sightline.overlay;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Symbol;
import dev.sightline.replay.Frame;
import dev.sightline.sim.BrainState;
import dev.sightline.text.Phrases;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Draws an actor: its figure, its eyes, its meter, its name, and where it last sensed its targets. */
final class ActorGizmo {
    /** With more guards than this, an empty meter is not drawn. */
    private static final int MAX_METERED = 40;

    private static final int MAX_OUTLINED = 300;
    private static final int MAX_NAME_LENGTH = 26;

    private final DrawList drawList;
    private final Frame frame;
    private final Selection selection;
    private final DisplayNames names;
    private final World world;
    private final Level level;

    /** The entities of rules' trigger volumes, which are drawn as parts of their sensors. */
    private final Set<Integer> triggerVolumes;

    private final Map<Integer, GuardStatus> guards = new HashMap<>();
    private final Map<Integer, Figure> figures;

    ActorGizmo(DrawList drawList, Frame frame, Selection selection, DisplayNames names) {
        this.drawList = drawList;
        this.frame = frame;
        this.selection = selection;
        this.names = names;
        world = frame.world();
        level = frame.level();
        triggerVolumes = RuleRegion.triggerEntitiesIn(frame);
        List<GuardStatus> statuses = GuardStatus.allIn(frame, names);
        statuses.forEach(guard -> guards.put(guard.entity(), guard));
        figures = drawList.shows(GizmoType.FIGURES) ? FigureFinder.find(frame, statuses) : Map.of();
    }

    Collection<GuardStatus> guards() {
        return guards.values();
    }

    boolean isGuard(int entity) {
        return guards.containsKey(entity);
    }

    Collection<Figure> figures() {
        return figures.values();
    }

    void drawSelectedColliders(List<Integer> selected) {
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

    void drawFigure(Figure figure) {
        drawList.addFigure(figure);
        for (int part : figure.replaced()) {
            world.body(part)
                    .filter(body -> FigureFinder.isWideAttachment(body, figure.height()))
                    .ifPresent(body -> Wireframes.drawExactShape(
                            drawList,
                            body.shape(),
                            GizmoColour.ATTACHMENT.lineStyle().withWidth(1).withOpacity(0.4)));
        }
    }

    /** A target that is one of a character's several colliders is labelled as that character. */
    int characterOf(int target) {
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

    void draw(int entity, ColourRole role, boolean labelled, boolean isSelected) {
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
                    Phrases.shortened(names.name(entity), MAX_NAME_LENGTH)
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
                        drawList.addLabel(
                                position,
                                switch (meter.contact().sense()) {
                                            case SIGHT -> "last saw ";
                                            case HEARING -> "heard ";
                                            case ALARM -> "told of ";
                                        }
                                        + names.name(meter.target()),
                                ColourRole.SUSPICIOUS,
                                3);
                    }
                }));
    }
}
