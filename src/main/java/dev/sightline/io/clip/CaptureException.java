package dev.sightline.io.clip;

import dev.sightline.task.UserError;

/** Thrown when a picture or a clip is refused, because its settings make no sense or it would be too large. */
public final class CaptureException extends Exception implements UserError {
    public CaptureException(String message) {
        super(message);
    }
}
