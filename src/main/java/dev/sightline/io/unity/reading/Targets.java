package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.TargetQuery;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Value;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/**
 * What a clause looks for.
 *
 * @param colliders the colliders that the script takes for its target
 * @param mask present where nothing but a layer mask picks the targets
 * @param doubt what was guessed; empty if nothing
 * @param isNarrowed whether something tells the targets from the scenery
 * @param isPlayer whether the player is among them, or is what the script names
 */
record Targets(
        Set<GameObject> objects,
        Set<Value.Component> colliders,
        Optional<Amount> mask,
        Optional<TargetQuery> query,
        Optional<SyntaxNode> node,
        String doubt,
        boolean isNarrowed,
        boolean isPlayer) {
    static final Targets NONE =
            new Targets(Set.of(), Set.of(), Optional.empty(), Optional.empty(), Optional.empty(), "", false, false);

    /** The targets of a rule that either of two clauses satisfies. */
    Targets or(Targets other) {
        return new Targets(
                union(objects, other.objects),
                union(colliders, other.colliders),
                mask.filter(own -> other.mask.isPresent()),
                query.or(() -> other.query),
                node.or(() -> other.node),
                doubt.isEmpty() ? other.doubt : doubt,
                isNarrowed || other.isNarrowed,
                isPlayer || other.isPlayer);
    }

    private static <T> Set<T> union(Set<T> a, Set<T> b) {
        Set<T> both = new LinkedHashSet<>(a);
        both.addAll(b);
        return both;
    }
}
