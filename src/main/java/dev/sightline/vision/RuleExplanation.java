package dev.sightline.vision;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor.ClearWhen;
import dev.sightline.scene.Sensor.Endpoint;
import dev.sightline.scene.Sensor.Origin;
import dev.sightline.scene.Sensor.RangeMode;
import dev.sightline.scene.Sensor.RayMode;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.RuleEvidence.Outcome;
import dev.sightline.vision.Verdict.Blocker;
import dev.sightline.vision.Verdict.Remark;
import java.util.ArrayList;
import java.util.List;

/** Words what each part of a rule found, for {@link VerdictExplanation}. */
final class RuleExplanation {
    private final Verdict verdict;
    private final RuleEvidence evidence;
    private final SightRule rule;

    RuleExplanation(Verdict verdict, RuleEvidence evidence) {
        this.verdict = verdict;
        this.evidence = evidence;
        rule = verdict.view().rule();
    }

    String whyOutside() {
        if (has(Remark.NO_TRIGGER_VOLUME)) {
            return "the rule has no active trigger volume for it to touch";
        }
        if (has(Remark.NO_COLLIDER)) {
            return rule.range == RangeMode.SURFACE
                    ? "it has no collider to measure the range to"
                    : "it has no collider to touch the trigger with";
        }
        List<String> clauses = new ArrayList<>();
        String lastSubject = "";
        for (Margin margin : margins()) {
            String subject = subjectOf(margin);
            clauses.add((subject.equals(lastSubject) ? "" : subject + " is ")
                    + margin.describe()
                    + (margin.limit() == Margin.Limit.DISTANCE ? howMeasured() : ""));
            lastSubject = subject;
        }
        return clauses.isEmpty() ? "it is just outside the angle" : Phrases.list(clauses);
    }

    private List<Margin> margins() {
        return verdict.outside().map(Verdict.OutsidePoint::margins).orElse(List.of());
    }

    private String subjectOf(Margin margin) {
        return switch (margin.limit()) {
            case LEFT, RIGHT, UP, DOWN, AROUND -> pointName(rule.angleTo);
            case TOP, BOTTOM -> pointName(rule.rangeTo);
            case DISTANCE ->
                rule.range == RangeMode.POINT || rule.range == RangeMode.FLAT ? pointName(rule.rangeTo) : "its surface";
            case TRIGGER, RAY, RAY_END -> "it";
        };
    }

    private String howMeasured() {
        return rule.range == RangeMode.FLAT
                ? " on the level"
                : rule.range == RangeMode.RAY ? " for the " + rayNoun() : "";
    }

    private String pointName(Endpoint endpoint) {
        if (endpoint == Endpoint.PIVOT || evidence.aim().equals(evidence.pivot())) {
            return "its pivot";
        }
        return !rule.aimOffset.equals(Vec3.ZERO)
                ? "its aim point"
                : switch (rule.aim) {
                    case PIVOT, TRANSFORM -> "its aim point";
                    case BOUNDS_CENTER -> "its centre";
                    case NEAREST_POINT -> "its nearest point";
                };
    }

    private String rayNoun() {
        return rule.rayRadius > 0 ? "sphere" : "ray";
    }

    /** Such as "the ray to its pivot". */
    private String rayName() {
        return switch (rule.ray) {
            case AIMED -> "the " + rayNoun() + " to " + pointName(Endpoint.AIM);
            case LEVEL -> "the level " + rayNoun();
            case PARALLEL -> "the parallel " + rayNoun();
            case AHEAD -> "the " + rayNoun() + " straight ahead";
            case FAN, NONE -> "the fan's nearest " + rayNoun();
        };
    }

