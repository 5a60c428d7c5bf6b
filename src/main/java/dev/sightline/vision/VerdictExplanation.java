package dev.sightline.vision;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Verdict.Blocker;
import dev.sightline.vision.Verdict.PassedCollider;
import dev.sightline.vision.Verdict.Remark;
import dev.sightline.vision.Verdict.Sighting;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts a verdict into words, from its evidence alone. */
public final class VerdictExplanation {
    private final Verdict verdict;
    private final Level level;
    private final Sensor sensor;

    public VerdictExplanation(Verdict verdict) {
        this.verdict = verdict;
        level = verdict.view().world().level();
        sensor = verdict.view().sensor();
    }

    /** Such as "Gate does not see Player: blocked by Crate 12, 4.1 m from the eye." */
    public String sentence() {
        return level.name(verdict.observer()) + (verdict.seen() ? " sees " : " does not see ")
                + level.name(verdict.target()) + ": " + why() + ".";
    }

    /** The part after the colon. */
    public String why() {
        if (verdict.reason().isCover()) {
            return whyCovered();
        }
        return verdict.rule().map(this::whyByRule).orElseGet(this::whyByVolume)
                + exposure()
                        .filter(explanation -> verdict.seen())
                        .map(ExposureExplanation::despite)
                        .orElse("");
    }

    private Optional<ExposureExplanation> exposure() {
        return verdict.exposure().map(exposure -> new ExposureExplanation(verdict, exposure));
    }

    /** It also says if the target would be unseen anyway, so that nobody adds a lamp in vain. */
    private String whyCovered() {
        ExposureExplanation exposure = exposure().orElseThrow();
        String why = verdict.reason() == Reason.CONCEALED ? exposure.whyConcealed() : exposure.whyTooDark();
        if (!hasRemark(Remark.UNSEEN_ANYWAY)) {
            return why;
        }
        return why
                + (verdict.blockers().isEmpty()
                        ? "; the sensor would miss it anyway"
                        : "; it is also behind " + blockerNames());
    }

    private String whyByRule(RuleEvidence evidence) {
        RuleExplanation rule = new RuleExplanation(verdict, evidence);
        return switch (verdict.reason()) {
            case OUTSIDE_VOLUME -> rule.whyOutside();
            case RAY_MISSED -> rule.whyMissed();
            case BLOCKED -> rule.whyBlocked(blockerNames());
            default ->
                rule.whySeen() + verdict.sighting().map(this::describePassed).orElse("");
        };
    }

    private String whyByVolume() {
        return switch (verdict.reason()) {
            case DISABLED -> "the sensor is disabled";
            case NOT_IN_TARGET_MASK -> whyNoTarget();
            case BUFFER_FULL ->
                "the buffer of " + Phrases.count(sensor.get(Sensor.MAX_CANDIDATES), "candidate")
                        + " was filled by colliders earlier in the scene";
            case OUTSIDE_VOLUME -> whyOutside();
            case CONCEALED, TOO_DARK -> whyCovered();
            case RAY_MISSED ->
                hasRemark(Remark.NO_DIRECTION)
                        ? "its nearest point is at, above or below the eye, so the flat ray has no direction"
                        : flatRayMiss().orElse("the flat ray hits nothing");
            case BLOCKED -> whyBlocked();
            case TOO_LITTLE_VISIBLE ->
                "only " + describeVisibility() + ", and " + Numbers.percent(sensor.get(Sensor.MIN_VISIBLE))
                        + " is needed" + describeHiddenPart();
            case SEEN -> verdict.sighting().map(this::describeSighting).orElse("in plain view");
        };
    }

    private boolean hasRemark(Remark remark) {
        return verdict.remarks().contains(remark);
    }

    private String whyNoTarget() {
        SensorView view = verdict.view();
        int target = verdict.target();
        Optional<Body> body = view.world().body(target);
        if (!view.world().isPresent(target)) {
            return "it is inactive";
        }
        if (view.owns(target)) {
            return "it is part of the sensor's own body";
        }
        if (view.resolvedSensor()
                .listedTargets()
                .filter(listed -> !listed.contains(target))
                .isPresent()) {
            return "it is not on the sensor's list of targets";
        }
        if (!view.mayBeTarget(target)) {
            return "the rule does not take its collider for a target";
        }
        if (body.isEmpty()) {
            return "it has no collider";
        }
        if (body.get().trigger() && level.entity(target).has(Entity.CONCEALS)) {
            return "it is a hiding place";
        }
        return view.passesTriggerFilter(body.get())
                ? "its layer, " + layerOf(target) + ", is not on the target mask"
                : "it is a trigger, and the sensor ignores triggers";
    }

