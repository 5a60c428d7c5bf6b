package dev.sightline.analysis.problems;

import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.ValueType;
import java.util.List;
import java.util.Optional;

/**
 * Something that is probably not what the designer meant, or not as the game has it. The scene works in spite of it.
 *
 * @param entities the entities at fault; none for a problem of the scene as a whole
 * @param note the import's note that it shows, if any. Only such a problem can be dismissed.
 */
public record Problem(Code code, List<String> entities, String message, Optional<ImportNote> note) {
    public enum Code {
        UNKNOWN_FIELD("Unknown fields"),
        MISSING_MESH("Missing mesh files"),
        UNREADABLE_MESH("Unreadable mesh files"),
        UNKNOWN_TARGET("Names that no entity has"),
        EYE_INSIDE_COLLIDER("Eyes inside colliders"),
        EMPTY_TARGET_MASK("Sensors that look for nothing"),
        NEVER_SEES("Rules that can never see"),
        SEEN_THROUGH_WALL("Targets seen through walls"),
        BUFFER_OVERFLOW("Buffers that overflow"),
        EARLIER_SETTINGS("Sensors whose settings change in the recording"),
        IDLE_LIGHT("Light settings with no effect"),
        BURIED_LAMP("Lamps inside colliders"),
        IDLE_HIDING_PLACE("Hiding places that conceal nobody"),
        EMPTY_FOOTPRINT("Obstacles that cover no cell"),
        START_BLOCKED("Agents that cannot stand where they start"),
        UNREACHABLE_WAYPOINT("Waypoints that cannot be reached"),
        LINK_OFF_FLOOR("Links with an end off the floor"),
        NAVMESH_CROSSES_COLLIDER("Routes on a navmesh that pass through colliders"),
        DOOR_NEVER_OPENS("Doors that do not open"),
        DOOR_STOPS_NOBODY("Doors that stop nobody"),
        NOBODY_HEARS("Noises that nobody can hear"),
        BROKEN_BEHAVIOUR("Behaviour trees that cannot work"),
        FLIPPING_BEHAVIOUR("Behaviour trees that flip"),
        LOST_SHAPE("Lost shapes"),
        NOT_UNDERSTOOD("Not understood in the import"),
        LEFT_OUT("Left out of the import"),
        GUESSED("Guessed in the import"),
        INFORMATION("Worth knowing about the import");

        /** Names several problems of this kind. */
        final String heading;

        Code(String heading) {
            this.heading = heading;
        }

        /** The gravest is 0. A verdict is not to be trusted while walls or parts of a rule are missing. */
        int rank() {
            return switch (this) {
                case LOST_SHAPE -> 0;
                case NOT_UNDERSTOOD -> 1;
                case GUESSED -> 3;
                case LEFT_OUT -> 4;
                case INFORMATION -> 5;
                default -> 2;
            };
        }
    }

    Problem(Code code, Optional<String> entity, String message) {
        this(code, entity.stream().toList(), message, Optional.empty());
    }

    static Problem about(Entity entity, Code code, String message) {
        return new Problem(code, Optional.of(entity.id()), message);
    }

    /** The problem that a note gives, for those of its entities that have not been mended. */
    public static Problem of(ImportNote note, List<String> entities) {
        Code code = switch (note.kind()) {
            case LOST_SHAPE -> Code.LOST_SHAPE;
            case UNKNOWN -> Code.NOT_UNDERSTOOD;
            case LEFT_OUT -> Code.LEFT_OUT;
            case GUESSED -> Code.GUESSED;
            case INFORMATION -> Code.INFORMATION;
        };
        return new Problem(code, entities, note.text(), Optional.of(note));
    }

    public Optional<String> entity() {
        return entities.stream().findFirst();
    }

    public boolean isDismissed() {
        return note.filter(own -> own.get(ImportNote.DISMISSED)).isPresent();
    }

    /** Whether it counts as a problem. Information and dismissed notes do not. */
    public boolean counts() {
        return code != Code.INFORMATION && !isDismissed();
    }

    /** The code as JSON and messages spell it. */
    public String keyword() {
        return ValueType.Choice.keyword(code);
    }
}
