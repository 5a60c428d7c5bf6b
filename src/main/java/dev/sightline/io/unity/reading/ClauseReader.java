package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Atom;
import dev.sightline.io.unity.symbolic.Bdd;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Paths;
import dev.sightline.io.unity.symbolic.Query;
import dev.sightline.io.unity.symbolic.Routine;
import dev.sightline.io.unity.symbolic.TooComplexException;
import dev.sightline.io.unity.symbolic.Trace;
import dev.sightline.io.unity.symbolic.Vector;
import dev.sightline.io.unity.symbolic.VectorSymbol;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Sorts the literals of a cube into the tests of a clause. */
final class ClauseReader {
    private static final int MAX_CUBES = 40;
    private static final Pattern READS_INPUT = Pattern.compile("\\bInput\\.|(Keyboard|Mouse|Gamepad)\\.current");

    private final Execution run;
    private final Paths paths;
    private final VectorReader vectors;
    private final TargetFinder targets;
    private final Map<Integer, List<Clause>> known = new HashMap<>();

    private final Map<List<Bdd.Literal>, Optional<Clause>> byCube = new HashMap<>();

    private final Map<Integer, List<List<Bdd.Literal>>> cubesByCondition = new HashMap<>();

    ClauseReader(Execution run) {
        this.run = run;
        paths = run.paths();
        vectors = new VectorReader(run);
        targets = new TargetFinder(run);
    }

    /** The clauses of a condition that test where a target is. */
    List<Clause> of(int condition) {
        List<Clause> clauses = known.get(condition);
        if (clauses == null) {
            clauses = !isGeometricCondition(condition)
                    ? List.of()
                    : cubes(condition).stream()
                            .flatMap(cube -> byCube.computeIfAbsent(cube, this::read).stream())
                            .toList();
            paths.bdd().renewBudget();
            known.put(condition, clauses);
        }
        return clauses;
    }

    boolean isGeometricCondition(int condition) {
        return paths.bdd().support(condition).stream().anyMatch(this::isGeometric);
    }

    /** Whether a test that was not understood depends on where a target is, and not only on the guard or its waypoints. */
    private boolean isOfTarget(Atom.Opaque test) {
        return test.unknown().anchors().stream()
                .anyMatch(anchor -> Execution.objectOf(anchor)
                        .map(object -> vectors.isPlayerOrItsCamera(object)
                                || (run.index().player().isEmpty() && !TargetFinder.isWithin(object, run.root())))
                        .orElse(true));
    }

    private boolean isGeometric(int variable) {
        return !(paths.atom(variable) instanceof Atom.State || paths.atom(variable) instanceof Atom.Opaque);
    }

    /**
     * Tests of state can multiply the cubes beyond use. Then the state is taken as it is at the start, or else left free.
     * A condition that still has too many is a mixture of many rules, and no rule itself.
     */
    private List<List<Bdd.Literal>> cubes(int condition) {
        return cubesByCondition.computeIfAbsent(condition, this::split);
    }

    private List<List<Bdd.Literal>> split(int condition) {
        Bdd bdd = paths.bdd();
        IntPredicate isState = variable ->
                !isGeometric(variable) && !(paths.atom(variable) instanceof Atom.Opaque opaque && isOfTarget(opaque));
        int limit = MAX_CUBES
                + 2
                        * (int) bdd.support(condition).stream()
                                .filter(variable -> paths.atom(variable) instanceof Atom.Finds)
                                .count();
        bdd.renewBudget();
        List<IntUnaryOperator> simplifications = List.of(
                formula -> formula,
                paths::initially,
                formula -> bdd.exists(paths.initially(formula), isState),
                formula -> bdd.exists(formula, isState));
        try {
            return simplifications.stream()
                    .skip(paths.isTangled(condition) ? 1 : 0)
                    .flatMap(simplify -> bdd.cubes(simplify.applyAsInt(condition), limit).stream())
                    .filter(cubes -> !cubes.isEmpty())
                    .findFirst()
                    .orElse(List.of());
        } catch (TooComplexException tooLarge) {
            return List.of();
        }
    }

