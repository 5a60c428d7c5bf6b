package dev.sightline.ui.panels;

import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.overlay.Selection;
import dev.sightline.replay.SightingStatus;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Reason;
import dev.sightline.world.Level;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** A row of the Sightings table. It stays the same object while its pair is listed, so the table keeps its selection and scroll. */
record SightingRow(
        Selection.SensorTargetPair pair,
        ObjectProperty<SightingStatus> status,
        ObjectProperty<Optional<GameVerdict>> game) {
    private static final Set<Reason> COVERED =
            Set.of(Reason.BLOCKED, Reason.TOO_LITTLE_VISIBLE, Reason.TOO_DARK, Reason.CONCEALED);

    /** Of two sightings, the one with the fuller meter is the greater, and then the one that is seen. */
    static final Comparator<SightingRow> BY_METER = Comparator.<SightingRow>comparingDouble(row -> row.status()
                    .get()
                    .meter()
                    .map(forecast -> forecast.meter().value())
                    .orElse(-1.0))
            .thenComparing(row -> row.status().get().countsAsSeen());

    SightingRow(Selection.SensorTargetPair pair) {
        this(pair, new SimpleObjectProperty<>(), new SimpleObjectProperty<>(Optional.empty()));
    }

    boolean differsFromGame() {
        return game.get().filter(GameVerdict::differs).isPresent();
    }

    static Selection.SensorTargetPair pairOf(SightingStatus status) {
        Level level = status.scan().view().world().level();
        return new Selection.SensorTargetPair(
                level.id(status.scan().observer()),
                status.scan().view().sensor().id(),
                level.id(status.target()));
    }

    static String verdictOf(SightingStatus status) {
        return Phrases.words(status.state());
    }

    static String namesOf(SightingStatus status, DisplayNames names) {
        return names.name(status.scan().observer()) + "  →  " + names.name(status.target());
    }

    static String sensorOf(SightingStatus status) {
        Sensor sensor = status.scan().view().sensor();
        return sensor.id() + " · " + Phrases.words(sensor.method()).toLowerCase(Locale.ROOT);
    }

    static ColourRole colourOf(SightingStatus status) {
        return status.countsAsSeen() ? ColourRole.SEES : isCovered(status) ? ColourRole.BLOCKED : ColourRole.NEUTRAL;
    }

    static Ikon iconOf(SightingStatus status) {
        return switch (status.state()) {
            case SEEN -> MaterialDesignE.EYE;
            case STILL_SEEN, NOT_YET_SEEN -> MaterialDesignT.TIMER_SAND;
            case HIDDEN -> isCovered(status) ? MaterialDesignC.CLOSE_THICK : MaterialDesignE.EYE_OFF_OUTLINE;
        };
    }

    private static boolean isCovered(SightingStatus status) {
        return status.verdict()
                .filter(verdict -> COVERED.contains(verdict.reason()))
                .isPresent();
    }

    /** Whether the target is outside the view, and neither counts as seen nor is on the guard's mind. */
    static boolean isOutOfView(SightingStatus status) {
        return !status.countsAsSeen()
                && status.meter().isEmpty()
                && status.verdict()
                        .filter(verdict -> verdict.reason() == Reason.OUTSIDE_VOLUME)
                        .isPresent();
    }

    /** The row's rank in a long list, where the lowest comes first. */
    int urgency() {
        if (differsFromGame()) {
            return -1;
        }
        SightingStatus now = status.get();
        if (now.state() != SightingStatus.State.HIDDEN) {
            return now.countsAsSeen() ? 0 : 1;
        }
        return now.meter().isPresent() ? 2 : isCovered(now) ? 3 : 4;
    }
}
