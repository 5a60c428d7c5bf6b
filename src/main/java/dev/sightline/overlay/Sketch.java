package dev.sightline.overlay;

import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The lines, fills, markers and labels to draw, in world space. Gizmos add to it on one thread, and after that it is
 * only read.
 */
public final class Sketch {
    public record Segment(Vec3 from, Vec3 to) {}

    /** Convex polygons of one translucent colour that lie on surfaces. Later fills are drawn over earlier ones. */
    public record Wash(Ink ink, double opacity, boolean hatched, List<List<Vec3>> polygons) {}

    /** A marker's shape, which keeps markers distinct for colour-blind users. */
    public enum Symbol {
        DOT,
        RING,
        CROSS
    }

    /** A symbol of constant size on screen. A click on it selects {@code entity}, unless that is -1. */
    public record Mark(Vec3 at, Ink ink, Symbol symbol, double pixels, int entity) {}

    /**
     * Text at a point in the world. Where labels would overlap, the one of higher priority stays. A click on it selects
     * {@code entity}, unless that is -1.
     */
    public record Note(Vec3 at, String text, Tone tone, int rank, int entity) {}

    private static final Set<Gizmo> LOUD =
            Set.of(Gizmo.GROUND_AREA, Gizmo.OVERLAP_BOX, Gizmo.SIGHT_RAYS, Gizmo.HITS, Gizmo.TARGET_BOUNDS);

    private final Set<Gizmo> shown;
    private final Map<Pen, List<Segment>> lines = new LinkedHashMap<>();
    private final List<Wash> washes = new ArrayList<>();
    private final List<Mark> marks = new ArrayList<>();
    private final List<Note> notes = new ArrayList<>();
    private Optional<Sheet> sheet = Optional.empty();

    /** Whatever is drawn for a gizmo that is not shown is dropped. */
    public Sketch(Set<Gizmo> shown) {
        this.shown = shown;
    }

    public boolean shows(Gizmo gizmo) {
        return shown.contains(gizmo);
    }

    public void line(Vec3 from, Vec3 to, Pen pen) {
        if (shows(pen.ink().gizmo())) {
            lines.computeIfAbsent(pen, first -> new ArrayList<>()).add(new Segment(from, to));
        }
    }

    public void path(List<Vec3> points, Pen pen) {
        for (int i = 1; i < points.size(); i++) {
            line(points.get(i - 1), points.get(i), pen);
        }
    }

    public void wash(Wash wash) {
        if (shows(wash.ink().gizmo()) && !wash.polygons().isEmpty()) {
            washes.add(wash);
        }
    }

    public void mark(Vec3 at, Ink ink, Symbol symbol, double pixels) {
        mark(new Mark(at, ink, symbol, pixels, -1));
    }

    public void mark(Mark mark) {
        if (shows(mark.ink().gizmo()) || mark.entity() >= 0) {
            marks.add(mark);
        }
    }

    public void note(Vec3 at, String text, Tone tone, int rank) {
        note(new Note(at, text, tone, rank, -1));
    }

    public void note(Note note) {
        if (shows(Gizmo.LABELS)) {
            notes.add(note);
        }
    }

    void sheet(Sheet cells) {
        sheet = Optional.of(cells).filter(drawn -> !drawn.used().isEmpty());
    }

    /**
     * Returns a copy without the cells, the ground areas and the evidence of verdicts, which would hide an analysis
     * drawn on the floor.
     */
    public Sketch quietened() {
        Sketch quiet = new Sketch(
                shown.stream().filter(gizmo -> !LOUD.contains(gizmo)).collect(Collectors.toUnmodifiableSet()));
        lines.entrySet().stream()
                .filter(entry -> quiet.shows(entry.getKey().ink().gizmo()))
                .forEach(entry -> quiet.lines.put(entry.getKey(), entry.getValue()));
        washes.forEach(quiet::wash);
        marks.forEach(quiet::mark);
        notes.stream().filter(note -> note.entity() >= 0).forEach(quiet::note);
        return quiet;
    }

    public Optional<Sheet> sheet() {
        return sheet;
    }

    public Map<Pen, List<Segment>> lines() {
        return Collections.unmodifiableMap(lines);
    }

    public List<Wash> washes() {
        return Collections.unmodifiableList(washes);
    }

    public List<Mark> marks() {
        return Collections.unmodifiableList(marks);
    }

    public List<Note> notes() {
        return Collections.unmodifiableList(notes);
    }
}
