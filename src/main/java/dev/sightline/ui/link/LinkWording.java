package dev.sightline.ui.link;

import dev.sightline.io.link.SettingKey;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.LinkEdit;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says in words what a recording is, and what has been changed in it. */
final class LinkWording {
    private static final int MAX_NAME_LETTERS = 40;

    private LinkWording() {}

    /** The game, its level and the length so far, as in "Heist · Vault · 1:05". */
    static String summary(Scene recording) {
        LinkSource link = recording.get(Scene.LINK);
        long seconds = (long) (link.lastTick() / recording.get(Scene.TICK_RATE));
        String game = link.get(LinkSource.GAME);
        String title = recording.getIfSet(Scene.NAME).orElse("");
        return Stream.of(
                        title.contains(game) ? "" : game,
                        title,
                        String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60))
                .filter(part -> !part.isEmpty())
                .map(part -> Phrases.shortened(part, MAX_NAME_LETTERS))
                .collect(Collectors.joining(" · "));
    }

    /** As in "2 edits, 1 note". It is empty if there is nothing to count. */
    static String counts(Scene scene) {
        return scene.getIfSet(Scene.LINK)
                .map(link -> Stream.of(
                                Map.entry("edit", link.get(LinkSource.EDITS).size()),
                                Map.entry("what-if", notes(link, true).size()),
                                Map.entry("note", notes(link, false).size()))
                        .filter(count -> count.getValue() > 0)
                        .map(count -> Phrases.count(count.getValue(), count.getKey()))
                        .collect(Collectors.joining(", ")))
                .orElse("");
    }

    /** The sentences of the what-ifs, or of the other notes. */
    static List<String> notes(LinkSource link, boolean ofWhatIfs) {
        return link.get(LinkSource.NOTES).stream()
                .filter(note -> WhatIfNotes.isWhatIf(note) == ofWhatIfs)
                .map(note -> ofWhatIfs ? note.get(ImportNote.REASON) : note.text())
                .toList();
    }

    /** As in "“Distance” of Guard". */
    static String setting(SettingKey key, UnaryOperator<String> nameOf) {
        return "“" + key.field().label() + "” of " + nameOf.apply(key.entity());
    }

    static String edit(LinkEdit edit, UnaryOperator<String> nameOf) {
        return nameOf.apply(edit.get(LinkEdit.ENTITY)) + ": " + edit.get(LinkEdit.PROPERTY) + " from "
                + edit.get(LinkEdit.FROM) + " to " + edit.get(LinkEdit.TO);
    }
}
