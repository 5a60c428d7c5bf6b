package dev.sightline.io;

import static java.util.Objects.requireNonNull;

import dev.sightline.task.UserError;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Thrown when a file cannot be read or written. The message is for the user: it names the file and the cause. */
public final class FileException extends Exception implements UserError {
    private final boolean overLimit;

    private FileException(String message, boolean overLimit) {
        super(message);
        this.overLimit = overLimit;
    }

    public static FileException of(Object file, String cause) {
        return new FileException(file + ": " + cause, false);
    }

    /** For a message that names its files already. */
    public static FileException withMessage(String message, Throwable cause) {
        FileException exception = new FileException(message, false);
        exception.initCause(cause);
        return exception;
    }

    public static FileException at(Object file, int line, String cause) {
        return of(file + ", line " + line, cause);
    }

    public static FileException overLimit(Object file, String cause) {
        return new FileException(file + ": " + cause, true);
    }

    /**
     * Turns an I/O failure into a message for the user. {@code verb} is a past participle such as "read" or "saved".
     */
    public static FileException of(Object file, String verb, IOException failure) {
        String cause;
        if (failure instanceof NoSuchFileException) {
            cause = "there is no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            cause = "permission is denied";
        } else if (failure instanceof FileAlreadyExistsException existing) {
            cause = existing.getFile() + " is a file, not a folder";
        } else {
            cause = failure instanceof FileSystemException system && system.getReason() != null
                    ? system.getReason()
                    : failure.getMessage();
        }
        return of(file, "it cannot be " + verb + ": " + cause + ".");
    }

    /** Whether the file was rejected for its size rather than for being damaged. */
    public boolean isOverLimit() {
        return overLimit;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
