package dev.sightline.io.report;

import dev.sightline.text.Numbers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * An element of an HTML page, or of an SVG picture in one. There is no way to add raw markup: names come from fixed lists,
 * which have nothing that runs or loads, and every text and attribute value is escaped when it is written.
 */
final class Element {
    private static final Set<String> VOID_TAGS = Set.of("meta");
    private static final Set<String> BLOCK_TAGS = words(
            "html head meta title style body header nav main section footer h1 h2 h3 p ul ol li dl dt dd div table thead"
                    + " tbody tr th td figure figcaption details summary svg defs");
    private static final Set<String> INLINE_TAGS = words("a bdi span strong g path rect circle text pattern image use");
    private static final Set<String> ATTRIBUTES = words(
            "lang charset name content http-equiv id class role aria-label open colspan viewBox width height x y cx cy r d"
                    + " transform opacity fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray"
                    + " text-anchor patternUnits patternTransform preserveAspectRatio");

    private final String tag;
    private final Map<String, String> attributes = new LinkedHashMap<>();

    /** Each is an element or a string. */
    private final List<Object> children = new ArrayList<>();

    private Element(String tag) {
        if (!BLOCK_TAGS.contains(tag) && !INLINE_TAGS.contains(tag)) {
            throw new IllegalArgumentException("a report has no element " + tag);
        }
        this.tag = tag;
    }

    private static Set<String> words(String list) {
        return Set.of(list.split(" ", -1));
    }

    static Element of(String tag) {
        return new Element(tag);
    }

    static Element of(String tag, String text) {
        return new Element(tag).text(text);
    }

    /** A name that keeps its own direction of writing, and leaves that of its neighbours alone. */
    static Element name(String name) {
        return of("bdi", name);
    }

    Element set(String attribute, String value) {
        if (!ATTRIBUTES.contains(attribute)) {
            throw new IllegalArgumentException("a report has no attribute " + attribute);
        }
        attributes.put(attribute, value);
        return this;
    }

    Element set(String attribute, double value) {
        return set(attribute, Numbers.rounded(value, 2));
    }

    Element styled(String classes) {
        return set("class", classes);
    }

    /** Refers to the element of this page that has the id. */
    Element linkTo(String id) {
        attributes.put("href", "#" + id);
        return this;
    }

    Element showPng(String base64) {
        attributes.put("href", "data:image/png;base64," + base64);
        return this;
    }

    Element text(String text) {
        children.add(text);
        return this;
    }

    Element add(Element... elements) {
        return add(List.of(elements));
    }

    Element add(Collection<Element> elements) {
        children.addAll(elements);
        return this;
    }

    String toHtml() {
        StringBuilder html = new StringBuilder();
        appendTo(html);
        return html.toString();
    }

    private void appendTo(StringBuilder html) {
        html.append('<').append(tag);
        attributes.forEach((attribute, value) -> {
            html.append(' ').append(attribute).append("=\"");
            escape(value, html);
            html.append('"');
        });
        html.append('>');
        for (Object child : children) {
            if (child instanceof Element element) {
                element.appendTo(html);
            } else {
                escape(child.toString(), html);
            }
        }
        if (!VOID_TAGS.contains(tag)) {
            html.append("</").append(tag).append('>');
        }
        if (BLOCK_TAGS.contains(tag)) {
            html.append('\n');
        }
    }

    private static void escape(String text, StringBuilder html) {
        text.codePoints().forEach(letter -> {
            switch (letter) {
                case '<' -> html.append("&lt;");
                case '>' -> html.append("&gt;");
                case '&' -> html.append("&amp;");
                case '"' -> html.append("&quot;");
                default -> {
                    if (isUnprintable(letter)) {
                        html.append(String.format(Locale.ROOT, "\\u%04X", letter));
                    } else {
                        html.appendCodePoint(letter);
                    }
                }
            }
        });
    }

    /** Control characters, halves of surrogate pairs, and the marks that would reverse the text after a name. */
    private static boolean isUnprintable(int letter) {
        return (Character.isISOControl(letter) && letter != '\n')
                || Character.getType(letter) == Character.SURROGATE
                || (letter >= 0x202A && letter <= 0x202E)
                || (letter >= 0x2066 && letter <= 0x2069)
                || letter == 0xFFFE
                || letter == 0xFFFF;
    }
}
