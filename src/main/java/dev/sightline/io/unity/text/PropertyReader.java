package dev.sightline.io.unity.text;

import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * Flattens one YAML document into the property paths that prefab overrides use, such as {@code points.Array.data[2].x}.
 * It reads the parser's event stream, so that each value keeps its offsets in the file. When a line is not valid YAML,
 * its value is masked and the document is parsed again.
 */
final class PropertyReader {
    private static final Parse PARSER = new Parse(
            LoadSettings.builder().setCodePointLimit(Integer.MAX_VALUE).build());
    private static final Pattern FILE_ID = Pattern.compile("-?\\d{1,20}");
    private static final int MAX_REPAIRS = 20;

    /** Thrown for valid YAML whose structure is one that Unity never writes. */
    private static final class UnexpectedEventException extends RuntimeException {
        private final int line;

        UnexpectedEventException(Event event) {
            line = event.getStartMark().map(Mark::getLine).orElse(0);
        }
    }

    private final UnityTextFile file;
    private final YamlLines lines;
    private final UnityFile.PropertySink sink;
    private Iterator<Event> events = Collections.emptyIterator();

    PropertyReader(UnityTextFile file, YamlLines lines, UnityFile.PropertySink sink) {
        this.file = file;
        this.lines = lines;
        this.sink = sink;
    }

    /** The action runs before each attempt, so that the sink can forget what a failed one gave it. */
    void read(Runnable beforeAttempt) throws FileException {
        for (int repairs = 0; ; repairs++) {
            int line;
            try {
                beforeAttempt.run();
                parse();
                return;
            } catch (MarkedYamlEngineException syntaxError) {
                line = syntaxError.getProblemMark().map(Mark::getLine).orElse(0);
            } catch (UnexpectedEventException unexpected) {
                line = unexpected.line;
            } catch (YamlEngineException
                    | NoSuchElementException
                    | IllegalArgumentException
                    | IndexOutOfBoundsException withoutPosition) {
                line = 0;
            }
            if (repairs == MAX_REPAIRS || !lines.mask(line)) {
                throw file.damageError(lines.offset(line, 0), "the text here is not Unity's YAML, or is cut short");
            }
        }
    }

    private void parse() throws FileException {
        events = PARSER.parseString(lines.yaml()).iterator();
        events.next();
        events.next();
        Event root = events.next();
        if (!(root instanceof MappingStartEvent)) {
            throw new UnexpectedEventException(root);
        }
        key(events.next());
        Event body = events.next();
        if (body instanceof MappingStartEvent mapping) {
            readMapping("", mapping, 0);
        }
        Event end = events.next();
        if (!(end instanceof CollectionEndEvent)) {
            throw new UnexpectedEventException(end);
        }
    }

    private static String key(Event event) {
        if (event instanceof ScalarEvent scalar) {
            return scalar.getValue();
        }
        throw new UnexpectedEventException(event);
    }

    private void readValue(String path, Event event, boolean inFlow, int depth) throws FileException {
        if (depth > InputLimits.MAX_JSON_NESTING || path.length() > 2000) {
            throw new UnexpectedEventException(event);
        }
        if (event instanceof MappingStartEvent mapping) {
            readMapping(path, mapping, depth);
        } else if (event instanceof SequenceStartEvent sequence) {
            int size = 0;
            Event next = events.next();
            for (; !(next instanceof CollectionEndEvent); next = events.next()) {
                readValue(path + ".Array.data[" + size++ + "]", next, sequence.isFlow(), depth + 1);
            }
            sink.accept(
                    file.intern(path + ".Array.size"),
                    new Property(
                            String.valueOf(size),
                            Optional.empty(),
                            offset(event.getStartMark()),
                            offset(next.getEndMark())));
        } else if (event instanceof ScalarEvent scalar) {
            sink.accept(file.intern(path), scalar(scalar, inFlow));
        } else {
            throw new UnexpectedEventException(event);
        }
    }

    private void readMapping(String path, MappingStartEvent start, int depth) throws FileException {
        for (Event next = events.next(); !(next instanceof CollectionEndEvent); next = events.next()) {
            String key = key(next);
            if (start.isFlow() && key.equals("fileID")) {
                readReference(path, start);
                return;
            }
            readValue(path.isEmpty() ? key : path + "." + key, events.next(), start.isFlow(), depth + 1);
        }
    }

    private void readReference(String path, Event start) throws FileException {
        String id = key(events.next());
        if (!FILE_ID.matcher(id).matches()) {
            throw new UnexpectedEventException(start);
        }
        Map<String, String> rest = new HashMap<>();
        Event next = events.next();
        for (; !(next instanceof CollectionEndEvent); next = events.next()) {
            rest.put(key(next), key(events.next()));
        }
        Reference reference = new Reference(
                new BigInteger(id).longValue(),
                file.intern(rest.getOrDefault("guid", "")),
                file.intern(rest.getOrDefault("type", "")));
        sink.accept(
                file.intern(path),
                new Property("", Optional.of(reference), offset(start.getStartMark()), offset(next.getEndMark())));
    }

    /** Unity has no comments, so a plain value on a line of its own is the whole rest of that line. */
    private Property scalar(ScalarEvent scalar, boolean inFlow) {
        int line = scalar.getStartMark().orElseThrow().getLine();
        int start = offset(scalar.getStartMark());
        if (inFlow || !scalar.isPlain() || scalar.getEndMark().orElseThrow().getLine() != line) {
            return new Property(file.intern(scalar.getValue()), Optional.empty(), start, offset(scalar.getEndMark()));
        }
        int end = Math.max(start, lines.lineEnd(line));
        return new Property(file.intern(file.text().substring(start, end).strip()), Optional.empty(), start, end);
    }

    private int offset(Optional<Mark> mark) {
        return lines.offset(mark.orElseThrow().getLine(), mark.orElseThrow().getColumn());
    }
}
