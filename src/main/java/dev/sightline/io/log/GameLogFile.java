package dev.sightline.io.log;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.log.CsvTable.Row;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.GameLogEntry;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a game's CSV log of positions, rotations and verdicts into log entries for the entities of a level. */
public final class GameLogFile {
    private static final List<String> TIME = List.of("time", "t", "seconds", "timems");
    private static final List<String> ENTITY = List.of("entity", "id", "name", "object");
    private static final List<String> VERDICT = List.of("seen", "sees", "verdict", "cansee");
    private static final List<String> TARGET = List.of("target");
    private static final List<String> PITCH = List.of("pitch", "rotx", "rotationx", "rx");
    private static final List<String> YAW = List.of("yaw", "roty", "rotationy", "ry", "rotation", "heading");
    private static final List<String> ROLL = List.of("roll", "rotz", "rotationz", "rz");
    private static final List<String> QUATERNION = List.of("qw", "rotw", "rotationw", "rw");
    private static final Set<String> YES = Set.of("true", "1", "yes", "seen", "wahr", "vrai", "verdadero");
    private static final Set<String> NO = Set.of("false", "0", "no", "hidden", "none", "falsch", "faux", "falso");
    private static final int MAX_ROWS = 200_000;

    private final Level level;
    private final World world;
    private final Map<String, NavigableMap<Double, GameLogEntry>> entries = new LinkedHashMap<>();
    private final Map<String, Integer> entitiesByName = new HashMap<>();
    private final Map<Integer, List<String>> targets = new HashMap<>();
    private int rowCount;

    private GameLogFile(Level level) {
        this.level = level;
        world = new World(level);
    }

    private static List<String> axisColumns(String name) {
        return List.of(name, "pos" + name, "position" + name, "p" + name);
    }

    /** Returns each entity's entries, keyed by its id. Times are shifted so that the earliest falls on tick 0. */
    public static Map<String, List<GameLogEntry>> read(Path file, Level level) throws FileException {
        GameLogFile log = new GameLogFile(level);
        CsvTable.read(file, List.of(TIME, ENTITY, axisColumns("x"), axisColumns("z")), log::addRow);
        double start = log.entries.values().stream()
                .mapToDouble(NavigableMap::firstKey)
                .min()
                .orElseThrow(() -> FileException.of(file, "it has no rows beneath its header."));
        Map<String, List<GameLogEntry>> byEntity = new LinkedHashMap<>();
        for (Map.Entry<String, NavigableMap<Double, GameLogEntry>> entityLog : log.entries.entrySet()) {
            if (!Range.SECONDS.allows(entityLog.getValue().lastKey() - start)) {
                throw FileException.of(
                        file,
                        "its times span more than " + Numbers.exact(Range.SECONDS.max())
                                + " s. They must be in seconds.");
            }
            NavigableMap<Double, GameLogEntry> shifted = new TreeMap<>();
            entityLog
                    .getValue()
                    .forEach((time, entry) -> shifted.put(
                            Numbers.round(time - start, 6),
                            entry.with(GameLogEntry.TIME, Numbers.round(time - start, 6))));
            byEntity.put(entityLog.getKey(), List.copyOf(shifted.values()));
        }
        return byEntity;
    }

    /** Returns the scene with all of its logs replaced by these, as one edit. */
    public static Scene applyTo(Scene scene, Map<String, List<GameLogEntry>> logs) {
        return scene.with(
                Scene.ENTITIES,
                scene.entities().stream()
                        .map(entity -> {
                            Optional<Agent> agent =
                                    entity.getIfSet(Entity.AGENT).map(component -> component.without(Agent.LOG));
                            List<GameLogEntry> log = logs.get(entity.id());
                            return (log == null
                                            ? agent
                                            : Optional.of(agent.orElse(Agent.SCHEMA.blank())
                                                    .with(Agent.LOG, log)))
                                    .map(component -> entity.with(Entity.AGENT, component))
                                    .orElse(entity);
                        })
                        .toList());
    }

