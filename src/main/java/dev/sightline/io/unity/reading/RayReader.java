package dev.sightline.io.unity.reading;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Atom;
import dev.sightline.io.unity.symbolic.Bdd;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Query;
import dev.sightline.io.unity.symbolic.Routine;
import dev.sightline.io.unity.symbolic.Trace;
import dev.sightline.scene.Sensor;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Works out what a clause asks of each of its rays, from whether it hits and from the tests of what it hits. */
final class RayReader {
    private final Execution run;
    private final VectorReader vectors;
    private final Clause clause;
    private final Routine routine;
    private final Map<Query.Cast, Bdd.Literal> casts;

    /** The map holds each cast that must hit or must miss. */
    RayReader(Execution run, Clause clause, Map<Query.Cast, Bdd.Literal> casts, Routine routine) {
        this.routine = routine;
        this.run = run;
        this.clause = clause;
        this.casts = casts;
        vectors = new VectorReader(run);
    }

    /** Adds the rays to the clause. It returns false if the clause is that of a ray which is blocked. */
    boolean read() {
        Set<Query.Cast> all = new LinkedHashSet<>();
        clause.filters.stream()
                .filter(Clause.Filter::isOfHit)
                .forEach(filter -> all.add((Query.Cast) filter.test().query()));
        all.addAll(casts.keySet());
        Set<Query.Cast> done = new HashSet<>();
        for (Query.Cast cast : all) {
            if (findsTarget(cast) && done.add(cast)) {
                List<Query.Cast> sameLine = all.stream()
                        .filter(other -> isAlong(other, cast) && !findsTarget(other) && done.add(other))
                        .toList();
                if (!addTargetRay(cast, sameLine)) {
                    return false;
                }
            }
        }
        for (Query.Cast cast : all) {
            if (done.add(cast) && !addObstacleRay(cast, requireNonNull(casts.get(cast)))) {
                return false;
            }
        }
        casts.forEach((cast, literal) -> {
            if (clause.rays.stream().anyMatch(ray -> isAlong(ray.cast(), cast))) {
                clause.castResults.add(literal);
            }
        });
        return true;
    }

    private boolean mustMiss(Query.Cast cast) {
        return casts.containsKey(cast) && !casts.get(cast).positive();
    }

    private List<Clause.Filter> filtersOf(Query.Cast cast) {
        return clause.filters.stream()
                .filter(filter -> filter.test().query().equals(cast))
                .toList();
    }

    private boolean findsTarget(Query.Cast cast) {
        return !filtersOf(cast).isEmpty()
                || (!mustMiss(cast)
                        && cast.mask().filter(run.index()::isTargetMask).isPresent());
    }

    private static boolean isAlong(Query.Cast a, Query.Cast b) {
        return a.origin().isSameAs(b.origin()) && a.direction().isSameAs(b.direction());
    }

    private boolean addTargetRay(Query.Cast cast, List<Query.Cast> sameLine) {
        if (mustMiss(cast)) {
            return false;
        }
        Query.Cast effective = cast;
        Sensor.ClearWhen clearWhen = Sensor.ClearWhen.TARGET_FIRST;
        Optional<Amount> blockers = cast.mask();
        for (Query.Cast other : sameLine) {
            if (mustMiss(other) && !other.mask().equals(cast.mask())) {
                clearWhen = Sensor.ClearWhen.BEFORE_BLOCKERS;
                blockers = other.mask();
            } else if (!mustMiss(other) && other.mask().equals(cast.mask())) {
                // The script limits the distance of the hit.
                effective = other;
            } else {
                return false;
            }
        }
        List<Clause.Filter> filters = filtersOf(cast);
        String remark = cast.allHits()
                ? "The script goes through every hit of its ray. It is taken to need the target as the first, and to skip the guard's own colliders."
                : !filters.isEmpty() && filters.stream().noneMatch(Clause.Filter::result)
                        ? "The script only rules out some of the things that its ray may hit first. Here the first hit must be the target."
                        : "";
        Trace.Site site = run.paths().site(run.paths().variableOf(new Atom.Finds(cast)), routine);
        if (filters.isEmpty()) {
            clause.tests.add(requireNonNull(casts.get(cast)));
        }
        return add(effective, clearWhen, blockers, remark, site);
    }

    private boolean addObstacleRay(Query.Cast cast, Bdd.Literal literal) {
        if (vectors.displacement(cast.direction()).isEmpty()) {
            // A ray that does not follow the target feels for a wall or the ground.
            if (literal.positive()) {
                clause.unmet.add(literal);
            }
            return true;
        }
        clause.tests.add(literal);
        if (literal.positive()) {
            return false;
        }
        // Rays along one line that must all miss are one ray with all their layers.
        Optional<Amount> mask = cast.mask();
        for (Clause.RayTest other : List.copyOf(clause.rays)) {
            if (other.clearWhen() == Sensor.ClearWhen.NOTHING_HIT
                    && isAlong(other.cast(), cast)
                    && other.cast().length().equals(cast.length())) {
                mask = mask.flatMap(own ->
                        other.blockers().map(more -> own.combine(more, (a, b) -> (int) (long) a | (int) (long) b)));
                clause.rays.remove(other);
            }
        }
        return add(cast, Sensor.ClearWhen.NOTHING_HIT, mask, "", run.paths().site(literal.variable(), routine));
    }

    private boolean add(
            Query.Cast cast, Sensor.ClearWhen clearWhen, Optional<Amount> blockers, String remark, Trace.Site site) {
        Optional<Displacement> direction = vectors.displacement(cast.direction());
        boolean reversed = direction.isPresent() && vectors.pointsAtGuard(cast.direction(), direction.get());
        if (reversed && clearWhen != Sensor.ClearWhen.NOTHING_HIT) {
            return false;
        }
        Optional<GuardPoint> origin = vectors.point(reversed ? cast.origin().plus(cast.direction()) : cast.origin());
        if (origin.isEmpty()
                || (direction.isEmpty()
                        && (cast.direction().asSaved().isEmpty() || vectors.belongsToTarget(cast.direction())))) {
            clause.unknown.add(site);
        } else {
            clause.rays.add(new Clause.RayTest(cast, origin.get(), direction, clearWhen, blockers, remark, site));
            clause.sites.add(site);
        }
        return true;
    }
}
