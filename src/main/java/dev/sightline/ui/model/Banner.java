package dev.sightline.ui.model;

import java.util.List;

/** A line above the viewport about something that needs a decision, but not at once. One of each {@code topic} shows. */
public record Banner(String topic, String text, List<Choice> choices) {
    public record Choice(String label, Runnable effect) {}
}
