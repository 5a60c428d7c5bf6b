package dev.sightline.io.log;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.FileException;
import dev.sightline.io.log.LogUnit.Quantity;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says which of a game log's columns holds what, and in which unit. Immutable. */
final class LogHeader {
    private static final Pattern BRACKETS = Pattern.compile("[(\\[].*");
    /** Words in brackets that are no unit, but change nothing. */
    private static final Pattern NEUTRAL = Pattern.compile("|world|global|euler|(unity|world)?units?");

    /** Longer headings are no name of a column, and are not searched for one. */
    private static final int MAX_NAME_LENGTH = 60;

    /**
     * A heading that names a column.
     *
     * @param unit what it says after the name, which is empty if it says nothing
     */
    private record Match(int index, int rank, String unit) {}

    private final List<String> headings;
    private final Map<LogColumn, Match> columns = new EnumMap<>(LogColumn.class);

    LogHeader(List<String> headings) {
        this.headings = headings;
        for (LogColumn column : LogColumn.values()) {
            IntStream.range(0, headings.size())
                    .mapToObj(index -> match(column, index))
                    .flatMap(Optional::stream)
                    .min(Comparator.comparingInt(Match::rank))
                    .ifPresent(found -> columns.put(column, found));
        }
        if (has(LogColumn.QUATERNION_W)
                || LogColumn.QUATERNION.stream()
                        .anyMatch(part -> has(part) && matchOf(part).rank() == 0)) {
            LogColumn.EULER.forEach(columns::remove);
        } else {
            LogColumn.QUATERNION.forEach(columns::remove);
        }
        if (!has(LogColumn.YAW)) {
            LogColumn.EULER.forEach(columns::remove);
        }
        if (!has(LogColumn.VERDICT)) {
            columns.remove(LogColumn.TARGET);
        }
    }

    /** The unit may be in brackets, as in "Time (ms)", or end the heading, as in "time_ms". */
    private Optional<Match> match(LogColumn column, int index) {
        String heading = headings.get(index);
        String whole = lettersOf(heading);
        int nameEnd = lettersOf(BRACKETS.matcher(heading).replaceFirst("")).length();
        for (int end = Math.min(MAX_NAME_LENGTH, whole.length()); end > 0; end--) {
            String unit = whole.substring(end);
            OptionalInt rank = column.rankOf(whole.substring(0, end));
            if (rank.isPresent()
                    && (unit.isEmpty()
                            || end == nameEnd
                            || LogUnit.named(unit, column.quantity).isPresent())) {
                return Optional.of(new Match(index, rank.getAsInt(), unit));
            }
        }
        return LogUnit.named(whole, Quantity.TIME)
                .filter(unit -> column == LogColumn.TIME && unit != LogUnit.SECONDS)
                .map(unit -> new Match(index, Integer.MAX_VALUE, whole));
    }

    private static String lettersOf(String text) {
        return text.toLowerCase(Locale.ROOT)
                .replaceAll("[µμ]", "u")
                .replace("°", "deg")
                .replaceAll("[^\\p{L}0-9]", "");
    }

    /** Whether these cells are a header at all. */
    boolean hasRequiredColumns() {
        return LogColumn.REQUIRED.stream().allMatch(this::has);
    }

    /** Refuses a header whose columns could be read in more than one way. */
    void requireUnambiguous(Path file, int line) throws FileException {
        for (LogColumn column : columns.keySet()) {
            if (column.quantity != Quantity.NONE
                    && unitOf(column).isEmpty()
                    && !NEUTRAL.matcher(matchOf(column).unit()).matches()) {
                throw FileException.at(
                        file,
                        line,
                        "the unit of " + quoted(column) + " is not known. It may be "
                                + LogUnit.allOf(column.quantity)
                                        .map(LogUnit::symbol)
                                        .collect(Collectors.joining(", ")) + " or left out.");
            }
        }
        for (List<LogColumn> group : List.of(LogColumn.POSITION, LogColumn.EULER)) {
            Optional<LogColumn> scaled =
                    group.stream().filter(column -> perStandard(column) != 1).findFirst();
            Optional<LogColumn> bare = group.stream()
                    .filter(column -> has(column) && unitOf(column).isEmpty())
                    .findFirst();
            if (scaled.isPresent() && bare.isPresent()) {
                throw FileException.at(
                        file,
                        line,
                        quoted(scaled.get()) + " names a unit, but " + quoted(bare.get())
                                + " does not. Name it in both.");
            }
        }
        List<String> parts = LogColumn.QUATERNION.stream()
                .filter(this::has)
                .map(this::quoted)
                .toList();
        if (!parts.isEmpty() && parts.size() < LogColumn.QUATERNION.size()) {
            throw FileException.at(
                    file,
                    line,
                    "a quaternion needs columns for x, y, z and w, but there is only " + Phrases.list(parts) + ".");
        }
    }

    boolean has(LogColumn column) {
        return columns.containsKey(column);
    }

    private Match matchOf(LogColumn column) {
        return requireNonNull(columns.get(column));
    }

    int indexOf(LogColumn column) {
        return matchOf(column).index();
    }

    String quoted(LogColumn column) {
        return Phrases.quote(headings.get(indexOf(column)));
    }

    Optional<LogUnit> unitOf(LogColumn column) {
        return has(column) ? LogUnit.named(matchOf(column).unit(), column.quantity) : Optional.empty();
    }

    /** How many of the column's units make a second, a metre or a degree. */
    double perStandard(LogColumn column) {
        return unitOf(column).map(unit -> unit.perStandard).orElse(1.0);
    }

    IntStream unusedIndices() {
        return IntStream.range(0, headings.size())
                .filter(index -> columns.values().stream().noneMatch(match -> match.index() == index));
    }
}
