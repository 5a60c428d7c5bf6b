package dev.sightline.io.export;

import com.google.gson.stream.JsonWriter;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.OutputFile;
import dev.sightline.text.Numbers;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes a tuning sheet as JSON, or as one CSV table whose first column tells what each row is. */
public final class TuningSheetFile {
    public enum Format {
        JSON,
        CSV;

        public static Format of(Path file) {
            return file.toString().toLowerCase(Locale.ROOT).endsWith(".csv") ? CSV : JSON;
        }
    }

    private static final int DECIMALS = 4;
    /**
     * Matches text that a spreadsheet leaves alone: it is empty or starts with a letter, and is not a boolean or a date
     * such as "Mar 1". Anything else could be read as a formula, a number or a date.
     */
    private static final Pattern SAFE_TEXT = Pattern.compile(
            "(?is)(?!(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\\d[\\d ,./-]*$)\\p{L}.*|");

    private TuningSheetFile() {}

    public static void write(TuningSheet sheet, Format format, OutputFile file) throws FileException {
        file.writeText(out -> write(sheet, format, out));
    }

    public static String text(TuningSheet sheet, Format format) {
        StringWriter text = new StringWriter();
        try {
            write(sheet, format, text);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static void write(TuningSheet sheet, Format format, Writer out) throws IOException {
        if (format == Format.CSV) {
            writeCsv(sheet, out);
            return;
        }
        Map<String, Object> root = new LinkedHashMap<>(sheet.header);
        sheet.tables.forEach((table, rows) -> root.put(table + "s", rows));
        root.put("lost", unsupportedRows(sheet));
        JsonWriter json = new JsonWriter(out);
        json.setIndent("  ");
        writeJson(root, json);
        out.write('\n');
    }

    private static List<Map<String, Object>> unsupportedRows(TuningSheet sheet) {
        return sheet.unsupported().stream()
                .<Map<String, Object>>map(
                        skipped -> new TreeMap<>(Map.of("item", skipped.item(), "reason", skipped.reason())))
                .toList();
    }

    private static void writeJson(Object value, JsonWriter json) throws IOException {
        if (value instanceof Map<?, ?> row) {
            json.beginObject();
            for (Map.Entry<?, ?> cell : row.entrySet()) {
                writeJson(cell.getValue(), json.name(cell.getKey().toString()));
            }
            json.endObject();
        } else if (value instanceof List<?> items) {
            json.beginArray();
            for (Object item : items) {
                writeJson(item, json);
            }
            json.endArray();
        } else if (value instanceof String text) {
            json.value(text);
        } else {
            json.jsonValue(
                    value instanceof Vec3 vector
                            ? "[" + formatValue(vector.x()) + ", " + formatValue(vector.y()) + ", "
                                    + formatValue(vector.z()) + "]"
                            : formatValue(value));
        }
    }

    private static String formatValue(Object value) {
        return value instanceof Double number ? Numbers.rounded(number, DECIMALS) : value.toString();
    }

    private static void writeCsv(TuningSheet sheet, Writer out) throws IOException {
        List<Map<String, String>> rows = new ArrayList<>();
        sheet.tables.forEach((kind, table) -> table.forEach(row -> addRows(kind, row, rows)));
        unsupportedRows(sheet).forEach(row -> addRows("lost", row, rows));
        addRows("about", sheet.header, rows);
        List<String> columns =
                rows.stream().flatMap(row -> row.keySet().stream()).distinct().toList();
        if (rows.stream()
                .flatMap(row -> row.values().stream())
                .anyMatch(cell -> !StandardCharsets.US_ASCII.newEncoder().canEncode(cell))) {
            // Without a byte order mark, Excel reads the file in the system's own code page.
            out.write('\uFEFF');
        }
        CSVPrinter csv = new CSVPrinter(out, CSVFormat.RFC4180);
        csv.printRecord(columns);
        for (Map<String, String> row : rows) {
            csv.printRecord(columns.stream().map(column -> row.getOrDefault(column, "")));
        }
    }

    private static void addRows(String kind, Map<?, ?> values, List<Map<String, String>> rows) {
        Map<String, String> row = new LinkedHashMap<>(Map.of("kind", kind));
        rows.add(row);
        values.forEach((key, value) -> {
            if (value instanceof Vec3 vector) {
                IntStream.range(0, 3)
                        .forEach(axis -> row.put(key + "." + "xyz".charAt(axis), formatValue(vector.get(axis))));
            } else if (key.equals("patrolPoints") && value instanceof List<?> points) {
                for (int i = 0; i < points.size(); i++) {
                    Map<Object, Object> point = new LinkedHashMap<>((Map<?, ?>) points.get(i));
                    Stream.of("entity", "name").forEach(column -> point.put(column, values.get(column)));
                    point.put("number", i + 1L);
                    addRows("patrolPoint", point, rows);
                }
            } else if (value instanceof List<?> names) {
                row.put(
                        key.toString(),
                        escapeForSpreadsheet(names.stream().map(String::valueOf).collect(Collectors.joining(", "))));
            } else {
                row.put(key.toString(), value instanceof String text ? escapeForSpreadsheet(text) : formatValue(value));
            }
        });
    }

    /**
     * Guards against CSV formula injection and automatic conversion by adding an apostrophe. Formula characters after a
     * semicolon, a tab or a line break are escaped too, because a spreadsheet whose list separator is a semicolon may
     * start a new cell there.
     */
    private static String escapeForSpreadsheet(String text) {
        return ((SAFE_TEXT.matcher(text).matches() ? "" : "'") + text)
                .replaceAll("(?<=[;\\t\\r\\n])(?=[ \"]*[=+@-])", "'");
    }
}
