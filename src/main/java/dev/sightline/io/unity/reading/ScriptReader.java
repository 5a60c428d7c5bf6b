package dev.sightline.io.unity.reading;

import dev.sightline.io.FileException;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.csharp.ProjectSources;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.RadiusReading;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.ScriptInstance;
import dev.sightline.io.unity.scripts.ScriptReading;
import dev.sightline.io.unity.scripts.ScriptReadings;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Instance;
import dev.sightline.io.unity.symbolic.SceneIndex;
import dev.sightline.io.unity.symbolic.Slot;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Sensor;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the C# of the scripts in a scene, guard by guard. */
public final class ScriptReader {
    private static final int MAX_SENSORS = 16;
    private static final Pattern RAY = Pattern.compile("(?m)^[^/\\n]*Physics\\.(Raycast|Linecast)");
    private static final Pattern ANGLE = Pattern.compile("(?m)^[^/\\n]*Vector3\\.(Angle|Dot)");

    private static final Pattern NOISE = Pattern.compile("(?i)hear|nois|sound|footstep");
    private static final Pattern NOISE_RADIUS =
            Pattern.compile("(?i)(hear|nois|sound|step|walk)\\w*(radius|range|dist)|OverlapSphere|Vector3\\.Distance");
    private static final Pattern HEARING_RADIUS = Pattern.compile("(?i)hear(ing)?_?(radius|range|dist)");

    private final SceneIndex index;
    private final Map<UnityObject, List<RadiusReading>> radii = new HashMap<>();
    private final Map<UnityObject, ScriptReading> readings = new HashMap<>();
    private final Map<UnityObject, Map<String, String>> fieldTypes = new HashMap<>();
    private final Set<SkippedItem> failures = new LinkedHashSet<>();
    private final Set<UnityObject> unread = new HashSet<>();

    private ScriptReader(SceneIndex index) {
        this.index = index;
    }

    public static ScriptReadings read(UnityScene scene, Progress progress) {
        ProjectSources sources =
                new ProjectSources(scene.project().root(), scene.project().sourceFiles(), progress.stage(0, 0.3));
        return new ScriptReader(new SceneIndex(scene, sources)).readAll(progress.stage(0.3, 1));
    }

    private ScriptReadings readAll(Progress progress) {
        Map<GameObject, List<UnityObject>> guards = new Guards(index).scriptsByRoot();
        index.sources()
                .parseAll(
                        guards.values().stream()
                                .flatMap(List::stream)
                                .flatMap(script -> index.sourceOf(script).stream())
                                .collect(Collectors.toCollection(LinkedHashSet::new)),
                        progress.stage(0, 0.4));
        // A level has hundreds of coins and doors with the same scripts. One of each that tests no target is enough.
        Set<List<Object>> idle = new HashSet<>();
        int done = 0;
        for (Map.Entry<GameObject, List<UnityObject>> guard : guards.entrySet()) {
            progress.report(0.4 + 0.6 * done++ / guards.size());
            List<Object> kind = kindOf(guard.getKey(), guard.getValue());
            if (!idle.contains(kind) && !readGuard(guard.getKey(), guard.getValue())) {
                idle.add(kind);
            }
        }
        readOtherRadii(guards);
        dropDoubtsBesideSight();
        reportConesOfThePlayer();
        failures.addAll(LevelChangingScripts.find(index.scene(), index.sources()));
        failures.addAll(index.scene().project().unidentifiedScripts());
        Map<Path, FileException> broken = index.sources().failures();
        broken.forEach((path, failure) -> failures.add(new SkippedItem(
                "The script " + Phrases.quote(String.valueOf(path.getFileName())), failure.getMessage())));
        for (GameObject object : index.scene().objects()) {
            for (UnityObject script : object.components(ClassIds.SCRIPT)) {
                if (!unread.contains(script)
                        && index.sourceOf(script)
                                .filter(file -> !broken.containsKey(file.path())
                                        && index.sources().declaresAType(file))
                                .isPresent()) {
                    readings.putIfAbsent(script, ScriptReading.NOTHING);
                }
            }
        }
        radii.forEach((script, found) -> readings.computeIfPresent(script, (key, reading) -> reading.withRadii(found)));
        return new ScriptReadings(
                readings, List.copyOf(failures), index.sources().parsedFiles(), fieldTypes, index.player());
    }

    /** Reads the scripts that were not executed for sight but name a noise's radius: the player's, and bare settings. */
    private void readOtherRadii(Map<GameObject, List<UnityObject>> guards) {
        Set<UnityObject> executed =
                guards.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        Map<List<Object>, Boolean> promising = new HashMap<>();
        for (GameObject object : index.scene().objects()) {
            boolean ofPlayer = index.isPlayer(object);
            List<UnityObject> scripts = object.components(ClassIds.SCRIPT).stream()
                    .filter(script -> !executed.contains(script)
                            && index.sourceOf(script)
                                    .filter(file -> promising.computeIfAbsent(
                                            List.of(file.path(), ofPlayer), key -> namesRadius(file.text(), ofPlayer)))
                                    .isPresent())
                    .toList();
            if (!scripts.isEmpty()) {
                GameObject body = ScriptInstance.bodyOf(object);
                readRadii(scripts, () -> {
                    Execution run = Execution.of(index, index.isPlayer(body) == ofPlayer ? body : object, scripts);
                    run.scripts().forEach(this::noteFieldTypes);
                    List<RadiusFinder.Found> found =
                            new RadiusFinder(run, new ClauseReader(run), List.of(), failures::add).find();
                    run.paths().bdd().release();
                    return found;
                });
            }
        }
    }

