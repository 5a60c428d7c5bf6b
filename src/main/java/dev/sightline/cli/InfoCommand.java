package dev.sightline.cli;

import dev.sightline.analysis.problems.Problem;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ValueType;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;

@Command(name = "info", description = "Lists a scene's contents and problems.")
final class InfoCommand extends SceneCommand {

    @Override
    void execute(Report report) throws FileException {
        SceneFile opened = SceneFile.open(file);
        Level level = opened.level();
        List<Entity> entities = level.scene().entities();
        List<Collider> colliders = entities.stream()
                .flatMap(entity -> entity.getIfSet(Entity.COLLIDER).stream())
                .toList();
        JsonRow counts = new JsonRow();
        List<String> countLabels = new ArrayList<>();
        for (Collider.Type type : Collider.Type.values()) {
            long count =
                    colliders.stream().filter(collider -> collider.is(type)).count();
            counts.put(ValueType.Choice.keyword(type), count);
            countLabels.add(count + " " + ValueType.Choice.keyword(type));
        }
        long sensors =
                entities.stream().mapToLong(entity -> entity.sensors().size()).sum();
        long triangles = colliders.stream()
                .flatMap(collider -> collider.meshFile().map(level.meshes()::get).stream())
                .mapToLong(Mesh::triangleCount)
                .sum();
        Optional<Aabb> bounds = Optional.of(level.bounds()).filter(box -> !box.isEmpty());
        List<Problem> all = opened.problemsAndNotes();
        List<Problem> problems = all.stream().filter(Problem::counts).toList();
        List<Problem> dismissed = all.stream().filter(Problem::isDismissed).toList();
        List<Problem> information = all.stream()
                .filter(problem -> !problem.counts() && !problem.isDismissed())
                .toList();

        report.json()
                .put("name", level.scene().getIfSet(Scene.NAME))
                .put("entities", entities.size())
                .put("colliders", counts)
                .put("sensors", sensors)
                .put("triangles", triangles)
                .put(
                        "bounds",
                        bounds.map(box -> new JsonRow().put("min", box.min()).put("max", box.max())))
                .put("problems", rows(problems))
                .put("information", rows(information))
                .put("dismissed", rows(dismissed));
        report.addLine(level.scene().getIfSet(Scene.NAME).orElse(SceneFile.stemOf(file)));
        report.addLine("Entities:  " + entities.size());
        report.addLine("Colliders: " + String.join(", ", countLabels));
        report.addLine("Triangles: " + triangles);
        report.addLine("Sensors:   " + sensors);
        report.addLine("Bounds:    "
                + bounds.map(box -> box.min().describe() + " to " + box.max().describe())
                        .orElse("none"));
        report.addLine("Problems:  " + problems.size());
        if (!dismissed.isEmpty()) {
            report.addLine("Dismissed: " + dismissed.size());
        }
        ProblemLines.detailed(problems).forEach(this::warn);
        ProblemLines.brief(information).forEach(this::warn);
    }

    static List<JsonRow> rows(List<Problem> problems) {
        return problems.stream()
                .map(problem -> new JsonRow()
                        .put("code", problem.code())
                        .put("entity", problem.entity())
                        .put("message", problem.message())
                        .put("entities", problem.entities()))
                .toList();
    }
}
