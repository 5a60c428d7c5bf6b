package dev.sightline.io.report;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.LineStyle;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The level from above, on which the cones, the heat maps and the route are drawn, with one picture for each storey. The
 * floors and walls are in the page once, and each picture refers to them.
 */
final class Plan {
    /** What is drawn over the level. */
    enum Subject {
        /** Every storey is drawn, with its light and its names. */
        SCENE,
        /** Only the storeys that have cells are drawn. */
        HEAT_MAP,
        /** Only the storeys that it crosses are drawn, each with the rest of the route faint. */
        ROUTE
    }

    /** With more people than this, they are dots. */
    private static final int MAX_NUMBERED = 150;

    /** With more people than this, only the targets are named. */
    private static final int MAX_NAMED = 24;

    private static final int MAX_NAME_LENGTH = 28;

    private static final double MAX_SCALE_BAR = 130;

    private final List<ActorSymbol> actors;
    private final Map<LineStyle, List<DrawList.Segment>> sceneLines;
    private final Projection projection;
    private final PlanStoreys storeys;
    private final List<Double> heights;
    private final List<Element> definitions = new ArrayList<>();
    private boolean hasGlass;

    /**
     * @param route the points of a route, which the plan must have room for
     * @param watched the cells that the guards watch at some time and that the target can walk to
     */
    Plan(
            StartOverlay overlay,
            List<ActorSymbol> actors,
            List<Vec3> route,
            List<PlanStoreys.Place> watched,
            Progress progress) {
        this.actors = actors;
        DrawList drawList = overlay.drawList();
        sceneLines = drawList.lines();
        Scenery scenery = new Scenery(overlay.frame().world(), drawList.figures());
        Stream<Vec3> cones = drawList.fills().stream()
                .filter(fill -> fill.gizmoColour().gizmoType() == GizmoType.GROUND_AREA)
                .flatMap(fill -> fill.polygons().stream())
                .flatMap(List::stream);
        Stream<Vec3> people =
                actors.stream().filter(actor -> !actor.isBystander()).map(ActorSymbol::position);
        projection = Projection.fitting(PlanExtent.of(
                scenery,
                Stream.concat(people, Stream.concat(drawList.waypoints().stream(), route.stream()))
                        .toList(),
                Stream.concat(cones, watched.stream().map(PlanStoreys.Place::point))
                        .toList()));
        Stream<Vec3> feet = Stream.concat(
                actors.stream().filter(actor -> !actor.isBystander()).flatMap(actor -> actor.floor().stream()),
                route.stream().skip(Math.max(0, route.size() - 1)));
        double essential = PlanStoreys.ESSENTIAL * scenery.unit() * scenery.unit();
        storeys = new PlanStoreys(
                scenery,
                Stream.concat(
                                // Games often start people in the air, from where they fall.
                                feet.map(point -> new PlanStoreys.Place(scenery.dropped(point), essential)),
                                watched.stream().filter(place -> projection.shows(place.point())))
                        .toList(),
                progress.stage(0, 0.1));
        heights = storeys.heights();
        List<FloorImage> floors = FloorImage.allOf(scenery, storeys, projection, progress.stage(0.1, 0.7));
        for (int i = 0; i < heights.size(); i++) {
            Progress stage = progress.stage(0.7, 1).stage((double) i / heights.size(), (i + 1.0) / heights.size());
            WallOutlines walls = WallOutlines.of(scenery, storeys, heights.get(i), projection, stage);
            definitions.add(Element.of("g")
                    .set("id", "floor-" + i)
                    .add(floors.get(i).toElement())
                    .add(walls.low()));
            hasGlass |= walls.hasGlass();
            definitions.add(Element.of("g").set("id", "walls-" + i).add(walls.tall()));
        }
    }

    /** What the pictures refer to. It takes no room on the page. */
    Element definitions() {
        return Element.of("svg")
                .styled("definitions")
                .add(Element.of("defs").add(Swatches.patterns()).add(definitions));
    }

    /** Whether some picture shows this point of a floor. */
    boolean showsFloor(Vec3 point) {
        return projection.shows(point) && storeys.isOnFloorOf(storeys.storeyOf(point), point);
    }

    boolean hasGlass() {
        return hasGlass;
    }

    boolean hasSeveralStoreys() {
        return heights.size() > 1;
    }

    List<Element> draw(String title, Subject subject, DrawList drawList, Legend legend, Progress progress) {
        List<Element> figures = new ArrayList<>();
        for (int i = 0; i < heights.size(); i++) {
            PlanPainter painter = new PlanPainter(storeys, heights.get(i), projection, progress);
            List<Element> fills = painter.fills(drawList);
            boolean isLastChance = figures.isEmpty() && i == heights.size() - 1;
            if (subject != Subject.SCENE
                    && !isLastChance
                    && fills.isEmpty()
                    && painter.lines(drawList.lines(), false).isEmpty()
                    && drawList.markers().stream()
                            .map(DrawList.Marker::position)
                            .noneMatch(painter::shows)) {
                continue;
            }
            String caption =
                    hasSeveralStoreys() ? "Floor at " + Numbers.rounded(heights.get(i), 1) + " m · " + title : title;
            Element picture = Element.of("svg")
                    .styled("picture")
                    .set("viewBox", "0 0 " + Projection.WIDTH + " " + projection.height())
                    .set("role", "img")
                    .set("aria-label", caption)
                    .add(storeysUnder(i))
                    .add(Element.of("use").linkTo("floor-" + i))
                    .add(painter.light(drawList.floorLight()))
                    .add(fills)
                    .add(Element.of("use").linkTo("walls-" + i))
                    .add(painter.lines(contextFor(subject), false))
                    .add(painter.lines(drawList.lines(), subject == Subject.ROUTE))
                    .add(symbols(painter, subject, drawList));
            figures.add(Element.of("figure").add(Element.of("figcaption", caption), picture, legend.toElement()));
        }
        return figures;
    }

