package dev.sightline.io.unity.writeback;

/** Thrown for an edit that cannot be written back. Its reason is shown to the designer. */
final class UnwritableEditException extends Exception {
    private final String reason;

    UnwritableEditException(String reason) {
        super(reason);
        this.reason = reason;
    }

    String reason() {
        return reason;
    }
}
