package dev.sightline.cli;

import dev.sightline.analysis.problems.Problem;
import dev.sightline.analysis.problems.ProblemGroup;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Words a scene's problems for standard error. An import's notes are folded, and any other problem has its own line. */
final class ProblemLines {
    private static final int MAX_DETAILS = 10;

    private ProblemLines() {}

    static List<String> brief(List<Problem> problems) {
        return lines(problems, false);
    }

    /** Also lists the reasons beneath a line that stands for several. */
    static List<String> detailed(List<Problem> problems) {
        return lines(problems, true);
    }

    private static List<String> lines(List<Problem> problems, boolean detailed) {
        Stream<Line> found = problems.stream()
                .filter(problem -> problem.note().isEmpty())
                .map(problem -> new Line(problem, problem.message(), List.of()));
        Stream<Line> notes =
                ProblemGroup.fold(problems.stream()
                                .filter(problem -> problem.note().isPresent())
                                .toList())
                        .stream()
                        .map(row -> new Line(
                                row.first(), row.message(), detailed && row.isHeading() ? row.members() : List.of()));
        return Stream.concat(found, notes)
                .sorted(Comparator.comparing(Line::problem, ProblemGroup.BY_GRAVITY))
                .flatMap(Line::text)
                .toList();
    }

    private record Line(Problem problem, String message, List<ProblemGroup> details) {
        Stream<String> text() {
            int more = details.size() - MAX_DETAILS;
            return Stream.of(
                            Stream.of(problem.keyword() + ": " + message),
                            details.stream().limit(MAX_DETAILS).map(detail -> "    " + detail.message()),
                            more > 0
                                    ? Stream.of("    and " + more + " more, which --json lists.")
                                    : Stream.<String>empty())
                    .flatMap(lines -> lines);
        }
    }
}
