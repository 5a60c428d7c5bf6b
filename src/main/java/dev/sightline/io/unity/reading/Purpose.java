package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.ScriptInstance;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Value;
import dev.sightline.io.unity.text.ClassIds;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What a rule is for. The more it tests, the less its names need to say: an angle with a ray is nearly always sight, while
 * a trigger alone is as likely to be a door's.
 */
enum Purpose {
    SIGHT,
    PERHAPS_SIGHT,
    OTHER;

    /** A trigger that reaches less far from its object than this many metres is taken for a touch. */
    private static final double LEAST_VIEW_REACH = 2.5;

    static Purpose of(Rule rule, Execution run) {
        Clause clause = rule.best();
        String className = clause.mainSite().component().type().name();
        GameObject host = clause.mainSite().component().host().orElseThrow();
        String names = className + " " + host.name() + " " + run.root().name();
        boolean sight = Vocabulary.SIGHT.areIn(rule.words());
        boolean enemy = Vocabulary.ENEMY.areIn(names)
                || !run.root().components(ClassIds.NAV_MESH_AGENT).isEmpty();
        boolean otherPurpose = Vocabulary.OTHER_PURPOSE.areIn(className);
        boolean mayBePlayer =
                run.index().player().isEmpty() || clause.targets.objects().isEmpty();
        if (clause.isInHearing()) {
            return OTHER;
        }
        if (clause.hasAngle() && !clause.rays.isEmpty()) {
            boolean plausible =
                    clause.targets.isPlayer() || mayBePlayer || sight || enemy || Vocabulary.SIGHT.areIn(names);
            return plausible && (!otherPurpose || enemy || Vocabulary.SIGHT.areIn(className)) ? SIGHT : OTHER;
        }
        if (otherPurpose
                || !(clause.targets.isPlayer()
                        || (sight && clause.isDirected() && clause.targets.isNarrowed() && mayBePlayer))) {
            return OTHER;
        }
        if (clause.isDirected()) {
            return ofAngleOrRay(clause, sight, enemy);
        }
        if (clause.isForAttack()
                || Vocabulary.HEARING.areIn(clause.limitNames())
                || !clause.switchedOff.isEmpty()
                || Vocabulary.OTHER_PURPOSE.areIn(host.name())) {
            return OTHER;
        }
        return clause.triggers.isEmpty() ? ofRange(rule, sight, enemy, run) : ofTrigger(rule, host, enemy);
    }

    private static Purpose ofAngleOrRay(Clause clause, boolean sight, boolean enemy) {
        boolean bounded = clause.hasRange() || !clause.rays.isEmpty();
        if (sight || (enemy && bounded && !clause.isForAttack())) {
            return SIGHT;
        }
        boolean beam = clause.rays.stream().anyMatch(ray -> ray.direction().isEmpty());
        return bounded && (beam || enemy || !clause.triggers.isEmpty()) ? PERHAPS_SIGHT : OTHER;
    }

    private static Purpose ofRange(Rule rule, boolean sight, boolean enemy, Execution run) {
        Clause clause = rule.best();
        if (Vocabulary.SIGHT.areIn(clause.limitNames())) {
            return enemy ? SIGHT : PERHAPS_SIGHT;
        }
        boolean pursues = Vocabulary.PURSUIT.areIn(
                clause.limitNames() + " " + rule.effect().site().node().text());
        boolean farAgent = !run.root().components(ClassIds.NAV_MESH_AGENT).isEmpty()
                && clause.limits().mapToDouble(Amount::value).min().orElse(0) >= 2 * LEAST_VIEW_REACH;
        return enemy && clause.hasRange() && (sight || pursues || farAgent) ? PERHAPS_SIGHT : OTHER;
    }

    private static Purpose ofTrigger(Rule rule, GameObject host, boolean enemy) {
        Clause clause = rule.best();
        List<Value.Component> volumes = TriggerVolumes.of(clause.triggers.get(0).receiver());
        String className = clause.mainSite().component().type().name();
        if (volumes.isEmpty()) {
            return OTHER;
        }
        if (Vocabulary.SIGHT.areIn(Vocabulary.ANY_SENSING.removedFrom(className))) {
            return SIGHT;
        }
        String carriers = Vocabulary.ANY_SENSING.removedFrom(
                host.selfAndAncestors().map(GameObject::name).collect(Collectors.joining(" ")));
        boolean watcher =
                enemy || Vocabulary.ALARM.areIn(className + " " + host.name()) || Vocabulary.SIGHT.areIn(carriers);
        boolean named = Vocabulary.SIGHT.areIn(rule.words() + " " + Vocabulary.ANY_SENSING.removedFrom(host.name()))
                || (Vocabulary.ENEMY.areIn(className) && Vocabulary.ALARM.areIn(className));
        boolean wide =
                !ScriptInstance.bodyOf(host).components(ClassIds.NAV_MESH_AGENT).isEmpty()
                        && !Vocabulary.ATTACK.areIn(rule.words() + " " + host.name())
                        && volumes.stream().anyMatch(volume -> TriggerVolumes.reach(volume) >= LEAST_VIEW_REACH);
        return watcher && (named || wide) ? PERHAPS_SIGHT : OTHER;
    }
}
