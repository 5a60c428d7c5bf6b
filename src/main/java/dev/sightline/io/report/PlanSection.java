package dev.sightline.io.report;

import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.LegendEntry;
import dev.sightline.overlay.LineStyle;
import dev.sightline.task.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The plan of the scene on tick 0, with the cones, the patrols, the doors, the lamps and the hiding places. */
final class PlanSection {
    private static final List<Map.Entry<GizmoType, String>> LINE_LABELS = List.of(
            Map.entry(GizmoType.VOLUME, "A sensor’s shape, whatever is in the way"),
            Map.entry(GizmoType.ROUTES, "Patrol or scripted walk"),
            Map.entry(GizmoType.DOORS, "Door"),
            Map.entry(GizmoType.LINKS, "Jump, drop or ladder"),
            Map.entry(GizmoType.HIDING_PLACES, "Hiding place"),
            Map.entry(GizmoType.PATH_OBSTACLES, "Stops paths, but not sight"));

    private PlanSection() {}

    static List<Element> of(Plan plan, StartOverlay overlay, List<ActorSymbol> actors, Progress progress) {
        DrawList drawList = overlay.drawList();
        boolean hasCones =
                drawList.fills().stream().anyMatch(fill -> fill.gizmoColour().gizmoType() == GizmoType.GROUND_AREA);
        List<Element> content = new ArrayList<>();
        content.add(Html.note("The level from above, with +Z up and +X to the right."
                + (hasCones
                        ? " Each cone is the floor on which its guard would see a target at the start, with walls, light"
                                + " and hiding places counted."
                        : "")
                + (actors.stream().anyMatch(actor -> actor.number().isPresent())
                        ? " A guard’s number is the same throughout this report."
                        : "")
                + (overlay.frame().agents().size() > StartOverlay.MAX_PATROLS
                        ? " There are too many patrols to draw."
                        : "")));
        content.addAll(plan.draw("Tick 0", Plan.Subject.SCENE, drawList, legend(plan, drawList, actors), progress));
        return content;
    }

    /** Adds a sample of each kind of the scene's lines that has one of these styles. */
    static void addLines(Set<LineStyle> styles, Legend legend) {
        LINE_LABELS.forEach(entry -> styles.stream()
                .filter(style -> style.gizmoColour().gizmoType() == entry.getKey())
                .max(Comparator.comparing(LineStyle::dashed))
                .ifPresent(style -> legend.addLine(style, entry.getValue())));
    }

    /** It has only what the plan has. */
    private static Legend legend(Plan plan, DrawList drawList, List<ActorSymbol> actors) {
        Legend legend = new Legend();
        Stream.of(false, true)
                .filter(camera ->
                        actors.stream().anyMatch(actor -> actor.number().isPresent() && actor.isCamera() == camera))
                .forEach(camera -> legend.add(
                        ActorSymbol.sample(camera, ColourRole.CALM, Optional.of(1)),
                        camera ? "Camera or other sensor" : "Guard"));
        Stream.of(ColourRole.TARGET, ColourRole.NEUTRAL)
                .filter(role -> actors.stream().anyMatch(actor -> actor.number().isEmpty() && actor.role() == role))
                .forEach(role -> legend.add(
                        ActorSymbol.sample(false, role, Optional.empty()),
                        role == ColourRole.TARGET ? "Target" : "Bystander"));
        List<GizmoColour> areas = drawList.fills().stream()
                .map(DrawList.Fill::gizmoColour)
                .filter(colour -> colour.gizmoType() == GizmoType.GROUND_AREA)
                .distinct()
                .sorted()
                .toList();
        if (!areas.isEmpty()) {
            legend.addFill(new LegendEntry(areas.get(0), 0.4, false, "Seen even crouching"));
            legend.addFill(new LegendEntry(areas.get(0), 0.5, true, "Seen only standing"));
        }
        areas.stream()
                .filter(colour -> colour != GizmoColour.AREA_CALM)
                .forEach(colour ->
                        legend.addFill(new LegendEntry(colour, 0.4, false, colour.label() + " at the start")));
        addLines(drawList.lines().keySet(), legend);
        if (drawList.markers().stream().anyMatch(marker -> marker.gizmoColour() == GizmoColour.ROUTE_FAILED)) {
            legend.addSymbol(
                    DrawList.Symbol.CROSS, GizmoColour.ROUTE_FAILED.role(), "Where a walk is blocked on tick 0");
        }
        if (drawList.markers().stream().anyMatch(marker -> marker.gizmoColour() == GizmoColour.LAMP)) {
            legend.addSymbol(DrawList.Symbol.SUN, GizmoColour.LAMP.role(), "Lamp");
        }
        if (!drawList.floorLight().tiles().isEmpty()) {
            legend.add(
                    Element.of("g")
                            .add(Legend.patch().styled("light"), Legend.patch().styled("light")),
                    "Lamplight");
        }
        legend.add(Legend.patch().styled("wall"), "Wall").add(Legend.patch().styled("cover"), "Low cover");
        if (plan.hasGlass()) {
            legend.add(Legend.patch().styled("glass"), "Solid, but blocks no sight");
        }
        return plan.hasSeveralStoreys()
                ? legend.add(Legend.patch().styled("wall").set("opacity", 0.25), "A lower storey")
                : legend;
    }
}
