package dev.sightline.analysis.problems;

import dev.sightline.analysis.problems.Problem.Code;
import dev.sightline.scene.ImportNote;
import dev.sightline.text.Phrases;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One row of a list of problems. Notes with one reason fold into one row, and so do many rows with one code.
 *
 * @param key identifies the row while its members come and go
 * @param members the rows that it unfolds into; none for a single problem
 */
public record ProblemGroup(String key, String message, List<Problem> problems, List<ProblemGroup> members) {
    private static final int MAX_ROWS_PER_CODE = 4;

    /** The gravest come first, and dismissed notes last. */
    public static final Comparator<Problem> BY_GRAVITY = Comparator.comparing(Problem::isDismissed)
            .thenComparingInt(problem -> problem.code().rank());

    public static List<ProblemGroup> fold(List<Problem> problems) {
        return groupedBy(problems.stream().sorted(BY_GRAVITY).toList(), ProblemGroup::codeKey).stream()
                .flatMap(ProblemGroup::foldCode)
                .toList();
    }

    private static Stream<ProblemGroup> foldCode(List<Problem> problems) {
        Problem first = problems.get(0);
        List<ProblemGroup> rows = groupedBy(problems, ProblemGroup::reasonKey).stream()
                .map(ProblemGroup::foldReason)
                .sorted(Comparator.comparingLong(row -> -count(row.problems())))
                .toList();
        if (first.code() == Code.LOST_SHAPE) {
            long count = count(problems);
            String message = Phrases.count(count, "object")
                    + (count == 1 ? " lost its shape" : " lost their shapes")
                    + " in the import, so guards may see and walk through walls that stop them in the game.";
            return Stream.of(new ProblemGroup(codeKey(first), message, problems, rows));
        }
        String heading = String.format(Locale.ROOT, "%s (%,d).", first.code().heading, count(problems));
        return rows.size() <= (first.counts() ? MAX_ROWS_PER_CODE : 2)
                ? rows.stream()
                : Stream.of(new ProblemGroup(codeKey(first), heading, problems, rows));
    }

    private static ProblemGroup foldReason(List<Problem> problems) {
        Problem first = problems.get(0);
        if (problems.size() == 1) {
            return single(first);
        }
        ImportNote note = first.note().orElseThrow();
        return new ProblemGroup(
                reasonKey(first),
                String.format(
                        Locale.ROOT,
                        "%s and %,d more: %s",
                        note.getIfSet(ImportNote.SUBJECT).orElse("One"),
                        count(problems) - 1,
                        note.get(ImportNote.REASON)),
                problems,
                problems.stream().map(ProblemGroup::single).toList());
    }

    private static ProblemGroup single(Problem problem) {
        int count = problem.entities().size();
        return new ProblemGroup(
                reasonKey(problem),
                problem.message() + (count > 1 ? " (" + Phrases.count(count, "object") + ")" : ""),
                List.of(problem),
                List.of());
    }

    /** How many things the problems are about. An object that has several notes counts once. */
    private static long count(List<Problem> problems) {
        return problems.stream()
                .<Object>flatMap(problem -> problem.note().isEmpty()
                                || problem.entities().isEmpty()
                        ? Stream.of(problem)
                        : problem.entities().stream()
                                .map(id -> problem.code() == Code.LOST_SHAPE ? id : List.of(id, problem.message())))
                .distinct()
                .count();
    }

    private static String codeKey(Problem problem) {
        return problem.keyword() + " " + problem.isDismissed();
    }

    private static String reasonKey(Problem problem) {
        return codeKey(problem) + " "
                + problem.note()
                        .map(note -> note.get(ImportNote.REASON))
                        .orElse(problem.entities() + problem.message());
    }

    private static Collection<List<Problem>> groupedBy(List<Problem> problems, Function<Problem, String> key) {
        return problems.stream()
                .distinct()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** A problem that stands for the row. All have the same code, and all or none are dismissed. */
    public Problem first() {
        return problems.get(0);
    }

    /** Whether the row only names a kind of problem, and leaves the reasons to its members. */
    public boolean isHeading() {
        return key.equals(codeKey(first()));
    }

    public List<String> entities() {
        return problems.stream()
                .flatMap(problem -> problem.entities().stream())
                .distinct()
                .toList();
    }

    public List<ImportNote> notes() {
        return problems.stream().flatMap(problem -> problem.note().stream()).toList();
    }
}
