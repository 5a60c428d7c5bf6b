package dev.sightline.io.log;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.log.CsvTable.Row;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.GameLogEntry;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Range;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a game's CSV log of positions, rotations and verdicts into log entries for the entities of a level. */
public final class GameLogFile {

    private static final Set<String> YES = Set.of("true", "1", "yes", "seen", "wahr", "vrai", "verdadero");
    private static final Set<String> NO = Set.of("false", "0", "no", "hidden", "none", "falsch", "faux", "falso");
    private static final int MAX_ROWS = 200_000;

    /** Logs round their numbers, so a quaternion's length may be this far from 1. */
    private static final double QUATERNION_TOLERANCE = 0.1;

    private final Path file;
    private final Level level;
    private final World world;
    private final List<ResolvedSensor> sensors;
    private final CsvTable table;
    private final LogHeader header;
    private final LogCells cells;
    private final Map<String, LogTrack> tracks = new LinkedHashMap<>();
    private final Map<String, Integer> entitiesByName = new HashMap<>();
    private final Map<Integer, List<String>> targets = new HashMap<>();
    private final DoubleSummaryStatistics yaws = new DoubleSummaryStatistics();

    private GameLogFile(Path file, Level level, CsvTable table) throws FileException {
        this.file = file;
        this.level = level;
        this.table = table;
        world = new World(level);
        sensors = ResolvedSensor.allIn(level);
        header = new LogHeader(table.header().cells());
        header.requireUnambiguous(file, table.header().line());
        cells = new LogCells(file, header, table.rows());
    }

    public static GameLog read(Path file, Level level) throws FileException {
        CsvTable table = CsvTable.read(file, headings -> new LogHeader(headings).hasRequiredColumns(), MAX_ROWS + 1)
                .orElseThrow(() ->
                        FileException.of(file, "no header row was found. It needs the columns time, entity, x and z."));
        if (table.rows().size() > MAX_ROWS) {
            throw FileException.overLimit(
                    file,
                    "it has more than the limit of " + Phrases.count(MAX_ROWS, "row")
                            + ". Cut it down to the moment of the bug.");
        }
        return new GameLogFile(file, level, table).readRows();
    }

    private GameLog readRows() throws FileException {
        int headerLine = table.header().line();
        for (Row row : table.rows()) {
            if (row.cells().equals(table.header().cells())) {
                headerLine = row.line();
            } else {
                addRow(row, headerLine);
            }
        }
        double start = tracks.values().stream()
                .mapToDouble(LogTrack::start)
                .min()
                .orElseThrow(() -> FileException.of(file, "it has no rows beneath its header."));
        if (tracks.values().stream().anyMatch(track -> !Range.SECONDS.allows(track.end() - start))) {
            throw FileException.of(
                    file,
                    "its times span more than " + Numbers.exact(Range.SECONDS.max())
                            + " s. If they are not in seconds, name their unit in the header, as in \"time (ms)\".");
        }
        Map<String, List<GameLogEntry>> entries = new LinkedHashMap<>();
        tracks.forEach((id, track) -> entries.put(id, track.entriesSince(start)));
        List<String> ignored = header.unusedIndices()
                .filter(index -> !table.header().text(index).isEmpty()
                        || table.rows().stream()
                                .anyMatch(row -> !row.text(index).isEmpty()))
                .mapToObj(index -> table.header().text(index).isEmpty()
                        ? "column " + (index + 1)
                        : table.header().text(index))
                .toList();
        return new GameLog(entries, ignored, notes(ignored));
    }

    private List<String> notes(List<String> ignored) {
        List<String> notes = new ArrayList<>();
        if (!ignored.isEmpty()) {
            notes.add((ignored.size() == 1 ? "This column is" : "These columns are") + " ignored: "
                    + ignored.stream().map(Phrases::quote).collect(Collectors.joining(", ")) + ".");
        }
        if (yaws.getMax() > yaws.getMin()
                && Math.max(-yaws.getMin(), yaws.getMax()) < 6.3
                && header.unitOf(LogColumn.YAW).isEmpty()) {
            notes.add(header.quoted(LogColumn.YAW)
                    + " is read in degrees, but stays below 6.3. If it is in radians, add \"(rad)\" to its heading."
                    + " If it is a part of a quaternion, log all four.");
        }
        int replaced =
                tracks.values().stream().mapToInt(LogTrack::replacedPositions).sum();
        if (replaced > 0) {
            notes.add("Where an entity has several positions for one time, only the last is used. That leaves out "
                    + Phrases.count(replaced, "position") + ".");
        }
        return notes;
    }

    private void addRow(Row row, int headerLine) throws FileException {
        int entity = entityNamed(row, LogColumn.ENTITY);
        double time = cells.number(row, LogColumn.TIME, Range.from(0, 1e15, "s"));
        double y = header.has(LogColumn.Y)
                ? coordinate(row, 1)
                : level.pose(entity).position().y();
        LogTrack track = tracks.computeIfAbsent(level.id(entity), id -> new LogTrack(file, level.name(entity)));
        // Several rows for one moment each give the verdict on another target.
        GameLogEntry placed =
                track.entryAt(time).with(GameLogEntry.POSITION, new Vec3(coordinate(row, 0), y, coordinate(row, 2)));
        GameLogEntry posed = rotation(row)
                .map(angles -> placed.with(GameLogEntry.ROTATION, angles))
                .orElse(placed);
        track.put(time, withVerdict(posed, row, entity), row.line(), headerLine);
    }

