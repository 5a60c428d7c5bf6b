package dev.sightline.overlay;

import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Draws the agents' routes and their sounds, and chooses which entities are drawn as actors and which of those are
 * named.
 */
final class EntityOverlay {
    /**
     * With more guards than this, only those that are selected or alert are named. With more agents, only the selected
     * ones show their routes.
     */
    private static final int MAX_LABELLED = 24;

    private static final int MAX_SELECTED_ROUTES = 100;
    private static final int MAX_LABELLED_TARGETS = 8;
    private static final int MAX_WITH_BYSTANDERS_LABELLED = 12;

    /** The kinds are counted apart, so that a crowd of one kind leaves the others their names. */
    private enum ActorKind {
        GUARD,
        TARGET,
        BYSTANDER
    }

    private final DrawList drawList;
    private final Frame frame;
    private final Selection selection;
    private final World world;
    private final Level level;
    private final List<Integer> selected;

    private final DisplayNames names;
    private final ActorGizmo gizmo;

    EntityOverlay(DrawList drawList, Frame frame, Selection selection, DisplayNames names) {
        this.names = names;
        this.drawList = drawList;
        this.frame = frame;
        this.selection = selection;
        world = frame.world();
        level = frame.level();
        selected = selection.entitiesIn(level);
        gizmo = new ActorGizmo(drawList, frame, selection, names);
    }

    void draw() {
        SortedMap<Integer, ColourRole> actors = new TreeMap<>();
        Set<Integer> routed = selected.stream()
                .filter(entity -> level.entity(entity).route().isPresent())
                .limit(MAX_SELECTED_ROUTES)
                .collect(Collectors.toSet());
        // With no figure to stand out, the player is one of the things that move.
        boolean namesProps = gizmo.figures().isEmpty() && gizmo.guards().isEmpty();
        level.actors()
                .filter(entity -> level.entity(entity).has(Entity.AGENT)
                        && world.isPresent(entity)
                        && (namesProps || !RecordedProps.isProp(level, entity))
                        && selection.isVisible(level, entity))
                .forEach(agent -> {
                    actors.put(agent, ColourRole.NEUTRAL);
                    boolean isSelected = routed.contains(agent);
                    level.entity(agent)
                            .route()
                            .filter(route -> isSelected || frame.agents().size() <= MAX_LABELLED)
                            .ifPresent(route -> RouteGizmo.draw(drawList, frame, agent, route, isSelected));
                });
        frame.verdicts()
                .filter(verdict -> verdict.bounds().size().maxComponent() < 5)
                .forEach(verdict -> actors.put(gizmo.characterOf(verdict.target()), ColourRole.TARGET));
        gizmo.figures().stream()
                .filter(figure -> selection.isVisible(level, figure.entity()))
                .forEach(figure -> {
                    gizmo.drawFigure(figure);
                    actors.put(figure.entity(), figure.role());
                });
        gizmo.guards().forEach(guard -> actors.put(guard.entity(), guard.role()));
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
                    ? actors.size() <= MAX_WITH_BYSTANDERS_LABELLED
                    : counts.getOrDefault(kind, 0L) <= (kind == ActorKind.GUARD ? MAX_LABELLED : MAX_LABELLED_TARGETS);
            gizmo.draw(entity, role, labelled, selectedActors.contains(entity));
        });
        gizmo.drawSelectedColliders(selected);
        new NoiseOverlay(drawList, frame, selection, names).draw();
        AlarmGizmo.drawAll(drawList, frame, selection);
    }

    private ActorKind kindOf(int entity, ColourRole role) {
        return gizmo.isGuard(entity)
                ? ActorKind.GUARD
                : role == ColourRole.TARGET ? ActorKind.TARGET : ActorKind.BYSTANDER;
    }
}
