package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.TargetQuery;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Bdd;
import dev.sightline.io.unity.symbolic.Deferred;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Query;
import dev.sightline.io.unity.symbolic.SceneIndex;
import dev.sightline.io.unity.symbolic.Trace;
import dev.sightline.io.unity.symbolic.Value;
import dev.sightline.io.unity.symbolic.VectorSymbol;
import dev.sightline.text.Phrases;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the targets of a clause, by putting the script's own tests to each collider of the scene. */
final class TargetFinder {
    private final Execution run;
    private final SceneIndex index;
    private final Map<Optional<GameObject>, List<Value.Component>> collidersByCharacter = new HashMap<>();
    private final IdentityHashMap<List<Value.Component>, Map<Object, List<Value.Component>>> narrowed =
            new IdentityHashMap<>();

    private final Map<List<Object>, Optional<Targets>> known = new HashMap<>();

    TargetFinder(Execution run) {
        this.run = run;
        index = run.index();
    }

    /** Empty if no target can pass the clause's tests, as for the branch in which a ray has hit a wall. */
    Optional<Targets> find(Clause clause) {
        List<Object> key = List.of(
                clause.targetPoints().stream()
                        .map(VectorSymbol.Anchored::anchor)
                        .toList(),
                clause.filters,
                clause.overlaps,
                clause.rays.stream().map(ray -> ray.cast().mask()).toList());
        return known.computeIfAbsent(key, unused -> search(clause));
    }

