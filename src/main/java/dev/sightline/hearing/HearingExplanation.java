package dev.sightline.hearing;

import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.function.IntFunction;

/** Puts a {@link HearingVerdict} into words. */
public final class HearingExplanation {
    private static final int MAX_NAMED_WALLS = 3;

    private final HearingVerdict verdict;
    private final IntFunction<String> nameOf;

    public HearingExplanation(HearingVerdict verdict, IntFunction<String> nameOf) {
        this.verdict = verdict;
        this.nameOf = nameOf;
    }

    /** Such as "Not heard: 5.2 m away, and Wall 3 cuts 8 m to 4 m." */
    public String sentence() {
        return outcome(false) + ": " + why();
    }

    /** A preview is of a noise that is not being made. */
    public String outcome(boolean isPreview) {
        return isPreview
                ? (verdict.heard() ? "Would hear" : "Would not hear")
                : (verdict.heard() ? "Heard" : "Not heard");
    }

    /** A few words for a label, such as "Not heard · 5.2 m, muffled to 4 m". */
    public String brief(boolean isPreview) {
        String distance = Numbers.metresApart(verdict.distance(), verdict.muffledRadius());
        String left = Numbers.metresApart(verdict.muffledRadius(), verdict.distance());
        return outcome(isPreview) + " · "
                + (verdict.reason() == HearingVerdict.Reason.HEARD_ROUND_CORNERS
                        ? length(verdict.walk().orElseThrow()) + " round corners"
                        : distance + (verdict.walls().isEmpty() ? ", carries " : ", muffled to ") + left);
    }

    /** The sentence without its verdict. */
    public String why() {
        String away = Numbers.metresApart(verdict.distance(), verdict.muffledRadius()) + " away";
        return switch (verdict.reason()) {
            case TOO_FAR -> away + ", and it carries " + radius() + ".";
            case HEARD ->
                verdict.walls().isEmpty() ? away + ", within " + radius() + "." : away + ", though " + cut() + ".";
            case MUFFLED ->
                away + ", and " + cut() + "."
                        + verdict.walk()
                                .map(walk -> " The way round is " + length(walk) + ".")
                                .orElse("");
            case HEARD_ROUND_CORNERS ->
                away + ", and " + cut() + ", but the way round is only "
                        + length(verdict.walk().orElseThrow()) + ".";
        };
    }

    private String length(HearingVerdict.Walk walk) {
        return Numbers.metresApart(walk.length(), verdict.radius());
    }

    private String radius() {
        double own = verdict.noise().radius();
        return Numbers.metresApart(verdict.radius(), verdict.distance())
                + (verdict.radius() == own
                        ? ""
                        : " (" + Numbers.metres(own) + " × a sensitivity of " + Numbers.brief(verdict.radius() / own)
                                + ")");
    }

    private String cut() {
        List<String> names = verdict.walls().stream()
                .map(wall -> nameOf.apply(wall.entity()))
                .toList();
        List<String> distinct = names.stream().distinct().toList();
        String walls = distinct.size() > MAX_NAMED_WALLS
                ? Phrases.count(names.size(), "wall")
                : (distinct.size() < names.size() ? Phrases.count(names.size(), "wall") + " of " : "")
                        + Phrases.list(distinct);
        return walls + (names.size() == 1 ? " cuts " : " cut ") + radius() + " to "
                + Numbers.metresApart(verdict.muffledRadius(), verdict.distance());
    }
}