    private void addRow(Row row) throws FileException {
        if (++rowCount > MAX_ROWS) {
            throw FileException.overLimit(
                    row.file(),
                    "it has more than the limit of " + Phrases.count(MAX_ROWS, "row")
                            + ". Cut it down to the moment of the bug.");
        }
        if (row.column(QUATERNION).isPresent()) {
            throw row.error(
                    QUATERNION, "rotations must be Euler angles in degrees, as transform.eulerAngles gives them");
        }
        int entity = entityNamed(row, ENTITY, row.text(ENTITY));
        double time = row.number(TIME, Range.from(0, 1e15, ""))
                / (row.column(TIME).equals(row.column(List.of("timems"))) ? 1000 : 1);
        double y = row.column(axisColumns("y")).isPresent()
                ? coordinate(row, 1)
                : level.pose(entity).position().y();
        NavigableMap<Double, GameLogEntry> entityLog = entries.computeIfAbsent(level.id(entity), id -> new TreeMap<>());
        // Several rows for one moment each give the verdict on another target.
        GameLogEntry entry = entityLog
                .getOrDefault(time, GameLogEntry.SCHEMA.blank())
                .with(GameLogEntry.POSITION, new Vec3(coordinate(row, 0), y, coordinate(row, 2)));
        if (!row.text(YAW).isEmpty()) {
            entry = entry.with(GameLogEntry.ROTATION, new Vec3(angle(row, PITCH), angle(row, YAW), angle(row, ROLL)));
        }
        entityLog.put(time, withVerdict(entry, row, entity));
    }

    /** A log has the game's own coordinates, which differ from the scene's if the level was recentred. */
    private double coordinate(Row row, int axis) throws FileException {
        double origin = ImportSource.originOf(level.scene()).get(axis);
        Range allowed = Range.from(origin - Range.WORLD_LIMIT, origin + Range.WORLD_LIMIT, "m");
        return row.number(axisColumns("xyz".substring(axis, axis + 1)), allowed) - origin;
    }

    private static double angle(Row row, List<String> names) throws FileException {
        return row.text(names).isEmpty() ? 0 : row.number(names, Range.ANGLE);
    }

    /**
     * Adds the row's verdict, which is either yes or no for the row's target, or the name of the entity that is seen.
     */
    private GameLogEntry withVerdict(GameLogEntry entry, Row row, int entity) throws FileException {
        String word = row.text(VERDICT).toLowerCase(Locale.ROOT);
        List<String> sensorTargets = targets.computeIfAbsent(entity, this::targetsOf);
        if (word.isEmpty() || (sensorTargets.isEmpty() && NO.contains(word))) {
            return entry;
        }
        if (sensorTargets.isEmpty()) {
            throw row.error(
                    VERDICT,
                    level.name(entity) + " has no sensor with a target. A verdict belongs on the observer's row");
        }
        if (!YES.contains(word) && !NO.contains(word)) {
            return withAdded(entry, GameLogEntry.SEES, List.of(level.id(entityNamed(row, VERDICT, row.text(VERDICT)))));
        }
        List<String> subjects = row.text(TARGET).isEmpty()
                ? sensorTargets
                : List.of(level.id(entityNamed(row, TARGET, row.text(TARGET))));
        if (YES.contains(word) && subjects.size() > 1) {
            throw row.error(
                    VERDICT,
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
        return ResolvedSensor.allIn(level).stream()
                .filter(sensor -> level.hierarchy().isInSubtree(sensor.observer(), entity))
                .flatMap(sensor -> sensor.viewIn(world).targets().stream())
                .map(target -> level.id(target.entity()))
                .distinct()
                .toList();
    }

    /** Finds an entity by its id, or else by its name or id in any letter case. */
    private int entityNamed(Row row, List<String> column, String text) throws FileException {
        int known = entitiesByName.getOrDefault(text, level.indexOf(text));
        int[] matches = known >= 0
                ? new int[] {known}
                : IntStream.range(0, level.size())
                        .filter(i -> level.name(i).equalsIgnoreCase(text)
                                || level.id(i).equalsIgnoreCase(text))
                        .toArray();
        if (matches.length != 1) {
            throw row.error(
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
