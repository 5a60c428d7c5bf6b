package dev.sightline.io.junit;

import dev.sightline.analysis.check.Outcome;
import dev.sightline.io.AtomicFile;
import dev.sightline.io.FileRefusal;
import dev.sightline.scene.Check;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
    public record Suite(String name, List<Outcome> outcomes, Optional<String> error, double seconds) {
        long failures() {
            return outcomes.stream().filter(outcome -> !outcome.passed()).count();
        }

        long errors() {
            return error.isPresent() ? 1 : 0;
        }
    }

    private JUnitFile() {}

    public static void write(List<Suite> suites, Path file) throws FileRefusal {
        AtomicFile.write(file, out -> {
            try {
                Document document = DocumentBuilderFactory.newDefaultInstance()
                        .newDocumentBuilder()
                        .newDocument();
                document.setXmlStandalone(true);
                Element root = document.createElement("testsuites");
                document.appendChild(root);
                count(root, "Sightline checks", suites);
                suites.forEach(suite -> add(root, suite));
                Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
                writer.setOutputProperty(OutputKeys.INDENT, "yes");
                writer.transform(new DOMSource(document), new StreamResult(out));
            } catch (ParserConfigurationException | TransformerException failure) {
                throw new IOException(failure.getMessage(), failure);
            }
        });
    }

    private static void add(Element root, Suite suite) {
        Element element = child(root, "testsuite");
        count(element, suite.name(), List.of(suite));
        for (Outcome outcome : suite.outcomes()) {
            Element test = testCase(element, suite, outcome.check().id());
            if (outcome.passed()) {
                child(test, "system-out").setTextContent(legal(outcome.message()));
            } else {
                fault(test, "failure", ValueType.Choice.keyword(outcome.check().get(Check.TYPE)), outcome.message());
            }
        }
        suite.error()
                .ifPresent(
                        error -> fault(testCase(element, suite, "the checks can be run"), "error", "refused", error));
    }

    private static void count(Element element, String name, List<Suite> suites) {
        element.setAttribute("name", legal(name));
        element.setAttribute(
                "tests",
                Long.toString(suites.stream()
                        .mapToLong(suite -> suite.outcomes().size() + suite.errors())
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

    private static Element testCase(Element parent, Suite suite, String name) {
        Element test = child(parent, "testcase");
        test.setAttribute("name", legal(name));
        test.setAttribute("classname", legal(suite.name()));
        return test;
    }

    private static void fault(Element test, String kind, String type, String message) {
        Element fault = child(test, kind);
        fault.setAttribute("type", type);
        fault.setAttribute("message", legal(message));
        fault.setTextContent(legal(message));
    }

    private static Element child(Element parent, String tag) {
        Element child = parent.getOwnerDocument().createElement(tag);
        parent.appendChild(child);
        return child;
    }

    /** XML cannot hold most control characters, even as references, so they are written as JSON-style escapes. */
    private static String legal(String text) {
        StringBuilder legal = new StringBuilder();
        text.codePoints().forEach(code -> {
            if (code == '\t'
                    || code == '\n'
                    || code == '\r'
                    || (code >= 0x20 && code < 0xD800)
                    || (code >= 0xE000 && code < 0xFFFE)
                    || code > 0xFFFF) {
                legal.appendCodePoint(code);
            } else {
                legal.append(String.format(Locale.ROOT, "\\u%04x", code));
            }
        });
        return legal.toString();
    }
}
