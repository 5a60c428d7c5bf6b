package dev.sightline.io.unity.reading;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.PatrolReading;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Bdd;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Instance;
import dev.sightline.io.unity.symbolic.ListValue;
import dev.sightline.io.unity.symbolic.Quantity;
import dev.sightline.io.unity.symbolic.Routine;
import dev.sightline.io.unity.symbolic.Scalar;
import dev.sightline.io.unity.symbolic.Slot;
import dev.sightline.io.unity.symbolic.Trace;
import dev.sightline.io.unity.symbolic.Value;
import dev.sightline.io.unity.symbolic.Vector;
import dev.sightline.io.unity.symbolic.VectorSymbol;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Route;
import dev.sightline.text.Phrases;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a patrol: the guard is sent to one element of a list, and so in time to each. */
record PatrolFinder(Execution run, boolean sees) {
    private static final Pattern COUNTS_DOWN =
            Pattern.compile("--|-=\\s*1\\b|\\bReverse\\b|PingPong|=\\s*-\\s*\\w|\\*=\\s*-1");

    /** A patrol, and the script that has it. */
    record Found(Instance component, PatrolReading patrol) {}

    Optional<Found> find() {
        return run.trace().moves.stream()
                .filter(move -> TargetFinder.isWithin(move.object(), run.root())
                        || TargetFinder.isWithin(run.root(), move.object()))
                // A lift or a door moves in the same way, so an object without a NavMeshAgent must be a guard by other
                // signs.
                .filter(move -> move.step().isEmpty()
                        || sees
                        || Vocabulary.ENEMY.areIn(move.site().component().type().name() + " "
                                + move.object().name()))
                .sorted(Comparator.comparing(move -> run.paths().initially(move.condition()) == Bdd.FALSE))
                .flatMap(move -> run.trace().indexed.keySet().stream()
                        .sorted(Comparator.comparingInt(list -> -list.values().size()))
                        .flatMap(list -> along(move, list).stream()))
                .findFirst()
                .or(this::byName);
    }