    private static boolean namesRadius(String code, boolean ofPlayer) {
        return ofPlayer
                ? NOISE.matcher(code).find() && NOISE_RADIUS.matcher(code).find()
                : HEARING_RADIUS.matcher(code).find();
    }

    /** Returns whether any was found. A failure here is listed, and leaves the scripts' sight as it was read. */
    private boolean readRadii(List<UnityObject> scripts, Supplier<List<RadiusFinder.Found>> finder) {
        try {
            List<RadiusFinder.Found> all = finder.get();
            all.forEach(found -> radii.computeIfAbsent(
                            found.script().saved().orElseThrow().object(), key -> new ArrayList<>())
                    .add(found.reading()));
            return !all.isEmpty();
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException | StackOverflowError failure) {
            index.sourceOf(scripts.get(0))
                    .ifPresent(file -> failures.add(new SkippedItem(
                            "Any noise or alarm in "
                                    + Phrases.quote(String.valueOf(file.path().getFileName())),
                            "Its C# could not be followed. Give the radius in the mapping.")));
            return false;
        }
    }

    /** A guard that has sight for certain also has other ways to sense a target, such as nearness, and those are not sight. */
    private void dropDoubtsBesideSight() {
        Predicate<SensorReading> doubtful =
                sensor -> sensor.parts().stream().anyMatch(part -> part.kind() == RulePart.Kind.PURPOSE);
        Function<SensorReading, GameObject> body = sensor -> ScriptInstance.bodyOf(sensor.objects()
                .getOrDefault(Sensor.EYE_ENTITY, List.of(sensor.observer()))
                .get(0));
        Set<GameObject> seeing = readings.values().stream()
                .flatMap(reading -> reading.sensors().stream())
                .filter(doubtful.negate())
                .map(body)
                .collect(Collectors.toSet());
        readings.replaceAll((script, reading) -> new ScriptReading(
                reading.sensors().stream()
                        .filter(sensor -> !doubtful.test(sensor) || !seeing.contains(body.apply(sensor)))
                        .toList(),
                reading.patrol()));
    }

    /** In some games the player's script notices that it is in a guard's cone. The player's scripts are not executed. */
    private void reportConesOfThePlayer() {
        Set<String> coneTags = index.colliders().stream()
                .filter(collider -> collider.data().flag("m_IsTrigger", false))
                .map(collider -> collider.object().tag())
                .filter(tag -> Vocabulary.SIGHT.areIn(tag) && !Vocabulary.COVER.areIn(tag))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        index.scene().objects().stream()
                .filter(index::isPlayer)
                .flatMap(object -> object.components(ClassIds.SCRIPT).stream())
                .flatMap(script -> index.sourceOf(script).stream())
                .filter(file -> file.text().contains("OnTrigger"))
                .forEach(
                        file -> coneTags.stream()
                                .filter(tag -> file.text().contains('"' + tag + '"'))
                                .forEach(
                                        tag -> failures.add(
                                                new SkippedItem(
                                                        "The script "
                                                                + Phrases.quote(String.valueOf(file.path()
                                                                        .getFileName())),
                                                        "It is the player's, and notices triggers with the tag "
                                                                + Phrases.quote(tag)
                                                                + ". If those are guards' views, give each guard a rule with that trigger volume."))));
    }

    /** Objects are of a kind if they have the same name but for a number, the same scripts, and the same fields empty. */
    private static List<Object> kindOf(GameObject root, List<UnityObject> scripts) {
        return List.of(
                root.name().replaceAll("[\\d\\s()]", ""),
                scripts.stream()
                        .map(script -> List.of(
                                script.reference("m_Script"),
                                script.paths().stream()
                                        .filter(path -> !script.reference(path).isNull()
                                                || script.text(path).equals("0"))
                                        .toList()))
                        .toList());
    }

