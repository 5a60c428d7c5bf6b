package dev.sightline.analysis.compare;

import dev.sightline.analysis.encounter.CheckOutcome;
import dev.sightline.analysis.encounter.Encounter;
import dev.sightline.analysis.encounter.NavigableLevel;
import dev.sightline.scene.Check;
import dev.sightline.task.Progress;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One check in two versions of a scene, matched by id.
 *
 * @param original the check as it was written before, run on the later scene. It is there only if the check held and has
 *     since been edited or removed, and it shows whether that hides a failure
 */
public record CheckChange(
        String id, Optional<CheckOutcome> before, Optional<CheckOutcome> after, Optional<CheckOutcome> original) {
    /** From the most serious to the least. */
    public enum Status {
        /** It held, and now fails. */
        BROKEN("Broken"),
        /** It may have been broken, but could not be run in one of the scenes. */
        UNDECIDED("Not run"),
        /** It held, and was edited so that it passes. As it was written, it would not. */
        LOOSENED("Loosened"),
        REMOVED("Removed"),
        /** It is new, and fails. */
        ADDED_FAILING("New, fails"),
        STILL_FAILS("Still fails"),
        /** It held and was edited, and passes both as it was written and as it is now. */
        EDITED("Edited"),
        FIXED("Fixed"),
        ADDED("New"),
        HOLDS("Holds");

        private final String label;

        Status(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** Returns every check of either scene, the most serious first. */
    static List<CheckChange> between(Encounter before, Encounter after, Progress progress) {
        IdMatch<CheckOutcome> match = IdMatch.of(before.checks(), after.checks(), CheckChange::idOf);
        List<Check> replaced = before.checks().stream()
                .filter(old -> old.passed()
                        && match.after(idOf(old))
                                .filter(now -> isSame(old.check(), now.check()))
                                .isEmpty())
                .map(CheckOutcome::check)
                .toList();
        IdMatch<CheckOutcome> originals = IdMatch.of(
                List.of(),
                CheckOutcome.runAll(replaced, new NavigableLevel(after.level(), after.navigation()), progress),
                CheckChange::idOf);
        return match.ids().stream()
                .map(id -> new CheckChange(id, match.before(id), match.after(id), originals.after(id)))
                .sorted(Comparator.comparing(CheckChange::status))
                .toList();
    }

    private static String idOf(CheckOutcome outcome) {
        return outcome.check().id();
    }

    private static boolean isSame(Check a, Check b) {
        return Check.SCHEMA.fields().stream().allMatch(field -> a.find(field).equals(b.find(field)));
    }

    public Status status() {
        if (after.isEmpty()) {
            return Status.REMOVED;
        }
        CheckOutcome now = after.get();
        if (before.isEmpty()) {
            return now.passed() ? Status.ADDED : now.failed() ? Status.ADDED_FAILING : Status.UNDECIDED;
        }
        CheckOutcome old = before.get();
        if (now.passed()) {
            return original.map(was -> was.passed() ? Status.EDITED : Status.LOOSENED)
                    .orElse(old.failed() ? Status.FIXED : Status.HOLDS);
        }
        return !now.failed() || !old.result().isPresent()
                ? Status.UNDECIDED
                : old.passed() ? Status.BROKEN : Status.STILL_FAILS;
    }

    /** Whether it held, and was then loosened or removed, so that the later scene promises less. */
    public boolean isWeakened() {
        return status() == Status.LOOSENED || (after.isEmpty() && original.isPresent());
    }

    /** Whether nobody can tell if it has been broken. A check that is new, or that failed before, cannot have been. */
    public boolean mayBeBroken() {
        return status() == Status.UNDECIDED
                && before.filter(old -> !old.failed()).isPresent();
    }

    /** Says why it has its status. */
    public String explanation() {
        String now = after.map(CheckOutcome::message).orElse("");
        return switch (status()) {
            case BROKEN, ADDED_FAILING, STILL_FAILS, FIXED, ADDED, HOLDS -> now;
            case UNDECIDED ->
                after.orElseThrow().failed()
                        ? "It fails, and could not be run before. "
                                + before.orElseThrow().message()
                        : "It could not be run. " + now;
            case LOOSENED, EDITED -> "It held, and was edited. As it was written, " + originalResult();
            case REMOVED ->
                original.isPresent()
                        ? "It held, and was removed. Had it stayed, " + originalResult()
                        : before.orElseThrow().failed() ? "It failed, and was removed." : "It was removed.";
        };
    }

    private String originalResult() {
        CheckOutcome was = original.orElseThrow();
        return was.passed()
                ? "it would still hold."
                : (was.failed() ? "it would now fail. " : "it could not be run now. ") + was.message();
    }
}
