package dev.sightline.io.log;

import dev.sightline.io.FileException;
import dev.sightline.io.log.CsvTable.Row;
import dev.sightline.scene.Range;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads the cells of a game log as text and as numbers. A number such as "12,000" is twelve in one country and twelve thousand
 * in another, so it is read only if the file's other numbers show that its mark is the decimal one. Immutable.
 */
final class LogCells {
    private static final Pattern MAYBE_GROUPED = Pattern.compile("[+−-]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern SPACING = Pattern.compile("[ '\u202F]");

    private final Path file;
    private final LogHeader header;
    private final Map<LogColumn, Double> perStandard = new EnumMap<>(LogColumn.class);
    /** The marks that some number uses as its decimal mark beyond doubt. */
    private final Set<Character> decimalMarks = new HashSet<>();

    LogCells(Path file, LogHeader header, List<Row> rows) {
        this.file = file;
        this.header = header;
        for (LogColumn column : LogColumn.values()) {
            if (column.isNumeric() && header.has(column)) {
                perStandard.put(column, header.perStandard(column));
                for (Row row : rows) {
                    String typed = digitsOf(row, column);
                    int mark = Math.max(typed.lastIndexOf('.'), typed.lastIndexOf(','));
                    if (mark >= 0
                            && !MAYBE_GROUPED.matcher(typed).matches()
                            && parse(typed).isPresent()) {
                        decimalMarks.add(typed.charAt(mark));
                    }
                }
            }
        }
    }

    /** It is empty if the log has no such column. */
    String text(Row row, LogColumn column) {
        return header.has(column) ? row.text(header.indexOf(column)) : "";
    }

    private String digitsOf(Row row, LogColumn column) {
        return SPACING.matcher(text(row, column)).replaceAll("");
    }

    /** The cell in seconds, metres or degrees, which are also the units of the range. */
    double number(Row row, LogColumn column, Range range) throws FileException {
        String typed = digitsOf(row, column);
        boolean isMarkDecimal = typed.contains(",") == decimalMarks.equals(Set.of(','));
        if (!isMarkDecimal && MAYBE_GROUPED.matcher(typed).matches()) {
            throw error(
                    row,
                    column,
                    "that is ambiguous: it may be " + Numbers.exact(parse(typed).orElseThrow()) + " or "
                            + typed.replaceAll("[.,]", "")
                            + ". Write numbers with a decimal point, and with no separator between thousands");
        }
        double value = parse(typed).orElse(Double.NaN) / perStandard.getOrDefault(column, 1.0);
        if (Double.isNaN(value) || !range.allows(value)) {
            throw error(row, column, "must be a number " + range.describe());
        }
        return value;
    }

    /** If a number has both a point and a comma, the later one is the decimal mark. */
    private static OptionalDouble parse(String typed) {
        int point = typed.lastIndexOf('.');
        int comma = typed.lastIndexOf(',');
        return Numbers.parse(point < 0 || comma < 0 ? typed : typed.replace(point < comma ? "." : ",", ""));
    }

    FileException error(Row row, LogColumn column, String rule) {
        return FileException.at(
                file,
                row.line(),
                header.quoted(column) + " is " + Phrases.quote(text(row, column)) + ", but " + rule + ".");
    }
}
