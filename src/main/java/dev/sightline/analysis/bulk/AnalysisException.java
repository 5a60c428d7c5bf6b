package dev.sightline.analysis.bulk;

import static java.util.Objects.requireNonNull;

import dev.sightline.task.UserError;

/** Thrown when an analysis cannot be done as requested. The message is for the user, and says what to change. */
public final class AnalysisException extends RuntimeException implements UserError {
    public AnalysisException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
