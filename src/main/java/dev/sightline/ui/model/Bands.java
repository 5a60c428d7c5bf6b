package dev.sightline.ui.model;

import java.util.List;

/** The ranges of one sensor's field over which all checks hold, to be painted on its slider. */
public record Bands(String entity, String sensor, String fieldKey, List<Band> passing) {
    public record Band(double from, double to) {}
}
