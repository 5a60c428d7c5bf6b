package dev.sightline.io.log;

import dev.sightline.io.FileException;
import dev.sightline.io.TextFile;
import dev.sightline.scene.Range;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Reads a CSV file as spreadsheets save it. The separator may be a semicolon, a tab, a comma or a vertical bar, and
 * titles or notes may come before the header row.
 */
final class CsvTable {
    private static final int MAX_TITLE_ROWS = 50;

    /** One row beneath the header. */
    record Row(Path file, int line, Map<String, Integer> columns, List<String> header, List<String> cells) {

        /** The index of the first of these columns that the file has. */
        Optional<Integer> column(List<String> names) {
            return names.stream().map(columns::get).filter(Objects::nonNull).findFirst();
        }

        String text(List<String> names) {
            return column(names)
                    .filter(index -> index < cells.size())
                    .map(index -> cells.get(index).replace('\u00A0', ' ').strip())
                    .orElse("");
        }

        FileException error(List<String> names, String rule) {
            return FileException.at(
                    file,
                    line,
                    Phrases.quote(column(names).map(header::get).orElse(names.get(0))) + " is "
                            + Phrases.quote(text(names)) + ", but " + rule + ".");
        }

        /** Parses a cell as a number. If it has both a point and a comma, the later one is the decimal mark. */
        double number(List<String> names, Range range) throws FileException {
            String typed = text(names).replaceAll("[ '\u202F]", "");
            int point = typed.lastIndexOf('.');
            int comma = typed.lastIndexOf(',');
            OptionalDouble value =
                    Numbers.parse(point < 0 || comma < 0 ? typed : typed.replace(point < comma ? "." : ",", ""));
            if (value.isEmpty() || !range.allows(value.getAsDouble())) {
                throw error(names, "must be a number " + range.describe());
            }
            return value.getAsDouble();
        }
    }

    interface RowReader {
        void read(Row row) throws FileException;
    }

    private CsvTable() {}

    /** Normalises a heading: "Time (s)" becomes {@code time}, and "Pos.X" becomes {@code posx}. */
    private static String columnKey(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[(\\[](?!ms).*|[^a-z0-9]", "");
    }

    /** Reads the rows beneath the first line that has a column from each of the {@code required} groups of names. */
    static void read(Path file, List<List<String>> required, RowReader reader) throws FileException {
        int line = 0;
        try (BufferedReader text = TextFile.open(file)) {
            for (String heading = text.readLine();
                    heading != null && ++line <= MAX_TITLE_ROWS;
                    heading = text.readLine()) {
                for (char separator : ";\t,|".toCharArray()) {
                    List<String> header = Arrays.stream(heading.split(Pattern.quote(String.valueOf(separator)), -1))
                            .map(cell -> cell.replace("\"", "").strip())
                            .toList();
                    Map<String, Integer> columns = new HashMap<>();
                    IntStream.range(0, header.size())
                            .forEach(index -> columns.putIfAbsent(columnKey(header.get(index)), index));
                    if (required.stream().allMatch(names -> names.stream().anyMatch(columns::containsKey))) {
                        readRows(
                                new Row(file, line, columns, header, header),
                                CSVFormat.DEFAULT
                                        .builder()
                                        .setDelimiter(separator)
                                        .setIgnoreSurroundingSpaces(true)
                                        .get()
                                        .parse(text),
                                reader);
                        return;
                    }
                }
            }
        } catch (IOException failure) {
            throw FileException.of(file, "read", failure);
        }
        throw FileException.of(
                file,
                "no header row was found. It needs the columns "
                        + Phrases.list(
                                required.stream().map(names -> names.get(0)).toList()) + ".");
    }

    private static void readRows(Row headerRow, CSVParser parser, RowReader reader) throws FileException {
        try {
            for (CSVRecord record : parser) {
                Row row = new Row(
                        headerRow.file(),
                        headerRow.line() + (int) parser.getCurrentLineNumber(),
                        headerRow.columns(),
                        headerRow.header(),
                        record.toList());
                if (row.cells().stream().skip(headerRow.header().size()).anyMatch(cell -> !cell.isBlank())) {
                    throw FileException.at(
                            row.file(),
                            row.line(),
                            "this row has more cells than the header. If numbers have decimal commas, separate the cells with semicolons.");
                }
                if (!row.cells().stream().allMatch(String::isBlank)
                        && !row.cells().equals(headerRow.header())) {
                    reader.read(row);
                }
            }
        } catch (UncheckedIOException malformed) {
            throw FileException.at(
                    headerRow.file(),
                    headerRow.line() + (int) parser.getCurrentLineNumber(),
                    "a quote is not closed, or text follows a closing one.");
        }
    }
}