    private Optional<Targets> search(Clause clause) {
        List<Value> anchors = clause.targetPoints().stream()
                .map(VectorSymbol.Anchored::anchor)
                .toList();
        List<GameObject> fixed = anchors.stream()
                .flatMap(anchor -> Execution.objectOf(anchor).stream())
                .toList();
        Optional<Query.Search> search = Stream.concat(
                        anchors.stream(), clause.filters.stream().map(Clause.Filter::test))
                .flatMap(value -> value instanceof Deferred deferred && deferred.query() instanceof Query.Search found
                        ? Stream.of(found)
                        : Stream.empty())
                .findFirst();
        Optional<Clause.Filter> naming = clause.filters.stream()
                .filter(filter -> filter.result() && filter.test().identity().isPresent())
                .findFirst();
        Optional<Amount> mask = Stream.concat(
                        clause.overlaps.stream()
                                .flatMap(test -> test.query().mask().stream())
                                .filter(found -> (found.bits() | 4) != -1),
                        clause.rays.stream()
                                .flatMap(ray -> ray.cast().mask().stream())
                                .filter(index::isTargetMask))
                .findFirst();
        Optional<Trace.Lookup> lookup = fixed.stream().flatMap(this::lookupOf).findFirst();
        Optional<TargetQuery> query = lookup.map(Trace.Lookup::target)
                .or(() -> search.map(Query.Search::target))
                .or(() -> naming.flatMap(filter -> filter.test().identity()))
                .or(() -> mask.map(found -> new TargetQuery(TargetQuery.Kind.MASK, "", Optional.empty())));
        Optional<SyntaxNode> node = lookup.map(Trace.Lookup::node)
                .or(() -> search.map(run.trace().searches::get))
                .or(() -> naming.map(filter -> filter.site().node()));
        boolean isNarrowed =
                query.isPresent() || !fixed.isEmpty() || clause.filters.stream().anyMatch(Clause.Filter::result);
        if (!isNarrowed && (anchors.isEmpty() || clause.filters.stream().anyMatch(Clause.Filter::isOfHit))) {
            return Optional.empty();
        }
        Optional<GameObject> character = fixed.stream().findFirst().map(this::character);
        List<Value.Component> possible = collidersOf(character);
        if (character.isPresent() && missesTarget(clause, possible)) {
            return Optional.empty();
        }
        Set<Value.Component> passing = passing(clause, mask, anchors, possible);
        Set<GameObject> objects = new LinkedHashSet<>();
        passing.stream().filter(collider -> isNarrowed).forEach(collider -> objects.add(targetOf(anchors, collider)));
        boolean namesPlayer = naming.flatMap(filter -> filter.test().identity())
                        .or(() -> query)
                        .filter(found -> SceneIndex.PLAYER.areIn(found.value())
                                && !Vocabulary.OTHER_PURPOSE.areIn(found.value()))
                        .isPresent()
                || search.filter(found -> found.target().kind() == TargetQuery.Kind.REFERENCE)
                        .isPresent()
                || mask.filter(found -> index.hasPlayerLayer(found.bits()) || SceneIndex.PLAYER.areIn(found.names()))
                        .isPresent();
        String doubt = search.map(Query.Search::doubt).orElse("");
        if (passing.isEmpty()) {
            Optional<GameObject> known =
                    fixed.stream().findFirst().or(() -> search.flatMap(found -> withoutCollider(anchors)));
            boolean onlyHitFails = clause.overlaps.isEmpty()
                    && clause.filters.stream().allMatch(filter -> filter.isOfHit() && filter.result());
            boolean isAbsent = known.isEmpty()
                    && isNarrowed
                    && (index.player().isEmpty()
                            || (search.isPresent() && clause.filters.isEmpty())
                            || (namesPlayer
                                    && clause.filters.size() <= 1
                                    && clause.filters.stream().allMatch(Clause.Filter::result))
                            || (mask.isPresent() && clause.filters.isEmpty()));
            if (!isAbsent
                    && !(known.isPresent()
                            && onlyHitFails
                            && (possible.isEmpty() || namesPlayer || naming.isEmpty())
                            && !namesScenery(naming))) {
                return Optional.empty();
            }
            known.ifPresent(objects::add);
            if (known.isPresent() && !clause.filters.isEmpty()) {
                doubt = "No collider of " + Phrases.quote(known.get().name())
                        + " passes the script's test of what its ray hit, so the game may never see it.";
            }
        }
        boolean byMaskAlone = mask.isPresent()
                && fixed.isEmpty()
                && search.isEmpty()
                && anchors.stream().allMatch(anchor -> anchor instanceof Deferred deferred && deferred.isFoundObject())
                && possible.stream().filter(collider -> isOn(mask, collider)).allMatch(passing::contains)
                && (naming.isEmpty() || (!passing.isEmpty() && !clause.overlaps.isEmpty()));
        return Optional.of(new Targets(
                objects,
                passing,
                byMaskAlone ? mask : Optional.empty(),
                query,
                node,
                doubt,
                isNarrowed,
                objects.isEmpty()
                        ? namesPlayer
                        : isNarrowed && objects.stream().anyMatch(new VectorReader(run)::isPlayerOrItsCamera)));
    }

    private static boolean namesScenery(Optional<Clause.Filter> naming) {
        return naming.flatMap(filter -> filter.test().identity())
                .filter(found -> found.kind() != TargetQuery.Kind.REFERENCE && !SceneIndex.PLAYER.areIn(found.value()))
                .isPresent();
    }

    private Stream<Trace.Lookup> lookupOf(GameObject object) {
        return object.selfAndAncestors()
                .flatMap(link -> Stream.ofNullable(run.trace().lookups.get(link)));
    }

    /** The whole of the character that a part, such as its head or its camera, belongs to. */
    private GameObject character(GameObject part) {
        return part.selfAndAncestors()
                .filter(index::isPlayer)
                .reduce((inner, outer) -> outer)
                .orElse(part);
    }

    static boolean isWithin(GameObject object, GameObject top) {
        return object.selfAndAncestors().anyMatch(top::equals);
    }

    private static boolean isOn(Optional<Amount> mask, Value.Component collider) {
        return mask.map(found -> (found.bits() >> collider.object().layer() & 1) != 0)
                .orElse(true);
    }