    String whyMissed() {
        if (has(Remark.NO_COLLIDER)) {
            return "it has no collider for the " + rayNoun() + " to hit";
        }
        if (has(Remark.TARGET_OFF_BLOCK_MASK)) {
            return "the " + rayNoun() + " must hit it, but none of its colliders is on the block mask";
        }
        if (has(Remark.EYE_INSIDE_TARGET)) {
            return "the " + rayNoun() + " starts inside it, and so cannot hit it";
        }
        return margins().stream()
                .findFirst()
                .map(margin -> rayName()
                        + (margin.limit() == Margin.Limit.RAY_END
                                ? " ends " + margin.describeAmount() + " short of it"
                                : " misses it by " + margin.describeAmount()))
                .orElse(rayName() + " does not hit it");
    }

    String whyBlocked(String blockerNames) {
        Blocker main = verdict.mainBlocker().orElseThrow();
        String where = ", " + Numbers.metres(main.hit().distance()) + " from the "
                + (rule.rayFrom == Origin.EYE ? "eye" : "guard's pivot");
        if (has(Remark.BLOCKED_BY_TARGET) && verdict.blockers().size() == 1) {
            return rayName() + " must hit nothing, but its own collider is on the block mask" + where;
        }
        String subject = rule.ray != RayMode.FAN
                ? rayName()
                : "every " + rayNoun() + " of the fan" + (rule.needsHit() ? " that would hit it" : "");
        return subject + " is blocked by " + blockerNames + where;
    }

    /** Such as "its pivot is 7.5 m away (limit 13 m), it is 12° off the axis (limit 45°) and the ray hits it first". */
    String whySeen() {
        List<String> clauses = new ArrayList<>();
        if (evidence.isNear()) {
            clauses.add("it is " + Numbers.metres(evidence.range()) + " away, within the "
                    + Numbers.metres(rule.nearRadius) + " all round");
        } else {
            addLimits(clauses);
        }
        if (rule.needsTrigger && !(evidence.isNear() && rule.range == RangeMode.TRIGGER)) {
            clauses.add("it touches the trigger");
        }
        if (!evidence.casts().isEmpty()) {
            clauses.add(describeClearRay());
        }
        return clauses.isEmpty() ? "the rule has no limit and no ray" : Phrases.list(clauses);
    }

    private void addLimits(List<String> clauses) {
        String subject = "";
        if (rule.measuresRange()) {
            subject = subjectOf(new Margin(Margin.Limit.DISTANCE, 0));
            clauses.add(subject + " is " + Numbers.metres(evidence.range()) + " away" + howMeasured() + " (limit "
                    + Numbers.metres(rule.distance) + ")");
        }
        if (rule.testsAngle) {
            String point = pointName(rule.angleTo);
            clauses.add((point.equals(subject) ? "" : point + " is ") + Numbers.degrees(evidence.offAxis())
                    + (rule.volume instanceof Cone ? " off the axis" : " to the side") + " (limit "
                    + Numbers.degrees(rule.volume.horizontalAngle() / 2) + ")");
        }
    }

    private String describeClearRay() {
        if (rule.ray == RayMode.FAN) {
            long clear = evidence.casts().stream()
                    .filter(cast -> cast.outcome() == Outcome.CLEAR)
                    .count();
            return clear + " of the fan's " + Phrases.count(evidence.casts().size(), rayNoun())
                    + (rule.needsHit()
                            ? (clear == 1 ? " hits it" : " hit it")
                            : clear == 1 ? " is clear" : " are clear");
        }
        if (!rule.needsHit()) {
            return rayName() + (rule.clearWhen == ClearWhen.NOTHING_HIT ? " hits nothing" : " is clear");
        }
        return rayName() + " hits it first"
                + verdict.sighting()
                        .filter(sighting -> rule.range == RangeMode.RAY)
                        .map(sighting ->
                                " after " + Numbers.metres(sighting.hit().distance()) + " (limit "
                                        + Numbers.metres(rule.rayLength(0)) + ")")
                        .orElse("");
    }

    private boolean has(Remark remark) {
        return verdict.remarks().contains(remark);
    }
}