    /** Where the way from the list to the agent cannot be followed, a list that is named as a patrol is taken for one. */
    private Optional<Found> byName() {
        boolean hasAgent = !run.root().components(ClassIds.NAV_MESH_AGENT).isEmpty();
        for (Instance script : hasAgent || sees ? run.scripts() : List.<Instance>of()) {
            for (Map.Entry<String, Value> field : run.savedFields(script).entrySet()) {
                List<Value> values = field.getValue() instanceof ListValue list
                        ? list.values()
                        : Execution.objectOf(field.getValue()).stream()
                                .filter(holder -> !TargetFinder.isWithin(run.root(), holder))
                                .flatMap(holder -> holder.children().stream())
                                .<Value>map(Value.SceneObject::new)
                                .toList();
                SyntaxNode code =
                        script.type().field(field.getKey()).orElseThrow().node();
                Trace.Move move = new Trace.Move(
                        run.root(),
                        Vector.ZERO,
                        Optional.empty(),
                        Bdd.TRUE,
                        new Trace.Site(code, "", script, run.trace().routines.get(0)));
                List<PatrolReading.Point> points =
                        !Vocabulary.ROUTE.areIn(field.getKey()) || Vocabulary.NOT_PATROL.areIn(field.getKey())
                                ? List.of()
                                : values.stream()
                                        .flatMap(value -> point(move, Map.of("", value), "", Optional.empty()).stream())
                                        .toList();
                if (points.size() > 1) {
                    RulePart part = new RulePart(
                            RulePart.Kind.PATROL,
                            RulePart.Certainty.GUESSED,
                            Optional.of(ValueSources.line(code)),
                            "How the guard walks could not be followed. By its name, " + Phrases.quote(field.getKey())
                                    + " is taken to be a loop of waypoints.");
                    return Optional.of(new Found(
                            script,
                            new PatrolReading(run.root(), points, Route.Mode.LOOP, !hasAgent, Optional.empty(), part)));
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Found> along(Trace.Move move, ListValue list) {
        Optional<Vec3> destination = move.destination().asSaved();
        List<Map<String, Value>> elements =
                list.values().stream().map(this::partsOf).toList();
        for (int i = 0; destination.isPresent() && i < elements.size(); i++) {
            for (Map.Entry<String, Value> part : elements.get(i).entrySet()) {
                Optional<Vec3> position =
                        positionOf(part.getValue()).filter(found -> found.distanceXZ(destination.get()) < 1e-4);
                if (position.isPresent()
                        && objectOf(part.getValue())
                                .filter(run.index()::isPlayer)
                                .isEmpty()) {
                    Optional<Double> height =
                            Math.abs(position.get().y() - destination.get().y()) < 1e-4
                                    ? Optional.empty()
                                    : Optional.of(destination.get().y());
                    return Optional.of(patrol(
                            move,
                            list,
                            elements.stream()
                                    .flatMap(element -> point(move, element, part.getKey(), height).stream())
                                    .toList()));
                }
            }
        }
        return Optional.empty();
    }

    /** An element is a point itself, under the empty name, or has one among its fields. */
    private Map<String, Value> partsOf(Value element) {
        Value first = run.paths().initially(element);
        Map<String, Value> parts = new LinkedHashMap<>(Map.of("", first));
        if (first instanceof Instance instance) {
            parts.putAll(run.savedFields(instance));
        }
        return parts;
    }

    private static Optional<Vec3> positionOf(Value point) {
        return point instanceof Vector vector
                ? vector.asSaved()
                : Execution.objectOf(point).map(object -> object.pose().position());
    }

    private static Optional<GameObject> objectOf(Value point) {
        return point instanceof Vector vector
                ? vector.symbols().keySet().stream()
                        .filter(symbol -> vector.symbols().size() == 1
                                && symbol instanceof VectorSymbol.Position
                                && vector.constant().withY(0).length() == 0)
                        .flatMap(symbol -> Execution.objectOf(((VectorSymbol.Position) symbol).anchor()).stream())
                        .findFirst()
                : Execution.objectOf(point);
    }

    private Optional<PatrolReading.Point> point(
            Trace.Move move, Map<String, Value> element, String key, Optional<Double> height) {
        Value value = element.getOrDefault(key, Value.NULL);
        Optional<PropertyLocation> field = value instanceof Vector vector
                        && vector.isKnown()
                        && ValueSources.ofVector(
                                        List.of(
                                                vector.x().constant(),
                                                vector.y().constant(),
                                                vector.z().constant()),
                                        move.site().node(),
                                        UnityFieldLinks.Encoding.HEIGHT)
                                instanceof ValueSource.Stored stored
                ? Optional.of(stored.location())
                : Optional.empty();
        Optional<PatrolReading.Amount> pause = element.entrySet().stream()
                .filter(part -> Vocabulary.PAUSE.areIn(part.getKey())
                        && part.getValue() instanceof Scalar seconds
                        && seconds.isKnown())
                .map(part -> amount(
                        ((Scalar) part.getValue()).constant(), move.site().node()))
                .findFirst()
                .or(() -> commonPause(move));
        return positionOf(value)
                .map(position -> new PatrolReading.Point(
                        height.map(position::withY).orElse(position), objectOf(value), field, pause));
    }

    /** A wait in the routine that moves the guard, or else any wait or timer of its script that is named as a pause. */
    private Optional<PatrolReading.Amount> commonPause(Trace.Move move) {
        Instance script = move.site().component();
        Stream<Routine.Delay> named = Stream.concat(
                        run.trace().routines.stream()
                                .filter(routine -> routine.component().equals(script))
                                .flatMap(routine -> routine.delays().stream()),
                        Stream.concat(
                                run.trace().comparisons.stream()
                                        .filter(test -> test.site().component().equals(script)
                                                && Stream.of(test.left(), test.right())
                                                        .anyMatch(PatrolFinder::isTimer))
                                        .flatMap(test -> Stream.of(test.left(), test.right())
                                                .filter(side -> !isTimer(side))
                                                .map(side -> new Routine.Delay(
                                                        side.constant(),
                                                        test.site().node(),
                                                        true))),
                                run.trace().writes.stream()
                                        .filter(write ->
                                                write.site().component().equals(script)
                                                        && write.field().isTimer()
                                                        && write.value().isKnown())
                                        .map(write -> new Routine.Delay(
                                                write.value().constant(),
                                                write.site().node(),
                                                true))))
                .filter(delay -> Vocabulary.PAUSE.areIn(delay.seconds().names())
                        && !Vocabulary.NOT_PATROL.areIn(delay.seconds().names())
                        && delay.seconds().value() > 0);
        Stream<Routine.Delay> own = move.site().routine().delays().stream()
                .filter(delay -> !delay.seconds().origins().isEmpty()
                        && !Vocabulary.NOT_PATROL.areIn(delay.seconds().names()));
        return Stream.concat(named, own).findFirst().map(delay -> amount(delay.seconds(), delay.node()));
    }

    private static boolean isTimer(Scalar number) {
        return !number.isKnown() || number.constant().fields().stream().anyMatch(Slot::isTimer);
    }

    private static PatrolReading.Amount amount(Amount value, SyntaxNode code) {
        return new PatrolReading.Amount(value.value(), ValueSources.of(value, UnityFieldLinks.Encoding.NUMBER, code));
    }

    private Found patrol(Trace.Move move, ListValue list, List<PatrolReading.Point> points) {
        Optional<PatrolReading.Amount> speed = move.step().isPresent()
                ? move.step()
                        .map(step -> step.coefficient(Quantity.Clock.DELTA_TIME))
                        .filter(rate -> rate.value() > 0)
                        .map(rate -> amount(rate, move.site().node()))
                : run.trace().speeds.stream()
                        .filter(set -> set.object().equals(move.object())
                                && set.speed().value() > 0
                                && run.paths().bdd().and(set.condition(), move.condition()) != Bdd.FALSE)
                        .filter(set -> !Vocabulary.NOT_PATROL.areIn(
                                set.speed().names() + " " + set.site().method()))
                        .filter(set -> run.paths().initially(set.condition()) == Bdd.TRUE
                                || run.paths().bdd().implies(move.condition(), set.condition()))
                        .filter(set -> set.site().routine().isReached())
                        .min(Comparator.comparing(set -> !run.paths().bdd().implies(move.condition(), set.condition())))
                        .map(set -> amount(set.speed(), set.site().node()));
        boolean reverses = reverses(requireNonNull(run.trace().indexed.get(list)), move);
        String remark = run.trace().indexedAtRandom.contains(list)
                ? "The script picks its next waypoint in a way that could not be followed, such as at random. Here it goes through them in order."
                : reverses
                        ? "The script can count its waypoints down as well as up, so it is taken to walk there and back."
                        : "";
        RulePart part = new RulePart(
                RulePart.Kind.PATROL,
                remark.isEmpty() ? RulePart.Certainty.READ : RulePart.Certainty.GUESSED,
                Optional.of(ValueSources.line(move.site().node())),
                remark);
        return new Found(
                move.site().component(),
                new PatrolReading(
                        move.object(),
                        points,
                        reverses ? Route.Mode.PING_PONG : Route.Mode.LOOP,
                        move.step().isPresent(),
                        speed,
                        part));
    }

    /** Whether a line that changes the index, or the step that is added to it, can make it fall. */
    private static boolean reverses(SyntaxNode access, Trace.Move move) {
        Optional<String> index = access.find("subscript")
                .map(subscript -> subscript.last().text())
                .filter(name -> name.matches("\\w+"));
        return index.isPresent()
                && move.site()
                        .node()
                        .file()
                        .text()
                        .lines()
                        .filter(line ->
                                line.contains(index.get()) && !line.strip().startsWith("//"))
                        .anyMatch(line -> COUNTS_DOWN.matcher(line).find()
                                || line.matches(".*\\b" + index.get() + "\\s*\\+=\\s*[A-Za-z_(].*"));
    }
}
