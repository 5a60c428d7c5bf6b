package dev.sightline.io.log;

import dev.sightline.io.FileException;
import dev.sightline.scene.GameLogEntry;
import dev.sightline.text.Numbers;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The entries of one entity while a game log is read. It refuses rows that belong to a second run of the game, which would be
 * shuffled in among those of the first. The rows may go forward or backward in time, and may go over the same moments again to
 * give verdicts on another target.
 */
final class LogTrack {
    private static final String ADVICE = " A log must hold one run of the game, in the order of time.";

    private final Path file;
    private final String name;
    private final NavigableMap<Double, GameLogEntry> entries = new TreeMap<>();
    private double latestTime = Double.NaN;
    private int latestLine;
    private double longestStep;
    private double direction;
    private int replacedPositions;

    LogTrack(Path file, String name) {
        this.file = file;
        this.name = name;
    }

    /** The entry to which a row of this time adds. */
    GameLogEntry entryAt(double time) {
        return entries.getOrDefault(time, GameLogEntry.SCHEMA.blank());
    }

    /** @param headerLine the line of the latest header above the row, which may repeat the first */
    void put(double time, GameLogEntry entry, int line, int headerLine) throws FileException {
        GameLogEntry earlier = entries.get(time);
        boolean hasMoved =
                earlier != null && !earlier.get(GameLogEntry.POSITION).equals(entry.get(GameLogEntry.POSITION));
        if (!entries.isEmpty() && time != latestTime) {
            double step = time - latestTime;
            boolean followsHeader = headerLine > latestLine;
            boolean fits = earlier == null
                    ? isAtOpenEnd(time) && !(followsHeader && longestStep > 0 && Math.abs(step) > 2 * longestStep)
                    : !hasMoved && Collections.disjoint(entry.get(GameLogEntry.SEES), entry.get(GameLogEntry.MISSES));
            if (!fits) {
                String jump = "the time of " + name + (step < 0 ? " goes back" : " jumps") + " from "
                        + Numbers.seconds(latestTime) + " to " + Numbers.seconds(time) + ".";
                throw followsHeader
                        ? FileException.at(
                                file,
                                headerLine,
                                "a second run begins here. The header comes again, and on line " + line + " " + jump
                                        + ADVICE)
                        : FileException.at(file, line, "a second run seems to begin here, because " + jump + ADVICE);
            }
            if (earlier == null) {
                direction = direction == 0 ? Math.signum(step) : direction;
                longestStep = Math.max(longestStep, Math.abs(step));
            }
        } else if (hasMoved) {
            replacedPositions++;
        }
        entries.put(time, entry);
        latestTime = time;
        latestLine = line;
    }

    private boolean isAtOpenEnd(double time) {
        return (direction >= 0 && time > entries.lastKey()) || (direction <= 0 && time < entries.firstKey());
    }

    /** How many rows gave another position for the time of the row before. */
    int replacedPositions() {
        return replacedPositions;
    }

    double start() {
        return entries.firstKey();
    }

    double end() {
        return entries.lastKey();
    }

    /** The entries, with their times counted from a moment. */
    List<GameLogEntry> entriesSince(double start) {
        NavigableMap<Double, GameLogEntry> shifted = new TreeMap<>();
        entries.forEach((time, entry) -> {
            double since = Numbers.round(time - start, 6);
            shifted.put(since, entry.with(GameLogEntry.TIME, since));
        });
        return List.copyOf(shifted.values());
    }
}