    /** Returns whether the guard's scripts see, patrol, hear or call, or might with other values. */
    private boolean readGuard(GameObject root, List<UnityObject> scripts) {
        try {

            Execution run = Execution.of(index, root, scripts);
            ClauseReader clauses = new ClauseReader(run);
            List<RuleChooser.Chosen> rules = new RuleChooser(run, clauses).choose();
            Map<Instance, List<SensorReading>> sensors = new LinkedHashMap<>();
            rules.forEach(chosen -> sensors.put(chosen.component(), sensorsOf(run, clauses, chosen)));
            Optional<PatrolFinder.Found> patrol = new PatrolFinder(run, !rules.isEmpty()).find();
            patrol.ifPresent(found -> sensors.putIfAbsent(found.component(), List.of()));
            sensors.forEach((script, own) -> {
                UnityObject component = script.saved().orElseThrow().object();
                readings.put(
                        component,
                        new ScriptReading(
                                own,
                                patrol.filter(found -> found.component().equals(script))
                                        .map(PatrolFinder.Found::patrol)));
            });
            run.scripts().forEach(this::noteFieldTypes);
            if (rules.isEmpty()) {
                run.scripts().forEach(script -> reportMissedSight(run, script));
            }
            List<SensorReading> sight =
                    sensors.values().stream().flatMap(List::stream).toList();
            boolean hasRadii = readRadii(scripts, () -> new RadiusFinder(run, clauses, sight, failures::add).find());
            run.paths().bdd().release();
            return !sensors.isEmpty() || hasRadii;
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException | StackOverflowError failure) {
            // The grammar accepts more than this reader models, and no script may stop the import.
            scripts.forEach(script -> giveUp(
                    script,
                    "Its C# could not be followed ("
                            + Objects.requireNonNullElse(
                                    failure.getMessage(), failure.getClass().getSimpleName()) + ")."));
            return true;
        }
    }

    private void giveUp(UnityObject script, String cause) {
        unread.add(script);
        index.sourceOf(script)
                .ifPresent(file -> failures.add(new SkippedItem(
                        "The script " + Phrases.quote(String.valueOf(file.path().getFileName())), cause)));
    }

    /** A script that has the makings of sight, and gave no rule, must not pass for one that does not see. */
    private void reportMissedSight(Execution run, Instance script) {
        UnityObject component = script.saved().orElseThrow().object();
        String text = script.type().parts().stream().map(SyntaxNode::text).collect(Collectors.joining("\n"));
        boolean unfinished = run.trace().unfinished.stream()
                .anyMatch(site -> site.component().equals(script));
        boolean testsHits = Vocabulary.SIGHT.areIn(script.type().name()) && run.testsWhatItFinds(script);
        boolean named = Vocabulary.ENEMY.areIn(script.type().name())
                || Vocabulary.SIGHT.areIn(script.type().name());
        if (named
                && !readings.containsKey(component)
                && (unfinished
                        || testsHits
                        || (RAY.matcher(text).find() && ANGLE.matcher(text).find()))) {
            giveUp(
                    component,
                    unfinished
                            ? "Its C# has too many steps to be followed."
                            : "It seems to be about sight, but no rule by which it sees a target was found in its C#.");
        }
    }

    private void noteFieldTypes(Instance script) {
        Map<String, String> types = new HashMap<>();
        index.sources().lineage(script.type()).stream()
                .flatMap(type -> type.fields().stream())
                .forEach(field -> field.serializedNames()
                        .forEach(name -> types.put(name, field.type().toString())));
        fieldTypes.put(script.saved().orElseThrow().object(), types);
    }

    private static List<SensorReading> sensorsOf(Execution run, ClauseReader clauses, RuleChooser.Chosen chosen) {
        List<SensorAssembler> assemblers = new ArrayList<>();
        List<SensorDraft> drafts = new ArrayList<>();
        for (View view : View.of(chosen.rule())) {
            if (assemblers.stream().anyMatch(assembler -> assembler.absorb(view))) {
                continue;
            }
            if (drafts.size() == MAX_SENSORS) {
                drafts.get(0)
                        .unknown(
                                RulePart.Kind.CONDITION,
                                view.first().mainSite().node(),
                                "The script has more than " + MAX_SENSORS + " ways to see, and the rest are left out.");
                break;
            }
            SensorAssembler assembler =
                    new SensorAssembler(run, view, chosen.component().host().orElseThrow());
            SensorDraft draft = assembler.assemble();
            new StateParts(run, draft, view).add();
            new TimingParts(run, clauses, chosen.rule()).addTo(draft);
            if (chosen.rule().needsAMiss()) {
                draft.part(
                        RulePart.Kind.RAY,
                        view.first().mainSite().node(),
                        "The script does not ask what its ray hit, though the ray can hit the target. A hit is taken to mean that the view is blocked.");
            }
            if (!chosen.certain()) {
                draft.part(
                        RulePart.Kind.PURPOSE,
                        view.first().mainSite().node(),
                        "The script notices its target in a way that need not be sight.");
            }
            assemblers.add(assembler);
            drafts.add(draft);
        }
        List<SensorDraft> distinct = new ArrayList<>();
        drafts.stream()
                .filter(draft -> distinct.stream().noneMatch(earlier -> earlier.merge(draft)))
                .forEachOrdered(distinct::add);
        RuntimeFieldFinder fields = new RuntimeFieldFinder(run, chosen.component());
        Optional<Slot> verdict = new VerdictFinder(
                        run, chosen.rule(), drafts.get(0).amounts.containsKey(Sensor.INTERVAL))
                .find(fields.reachable());
        return distinct.stream()
                .map(draft -> draft.build(fields.of(draft, verdict)))
                .toList();
    }
}
