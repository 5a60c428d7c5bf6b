package dev.sightline.analysis.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.edit.BehaviourTemplate;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import java.util.List;
import org.junit.jupiter.api.Test;

class TreeProblemsTest {
    private static List<String> problemsOf(String tree) {
        return TreeProblems.find(Scenes.entities("{'id': 'spot'}", "{'id': 'guard', 'behaviour': " + tree + "}"))
                .stream()
                .map(problem -> problem.message().replace("The behaviour of guard ", ""))
                .toList();
    }

    @Test
    void theReadyMadeTreesHaveNone() {
        for (BehaviourTemplate template : BehaviourTemplate.values()) {
            Entity guard = template.applyTo(Entity.of("guard").with(Entity.SENSORS, List.of(Sensor.of("eyes"))));
            assertThat(TreeProblems.find(Scenes.of(List.of(guard)))).isEmpty();
        }
    }

    @Test
    void anEmptyNodeIsReportedOnceAndHidesNothingAfterIt() {
        assertThat(problemsOf("{'type': 'selector', 'children': [{'type': 'sequence', 'name': 'Hunt'},"
                        + " {'type': 'inverter'}, {'type': 'wait'}]}"))
                .containsExactly(
                        "has nothing inside the node \"Hunt\". Add a node to it, or remove it.",
                        "has nothing inside the node \"Inverter\". Add a node to it, or remove it.");
    }

    @Test
    void aNodeThatIsNeverReachedIsReported() {
        assertThat(problemsOf("{'type': 'selector', 'children': [{'type': 'sequence', 'name': 'Rest', 'children':"
                        + " [{'type': 'followRoute'}, {'type': 'wait'}]}, {'type': 'forget'}]}"))
                .containsExactly(
                        "never reaches the node \"Forget\", because \"Rest\" comes before it and never fails.",
                        "never reaches the node \"Wait\", because \"Follow route\" comes before it and never finishes.");
    }

    @Test
    void aNodeThatLacksSomethingSaysWhat() {
        assertThat(problemsOf("{'type': 'hears'}")).singleElement().asString().contains("without hearing");
        assertThat(problemsOf("{'type': 'sees'}")).singleElement().asString().contains("without a sensor");
        assertThat(problemsOf("{'type': 'goBack'}")).singleElement().asString().contains("without an agent");
        assertThat(problemsOf("{'type': 'inZone'}")).singleElement().asString().contains("has no zone");
        assertThat(problemsOf("{'type': 'inZone', 'zone': 'spot'}"))
                .singleElement()
                .asString()
                .contains("no collider");
        assertThat(problemsOf("{'type': 'wait', 'children': [{'type': 'forget'}]}"))
                .containsExactly("sets \"children\" on the node \"Wait\", where it has no effect.");
    }

    @Test
    void aFaultInASharedTreeIsReportedOnceAndDeafnessForEachGuard() {
        String runs = "'behaviour': {'type': 'subtree', 'tree': 'Sentry'}";
        List<Problem> problems = TreeProblems.find(
                Scenes.level("'trees': [{'id': 'Sentry', 'root': {'type': 'sequence', 'children': [{'type': 'hears'},"
                        + " {'type': 'inZone', 'zone': 'vault'}]}}],"
                        + " 'entities': [{'id': 'a', 'hearing': {}, " + runs + "}, {'id': 'b', " + runs + "}]"));
        assertThat(problems).extracting(Problem::entities).containsExactly(List.of("a", "b"), List.of("b"));
        assertThat(problems.get(0).message()).startsWith("The shared tree \"Sentry\" names \"vault\", but no entity");
    }
}
