package dev.sightline.ui.link;

import dev.sightline.io.link.SettingKey;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.ui.inspector.SettingText;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Keeps each what-if among a recording's notes. Without them, a saved recording would blame the game for the
 * disagreements that a what-if causes.
 */
final class WhatIfNotes {
    private static final String SUBJECT = "What-if";

    private WhatIfNotes() {}

    /** The changed scene with a note for each of these values, which names the one that was recorded too. */
    static Scene addedTo(Scene changed, Map<SettingKey, Object> whatIfs, Scene recorded, UnaryOperator<String> nameOf) {
        if (whatIfs.isEmpty()) {
            return changed;
        }
        Stream<ImportNote> notes = whatIfs.entrySet().stream().map(whatIf -> {
            SettingKey key = whatIf.getKey();
            return ImportNote.of(
                    ImportNote.Kind.INFORMATION,
                    SUBJECT,
                    LinkWording.setting(key, nameOf) + " was changed to "
                            + SettingText.of(key.field(), whatIf.getValue())
                            + " in Sightline only. The game had "
                            + SettingDiff.valueIn(recorded, key)
                                    .map(value -> SettingText.of(key.field(), value))
                                    .orElse("none")
                            + ".");
        });
        LinkSource link = changed.get(Scene.LINK);
        return changed.with(
                Scene.LINK,
                link.with(
                        LinkSource.NOTES,
                        Stream.concat(link.get(LinkSource.NOTES).stream(), notes)
                                .toList()));
    }

    static boolean isWhatIf(ImportNote note) {
        return note.getIfSet(ImportNote.SUBJECT).filter(SUBJECT::equals).isPresent();
    }
}
