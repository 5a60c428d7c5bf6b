package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.csharp.SyntaxNode;
import java.util.ArrayList;
import java.util.List;

/** A Unity message, a coroutine or a repeating invocation, with all that it calls. It is equal only to itself. */
public final class Routine {
    /** Seconds, the code that gives them, and whether they pass between the rounds of a loop. */
    public record Delay(Amount seconds, SyntaxNode node, boolean repeats) {}

    private final Instance component;
    private final String name;
    final List<Delay> delays = new ArrayList<>();
    /** False for a method that was executed although no call of it was found. */
    boolean reached = true;

    Routine(Instance component, String name) {
        this.component = component;
        this.name = name;
    }

    /** The script that Unity calls. */
    public Instance component() {
        return component;
    }

    public String name() {
        return name;
    }

    /** Its waits, or the period of a repeating invocation. */
    public List<Delay> delays() {
        return delays;
    }

    public boolean isReached() {
        return reached;
    }
}
