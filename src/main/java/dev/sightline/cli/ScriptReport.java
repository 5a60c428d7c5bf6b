package dev.sightline.cli;

import dev.sightline.io.FileException;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.MappingProposal;
import dev.sightline.io.unity.scripts.RadiusReading;
import dev.sightline.io.unity.scripts.RuleKeys;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.ScriptClass;
import dev.sightline.io.unity.scripts.ScriptSummary;
import dev.sightline.io.unity.scripts.SourceLine;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reports what an import made of each script: a sentence for people, and each part with its line as JSON. */
final class ScriptReport {
    private static final int MAX_VARIANTS_PRINTED = 3;

    private final List<String> lines = new ArrayList<>();
    private final List<JsonRow> rows = new ArrayList<>();

    ScriptReport(List<ScriptClass> scripts, ImportMapping mapping) throws FileException {
        for (ScriptClass script : scripts) {
            Optional<ScriptMapping> entry = script.entryIn(mapping);
            ScriptSummary summary = ScriptSummary.of(script, entry);
            boolean read = entry.map(ScriptMapping::isRead).orElse(true);
            if (!summary.isEmpty()) {
                addLines(script, summary, read);
                rows.add(new JsonRow()
                        .put("script", script.name())
                        .put("read", read)
                        .put(
                                "rules",
                                summary.variants().stream()
                                        .flatMap(variant ->
                                                variant.rules().stream().map(rule -> toJson(rule, variant)))
                                        .toList())
                        .put(
                                "patrol",
                                summary.patrol().map(row -> toJson(row).put("objects", namesOf(summary.walkers()))))
                        .put(
                                "radii",
                                summary.radii().entrySet().stream()
                                        .map(radius ->
                                                toJson(radius.getKey()).put("objects", namesOf(radius.getValue())))
                                        .toList()));
            }
        }
    }

    void addTo(Report report) {
        lines.forEach(report::addLine);
        report.json().put("scripts", rows);
    }

    private void addLines(ScriptClass script, ScriptSummary summary, boolean read) {
        List<ScriptSummary.Variant> variants = summary.variants();
        variants.stream()
                .limit(MAX_VARIANTS_PRINTED)
                .forEach(variant -> variant.rules()
                        .forEach(rule -> lines.add(subject(script, variant.objects()) + rule.sentence())));
        List<GameObject> others = variants.stream()
                .skip(MAX_VARIANTS_PRINTED)
                .flatMap(variant -> variant.objects().stream())
                .toList();
        if (!others.isEmpty()) {
            lines.add(subject(script, others) + "Sees with other values, which --json lists.");
        }
        summary.patrol()
                .ifPresent(row -> lines.add(subject(script, summary.walkers())
                        + (summary.walkers().size() == 1 ? row.value() : "Patrols") + "."));
        for (RulePart.Kind kind : RadiusReading.KINDS) {
            List<ScriptSummary.Row> radii = summary.radiiOf(kind);
            radii.stream()
                    .limit(MAX_VARIANTS_PRINTED)
                    .forEach(row -> lines.add(
                            subject(script, summary.radii().getOrDefault(row, List.of())) + row.value() + "."));
            if (radii.size() > MAX_VARIANTS_PRINTED) {
                lines.add(script.name() + " has further values for " + RuleKeys.noun(kind) + ", which --json lists.");
            }
        }
        if (!read
                && MappingProposal.of(script)
                        .filter(proposal -> proposal.entry().isRead())
                        .isPresent()) {
            lines.add(
                    script.name()
                            + " follows the mapping's fields, but its C# can be read. To use that, give it an entry with only \"read\": true.");
        }
    }

    private static String subject(ScriptClass script, List<GameObject> objects) {
        return script.name() + " on "
                + (objects.size() == 1 ? Phrases.quote(objects.get(0).name()) : Phrases.count(objects.size(), "object"))
                + ": ";
    }

    private static JsonRow toJson(ScriptSummary.Rule rule, ScriptSummary.Variant variant) {
        return new JsonRow()
                .put("sentence", rule.sentence())
                .put("objects", namesOf(variant.objects()))
                .put("parts", rule.rows().stream().map(ScriptReport::toJson).toList());
    }

    private static JsonRow toJson(ScriptSummary.Row row) {
        Optional<SourceLine> line = row.part().line();
        return new JsonRow()
                .put("part", row.part().kind())
                .put("value", row.value())
                .put("certainty", row.part().certainty())
                .put("file", line.map(SourceLine::file))
                .put("line", line.map(SourceLine::number))
                .put("text", line.map(found -> found.text().strip()))
                .put("remark", row.part().remark());
    }

    private static List<String> namesOf(List<GameObject> objects) {
        return objects.stream().map(GameObject::name).toList();
    }
}
