package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Instance;
import dev.sightline.io.unity.symbolic.Trace;
import dev.sightline.io.unity.text.ClassIds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Chooses, among all that a guard's scripts do, what stands for "the target is seen". A script tests step by step, so the
 * steps on the way are dropped. What follows sight, such as an attack, adds tests, so of equally complete rules the widest
 * is taken.
 */
final class RuleChooser {
    /** A rule that was chosen, and whether it is certain that it is about sight. */
    record Chosen(Rule rule, Instance component, boolean certain) {}

    private enum Purpose {
        SIGHT,
        PERHAPS_SIGHT,
        OTHER
    }

    private static final Comparator<Rule> PREFERENCE = Comparator.<Rule, Boolean>comparing(
                    rule -> !rule.best().isDirected())
            .thenComparing(rule -> !rule.best().switchedOff.isEmpty())
            .thenComparing(rule -> rule.best().isForAttack())
            .thenComparing(rule -> rule.best().reversed && rule.best().rays.isEmpty())
            .thenComparing(
                    rule -> !rule.best().mainSite().routine().isReached() && !Vocabulary.SIGHT.areIn(rule.words()))
            .thenComparing(rule -> !(rule.best().hasAngle() && !rule.best().rays.isEmpty()))
            .thenComparing(rule -> !rule.best().targets.isPlayer())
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

    RuleChooser(Execution run, ClauseReader clauses) {
        this.run = run;
        this.clauses = clauses;
    }

    List<Chosen> choose() {
        List<Rule> all = candidates();
        List<Rule> complete = all.stream()
                .filter(rule -> all.stream().noneMatch(other -> other.extendsRule(rule)))
                .filter(rule -> purposeOf(rule) != Purpose.OTHER)
                .sorted(PREFERENCE)
                .toList();
        List<Chosen> chosen = new ArrayList<>();
        for (Rule rule : complete) {
            Instance component = rule.best().mainSite().component();
            if (chosen.stream()
                    .allMatch(
                            earlier -> !earlier.component().equals(component) && standsBeside(rule, earlier.rule()))) {
                Rule widest = widest(rule, all);
                chosen.add(new Chosen(widest, component, purposeOf(rule) == Purpose.SIGHT));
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

    private static Rule widest(Rule rule, List<Rule> all) {
        Rule widest = rule;
        for (Rule other : all) {
            boolean asComplete = other.best().score() >= rule.best().score()
                    && other.best().switchedOff.size()
                            <= rule.best().switchedOff.size()
                    && !other.mixed()
                    && (rule.needsAMiss() || !other.needsAMiss())
                    && other.best().unmet.size() <= rule.best().unmet.size()
                    && other.effect()
                            .site()
                            .routine()
                            .equals(rule.effect().site().routine())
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
        byKey.values().forEach(effect -> byCondition.putIfAbsent(effect.condition(), effect));
        return byCondition.values().stream()
                .flatMap(effect -> Rule.of(clauses.of(effect.condition()), effect).stream())
                .map(rule -> clauses.isMixed(rule.effect().condition(), rule.best()) ? rule.asMixed() : rule)
                .toList();
    }

    private Purpose purposeOf(Rule rule) {
        Clause clause = rule.best();
        GameObject host = clause.mainSite().component().host().orElseThrow();
        String className = clause.mainSite().component().type().name();
        String names = className + " " + host.name() + " " + run.root().name();
        boolean sight = Vocabulary.SIGHT.areIn(rule.words());
        boolean enemy = Vocabulary.ENEMY.areIn(names)
                || !run.root().components(ClassIds.NAV_MESH_AGENT).isEmpty();
        boolean player = clause.targets.isPlayer();
        if (clause.hasAngle() && !clause.rays.isEmpty()) {
            boolean mayBePlayer = player
                    || run.index().player().isEmpty()
                    || clause.targets.objects().isEmpty();
            return Vocabulary.OTHER_PURPOSE.areIn(className) && !Vocabulary.SIGHT.areIn(className) && !enemy
                    ? Purpose.OTHER
                    : mayBePlayer || sight || enemy || Vocabulary.SIGHT.areIn(names) ? Purpose.SIGHT : Purpose.OTHER;
        }
        if ((!player
                        && !(sight
                                && clause.isDirected()
                                && clause.targets.isNarrowed()
                                && (run.index().player().isEmpty()
                                        || clause.targets.objects().isEmpty())))
                || Vocabulary.OTHER_PURPOSE.areIn(className)) {
            return Purpose.OTHER;
        }
        if (clause.isDirected()) {
            boolean beam = clause.rays.stream().anyMatch(ray -> ray.direction().isEmpty());
            boolean bounded = clause.hasRange() || !clause.rays.isEmpty();
            if (sight || (enemy && bounded && !clause.isForAttack())) {
                return Purpose.SIGHT;
            }
            return (beam || enemy || !clause.triggers.isEmpty()) && bounded ? Purpose.PERHAPS_SIGHT : Purpose.OTHER;
        }
        if (clause.isForAttack()
                || Vocabulary.HEARING.areIn(clause.limitNames())
                || !clause.switchedOff.isEmpty()
                || Vocabulary.OTHER_PURPOSE.areIn(host.name())) {
            return Purpose.OTHER;
        }
        if (!clause.triggers.isEmpty()) {
            String words = rule.words() + " " + Vocabulary.ANY_SENSING.removedFrom(host.name());
            boolean named = Vocabulary.SIGHT.areIn(
                            enemy || Vocabulary.ALARM.areIn(names) ? words : Vocabulary.ANY_SENSING.removedFrom(names))
                    || (Vocabulary.ENEMY.areIn(className) && Vocabulary.ALARM.areIn(className));
            if (!named || TriggerVolumes.of(clause.triggers.get(0).receiver()).isEmpty()) {
                return Purpose.OTHER;
            }
            return Vocabulary.SIGHT.areIn(Vocabulary.ANY_SENSING.removedFrom(className))
                    ? Purpose.SIGHT
                    : Purpose.PERHAPS_SIGHT;
        }
        if (Vocabulary.SIGHT.areIn(clause.limitNames())) {
            return enemy ? Purpose.SIGHT : Purpose.PERHAPS_SIGHT;
        }
        return enemy
                        && clause.hasRange()
                        && (sight
                                || Vocabulary.PURSUIT.areIn(clause.limitNames() + " "
                                        + rule.effect().site().node().text()))
                ? Purpose.PERHAPS_SIGHT
                : Purpose.OTHER;
    }
}
