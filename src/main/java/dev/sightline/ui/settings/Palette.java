package dev.sightline.ui.settings;

import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.GizmoColour;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.paint.Color;

/** A theme's colours, with those that the designer has changed. The roles follow Okabe and Ito's colour-blind-safe set. */
public record Palette(boolean dark, Map<GizmoColour, Color> overrides) {
    private static final Map<String, Color> PARSED = new ConcurrentHashMap<>();

    /** The muted colours of the level itself. */
    public enum Surface {
        BACKGROUND("#14181e", "#c6ced9"),
        FLOOR("#464e5b", "#e6e5e1"),
        TERRAIN("#68756c", "#f3f5ee"),
        TERRAIN_SHADE("#161c21", "#8f9d98"),
        WALL("#b0b6c0", "#adb7c6"),
        PROP("#b8a184", "#dcbd92"),
        CUT("#7f8896", "#8a94a2"),
        DOOR("#a8744a", "#b57c4c"),
        GLASS("#a9c7d6", "#7fa6ba"),
        OBSERVER("#6fa3cc", "#4f88b8"),
        TARGET("#2fd0a4", "#11a981"),
        AGENT("#c9ced6", "#8f98a5"),
        EDGE("#161a20", "#59626e"),
        GRID("#aab6c6", "#3d4856");

        private final String onDark;
        private final String onLight;

        Surface(String onDark, String onLight) {
            this.onDark = onDark;
            this.onLight = onLight;
        }
    }

    /** A theme without the designer's changes, which never touch the level's colours. */
    public static Palette standard(boolean dark) {
        return new Palette(dark, Map.of());
    }

    /** The colour of a storey's floor, counted from the ground floor. The tones repeat, and neighbours always differ. */
    public Color ofStorey(int storey) {
        if (storey == 0) {
            return of(Surface.FLOOR);
        }
        List<String> tones = storey > 0
                ? dark ? List.of("#667a74", "#7d7790", "#8b8f78") : List.of("#b5c9ba", "#d5c1d3", "#a7a98b")
                : dark ? List.of("#3a323c", "#26393c") : List.of("#c4b8b6", "#93a39a");
        return Color.web(tones.get((Math.abs(storey) - 1) % tones.size()));
    }

    public Color of(Surface surface) {
        return parsed(dark ? surface.onDark : surface.onLight);
    }

    /** What the level's colours are multiplied by under an ambient light from 0 to 1. Even night leaves them legible. */
    public Color shadeAt(double ambient) {
        return Color.web(dark ? "#6f7a9c" : "#8f9ab8").interpolate(Color.WHITE, ambient);
    }

    public Color of(GizmoColour gizmoColour) {
        return overrides.getOrDefault(gizmoColour, of(gizmoColour.role()));
    }

    public Color of(ColourRole role) {
        return parsed(role.hex(dark));
    }

    /** A crowd asks for the same few colours thousands of times in a frame. */
    private static Color parsed(String hex) {
        return PARSED.computeIfAbsent(hex, Color::web);
    }

    public static String hex(Color color) {
        return "#" + color.toString().substring(2, 8);
    }
}
