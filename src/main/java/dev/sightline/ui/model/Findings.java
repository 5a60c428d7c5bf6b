package dev.sightline.ui.model;

import dev.sightline.overlay.Sketch;
import java.util.Set;

/** What the analyses add to the viewport. */
public record Findings(Sketch sketch) {
    public static final Findings NONE = new Findings(new Sketch(Set.of()));
}
