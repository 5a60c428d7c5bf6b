package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.symbolic.Trace;
import dev.sightline.scene.Sensor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The clauses under which one effect happens. Any of them is enough.
 *
 * @param clauses the one that says most about sight first
 * @param mixed whether the effect also happens in some case because the target is not seen
 */
record Rule(List<Clause> clauses, Trace.Effect effect, boolean mixed) {
    private static final Comparator<Clause> PREFERENCE = Comparator.<Clause, Boolean>comparing(
                    clause -> !clause.switchedOff.isEmpty())
            .thenComparing(clause -> !clause.isDirected())
            .thenComparing(Clause::isForAttack)
            .thenComparing(Clause::isInHearing)
            .thenComparing(clause -> !clause.mainSite().routine().isReached())
            .thenComparing(clause -> clause.reversed)
            .thenComparing(clause -> clause.hasLaterLimit)
            .thenComparingInt(clause -> clause.unmet.size())
            .thenComparingInt(clause -> -clause.score());

    /** Keeps the clauses that hold in the same state as the best one. Hearing a running player, say, needs more. */
    static Optional<Rule> of(List<Clause> all, Trace.Effect effect) {
        return all.stream().min(PREFERENCE).map(best -> {
            List<Clause> kept = all.stream()
                    .filter(clause ->
                            best.unmet.containsAll(clause.unmet) && best.switchedOff.containsAll(clause.switchedOff))
                    .filter(clause -> best.isForAttack() || !clause.isForAttack())
                    .filter(clause -> best.isInHearing() || !clause.isInHearing())
                    .filter(clause ->
                            (best.hasLaterLimit || !clause.hasLaterLimit) && (best.reversed || !clause.reversed))
                    .filter(clause -> clause.mainSite().routine().isReached()
                            || clause.mainSite()
                                    .routine()
                                    .equals(best.mainSite().routine()))
                    .sorted(PREFERENCE)
                    .toList();
            List<Clause> minimal = new ArrayList<>();
            for (Clause clause : kept) {
                if (minimal.stream().noneMatch(other -> clause.tests.containsAll(other.tests))) {
                    minimal.removeIf(other -> other.tests.containsAll(clause.tests));
                    minimal.add(clause);
                }
            }
            minimal.sort(PREFERENCE);
            return new Rule(minimal, effect, false);
        });
    }

    /** Of an effect that also follows from losing sight, only the complete clauses are of seeing. */
    Rule asMixed() {
        return new Rule(
                clauses.stream()
                        .filter(clause -> clause.score() >= best().score())
                        .toList(),
                effect,
                true);
    }

    Clause best() {
        return clauses.get(0);
    }

    /** Whether it needs its ray to miss a target that the ray can hit, as the branch for losing sight does. */
    boolean needsAMiss() {
        Clause best = best();
        return clauses.stream()
                        .flatMap(clause -> clause.rays.stream())
                        .allMatch(ray -> ray.clearWhen() == Sensor.ClearWhen.NOTHING_HIT)
                && best.ray()
                        .flatMap(Clause.RayTest::blockers)
                        .filter(mask -> best.targets.colliders().stream()
                                .anyMatch(collider ->
                                        (mask.bits() >> collider.object().layer() & 1) != 0))
                        .isPresent();
    }

    /** Whether it holds wherever the other does. */
    boolean includes(Rule other) {
        return other.clauses.stream()
                .allMatch(narrow -> clauses.stream().anyMatch(wide -> narrow.tests.containsAll(wide.tests)));
    }

    /** Whether the other is a step on the way to this one, as a range is tested before an angle. */
    boolean extendsRule(Rule other) {
        return best().score() > other.best().score()
                && !best().isForAttack()
                && other.includes(this)
                && best().switchedOff.size() <= other.best().switchedOff.size();
    }

    /** The names and the code that say what the rule is for. */
    String words() {
        return String.join(
                " ",
                best().mainSite().component().type().name(),
                best().limitNames(),
                effect.site().node().text(),
                best().sites.stream()
                        .map(site -> site.node().line() + " " + site.method())
                        .collect(Collectors.joining(" ")));
    }
}