    /** A log has the game's own coordinates, which differ from the scene's if the level was recentred. */
    private double coordinate(Row row, int axis) throws FileException {
        double origin = ImportSource.originOf(level.scene()).get(axis);
        Range allowed = Range.from(origin - Range.WORLD_LIMIT, origin + Range.WORLD_LIMIT, "m");
        return cells.number(row, LogColumn.POSITION.get(axis), allowed) - origin;
    }

    private Optional<Vec3> rotation(Row row) throws FileException {
        if (!cells.text(row, LogColumn.YAW).isEmpty()) {
            Vec3 angles = new Vec3(angle(row, LogColumn.PITCH), angle(row, LogColumn.YAW), angle(row, LogColumn.ROLL));
            yaws.accept(angles.y());
            return Optional.of(angles);
        }
        if (LogColumn.QUATERNION.stream().allMatch(part -> cells.text(row, part).isEmpty())) {
            return Optional.empty();
        }
        double[] parts = new double[LogColumn.QUATERNION.size()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = cells.number(
                    row,
                    LogColumn.QUATERNION.get(i),
                    Range.from(-1 - QUATERNION_TOLERANCE, 1 + QUATERNION_TOLERANCE, ""));
        }
        double length = Math.sqrt(Arrays.stream(parts).map(part -> part * part).sum());
        if (Math.abs(length - 1) > QUATERNION_TOLERANCE) {
            throw FileException.at(
                    file,
                    row.line(),
                    "the quaternion has a length of " + Numbers.brief(length) + ", but a rotation's is 1.");
        }
        return Optional.of(Quaternions.eulerAngles(Quaternions.toBasis(parts[0], parts[1], parts[2], parts[3])));
    }

    private double angle(Row row, LogColumn column) throws FileException {
        return cells.text(row, column).isEmpty() ? 0 : Numbers.round(cells.number(row, column, Range.ANGLE), 9);
    }

    /**
     * Adds the row's verdict, which is either yes or no for the row's target, or the name of the entity that is seen.
     */
    private GameLogEntry withVerdict(GameLogEntry entry, Row row, int entity) throws FileException {
        String word = cells.text(row, LogColumn.VERDICT).toLowerCase(Locale.ROOT);
        List<String> sensorTargets = targets.computeIfAbsent(entity, this::targetsOf);
        if (word.isEmpty() || (sensorTargets.isEmpty() && NO.contains(word))) {
            return entry;
        }
        if (sensorTargets.isEmpty()) {
            throw cells.error(
                    row,
                    LogColumn.VERDICT,
                    level.name(entity) + " has no sensor with a target. A verdict belongs on the observer's row");
        }
        if (!YES.contains(word) && !NO.contains(word)) {
            return withAdded(entry, GameLogEntry.SEES, List.of(level.id(entityNamed(row, LogColumn.VERDICT))));
        }
        List<String> subjects = cells.text(row, LogColumn.TARGET).isEmpty()
                ? sensorTargets
                : List.of(level.id(entityNamed(row, LogColumn.TARGET)));
        if (YES.contains(word) && subjects.size() > 1) {
            throw cells.error(
                    row,
                    LogColumn.VERDICT,
                    level.name(entity) + " looks for " + subjects.size()
                            + " targets. Say which in a column \"target\"");
        }
        return withAdded(entry, YES.contains(word) ? GameLogEntry.SEES : GameLogEntry.MISSES, subjects);
    }

    private static GameLogEntry withAdded(
            GameLogEntry entry, Field<GameLogEntry, List<String>> field, List<String> ids) {
        return entry.with(
                field,
                Stream.concat(entry.get(field).stream(), ids.stream())
                        .distinct()
                        .toList());
    }

    private List<String> targetsOf(int entity) {
        return sensors.stream()
                .filter(sensor -> level.hierarchy().isInSubtree(sensor.observer(), entity))
                .flatMap(sensor -> sensor.viewIn(world).targets().stream())
                .map(target -> level.id(target.entity()))
                .distinct()
                .toList();
    }

    /** Finds an entity by its id, or else by its name or id in any letter case. */
    private int entityNamed(Row row, LogColumn column) throws FileException {
        String text = cells.text(row, column);
        int known = entitiesByName.getOrDefault(text, level.indexOf(text));
        int[] matches = known >= 0
                ? new int[] {known}
                : IntStream.range(0, level.size())
                        .filter(i -> level.name(i).equalsIgnoreCase(text)
                                || level.id(i).equalsIgnoreCase(text))
                        .toArray();
        if (matches.length != 1) {
            throw cells.error(
                    row,
                    column,
                    matches.length > 1
                            ? "several entities have that name. Use the id"
                            : "no entity has that id or name"
                                    + Phrases.nearest(
                                                    text,
                                                    level.scene().entities().stream()
                                                            .map(Entity::name)
                                                            .toList())
                                            .map(name -> ". The nearest is " + Phrases.quote(name))
                                            .orElse(""));
        }
        entitiesByName.put(text, matches[0]);
        return matches[0];
    }
}
