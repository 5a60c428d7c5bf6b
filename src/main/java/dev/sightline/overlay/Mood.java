package dev.sightline.overlay;

import dev.sightline.replay.Frame;
import dev.sightline.scene.Behaviour;
import dev.sightline.vision.Verdict;

/** A sensor's alert status, which sets the colours of its volume and its ground area. */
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
        Behaviour.Colour level =
                look.level().orElse(look.standing().isEmpty() ? Behaviour.Colour.CALM : Behaviour.Colour.ALERT);
        if (level != Behaviour.Colour.CALM) {
            return level == Behaviour.Colour.ALERT ? SEES : SUSPICIOUS;
        }
        return look.verdicts().stream().anyMatch(Verdict::seen) ? SUSPICIOUS : CALM;
    }

    public Tone tone() {
        return volume.tone();
    }
}
