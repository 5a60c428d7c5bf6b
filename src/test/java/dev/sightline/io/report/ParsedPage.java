package dev.sightline.io.report;

import static java.util.Objects.requireNonNull;

import java.awt.geom.Path2D;
import java.io.StringReader;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** A report, read by a strict XML parser, so that a tag or a quote that a name let in cannot go unnoticed. */
record ParsedPage(Document document) {
    private static final Pattern COMMAND = Pattern.compile("([Mhvlz])(-?[\\d.]+)?(?: (-?[\\d.]+))?");

    static ParsedPage of(String html) throws Exception {
        String xml = html.replace("<!DOCTYPE html>", "").replaceAll("(<meta [^>]*)>", "$1/>");
        return new ParsedPage(DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(xml))));
    }

    List<Node> nodes(String path) {
        try {
            NodeList found =
                    (NodeList) XPathFactory.newInstance().newXPath().evaluate(path, document, XPathConstants.NODESET);
            return IntStream.range(0, found.getLength()).mapToObj(found::item).toList();
        } catch (XPathExpressionException badPath) {
            throw new IllegalArgumentException(path, badPath);
        }
    }

    List<String> texts(String path) {
        return nodes(path).stream().map(node -> node.getTextContent().strip()).toList();
    }

    String section(String id) {
        return texts("//section[@id='" + id + "']").get(0);
    }

    /** All the paths that an XPath finds, as one shape. */
    Path2D shape(String path) {
        Path2D shape = new Path2D.Double();
        Matcher command = COMMAND.matcher(String.join("", texts(path + "/@d")));
        while (command.find()) {
            double a = command.group(2) == null ? 0 : Double.parseDouble(command.group(2));
            double b = command.group(3) == null ? 0 : Double.parseDouble(command.group(3));
            switch (command.group(1)) {
                case "M" -> shape.moveTo(a, b);
                case "h" -> lineBy(shape, a, 0);
                case "v" -> lineBy(shape, 0, a);
                case "l" -> lineBy(shape, a, b);
                default -> shape.closePath();
            }
        }
        return shape;
    }

    private static void lineBy(Path2D shape, double dx, double dy) {
        var at = requireNonNull(shape.getCurrentPoint());
        shape.lineTo(at.getX() + dx, at.getY() + dy);
    }
}