    private String whyOutside() {
        if (verdict.view().volume().horizontalAngle() == 0 && sensor.method() != Sensor.Method.CLOSEST_POINT) {
            return "the angle is 0°, so the volume holds nothing";
        }
        List<String> margins = verdict.outside().stream()
                .flatMap(outside -> outside.margins().stream())
                .map(Margin::describe)
                .toList();
        String amount = margins.isEmpty() ? "just outside the volume" : Phrases.list(margins);
        if (hasRemark(Remark.NOT_WHOLLY_INSIDE)) {
            return "its bounds must be wholly inside, and a corner is " + amount;
        }
        return switch (sensor.method()) {
            case PRECISE -> amount;
            case POINTS, RULE -> "its sight point is " + amount;
            case FOUR_CORNERS -> "its bounds are " + amount;
            case CLOSEST_POINT ->
                hasRemark(Remark.MISSES_OVERLAP_BOX)
                        ? "it misses the overlap box, " + amount
                        : "its nearest point is " + amount;
        };
    }

    private Optional<String> flatRayMiss() {
        return verdict.remarks().stream()
                .sorted()
                .flatMap(remark -> switch (remark) {
                    case RAY_PASSES_OVER -> Stream.of("the flat ray passes over it");
                    case RAY_PASSES_UNDER -> Stream.of("the flat ray passes under it");
                    case RAY_PASSES_BESIDE -> Stream.of("the flat ray passes beside it");
                    case RAY_FALLS_SHORT ->
                        Stream.of("it is in a corner of the overlap box, beyond the end of the flat ray");
                    default -> Stream.<String>empty();
                })
                .findFirst();
    }

    private String whyBlocked() {
        Blocker main = verdict.mainBlocker().orElseThrow();
        String name = level.name(main.hit().entity());
        if (main.hit().distance() == 0) {
            return "the eye is inside " + name;
        }
        String where = ", " + Numbers.metres(main.hit().distance()) + " from the eye";
        String subject = switch (sensor.method()) {
            case FOUR_CORNERS -> "all four corner rays are ";
            case POINTS, RULE ->
                verdict.rayCount() == 1 ? "the ray to its sight point is " : "the rays to its sight points are ";
            case PRECISE, CLOSEST_POINT -> "";
        };
        return flatRayMiss()
                .map(miss -> miss + " and hits " + name + where)
                .orElse(subject + "blocked by " + blockerNames() + where);
    }

    private String blockerNames() {
        return Phrases.list(verdict.blockers().stream()
                .sorted(Comparator.comparingInt(Blocker::rays).reversed())
                .map(blocker -> level.name(blocker.hit().entity()))
                .toList());
    }

    private String describeVisibility() {
        return switch (sensor.method()) {
            case PRECISE -> Numbers.percent(verdict.visibleFraction()) + " visible";
            case POINTS, RULE ->
                verdict.visibleFraction() < 1
                        ? Numbers.percent(verdict.visibleFraction()) + " of its sight points visible"
                        : verdict.rayCount() == 1
                                ? "the ray to its sight point is clear"
                                : "every sight point is visible";
            case FOUR_CORNERS ->
                verdict.rays().stream().filter(ray -> ray.stop().isEmpty()).count() + " of 4 corner rays clear";
            case CLOSEST_POINT -> "the flat ray hits it";
        };
    }

    private String describeHiddenPart() {
        if (!verdict.blockers().isEmpty()) {
            return "; partly behind " + blockerNames();
        }
        if (verdict.visibleFraction() >= 1) {
            return "";
        }
        boolean isShortened = verdict.seen()
                && verdict.exposure()
                        .filter(exposure ->
                                exposure.range() < verdict.view().volume().distance())
                        .isPresent();
        return isShortened ? "; the rest is out of its sight" : "; the rest is outside the volume";
    }

    private String describeSighting(Sighting sighting) {
        if (hasRemark(Remark.EYE_INSIDE_TARGET)) {
            return "the eye is inside it";
        }
        String how = sighting.intendedTarget() == verdict.target()
                ? describeVisibility()
                : "the ray meant for " + level.name(sighting.intendedTarget()) + " hits it";
        return how + ", " + Numbers.metres(sighting.hit().distance()) + " away" + describePassed(sighting)
                + describeHiddenPart();
    }

    private String describePassed(Sighting sighting) {
        return sighting.passed().isEmpty()
                ? ""
                : ", through "
                        + Phrases.list(sighting.passed().stream()
                                .map(this::describePassed)
                                .toList());
    }

    private String describePassed(PassedCollider passed) {
        return level.name(passed.entity())
                + switch (passed.reason()) {
                    case LAYER -> " (layer " + layerOf(passed.entity()) + " does not block)";
                    case TRIGGER -> " (a trigger)";
                    case EYE_INSIDE -> sensor.isRule() ? " (the ray starts in it)" : " (the eye is inside it)";
                    case BACK_FACE -> " (from behind)";
                };
    }

    private String layerOf(int entity) {
        return level.scene().layerOf(level.entity(entity));
    }
}
