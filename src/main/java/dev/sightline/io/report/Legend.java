package dev.sightline.io.report;

import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.LegendEntry;
import dev.sightline.overlay.LineStyle;
import java.util.ArrayList;
import java.util.List;

/** The row of samples under a picture that says what its colours and symbols mean. */
final class Legend {
    private final List<Element> items = new ArrayList<>();

    /** Adds any shape that is drawn around the origin. */
    Legend add(Element shape, String label) {
        items.add(Element.of("li")
                .add(Element.of("svg").set("viewBox", "-12 -10 24 20").add(shape))
                .text(label));
        return this;
    }

    static Element patch() {
        return Swatches.rectangle(-11, -7, 22, 14);
    }

    /** The sample lies on the colour of the floor, as it does in a plan. */
    Legend addFill(LegendEntry entry) {
        return add(
                Element.of("g")
                        .add(
                                patch().styled("floor"),
                                Swatches.filled(patch(), entry.gizmoColour().role(), entry.opacity(), entry.hatched())),
                entry.label());
    }

    Legend addLine(LineStyle style, String label) {
        return add(Swatches.stroked(Swatches.path("M-11 0H11"), style), label);
    }

    Legend addSymbol(DrawList.Symbol symbol, ColourRole role, String label) {
        return add(Swatches.symbol(symbol, role, 11), label);
    }

    Element toElement() {
        return Element.of("ul").styled("legend").add(items);
    }
}
