package dev.sightline.io.unity.symbolic;

/** Ends the execution of a method, or the analysis of a formula, that has used up its budget. */
public final class TooComplexException extends RuntimeException {
    TooComplexException() {
        super("it has too many steps or branches", null, false, false);
    }
}
