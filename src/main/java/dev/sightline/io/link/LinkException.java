package dev.sightline.io.link;

import dev.sightline.task.UserError;
import java.util.Objects;

/** Thrown when a link cannot be opened or cannot go on. The message is for the user. */
public final class LinkException extends Exception implements UserError {
    LinkException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
