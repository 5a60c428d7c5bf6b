package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.csharp.FieldDeclaration;
import dev.sightline.io.unity.csharp.ProjectSources;
import dev.sightline.io.unity.scripts.PatrolReading;
import dev.sightline.io.unity.scripts.RadiusReading;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Instance;
import dev.sightline.io.unity.symbolic.Scalar;
import dev.sightline.io.unity.symbolic.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A saved number that is named as a radius of some kind, for scripts whose use of it could not be followed. */
record NamedRadius(Instance script, FieldDeclaration field, PatrolReading.Amount radius) {
    private static final Words RADIUS = new Words("radius|range|dist|distance");
    private static final Pattern NOT_IN_PLAY = Pattern.compile("OnDrawGizmos\\w*|OnGUI|OnValidate|Reset");
    private static final Pattern FOR_THE_SPEAKERS = Pattern.compile("m(ax|in)Distance|\\.volume|\\.Play\\w*\\(");

    /** The fields with one of the words that the game's code uses, other than to draw a gizmo or to play audio. */
    static List<NamedRadius> allIn(Execution run, Words words) {
        List<NamedRadius> all = new ArrayList<>();
        for (Instance script : run.scripts()) {
            List<FieldDeclaration> named = script.type().fields().stream()
                    .filter(field ->
                            field.type().isNumber() && RADIUS.areIn(field.name()) && words.areIn(namesOf(field)))
                    .filter(field -> isUsed(field, run.index().sources()))
                    .toList();
            for (FieldDeclaration field : named) {
                if (run.savedFields(script).get(field.name()) instanceof Scalar value) {
                    value.known()
                            .flatMap(amount -> DistanceCheck.radiusOf(amount, field.node()))
                            .ifPresent(radius -> all.add(new NamedRadius(script, field, radius)));
                }
            }
        }
        return all;
    }

    /** A class that is all about noise may call its field just {@code walkRadius} or {@code radius}. */
    private static String namesOf(FieldDeclaration field) {
        boolean isPlain = Vocabulary.WALKING.areIn(field.name())
                || RADIUS.removedFrom(field.name()).isBlank();
        return isPlain ? field.name() + " " + field.owner().name() : field.name();
    }

    private static boolean isUsed(FieldDeclaration field, ProjectSources sources) {
        return field.owner()
                        .methods()
                        .filter(method -> !NOT_IN_PLAY.matcher(method.name()).matches())
                        .flatMap(method -> method.node().subtree())
                        .anyMatch(node -> node.text().equals(field.name())
                                && !FOR_THE_SPEAKERS.matcher(node.line()).find())
                || sources.files().stream()
                        .anyMatch(file ->
                                !file.name().contains("/Editor/") && file.text().contains("." + field.name()));
    }

    String name() {
        return field.name();
    }

    RadiusFinder.Found guessed(RulePart.Kind kind, String doubt) {
        return new RadiusFinder.Found(
                script,
                new RadiusReading(
                        RadiusFinder.part(kind, field.node(), List.of(doubt)), Optional.of(radius), 0, List.of()));
    }
}
