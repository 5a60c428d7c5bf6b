package dev.sightline.io.report;

import dev.sightline.analysis.problems.Problem;
import dev.sightline.analysis.problems.ProblemGroup;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The Problems, folded as the window folds them, and then an import's notes that are no problems. */
final class ProblemsSection {
    private static final int MAX_ROWS = 200;
    private static final int MAX_MEMBERS = 40;

    /** With one of these, a guard here may see what it would not see in the game, or the other way round. */
    private static final Set<Problem.Code> DOUBTS = Set.of(
            Problem.Code.LOST_SHAPE,
            Problem.Code.NOT_UNDERSTOOD,
            Problem.Code.MISSING_MESH,
            Problem.Code.UNREADABLE_MESH);

    private static final Set<Problem.Code> BLINDING = Set.of(Problem.Code.NEVER_SEES, Problem.Code.EMPTY_TARGET_MASK);

    private ProblemsSection() {}

    static Finding finding(List<Problem> problems) {
        List<Problem> counted = problems.stream().filter(Problem::counts).toList();
        if (counted.isEmpty()) {
            return new Finding(Html.Tone.GOOD, "None", "Sightline found nothing wrong with the scene.");
        }
        boolean castsDoubt = counted.stream().anyMatch(problem -> DOUBTS.contains(problem.code()));
        boolean hasBlindSensors = counted.stream().anyMatch(problem -> BLINDING.contains(problem.code()));
        return new Finding(
                Html.Tone.WARNING,
                castsDoubt || hasBlindSensors ? "Read first" : "Some",
                "The scene has " + Phrases.count(counted.size(), "problem") + "."
                        + (hasBlindSensors ? " Some sensors can never see anyone." : "")
                        + (castsDoubt
                                ? " Shapes are missing or scripts were not understood, so these results may differ from"
                                        + " the game’s."
                                : ""));
    }

    static List<Element> of(List<Problem> problems, PathRedactor paths) {
        List<ProblemGroup> rows = ProblemGroup.fold(problems);
        List<ProblemGroup> counted =
                rows.stream().filter(row -> row.first().counts()).toList();
        List<ProblemGroup> notes =
                rows.stream().filter(row -> !row.first().counts()).toList();
        List<Element> content = new ArrayList<>();
        if (counted.isEmpty()) {
            content.add(Html.paragraph("There are none."));
        } else {
            content.add(Html.note("What is probably not as the designer meant, or not as the game has it."));
            content.add(table(counted, paths));
        }
        if (!notes.isEmpty()) {
            content.add(Element.of("h3", "Other notes from the import"));
            content.add(table(notes, paths));
        }
        return content;
    }

    private static Element table(List<ProblemGroup> rows, PathRedactor paths) {
        return Html.table(
                rows.stream()
                        .map(row -> Html.row(
                                Html.shortCell(
                                        row.first().isDismissed()
                                                ? "Dismissed"
                                                : Phrases.words(row.first().code())),
                                details(row, paths)))
                        .toList(),
                MAX_ROWS,
                "Kind",
                "What was found");
    }

    private static Element details(ProblemGroup row, PathRedactor paths) {
        Element cell = Html.cell(paths.redact(row.message()));
        if (!row.isHeading()) {
            return cell;
        }
        List<String> members = new ArrayList<>(row.members().stream()
                .limit(MAX_MEMBERS)
                .map(member -> paths.redact(member.message()))
                .toList());
        if (row.members().size() > MAX_MEMBERS) {
            members.add("and " + (row.members().size() - MAX_MEMBERS) + " more, which the editor lists.");
        }
        return cell.add(Html.list(members));
    }
}