    /** Whether the clause only asks that the hit fails tests which the target passes. A part of it may fail them too. */
    private boolean missesTarget(Clause clause, List<Value.Component> colliders) {
        List<Clause.Filter> ofHit =
                clause.filters.stream().filter(Clause.Filter::isOfHit).toList();
        return ofHit.stream().noneMatch(Clause.Filter::result)
                && ofHit.stream()
                        .filter(filter -> filter.test().identity().isPresent())
                        .anyMatch(filter -> colliders.stream()
                                .anyMatch(collider -> run.holds(filter.test(), collider) == Bdd.TRUE));
    }

    /** The enabled colliders of a character, or else of everything but the guard. */
    private List<Value.Component> collidersOf(Optional<GameObject> character) {
        return collidersByCharacter.computeIfAbsent(character, key -> {
            Set<GameObject> within = new HashSet<>(character.orElse(run.root()).subtree());
            return index.colliders().stream()
                    .filter(collider -> within.contains(collider.object()) == character.isPresent()
                            && collider.data().flag("m_Enabled", true))
                    .toList();
        });
    }

    /** Narrows the colliders test by test. A guard's clauses share their first tests, so each step's result is kept. */
    private Set<Value.Component> passing(
            Clause clause, Optional<Amount> mask, List<Value> anchors, List<Value.Component> possible) {
        int layers = Stream.concat(
                        mask.stream(), clause.overlaps.stream().flatMap(test -> test.query().mask().stream()))
                .mapToInt(Amount::bits)
                .reduce(-1, (a, b) -> a & b);
        List<Value.Component> left = narrow(
                possible, layers, collider -> (layers >> collider.object().layer() & 1) != 0);
        for (Value anchor : anchors) {
            if (anchor instanceof Deferred deferred && deferred.query() instanceof Query.Search) {
                left = narrow(
                        left,
                        deferred,
                        collider -> !run.resolve(deferred, collider).equals(Value.NULL));
            }
        }
        for (Clause.Filter filter : clause.filters.stream()
                .sorted(Comparator.comparing(found -> !found.result()))
                .toList()) {
            int failing = filter.result() ? Bdd.FALSE : Bdd.TRUE;
            left = narrow(
                    left,
                    List.of(filter.test(), failing),
                    collider -> run.paths().initially(run.holds(filter.test(), collider)) != failing);
        }
        for (Value anchor : anchors) {
            if (anchor instanceof Deferred deferred && !deferred.isFoundObject()) {
                left = narrow(
                        left,
                        deferred,
                        collider -> !run.resolve(deferred, collider).equals(Value.NULL));
            }
        }
        return new LinkedHashSet<>(left);
    }

    private List<Value.Component> narrow(
            List<Value.Component> colliders, Object step, Predicate<Value.Component> test) {
        return narrowed.computeIfAbsent(colliders, key -> new HashMap<>())
                .computeIfAbsent(step, key -> colliders.stream().filter(test).toList());
    }

    /** The outermost of the objects that the script measures to, or else the nearest object that holds both it and the collider. */
    private GameObject targetOf(List<Value> anchors, Value.Component collider) {
        List<GameObject> measured = anchors.stream()
                .flatMap(anchor -> resolve(anchor, collider).stream())
                .toList();
        return collider.object()
                .selfAndAncestors()
                .filter(top -> measured.stream().allMatch(object -> isWithin(object, top)))
                .findFirst()
                .orElse(collider.object());
    }

    Optional<GameObject> resolve(Value anchor, Value found) {
        return Execution.objectOf(anchor instanceof Deferred deferred ? run.resolve(deferred, found) : anchor);
    }

    private Optional<GameObject> withoutCollider(List<Value> anchors) {
        return index.player()
                .flatMap(player -> anchors.stream()
                        .flatMap(anchor -> resolve(anchor, new Value.SceneObject(player)).stream())
                        .findFirst());
    }
}
