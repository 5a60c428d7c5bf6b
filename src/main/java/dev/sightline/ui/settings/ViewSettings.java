package dev.sightline.ui.settings;

import dev.sightline.overlay.AnalysisDrawData;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.overlay.GizmoType;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.paint.Color;

/** The display settings. All but the cut height and the analysis overlay are remembered between starts. */
public final class ViewSettings {
    public static final double NO_CUT = Double.POSITIVE_INFINITY;

    private final Preferences preferences;
    private final ObjectProperty<Set<GizmoType>> gizmos;
    private final ObjectProperty<Palette> palette;
    private final DoubleProperty labelOffset;
    private final BooleanProperty legend;
    private final BooleanProperty sensorView;
    private final DoubleProperty cutHeight = new SimpleDoubleProperty(NO_CUT);
    private final ObjectProperty<AnalysisDrawData> analysisOverlay = new SimpleObjectProperty<>(AnalysisDrawData.NONE);

    public ViewSettings(Preferences preferences) {
        this.preferences = preferences;
        gizmos = new SimpleObjectProperty<>(Arrays.stream(GizmoType.values())
                .filter(gizmo ->
                        preferences.flag("gizmo." + gizmo, GizmoType.defaults().contains(gizmo)))
                .collect(Collectors.toUnmodifiableSet()));
        Map<GizmoColour, Color> overrides = new EnumMap<>(GizmoColour.class);
        for (GizmoColour gizmoColour : GizmoColour.values()) {
            preferences
                    .text("ink." + gizmoColour)
                    .filter(hex -> hex.matches("#\\p{XDigit}{6}"))
                    .ifPresent(hex -> overrides.put(gizmoColour, Color.web(hex)));
        }
        palette = new SimpleObjectProperty<>(new Palette(preferences.flag("dark", true), Map.copyOf(overrides)));
        labelOffset = new SimpleDoubleProperty(preferences.number("labelOffset", 10, 0, 80));
        labelOffset.addListener((property, before, now) -> preferences.put("labelOffset", now.doubleValue()));
        legend = remembered(preferences, "legend");
        sensorView = remembered(preferences, "eyeView");
    }

    /** The settings as they are now, in a copy that follows no later change and remembers nothing. */
    public ViewSettings copy() {
        ViewSettings copy = new ViewSettings(Preferences.inMemory());
        copy.gizmos.set(gizmos.get());
        copy.palette.set(palette.get());
        copy.labelOffset.set(labelOffset.get());
        copy.legend.set(legend.get());
        copy.sensorView.set(sensorView.get());
        copy.cutHeight.set(cutHeight.get());
        copy.analysisOverlay.set(analysisOverlay.get());
        return copy;
    }

    private static BooleanProperty remembered(Preferences preferences, String key) {
        BooleanProperty flag = new SimpleBooleanProperty(preferences.flag(key, true));
        flag.addListener((property, before, now) -> preferences.put(key, now.toString()));
        return flag;
    }

    /** The preferences, for a panel that remembers settings of its own. */
    public Preferences preferences() {
        return preferences;
    }

    /** Whether the selected guard's own view shows as an inset. */
    public BooleanProperty sensorViewProperty() {
        return sensorView;
    }

    public ReadOnlyObjectProperty<Set<GizmoType>> gizmosProperty() {
        return gizmos;
    }

    public void show(GizmoType gizmo, boolean shown) {
        gizmos.set(Arrays.stream(GizmoType.values())
                .filter(other -> other == gizmo ? shown : gizmos.get().contains(other))
                .collect(Collectors.toUnmodifiableSet()));
        preferences.put("gizmo." + gizmo, String.valueOf(shown));
    }

    public ReadOnlyObjectProperty<Palette> paletteProperty() {
        return palette;
    }

    public Palette palette() {
        return palette.get();
    }

    public void setDark(boolean dark) {
        palette.set(new Palette(dark, palette().overrides()));
        preferences.put("dark", String.valueOf(dark));
    }

    public void recolour(GizmoColour gizmoColour, Color color) {
        Map<GizmoColour, Color> overrides = new HashMap<>(palette().overrides());
        overrides.put(gizmoColour, color);
        palette.set(new Palette(palette().dark(), Map.copyOf(overrides)));
        preferences.put("ink." + gizmoColour, Palette.hex(color));
    }

    public void resetColours() {
        palette().overrides().keySet().forEach(gizmoColour -> preferences.remove("ink." + gizmoColour));
        palette.set(new Palette(palette().dark(), Map.of()));
    }

    /** Pixels between a label and its point. */
    public DoubleProperty labelOffsetProperty() {
        return labelOffset;
    }

    public BooleanProperty legendProperty() {
        return legend;
    }

    /** The level is not drawn above this height. */
    public DoubleProperty cutHeightProperty() {
        return cutHeight;
    }

    public ObjectProperty<AnalysisDrawData> analysisOverlayProperty() {
        return analysisOverlay;
    }
}
