package dev.sightline.io.report;

import dev.sightline.text.Phrases;
import java.util.List;
import java.util.stream.Stream;

/** The paragraphs, tables and badges that the sections of a report share. */
final class Html {
    /** How a result reads to a designer. The style sheet has a colour for each. */
    enum Tone {
        GOOD("good"),
        BAD("bad"),
        WARNING("warning"),
        NEUTRAL("neutral");

        final String style;

        Tone(String style) {
            this.style = style;
        }
    }

    private Html() {}

    static Element paragraph(String text) {
        return Element.of("p", text);
    }

    /** Small print that says how to read something. */
    static Element note(String text) {
        return paragraph(text).styled("note");
    }

    /** Stands in for what could not be worked out, and says why. */
    static Element missing(String reason) {
        return paragraph(reason).styled("missing");
    }

    static Element badge(Tone tone, String text) {
        return Element.of("span", text).styled("badge " + tone.style);
    }

    static Element list(List<String> items) {
        return Element.of("ul")
                .add(items.stream().map(item -> Element.of("li", item)).toList());
    }

    static Element cell(String text) {
        return Element.of("td", text);
    }

    static Element cell(Element content) {
        return Element.of("td").add(content);
    }

    /** A cell whose text is not broken over lines, such as a time. */
    static Element shortCell(String text) {
        return cell(text).styled("short");
    }

    static Element row(Element... cells) {
        return Element.of("tr").add(cells);
    }

    /** A table of the first {@code maxRows} rows, which says how many more there are. */
    static Element table(List<Element> rows, int maxRows, String... headings) {
        Element head = Element.of("tr")
                .add(Stream.of(headings).map(text -> Element.of("th", text)).toList());
        Element body = Element.of("tbody").add(rows.subList(0, Math.min(maxRows, rows.size())));
        if (rows.size() > maxRows) {
            body.add(row(cell(Phrases.count(rows.size() - maxRows, "more row") + " did not fit in the report.")
                    .styled("note")
                    .set("colspan", headings.length)));
        }
        return Element.of("table").add(Element.of("thead").add(head), body);
    }
}
