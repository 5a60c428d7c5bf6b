package dev.sightline.io.report;

import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.LineStyle;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Gives SVG shapes the colours and patterns of the viewport's light theme. */
final class Swatches {
    private static final int HATCH_PERIOD = 5;

    private Swatches() {}

    static String colour(ColourRole role) {
        return role.hex(false);
    }

    /** The hatching of each role, which the page must define once. */
    static List<Element> patterns() {
        return Stream.of(ColourRole.values())
                .map(role -> Element.of("pattern")
                        .set("id", patternId(role))
                        .set("width", HATCH_PERIOD)
                        .set("height", HATCH_PERIOD)
                        .set("patternUnits", "userSpaceOnUse")
                        .set("patternTransform", "rotate(45)")
                        .add(
                                filled(rectangle(0, 0, HATCH_PERIOD, HATCH_PERIOD), role, 0.25, false),
                                filled(rectangle(0, 0, 1.6, HATCH_PERIOD), role, 1, false)))
                .toList();
    }

    private static String patternId(ColourRole role) {
        return "hatch-" + role.name().toLowerCase(Locale.ROOT);
    }

    static Element rectangle(double x, double y, double width, double height) {
        return Element.of("rect").set("x", x).set("y", y).set("width", width).set("height", height);
    }

    static Element circle(double radius) {
        return Element.of("circle").set("r", radius);
    }

    static Element path(String data) {
        return Element.of("path").set("d", data);
    }

    static Element text(double x, double y, String text) {
        return Element.of("text", text).set("x", x).set("y", y);
    }

    static Element movedTo(double x, double y, Element shape) {
        return shape.set("transform", String.format(Locale.ROOT, "translate(%.1f %.1f)", x, y));
    }

    static Element filled(Element shape, ColourRole role, double opacity, boolean hatched) {
        return shape.set("fill", hatched ? "url(#" + patternId(role) + ")" : colour(role))
                .set("fill-opacity", opacity);
    }

    static Element stroked(Element shape, LineStyle style) {
        shape.set("fill", "none")
                .set("stroke", colour(style.gizmoColour().role()))
                .set("stroke-width", style.width())
                .set("stroke-opacity", style.opacity());
        return style.dashed() ? shape.set("stroke-dasharray", "5 4") : shape;
    }

    /** A marker's symbol around the origin. */
    static Element symbol(DrawList.Symbol symbol, ColourRole role, double pixels) {
        double r = pixels / 2;
        String colour = colour(role);
        Element shape = switch (symbol) {
            case DOT -> circle(r).set("fill", colour);
            case RING -> circle(r).set("fill", "#fff").set("fill-opacity", 0.5);
            case CROSS ->
                path(String.format(Locale.ROOT, "M-%1$.1f -%1$.1fL%1$.1f %1$.1fM-%1$.1f %1$.1fL%1$.1f -%1$.1f", r));
            case DIAMOND ->
                path(String.format(Locale.ROOT, "M0 -%1$.1fL%1$.1f 0L0 %1$.1fL-%1$.1f 0z", r))
                        .set("fill", colour);
            case SUN ->
                Element.of("g")
                        .add(
                                circle(r / 3).set("fill", colour),
                                circle(0.85 * r).set("fill", "none").set("stroke-dasharray", "1.2 3"));
        };
        return shape.set("stroke", colour).set("stroke-width", 2.2);
    }
}
