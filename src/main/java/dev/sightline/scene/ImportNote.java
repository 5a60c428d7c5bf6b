package dev.sightline.scene;

import dev.sightline.scene.ValueType.TextKind;
import java.util.List;

/**
 * Something that an import left out, guessed or did not understand. Notes of one kind with the same reason are shown
 * as one, so the name of the thing belongs in the subject and not in the reason.
 */
public final class ImportNote extends Part<ImportNote> {
    /** The gravest comes first. */
    public enum Kind {
        /** Something that may block sight in the game blocks none here. */
        LOST_SHAPE,
        /** A part of a script was not understood, and a default stands in for it. */
        UNKNOWN,
        LEFT_OUT,
        /** A value was guessed, or came in other than the game has it. */
        GUESSED,
        /** It is worth knowing, but nothing needs mending. Every other kind is a problem. */
        INFORMATION
    }

    public static final Schema<ImportNote> SCHEMA = new Schema<>("import note", ImportNote::new);

    public static final Field<ImportNote, Kind> KIND = SCHEMA.choice("kind", "Kind", Kind.class)
            .required()
            .tooltip("What happened. Every kind but information is a problem.");
    public static final Field<ImportNote, String> SUBJECT =
            SCHEMA.text("subject", "Subject", TextKind.PLAIN).tooltip("The thing in the level that it is about.");
    public static final Field<ImportNote, String> REASON = SCHEMA.text("reason", "Reason", TextKind.PLAIN)
            .required()
            .tooltip("Why it happened, and what can be done about it.");
    public static final Field<ImportNote, List<String>> ENTITIES = SCHEMA.field(
                    "entities", "Entities", ImportSource.TEXTS)
            .orElse(List.of())
            .tooltip("The ids of the entities that it is about. It is mended once each is deleted or edited.");
    public static final Field<ImportNote, List<String>> PATHS = SCHEMA.field("paths", "Paths", ImportSource.TEXTS)
            .orElse(List.of())
            .tooltip("The values of those entities that it is about. Only an edit to one of these mends it.");
    public static final Field<ImportNote, Boolean> DISMISSED = SCHEMA.flag("dismissed", "Dismissed")
            .orElse(false)
            .tooltip("A dismissed note is no longer a problem, even after importing again.");

    private ImportNote(FieldValues values) {
        super(values);
    }

    /** A note that is one whole sentence. */
    public static ImportNote of(Kind kind, String sentence) {
        return SCHEMA.blank().with(KIND, kind).with(REASON, sentence);
    }

    /** A note with a subject such as {@code The angle of Sight on "Guard"}, and a reason in whole sentences. */
    public static ImportNote of(Kind kind, String subject, String reason) {
        return of(kind, reason).with(SUBJECT, subject);
    }

    /**
     * Names the entities that the note is about, and optionally property paths within them, such as {@code
     * sensors/eyes/angle}. Deleting an entity mends the note for it, and so does an edit at or beneath one of the paths.
     */
    public ImportNote about(List<String> ids, String... paths) {
        ImportNote note = ids.isEmpty() ? this : with(ENTITIES, List.copyOf(ids));
        return paths.length == 0 ? note : note.with(PATHS, List.of(paths));
    }

    @Override
    public Schema<ImportNote> schema() {
        return SCHEMA;
    }

    public Kind kind() {
        return get(KIND);
    }

    public String text() {
        return getIfSet(SUBJECT).map(subject -> subject + ": ").orElse("") + get(REASON);
    }
}
