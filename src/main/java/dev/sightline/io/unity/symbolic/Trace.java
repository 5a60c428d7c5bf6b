package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.TargetQuery;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the scripts of one guard were seen to do. A condition is a formula of the execution's {@link Bdd}. */
public final class Trace {
    /** Where in the code something happened, in which of the guard's scripts, and as a part of what. */
    public record Site(SyntaxNode node, String method, Instance component, Routine routine) {}

    /**
     * A statement that is executed, or a bool that is true, under a condition.
     *
     * @param key is equal for effects that are the same, such as two assignments of true to one field
     */
    public record Effect(Object key, int condition, Site site) {}

    public record Write(Slot field, Scalar value, int condition, Site site) {}

    public record Comparison(Scalar left, Scalar right, Site site) {}

    /**
     * An object is sent toward a point.
     *
     * @param step how far it moves in a frame, if the script moves it and not a NavMeshAgent
     */
    public record Move(GameObject object, Vector destination, Optional<Scalar> step, int condition, Site site) {}

    /** A NavMeshAgent's speed is set. */
    public record Speed(GameObject object, Amount speed, int condition, Site site) {}

    /** How a script came by an object. */
    public record Lookup(TargetQuery target, SyntaxNode node) {}

    public final List<Effect> effects = new ArrayList<>();
    public final List<Routine> routines = new ArrayList<>();
    public final List<Write> writes = new ArrayList<>();
    public final List<Comparison> comparisons = new ArrayList<>();
    public final List<Move> moves = new ArrayList<>();
    public final List<Speed> speeds = new ArrayList<>();
    /** The lists from which elements were taken, each with the code that chose the first. */
    public final Map<ListValue, SyntaxNode> indexed = new LinkedHashMap<>();
    /** The lists from which an element was chosen by something unknown, such as a random number. */
    public final Set<ListValue> indexedAtRandom = new HashSet<>();

    public final Map<GameObject, Lookup> lookups = new HashMap<>();
    public final Map<Query, SyntaxNode> searches = new HashMap<>();
    /** The objects that stand for something that could not be found, such as a bone, each with the reason. */
    public final Map<GameObject, String> doubts = new HashMap<>();
    /** The methods that used up their budget. */
    public final List<Site> unfinished = new ArrayList<>();
}
