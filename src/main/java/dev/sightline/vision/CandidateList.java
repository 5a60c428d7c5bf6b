package dev.sightline.vision;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.AabbFilter;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.world.Body;
import dev.sightline.world.BodyQuery;
import dev.sightline.world.PosedEntities;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The candidate targets of one scan, in file order. It is refilled for each scan, and allocates only to grow. Not
 * thread-safe.
 */
final class CandidateList {
    private final BodyQuery bodyQuery = new BodyQuery();
    private final MutableAabb scratch = new MutableAabb();
    private final Predicate<Body> collect = this::collect;
    private Candidate[] pool = new Candidate[0];
    private int size;
    private AabbFilter filter = Aabb.EMPTY;
    private @Nullable Box requiredOverlap;
    private int[] found = new int[16];
    private int foundCount;

    int size() {
        return size;
    }

    Candidate get(int index) {
        return pool[index];
    }

    void clear() {
        size = 0;
    }

    /** Appends a candidate, which the caller must load. */
    Candidate add() {
        Candidate added = next();
        size++;
        return added;
    }

    /** Marks as seen every target that was hit by a ray aimed at another, unless darkness or a hiding place covers it. */
    void creditStrayRays() {
        for (int index = 0; index < size; index++) {
            Candidate intended = pool[index];
            Body hit = intended.strayHit;
            for (int i = 0; hit != null && i < size; i++) {
                if (pool[i].reason != Reason.SEEN && pool[i].includes(hit) && intended.strayDistance <= pool[i].range) {
                    pool[i].reason = Reason.SEEN;
                    pool[i].evidence.hitByRayFor(intended.entity(), intended.strayRay, intended.strayDistance);
                }
            }
        }
    }

    /** Fills the list with at least those of the sensor's targets whose bounds the filter accepts. */
    CandidateList fill(SensorView view, AabbFilter broadPhase) {
        return fill(view, broadPhase, null);
    }

    /** The same, except that targets that do not touch the box may be left out. */
    CandidateList fill(SensorView view, AabbFilter broadPhase, @Nullable Box box) {
        requiredOverlap = box;
        size = 0;
        List<Integer> listed = view.resolvedSensor().listedTargets().orElse(null);
        if (listed != null) {
            for (int i = 0; i < listed.size(); i++) {
                int entity = listed.get(i);
                if (view.world().isPresent(entity) && next().loadSubtree(view, view.world(), entity)) {
                    size++;
                }
            }
            return this;
        }
        filter = broadPhase;
        foundCount = 0;
        bodyQuery.anyMatch(view.world(), broadPhase, view.resolvedSensor().targetMask(), collect);
        sortFound();
        for (int i = 0; i < foundCount; i++) {
            Body body = requireNonNull(view.world().bodyOrNull(found[i]));
            if (view.passesTriggerFilter(body) && view.mayBeTarget(body.entity())) {
                next().loadCollider(view, view.world(), body);
                size++;
            }
        }
        return this;
    }

    /** How many targets the sensor has, near or far. It leaves the list's contents undefined. */
    int count(SensorView view) {
        if (view.resolvedSensor().listedTargets().isPresent()) {
            return fill(view, AabbFilter.EVERYWHERE).size();
        }
        foundCount = 0;
        bodyQuery.anyMatch(
                view.world(), AabbFilter.EVERYWHERE, view.resolvedSensor().targetMask(), body -> {
                    foundCount += view.isTarget(body) ? 1 : 0;
                    return false;
                });
        return foundCount;
    }

    private boolean collect(Body body) {
        if (requiredOverlap != null ? requiredOverlap.mayTouch(body.bounds()) : body.isAcceptedBy(filter, scratch)) {
            found = foundCount < found.length ? found : Arrays.copyOf(found, 2 * foundCount);
            found[foundCount++] = body.entity();
        }
        return false;
    }

    /** Shellsort, because the JDK's sort allocates for some long inputs. */
    private void sortFound() {
        for (int gap = foundCount / 3 + 1; gap > 0; gap = gap == 1 ? 0 : gap / 3 + 1) {
            for (int i = gap; i < foundCount; i++) {
                int moved = found[i];
                int at = i;
                for (; at >= gap && found[at - gap] > moved; at -= gap) {
                    found[at] = found[at - gap];
                }
                found[at] = moved;
            }
        }
    }

    /** Fills the list with the targets of a proxy that stands in for an entity and its subtree. */
    CandidateList fillWithProxy(SensorView view, PosedEntities proxy, int root) {
        size = 0;
        List<Body> bodies = Arrays.stream(view.world().level().subtreeOf(root))
                .mapToObj(proxy::bodyOrNull)
                .filter(Objects::nonNull)
                .toList();
        Optional<List<Integer>> listed = view.resolvedSensor().listedTargets();
        for (int entity : listed.orElse(List.of())) {
            if (view.isPartOfTarget(root, entity)
                    && proxy.isPresent(entity)
                    && next().loadSubtree(view, proxy, entity)) {
                size++;
            }
        }
        for (Body body : bodies) {
            if (listed.isEmpty() && view.isTarget(body)) {
                next().loadCollider(view, proxy, body);
                size++;
            }
        }
        for (Candidate candidate : Arrays.copyOf(pool, size)) {
            candidate.ruleTarget.replacedRoot = root;
            candidate.ruleTarget.siblings = bodies.stream()
                    .filter(body -> !candidate.includes(body) && (view.isOpaque(body) || view.isSoughtByQuery(body)))
                    .toList();
        }
        return this;
    }

    private Candidate next() {
        if (size == pool.length) {
            pool = Arrays.copyOf(pool, 2 * size + 1);
        }
        if (pool[size] == null) {
            pool[size] = new Candidate();
        }
        return pool[size];
    }

    List<Target> toTargets() {
        return IntStream.range(0, size).mapToObj(i -> pool[i].toTarget()).toList();
    }
}
