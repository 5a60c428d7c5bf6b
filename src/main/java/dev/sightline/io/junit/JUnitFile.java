package dev.sightline.io.junit;

import dev.sightline.analysis.check.CheckResult;
import dev.sightline.io.FileException;
import dev.sightline.io.OutputFile;
import dev.sightline.scene.Check;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Writes the results of checks as JUnit XML: a suite for each scene, and a test case for each check. */
public final class JUnitFile {
    /**
     * One scene's checks.
     *
     * @param error why they could not be run, which is reported as a test case of its own
     */
    public record Suite(String name, List<CheckResult> results, Optional<String> error, double seconds) {
        long failures() {
            return results.stream().filter(result -> !result.passed()).count();
        }

        long errors() {
            return error.isPresent() ? 1 : 0;
        }
    }

    private JUnitFile() {}

    public static void write(List<Suite> suites, OutputFile file) throws FileException {
        file.write(out -> {
            try {
                Document document = DocumentBuilderFactory.newDefaultInstance()
                        .newDocumentBuilder()
                        .newDocument();
                document.setXmlStandalone(true);
                Element root = document.createElement("testsuites");
                document.appendChild(root);
                setTotals(root, "Sightline checks", suites);
                suites.forEach(suite -> addSuite(root, suite));
                Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
                writer.setOutputProperty(OutputKeys.INDENT, "yes");
                writer.transform(new DOMSource(document), new StreamResult(out));
            } catch (ParserConfigurationException | TransformerException failure) {
                throw new IOException(failure.getMessage(), failure);
            }
        });
    }

    private static void addSuite(Element root, Suite suite) {
        Element element = addChild(root, "testsuite");
        setTotals(element, suite.name(), List.of(suite));
        for (CheckResult result : suite.results()) {
            Element test = addTestCase(element, suite, result.check().id());
            if (result.passed()) {
                addChild(test, "system-out").setTextContent(escapeIllegalChars(result.message()));
            } else {
                addFault(
                        test, "failure", ValueType.Choice.keyword(result.check().get(Check.TYPE)), result.message());
            }
        }
        suite.error()
                .ifPresent(error ->
                        addFault(addTestCase(element, suite, "the checks can be run"), "error", "refused", error));
    }

    private static void setTotals(Element element, String name, List<Suite> suites) {
        element.setAttribute("name", escapeIllegalChars(name));
        element.setAttribute(
                "tests",
                Long.toString(suites.stream()
                        .mapToLong(suite -> suite.results().size() + suite.errors())
                        .sum()));
        element.setAttribute(
                "failures",
                Long.toString(suites.stream().mapToLong(Suite::failures).sum()));
        element.setAttribute(
                "errors", Long.toString(suites.stream().mapToLong(Suite::errors).sum()));
        element.setAttribute(
                "time",
                Numbers.rounded(suites.stream().mapToDouble(Suite::seconds).sum(), 3));
    }

    private static Element addTestCase(Element parent, Suite suite, String name) {
        Element test = addChild(parent, "testcase");
        test.setAttribute("name", escapeIllegalChars(name));
        test.setAttribute("classname", escapeIllegalChars(classNameOf(suite.name())));
        return test;
    }

    /** Report viewers take what follows the last dot for the class, so "levels/yard.scene.json" becomes "levels.yard". */
    private static String classNameOf(String scenePath) {
        return Pattern.compile("[/\\\\]")
                .splitAsStream(scenePath.replaceFirst("(?i)(?<=[^/\\\\])(\\.scene)?\\.json$", ""))
                .filter(name -> !name.matches("\\.{0,2}"))
                .map(name -> name.replace('.', '_'))
                .collect(Collectors.joining("."));
    }

    private static void addFault(Element test, String kind, String type, String message) {
        Element fault = addChild(test, kind);
        fault.setAttribute("type", type);
        fault.setAttribute("message", escapeIllegalChars(message));
        fault.setTextContent(escapeIllegalChars(message));
    }

    private static Element addChild(Element parent, String tag) {
        Element child = parent.getOwnerDocument().createElement(tag);
        parent.appendChild(child);
        return child;
    }

    /** XML cannot hold most control characters, even as references, so they are written as JSON-style escapes. */
    private static String escapeIllegalChars(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(code -> {
            if (code == '\t'
                    || code == '\n'
                    || code == '\r'
                    || (code >= 0x20 && code < 0xD800)
                    || (code >= 0xE000 && code < 0xFFFE)
                    || code > 0xFFFF) {
                escaped.appendCodePoint(code);
            } else {
                escaped.append(String.format(Locale.ROOT, "\\u%04x", code));
            }
        });
        return escaped.toString();
    }
}
