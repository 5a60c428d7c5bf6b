package dev.sightline.edit;

import static java.util.Objects.requireNonNull;

import dev.sightline.task.UserError;

/** An edit that would leave the scene invalid. The message is for the designer. */
public final class EditException extends RuntimeException implements UserError {
    public EditException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
