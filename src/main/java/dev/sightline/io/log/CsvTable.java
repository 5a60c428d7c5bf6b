package dev.sightline.io.log;

import dev.sightline.io.FileException;
import dev.sightline.io.TextFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A CSV file as spreadsheets save it. The separator may be a semicolon, a tab, a comma or a vertical bar, and titles or notes
 * may come before the header row.
 *
 * @param rows those beneath the header that are not blank
 */
record CsvTable(Row header, List<Row> rows) {
    private static final int MAX_TITLE_ROWS = 50;

    record Row(int line, List<String> cells) {
        Row {
            cells = cells.stream()
                    .map(cell ->
                            cell.replace('\u00A0', ' ').replace("\uFEFF", "").strip())
                    .toList();
        }

        String text(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }
    }

    /** Reads the rows beneath the first line whose cells pass for a header, if any does. It stops after {@code maxRows}. */
    static Optional<CsvTable> read(Path file, Predicate<List<String>> isHeader, int maxRows) throws FileException {
        int line = 0;
        try (BufferedReader text = TextFile.open(file)) {
            for (String heading = text.readLine();
                    heading != null && ++line <= MAX_TITLE_ROWS;
                    heading = text.readLine()) {
                for (char separator : ";\t,|".toCharArray()) {
                    Row header = new Row(
                            line,
                            List.of(heading.replace("\"", "").split(Pattern.quote(String.valueOf(separator)), -1)));
                    if (isHeader.test(header.cells())) {
                        CSVParser parser = CSVFormat.DEFAULT
                                .builder()
                                .setDelimiter(separator)
                                .setIgnoreSurroundingSpaces(true)
                                .get()
                                .parse(text);
                        return Optional.of(new CsvTable(header, readRows(file, header, parser, maxRows)));
                    }
                }
            }
        } catch (IOException failure) {
            throw FileException.of(file, "read", failure);
        }
        return Optional.empty();
    }

    private static List<Row> readRows(Path file, Row header, CSVParser parser, int maxRows) throws FileException {
        List<Row> rows = new ArrayList<>();
        try {
            for (Iterator<CSVRecord> records = parser.iterator(); rows.size() < maxRows && records.hasNext(); ) {
                List<String> cells = records.next().toList();
                Row row = new Row(header.line() + (int) parser.getCurrentLineNumber(), cells);
                if (row.cells().stream().skip(header.cells().size()).anyMatch(cell -> !cell.isEmpty())) {
                    throw FileException.at(
                            file,
                            row.line(),
                            "this row has more cells than the header. If numbers have decimal commas, separate the cells with semicolons.");
                }
                if (!row.cells().stream().allMatch(String::isEmpty)) {
                    rows.add(row);
                }
            }
        } catch (UncheckedIOException malformed) {
            throw FileException.at(
                    file,
                    header.line() + (int) parser.getCurrentLineNumber(),
                    "a quote is not closed, or text follows a closing one.");
        }
        return rows;
    }
}
