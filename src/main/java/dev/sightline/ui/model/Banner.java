package dev.sightline.ui.model;

import java.util.List;

/**
 * A line above the viewport about something that needs a decision, but not at once. One of each {@code topic} shows.
 *
 * @param isHint whether it only suggests something, and warns of nothing
 */
public record Banner(String topic, String text, List<Choice> choices, boolean isHint) {
    public Banner(String topic, String text, List<Choice> choices) {
        this(topic, text, choices, false);
    }

    public record Choice(String label, Runnable effect) {}
}