    private Optional<Clause> read(List<Bdd.Literal> cube) {
        Clause clause = new Clause();
        // Several routines may make one test. The clause belongs to the routine that made its last.
        Routine routine = paths.site(cube.stream()
                        .mapToInt(Bdd.Literal::variable)
                        .filter(this::isGeometric)
                        .max()
                        .orElse(0))
                .routine();
        boolean outsideAngle = false;
        Map<Query.Cast, Bdd.Literal> casts = new LinkedHashMap<>();
        for (Bdd.Literal literal : cube) {
            Atom atom = paths.atom(literal.variable());
            Trace.Site site = paths.site(literal.variable(), routine);
            if (atom instanceof Atom.State state) {
                boolean holds = state.initially() == literal.positive();
                (state.isTimer()
                                ? clause.timers
                                : holds ? clause.met : state.isSetting() ? clause.switchedOff : clause.unmet)
                        .add(literal);
            } else if (atom instanceof Atom.Opaque
                    && literal.positive()
                    && READS_INPUT.matcher(site.node().text()).find()) {
                // What waits for a key is the player's doing.
                return Optional.empty();
            } else if (atom instanceof Atom.Finds finds && finds.query() instanceof Query.Cast cast) {
                casts.put(cast, literal);
            } else if (atom instanceof Atom.Matches matches) {
                clause.filters.add(new Clause.Filter(matches.test(), literal.positive(), site));
                clause.tests.add(literal);
            } else if (atom instanceof Atom.Opaque opaque && isOfTarget(opaque)) {
                clause.unknown.add(site);
                clause.tests.add(literal);
            } else if (literal.positive() && add(clause, atom, site)) {
                clause.tests.add(literal);
                clause.sites.add(site);
            } else if (literal.positive() || atom instanceof Atom.Opaque) {
                clause.unmet.add(literal);
            } else {
                outsideAngle |= addOpposite(clause, literal);
            }
        }
        if ((outsideAngle && clause.angles.isEmpty())
                || !new RayReader(run, clause, casts, routine).read()
                || clause.sites.isEmpty()) {
            return Optional.empty();
        }
        dropTestsOfOtherObjects(clause);
        clause.hasLaterLimit =
                clause.limits().anyMatch(limit -> run.trace().writes.stream().anyMatch(write -> gives(write, limit)));
        return targets.find(clause).map(found -> {
            clause.complete(found);
            return clause;
        });
    }

    static boolean gives(Trace.Write write, Amount limit) {
        Amount written = write.value().constant();
        return limit.fields().contains(write.field())
                && (written.origins().isEmpty()
                        ? limit.origins().isEmpty()
                        : limit.origins().containsAll(written.origins()));
    }

    /**
     * Whether the condition also holds in some case because the target is not seen. It is then that of something which
     * follows any change of sight, such as a meter's colour.
     */
    boolean isMixed(int condition, Clause clause) {
        return cubes(condition).stream()
                .filter(cube -> byCube.computeIfAbsent(cube, this::read)
                        .filter(other -> other.score() >= clause.score())
                        .isEmpty())
                .flatMap(List::stream)
                .anyMatch(literal -> (paths.atom(literal.variable()) instanceof Atom.Angle
                                || paths.atom(literal.variable()) instanceof Atom.Range)
                        && clause.tests.contains(new Bdd.Literal(literal.variable(), !literal.positive())));
    }

    /** Returns false for a test that is not of where a target is. */
    private boolean add(Clause clause, Atom atom, Trace.Site site) {
        if (atom instanceof Atom.Range range) {
            return vectors.displacement(range.offset())
                    .map(found -> clause.ranges.add(new Clause.RangeTest(found, range.limit(), site)))
                    .orElse(false);
        }
        if (atom instanceof Atom.Angle angle) {
            return angle(angle, site).map(clause.angles::add).orElse(false);
        }
        if (atom instanceof Atom.Height height) {
            return clause.heights.add(new Clause.HeightTest(height.limit(), site));
        }
        if (atom instanceof Atom.InsidePlane plane) {
            return clause.planes.add(plane);
        }
        if (atom instanceof Atom.InView view) {
            Vector camera = Vector.of(new VectorSymbol.Position(view.camera()));
            return !vectors.isPlayerOrItsCamera(view.camera().object())
                    && vectors.displacement(view.point().minus(camera))
                            .map(found -> clause.views.add(new Clause.ViewTest(view, found, site)))
                            .orElse(false);
        }
        if (atom instanceof Atom.Finds finds && finds.query() instanceof Query.Overlap overlap) {
            return vectors.point(overlap.center())
                    .filter(center -> center.exact() || !followsRay(overlap.center()))
                    .map(center -> clause.overlaps.add(new Clause.OverlapTest(overlap, center, site)))
                    .orElse(false);
        }
        return atom instanceof Atom.Finds finds
                && finds.query() instanceof Query.Trigger trigger
                && clause.triggers.add(new Clause.TriggerTest(trigger.receiver(), site));
    }

