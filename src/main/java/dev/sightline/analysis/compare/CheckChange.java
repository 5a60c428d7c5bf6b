package dev.sightline.analysis.compare;

import dev.sightline.analysis.encounter.CheckOutcome;
import dev.sightline.analysis.encounter.Encounter;
import dev.sightline.analysis.encounter.NavigableLevel;
import dev.sightline.scene.Check;
import dev.sightline.task.Progress;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One check in two versions of a scene, matched by id, or else by its values if it was only renamed.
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
        Map<String, String> newIds = renamings(before.checks(), after.checks());
        Function<CheckOutcome, String> laterId = old -> newIds.getOrDefault(idOf(old), idOf(old));
        IdMatch<CheckOutcome> match = IdMatch.of(before.checks(), after.checks(), laterId);
        List<Check> replaced = before.checks().stream()
                .filter(old -> old.passed()
                        && match.after(laterId.apply(old))
                                .filter(now -> valuesOf(old).equals(valuesOf(now)))
                                .isEmpty())
                .map(CheckOutcome::check)
                .toList();
        Map<String, CheckOutcome> originals =
                CheckOutcome.runAll(replaced, new NavigableLevel(after.level(), after.navigation()), progress).stream()
                        .collect(Collectors.toMap(CheckChange::idOf, outcome -> outcome));
        return match.ids().stream()
                .map(id ->
                        new CheckChange(id, match.before(id), match.after(id), Optional.ofNullable(originals.get(id))))
                .sorted(Comparator.comparing(CheckChange::status))
                .toList();
    }

    /** Maps the id of each check that has only been renamed to its new one. */
    private static Map<String, String> renamings(List<CheckOutcome> before, List<CheckOutcome> after) {
        IdMatch<CheckOutcome> match = IdMatch.of(before, after, CheckChange::idOf);
        Map<List<?>, String> added = new HashMap<>();
        after.stream()
                .filter(now -> match.before(idOf(now)).isEmpty())
                .forEach(now -> added.putIfAbsent(valuesOf(now), idOf(now)));
        Map<String, String> newIds = new HashMap<>();
        for (CheckOutcome old : before) {
            String newId = match.after(idOf(old)).isEmpty() ? added.remove(valuesOf(old)) : null;
            if (newId != null) {
                newIds.put(idOf(old), newId);
            }
        }
        return newIds;
    }

    private static String idOf(CheckOutcome outcome) {
        return outcome.check().id();
    }

    /** Returns what a check asserts, which is all its values but the id. */
    private static List<?> valuesOf(CheckOutcome outcome) {
        return Check.SCHEMA.fields().stream()
                .filter(field -> !field.equals(Check.ID))
                .map(field -> outcome.check().find(field))
                .toList();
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
