package dev.sightline.ui.importexport;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.KeyOptions;
import dev.sightline.io.unity.scripts.RadiusReading;
import dev.sightline.io.unity.scripts.RuleKeys;
import dev.sightline.io.unity.scripts.RulePart.Kind;
import dev.sightline.io.unity.scripts.ScriptClass;
import dev.sightline.io.unity.scripts.ScriptSummary;
import dev.sightline.scene.Field;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;

/** One script's rule as a sentence, with a row for each part. The parts that the script lacks are folded away. */
final class RuleView extends VBox {
    /** The parts to start from, for a script that makes nothing yet. */
    private static final Set<Kind> FIRST_PARTS = EnumSet.of(Kind.TARGET, Kind.RANGE, Kind.ANGLE, Kind.PATROL);

    private static final int MAX_RADII_SHOWN = 3;

    private final ScriptClass script;
    private final MappingChoices choices;
    private final VBox sentences = ImportExportDialog.withId("sentence", new VBox(4));
    private final Map<Kind, RulePartRow> rows = new EnumMap<>(Kind.class);
    private final RulePartRow others;
    private final Hyperlink showAll = ImportExportDialog.withId("all-parts", new Hyperlink("Show the other parts"));
    private ScriptSummary summary = ScriptSummary.NOTHING;

    RuleView(ScriptClass script, KeyOptions options, MappingChoices choices) {
        this.script = script;
        this.choices = choices;
        getStyleClass().add("rule");
        sentences.getStyleClass().add("sentences");
        Function<List<Field<ScriptMapping, ?>>, CorrectionForm> newForm = keys ->
                new CorrectionForm(keys, options, () -> choices.entry(script), entry -> choices.edit(script, entry));
        for (Kind kind : Kind.values()) {
            List<Field<ScriptMapping, ?>> keys = RuleKeys.keysOf(kind);
            rows.put(
                    kind,
                    new RulePartRow(
                            ValueType.Choice.keyword(kind),
                            Phrases.words(kind),
                            !keys.isEmpty(),
                            () -> newForm.apply(keys)));
        }
        others = new RulePartRow("more", "More", true, () -> newForm.apply(RuleKeys.otherKeys()));
        showAll.managedProperty().bind(showAll.visibleProperty());
        showAll.setOnAction(event -> {
            showAll.setVisible(false);
            refresh();
        });
        getChildren().add(sentences);
        getChildren().addAll(rows.values());
        getChildren().addAll(others, showAll);
    }

    void show(ScriptSummary next) {
        summary = next;
        refresh();
    }

    void refresh() {
        ScriptMapping entry = choices.entry(script);
        List<ScriptSummary.Rule> rules = summary.variants().isEmpty()
                ? List.of()
                : summary.variants().get(0).rules();
        showSentences(rules);
        List<Sensor> sensors =
                rules.stream().map(rule -> rule.reading().sensor()).toList();
        String mappedMark = entry.isRead()
                ? "Corrected"
                : choices.status(script) == MappingChoices.Status.GUESS ? "Guessed" : "Mapped";
        boolean all = !showAll.isVisible();
        rows.forEach((kind, row) -> {
            List<ScriptSummary.Row> found = findings(kind, rules);
            boolean correctable = !RuleKeys.keysOf(kind).isEmpty();
            row.setVisible(!found.isEmpty()
                    || row.isOpen()
                    || RuleKeys.isGiven(kind, entry)
                    || (all && correctable)
                    || (summary.isEmpty() && FIRST_PARTS.contains(kind)));
            String value = rules.isEmpty() ? "" : rules.get(0).wording().valueOf(kind);
            row.show(
                    found,
                    mappedMark,
                    value.isEmpty() ? "None" : value,
                    describeKeys(RuleKeys.keysOf(kind), entry),
                    sensors);
        });
        others.setVisible(all || RuleKeys.otherKeys().stream().anyMatch(entry::has));
        others.show(
                List.of(),
                mappedMark,
                "Sweep, buffer size and the meter’s falloff",
                describeKeys(RuleKeys.otherKeys(), entry),
                sensors);
    }

    private static String describeKeys(List<Field<ScriptMapping, ?>> keys, ScriptMapping entry) {
        return keys.stream()
                .filter(key -> entry.has(key) && key.type() instanceof ValueType.Text)
                .map(key -> key.key() + ": " + entry.get(key))
                .collect(Collectors.joining(", "));
    }

    /** The first object's findings, and whatever was guessed or not understood on any other object. */
    private List<ScriptSummary.Row> findings(Kind kind, List<ScriptSummary.Rule> rules) {
        List<ScriptSummary.Row> found = new ArrayList<>();
        rules.stream().flatMap(rule -> rule.rows().stream()).distinct().forEach(found::add);
        summary.patrol().ifPresent(found::add);
        summary.radiiOf(kind).stream().limit(MAX_RADII_SHOWN).forEach(found::add);
        summary.variants().stream()
                .flatMap(variant -> variant.rules().stream())
                .flatMap(rule -> rule.rows().stream())
                .filter(row -> !row.part().remark().isEmpty()
                        && found.stream().noneMatch(shown -> shown.part().equals(row.part())))
                .forEachOrdered(found::add);
        return found.stream().filter(row -> row.part().kind() == kind).toList();
    }

    private void showSentences(List<ScriptSummary.Rule> rules) {
        sentences.getChildren().clear();
        rules.stream()
                .map(ScriptSummary.Rule::sentence)
                .distinct()
                .forEach(sentence -> sentences.getChildren().add(ImportExportDialog.text(sentence, "sentence")));
        if (rules.size() > 1) {
            addAside("It has " + rules.size()
                    + " rules, and sees whatever any of them sees. A correction applies to each.");
        }
        if (summary.variants().size() > 1) {
            List<GameObject> shown = summary.variants().get(0).objects();
            long rest = summary.variants().stream()
                    .skip(1)
                    .mapToLong(variant -> variant.objects().size())
                    .sum();
            addAside("That is for "
                    + (shown.size() == 1 ? Phrases.quote(shown.get(0).name()) : Phrases.count(shown.size(), "object"))
                    + ". " + (rest == 1 ? "1 more has its" : rest + " more have their") + " own values.");
        }
        for (Kind kind : RadiusReading.KINDS) {
            List<ScriptSummary.Row> radii = summary.radiiOf(kind);
            if (!radii.isEmpty()) {
                sentences.getChildren().add(ImportExportDialog.text(radii.get(0).value() + ".", "sentence"));
            }
            if (radii.size() > 1) {
                addAside("Other objects have their own radius.");
            }
        }
    }

    private void addAside(String text) {
        sentences.getChildren().add(ImportExportDialog.text(text, "muted"));
    }
}
