package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.io.unity.symbolic.Atom;
import dev.sightline.io.unity.symbolic.Bdd;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Instance;
import dev.sightline.io.unity.symbolic.Slot;
import dev.sightline.io.unity.symbolic.Trace;
import dev.sightline.io.unity.symbolic.Words;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says whether a sensor is on, and which conditions other than geometry the script has. */
record StateParts(Execution run, SensorDraft draft, View view) {
    private static final Words SWITCH = new Words("enabled?|active|activated|can \\w+|on|blind\\w*|disabled?");

    private static final Pattern ABOUT_WALKING = Pattern.compile("isOnNavMesh|pathPending|hasPath");

    void add() {
        enabled();
        conditions();
    }

    private void enabled() {
        Clause clause = view.first();
        Instance driver = clause.mainSite().routine().component();
        PropertyLocation checkBox =
                new PropertyLocation(driver.saved().orElseThrow().object(), "m_Enabled");
        // Unity sends trigger messages to a script even while it is disabled.
        boolean needsEnabled = clause.sites.stream()
                .anyMatch(site -> !site.routine().name().startsWith("OnTrigger")
                        && site.routine().isReached());
        boolean checked = !needsEnabled || checkBox.object().flag(checkBox.path(), true);
        draft.set(Sensor.ENABLED, checked && clause.switchedOff.isEmpty());
        Optional<Bdd.Literal> ownSwitch = Stream.concat(
                        clause.switchedOff.stream(), clause.met.stream().filter(this::isNamedAsSwitch))
                .findFirst();
        ownSwitch.ifPresent(literal -> draft.read(
                RulePart.Kind.ENABLED, run.paths().site(literal.variable()).node()));
        Optional<PropertyLocation> flag = ownSwitch
                .filter(literal -> checked && literal.positive())
                .map(literal -> state(literal).key())
                .filter(PropertyLocation.class::isInstance)
                .map(PropertyLocation.class::cast);
        if (flag.isPresent() || (needsEnabled && clause.switchedOff.isEmpty())) {
            draft.sources.put(
                    Sensor.ENABLED,
                    new ValueSource.Stored(flag.orElse(checkBox), UnityFieldLinks.Encoding.FLAG, value -> value, true));
        }
        if (!clause.switchedOff.isEmpty()) {
            draft.part(
                    RulePart.Kind.ENABLED,
                    run.paths().site(ownSwitch.orElseThrow().variable()).node(),
                    "As it is saved, " + names(ownSwitch.orElseThrow())
                            + " switches its sight off, so the sensor is disabled. Another script may switch it on.");
        }
    }

    private Atom.State state(Bdd.Literal literal) {
        return (Atom.State) run.paths().atom(literal.variable());
    }

    private boolean isNamedAsSwitch(Bdd.Literal literal) {
        return state(literal).isSetting()
                && state(literal).fields().stream().anyMatch(field -> SWITCH.areIn(field.name()));
    }

    private String names(Bdd.Literal literal) {
        return Phrases.list(state(literal).fields().stream()
                .map(Slot::name)
                .distinct()
                .map(Phrases::quote)
                .toList());
    }

    /**
     * A guard's own moods are how any script is built, and are not listed. What it asks of other objects, such as whether
     * the player hides, changes who is seen, and so does anything that is false or unknown at the start.
     */
    private void conditions() {
        Clause clause = view.first();
        List<Bdd.Literal> literals = new ArrayList<>(clause.met);
        for (Clause.Filter filter : clause.filters) {
            view.targets().colliders().stream()
                    .limit(1)
                    .flatMap(collider -> run.paths().bdd().support(run.holds(filter.test(), collider)).stream()
                            .boxed())
                    .filter(variable -> !(run.paths().atom(variable) instanceof Atom.State state)
                            || (!state.isSetting() && !state.fields().isEmpty())
                            || state.key() instanceof PropertyLocation)
                    .findFirst()
                    .ifPresent(variable -> assumed(filter.site()));
        }
        literals.stream()
                .filter(literal -> state(literal).fields().stream()
                        .anyMatch(field -> field.owner()
                                .flatMap(Instance::host)
                                .filter(run.index()::isPlayer)
                                .isPresent()))
                .forEach(literal -> assumed(run.paths().site(literal.variable())));
        for (Bdd.Literal literal : clause.unmet) {
            Trace.Site site = run.paths().site(literal.variable());
            if (!(run.paths().atom(literal.variable()) instanceof Atom.State state)) {
                if (!ABOUT_WALKING.matcher(site.node().text()).find()) {
                    draft.part(
                            RulePart.Kind.CONDITION,
                            site.node(),
                            "This condition could not be followed, and is taken to let the guard see.");
                }
            } else if (!state.fields().isEmpty()) {
                draft.part(
                        RulePart.Kind.CONDITION,
                        site.node(),
                        "The guard sees only once " + names(literal)
                                + " has changed from its first value. Here it always sees.");
            }
        }
        for (Trace.Write write : run.trace().writes) {
            if (clause.limits()
                    .anyMatch(limit -> limit.fields().contains(write.field()) && !ClauseReader.gives(write, limit))) {
                draft.part(
                        RulePart.Kind.CONDITION,
                        write.site().node(),
                        "The script changes " + Phrases.quote(write.field().name())
                                + " as the game runs. The sensor keeps its first value.");
            }
        }
        clause.limits()
                .flatMap(limit -> limit.fields().stream())
                .filter(field -> field.declaration()
                        .filter(node -> node.line().contains("public"))
                        .isPresent())
                .filter(field -> !field.changes()
                        && field.owner()
                                .filter(owner ->
                                        run.index().sources().isAssignedFromOutside(owner.type(), field.name()))
                                .isPresent())
                .filter(field -> clause.limits()
                        .flatMap(limit -> limit.origins().stream())
                        .anyMatch(origin -> origin.name().equals(field.name())))
                .forEach(field -> draft.part(
                        RulePart.Kind.CONDITION,
                        field.declaration().orElseThrow(),
                        "Another script can set " + Phrases.quote(field.name())
                                + " as the game runs. The sensor has the saved value."));
        if (!clause.mainSite().routine().isReached()) {
            draft.part(
                    RulePart.Kind.CONDITION,
                    clause.mainSite().node(),
                    "No call of " + clause.mainSite().routine().name()
                            + " was found in the guard's own scripts. It is taken to be called in every frame.");
        }
    }

    private void assumed(Trace.Site site) {
        draft.part(
                RulePart.Kind.CONDITION,
                site.node(),
                "The script also tests the target's state, which is taken to stay as it is at the start.");
    }
}
