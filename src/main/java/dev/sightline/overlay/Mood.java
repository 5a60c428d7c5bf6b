package dev.sightline.overlay;

import dev.sightline.replay.Frame;
import dev.sightline.vision.Verdict;

/** How alarmed a sensor is, which colours its volume and its ground area. */
public enum Mood {
    CALM(Ink.VOLUME_CALM, Ink.AREA_CALM),
    SUSPICIOUS(Ink.VOLUME_SUSPICIOUS, Ink.AREA_SUSPICIOUS),
    SEES(Ink.VOLUME_SEES, Ink.AREA_SEES),
    DISABLED(Ink.VOLUME_DISABLED, Ink.AREA_CALM);

    final Ink volume;
    final Ink area;

    Mood(Ink volume, Ink area) {
        this.volume = volume;
        this.area = area;
    }

    public static Mood of(Frame.Look look) {
        if (!look.view().watcher().isEnabled()) {
            return DISABLED;
        }
        if (!look.standing().isEmpty()) {
            return SEES;
        }
        return look.verdicts().stream().anyMatch(Verdict::seen) ? SUSPICIOUS : CALM;
    }

    public Tone tone() {
        return volume.tone();
    }
}
