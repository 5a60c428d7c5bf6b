package dev.sightline.analysis.audit;

import dev.sightline.text.Phrases;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.VerdictExplanation;

/** The verdicts of the game's method and of the precise reference, on the same target at the same position. */
public record VerdictPair(Verdict game, Verdict truth) {
    public AuditOutcome agreement() {
        AuditOutcome outcome = AuditOutcome.of(game.seen(), truth.seen());
        return game.isHiddenOnlyByCover() || truth.isHiddenOnlyByCover() ? outcome.excused() : outcome;
    }

    /**
     * Returns a sentence such as "Four corners: hidden, all four corner rays are blocked by Wall, 7 m from the eye."
     */
    public static String describe(Verdict verdict) {
        return Phrases.words(verdict.view().sensor().method()) + ": " + (verdict.seen() ? "seen, " : "hidden, ")
                + new VerdictExplanation(verdict).why() + ".";
    }

    public String sentence() {
        return describe(game) + " " + describe(truth);
    }
}
