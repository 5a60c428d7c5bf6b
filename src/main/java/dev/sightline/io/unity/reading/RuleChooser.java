package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Instance;
import dev.sightline.io.unity.symbolic.Routine;
import dev.sightline.io.unity.symbolic.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Chooses, among all that a guard's scripts do, what stands for "the target is seen". A script tests step by step, so the
 * steps on the way are dropped. What follows sight, such as an attack, adds tests, so of equally complete rules the widest
 * is taken.
 */
final class RuleChooser {
    /** A rule that was chosen, and whether it is certain that it is about sight. */
    record Chosen(Rule rule, Instance component, boolean certain) {}

    private static final Comparator<Rule> PREFERENCE = Comparator.<Rule, Boolean>comparing(
                    rule -> !rule.best().isDirected())
            .thenComparing(rule -> !rule.best().switchedOff.isEmpty())
            .thenComparing(rule -> rule.best().isForAttack())
            .thenComparing(rule -> rule.best().reversed && rule.best().rays.isEmpty())
            .thenComparing(
                    rule -> !rule.best().mainSite().routine().isReached() && !Vocabulary.SIGHT.areIn(rule.words()))
            .thenComparing(rule -> !(rule.best().hasAngle() && !rule.best().rays.isEmpty()))
            .thenComparing(rule -> !rule.best().targets.isPlayer())
            .thenComparing(rule ->
                    !rule.best().isDirected() && rule.best().limits().findAny().isEmpty())
            .thenComparing(rule -> rule.best().reversed)
            .thenComparing(Rule::needsAMiss)
            .thenComparing(Rule::mixed)
            .thenComparing(rule ->
                    rule.best().rays.stream().anyMatch(ray -> !ray.remark().isEmpty()))
            .thenComparing(rule -> !rule.best().targets.doubt().isEmpty())
            .thenComparing(rule -> !Vocabulary.SIGHT.areIn(rule.words()))
            .thenComparing(rule -> rule.best().hasLaterLimit)
            .thenComparingInt(rule -> rule.best().unmet.size())
            .thenComparingInt(rule -> -rule.best().score())
            .thenComparing(rule -> !rule.effect()
                    .site()
                    .routine()
                    .equals(rule.best().mainSite().routine()));

    private final Execution run;
    private final ClauseReader clauses;
    /** The effects that stand for one statement in several places. */
    private final Set<Trace.Effect> joined = new HashSet<>();

    RuleChooser(Execution run, ClauseReader clauses) {
        this.run = run;
        this.clauses = clauses;
    }

    List<Chosen> choose() {
        List<Rule> all = candidates();
        List<Rule> complete = all.stream()
                .filter(rule -> all.stream().noneMatch(other -> other.extendsRule(rule)))
                .filter(rule -> Purpose.of(rule, run) != Purpose.OTHER)
                .sorted(PREFERENCE)
                .toList();
        List<Chosen> chosen = new ArrayList<>();
        for (Rule rule : complete) {
            Instance component = rule.best().mainSite().component();
            if (chosen.stream()
                    .allMatch(
                            earlier -> !earlier.component().equals(component) && standsBeside(rule, earlier.rule()))) {
                Rule widest = widest(rule, all);
                chosen.add(new Chosen(widest, component, Purpose.of(rule, run) == Purpose.SIGHT));
            }
        }
        return chosen;
    }

    /** Whether a second script of one guard has sight of its own, as a second cone does and a gun does not. */
    private static boolean standsBeside(Rule rule, Rule better) {
        Clause clause = rule.best();
        boolean sameClass = clause.mainSite()
                .component()
                .type()
                .equals(better.best().mainSite().component().type());
        return sameClass
                || (clause.isDirected()
                        && !clause.isForAttack()
                        && clause.switchedOff.isEmpty()
                        && Collections.disjoint(clause.sites, better.best().sites)
                        && Vocabulary.SIGHT.areIn(
                                clause.mainSite().component().type().name()));
    }

    private Rule widest(Rule rule, List<Rule> all) {
        Rule widest = rule;
        for (Rule other : all) {
            boolean asComplete = other.best().score() >= rule.best().score()
                    && other.best().switchedOff.size()
                            <= rule.best().switchedOff.size()
                    && !other.mixed()
                    && (rule.needsAMiss() || !other.needsAMiss())
                    && other.best().unmet.size() <= rule.best().unmet.size()
                    && (addsAnotherRoutine(other, widest)
                            || other.effect()
                                    .site()
                                    .routine()
                                    .equals(rule.effect().site().routine()))
                    && other.best()
                            .mainSite()
                            .component()
                            .equals(rule.best().mainSite().component());
            if (asComplete
                    && other.includes(widest)
                    && (!widest.includes(other)
                            || other.best().unmet.size() < widest.best().unmet.size())) {
                widest = other;
            }
        }
        return widest;
    }

    /** Whether the first is the second with further ways to the same effect, such as a trigger beside a cone. */
    private boolean addsAnotherRoutine(Rule wider, Rule rule) {
        Routine own = rule.best().mainSite().routine();
        return joined.contains(wider.effect())
                && wider.clauses().stream()
                        .filter(clause -> clause.mainSite().routine().equals(own))
                        .allMatch(clause ->
                                rule.clauses().stream().anyMatch(known -> clause.tests.containsAll(known.tests)));
    }

    /** A rule for each effect, and one for each effect that happens in several places. */
    private List<Rule> candidates() {
        Map<Integer, Trace.Effect> byCondition = new LinkedHashMap<>();
        Map<Object, Trace.Effect> byKey = new LinkedHashMap<>();
        for (Trace.Effect effect : run.trace().effects) {
            if (clauses.isGeometricCondition(effect.condition())) {
                byCondition.merge(
                        effect.condition(),
                        effect,
                        (first, next) ->
                                !Vocabulary.SIGHT.areIn(first.site().node().text())
                                                && Vocabulary.SIGHT.areIn(
                                                        next.site().node().text())
                                                && next.site()
                                                        .routine()
                                                        .equals(first.site().routine())
                                        ? next
                                        : first);
                byKey.merge(
                        effect.key(),
                        effect,
                        (first, next) -> run.paths().isTangled(first.condition())
                                        || run.paths().isTangled(next.condition())
                                ? first
                                : new Trace.Effect(
                                        first.key(),
                                        run.paths().bdd().or(first.condition(), next.condition()),
                                        first.site()));
            }
        }
        byKey.values().stream()
                .filter(effect -> byCondition.putIfAbsent(effect.condition(), effect) == null)
                .forEachOrdered(joined::add);
        return byCondition.values().stream()
                .flatMap(effect -> Rule.of(clauses.of(effect.condition()), effect).stream())
                .map(rule -> clauses.isMixed(rule.effect().condition(), rule.best()) ? rule.asMixed() : rule)
                .toList();
    }
}