    /** They show faintly where this storey has no floor. */
    private static Element storeysUnder(int index) {
        Element group = Element.of("g").set("opacity", 0.25);
        for (int i = 0; i < index; i++) {
            group.add(Element.of("use").linkTo("floor-" + i), Element.of("use").linkTo("walls-" + i));
        }
        return group;
    }

    /** The lines of the scene that help to explain a subject, such as the doors that a route goes through. */
    Map<LineStyle, List<DrawList.Segment>> contextFor(Subject subject) {
        Set<GizmoType> kinds = switch (subject) {
            case SCENE -> Set.of();
            case HEAT_MAP -> Set.of(GizmoType.DOORS);
            case ROUTE -> Set.of(GizmoType.DOORS, GizmoType.HIDING_PLACES, GizmoType.LINKS, GizmoType.ROUTES);
        };
        Map<LineStyle, List<DrawList.Segment>> lines = new LinkedHashMap<>(sceneLines);
        lines.keySet().removeIf(style -> !kinds.contains(style.gizmoColour().gizmoType()));
        return lines;
    }

    /** The people, markers and labels, the scale bar and the north arrow. None of the labels covers any of the others. */
    private List<Element> symbols(PlanPainter painter, Subject subject, DrawList drawList) {
        LabelLayout labels = new LabelLayout(Projection.WIDTH, projection.height());
        List<Element> shapes = new ArrayList<>();
        List<ActorSymbol> shown = actors.stream()
                .filter(actor -> (subject != Subject.HEAT_MAP || !actor.isBystander())
                        && projection.shows(actor.position())
                        && storeys.storeyOf(actor.anchor()) == painter.storey())
                .toList();
        boolean inCrowd = shown.size() > MAX_NUMBERED;
        for (ActorSymbol actor : shown) {
            double x = projection.x(actor.position());
            double y = projection.y(actor.position());
            labels.reserve(x, y, 2 * actor.radius(inCrowd) + 2, 2 * actor.radius(inCrowd) + 2);
            shapes.add(Swatches.movedTo(x, y, actor.draw(inCrowd)));
        }
        shapes.addAll(painter.markers(drawList, labels));
        shapes.add(scaleBar(labels));
        shapes.add(northArrow(labels));
        boolean namesTargets = shown.stream()
                        .filter(actor -> actor.role() == ColourRole.TARGET)
                        .count()
                <= MAX_NAMED / 2;
        shapes.addAll(painter.labels(drawList, labels));
        shown.stream()
                .filter(actor -> subject != Subject.HEAT_MAP
                        && (shown.size() <= MAX_NAMED || (namesTargets && actor.role() == ColourRole.TARGET)))
                .sorted(Comparator.comparing(ActorSymbol::isBystander)
                        .thenComparing(actor -> actor.number().isPresent()))
                .forEachOrdered(actor -> labels.place(
                                projection.x(actor.position()),
                                projection.y(actor.position()),
                                Phrases.shortened(actor.name(), MAX_NAME_LENGTH),
                                ColourRole.SELECTED)
                        .ifPresent(shapes::add));
        return shapes;
    }

    /** The longest round length that fits. */
    private Element scaleBar(LabelLayout labels) {
        double metres = DoubleStream.iterate(1e6, length -> length / 10)
                .flatMap(length -> DoubleStream.of(5 * length, 2 * length, length))
                .filter(length -> length * projection.scale() <= MAX_SCALE_BAR)
                .findFirst()
                .orElseThrow();
        double pixels = metres * projection.scale();
        double y = projection.height() - 9;
        labels.reserve(0, y, 2 * (pixels + 70), 24);
        return Swatches.movedTo(
                12,
                y,
                Element.of("g")
                        .add(
                                Swatches.path("M0 -5V0H" + Numbers.rounded(pixels, 1) + "V-5")
                                        .styled("scale"),
                                Swatches.text(pixels + 6, 1, Numbers.rounded(metres, 6) + " m")
                                        .styled("label")));
    }

    private static Element northArrow(LabelLayout labels) {
        labels.reserve(Projection.WIDTH - 16, 24, 32, 48);
        return Swatches.movedTo(
                Projection.WIDTH - 16,
                8,
                Element.of("g")
                        .add(
                                Swatches.path("M0 0l6 18-6-5-6 5z"),
                                Swatches.text(0, 32, "+Z").styled("label").set("text-anchor", "middle")));
    }
}