    /** An overlap round the point that a ray hit looks for something else, such as colleagues to warn. */
    private static boolean followsRay(Vector point) {
        return point.symbols().keySet().stream().anyMatch(VectorSymbol.Multiple.class::isInstance);
    }

    private Optional<Clause.AngleTest> angle(Atom.Angle angle, Trace.Site site) {
        boolean firstIsFacing = vectors.displacement(angle.b()).isPresent();
        Vector facing = firstIsFacing ? angle.a() : angle.b();
        Vector toTarget = firstIsFacing ? angle.b() : angle.a();
        return vectors.displacement(toTarget)
                .filter(found -> !vectors.belongsToTarget(facing)
                        && vectors.displacement(facing).isEmpty())
                .map(found -> new Clause.AngleTest(
                        vectors.pointsAtGuard(toTarget, found) ? facing.times(Amount.of(-1)) : facing,
                        found,
                        angle.limit(),
                        site));
    }

    /** Takes in a test that must fail, and returns whether it puts the target outside an angle. */
    private boolean addOpposite(Clause clause, Bdd.Literal literal) {
        Atom atom = paths.atom(literal.variable());
        Trace.Site site = paths.site(literal.variable());
        if (atom instanceof Atom.Range range
                && range.limit()
                        .filter(limit -> Vocabulary.LEAST.areIn(limit.names()))
                        .isPresent()) {
            clause.leastRanges.add(site);
        }
        if (!(atom instanceof Atom.Angle angle)) {
            return false;
        }
        Optional<Clause.AngleTest> test = angle(angle, site);
        // To be outside a cone that points backward is to be inside the rest of the sphere, which points forward.
        if (test.isPresent() && pointsBackward(test.get().facing())) {
            clause.reversed = true;
            clause.angles.add(new Clause.AngleTest(
                    test.get().facing().times(Amount.of(-1)),
                    test.get().displacement(),
                    test.get().halfAngle().map(half -> half.map(x -> 180 - x)),
                    site));
            clause.tests.add(literal);
            clause.sites.add(site);
        }
        return test.isPresent();
    }

    private boolean pointsBackward(Vector facing) {
        return facing.asSaved()
                .filter(direction ->
                        direction.normalised().dot(run.root().pose().rotation().forward()) < -0.5)
                .isPresent();
    }

    /** A guard also measures its way to waypoints. Those tests are of its state, and not of its target. */
    private void dropTestsOfOtherObjects(Clause clause) {
        clause.filters.removeIf(
                filter -> filter.test().query() instanceof Query.Overlap overlap && followsRay(overlap.center()));
        Predicate<Displacement> toPlayer =
                displacement -> Execution.objectOf(displacement.to().anchor())
                        .map(vectors::isPlayerOrItsCamera)
                        .orElse(true);
        boolean aboutPlayer = !clause.filters.isEmpty()
                || !clause.overlaps.isEmpty()
                || clause.targetPoints().stream()
                        .anyMatch(point -> Execution.objectOf(point.anchor())
                                .map(vectors::isPlayerOrItsCamera)
                                .orElse(true));
        boolean aimedAtOther =
                clause.rays.stream().flatMap(ray -> ray.direction().stream()).anyMatch(toPlayer.negate());
        if (aboutPlayer && !aimedAtOther) {
            clause.ranges.removeIf(test -> !toPlayer.test(test.displacement()));
            clause.angles.removeIf(test -> !toPlayer.test(test.displacement()));
        }
    }
}
