package dev.sightline.io.report;

import dev.sightline.analysis.encounter.EncounterSetup;
import dev.sightline.analysis.problems.Problem;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Says what a report's results rest on, and how to supply what they lack. */
final class Assumptions {
    private static final List<Map.Entry<Problem.Code, String>> IMPORT_NOTES = List.of(
            Map.entry(Problem.Code.LOST_SHAPE, "shapes that were lost"),
            Map.entry(Problem.Code.NOT_UNDERSTOOD, "what was not understood"),
            Map.entry(Problem.Code.GUESSED, "what was guessed"),
            Map.entry(Problem.Code.LEFT_OUT, "what was left out"));

    private Assumptions() {}

    static List<String> of(Scene scene, EncounterSetup setup, List<Problem> problems) {
        List<String> sentences = new ArrayList<>(setup.sources());
        sentences.add("A second has " + Numbers.exact(scene.get(Scene.TICK_RATE)) + " ticks."
                + (scene.get(Scene.AMBIENT) < 1
                        ? " Away from the lamps, the light is " + Numbers.percent(scene.get(Scene.AMBIENT)) + "."
                        : ""));
        scene.getIfSet(Scene.LINK)
                .ifPresent(link -> sentences.add("The scene was recorded from " + link.get(LinkSource.GAME) + " in "
                        + link.get(LinkSource.ENGINE)
                        + ". Its guards move as they did then, and see with their latest settings."));
        scene.getIfSet(Scene.SOURCE).ifPresent(source -> {
            sentences.add("The scene was imported from " + PathRedactor.fileNameOf(source.get(ImportSource.FILE))
                    + ". These are the results of Sightline’s model of that level, and not of the game itself."
                    + notesIn(problems));
            source.getIfSet(ImportSource.ORIGIN)
                    .ifPresent(
                            origin -> sentences.add("Add " + origin.describe() + " to a position to get the game’s."));
        });
        return sentences;
    }

    private static String notesIn(List<Problem> problems) {
        List<String> kinds = IMPORT_NOTES.stream()
                .filter(kind -> problems.stream().anyMatch(problem -> problem.code() == kind.getKey()))
                .map(Map.Entry::getValue)
                .toList();
        return kinds.isEmpty() ? "" : " Problems, below, lists " + Phrases.list(kinds) + ".";
    }

    /** A sentence to follow the reason why there is no heat map, or nothing if there is a target. */
    static String remedyForTarget(EncounterSetup setup) {
        return setup.target().isPresent() ? "" : " Choose one with --target, or under Compare in the editor.";
    }

    static String remedyForGoal(EncounterSetup setup) {
        return !setup.target().isPresent() || setup.goal().isPresent()
                ? remedyForTarget(setup)
                : " Choose one with --to or --to-entity, or pin a route as a check under Sneak in the editor.";
    }
}
