package dev.sightline.io.unity.symbolic;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Models arrays, lists and LINQ. */
final class CollectionApi {
    private static final int MAX_LENGTH = 2048;

    private final Execution run;

    CollectionApi(Execution run) {
        this.run = run;
    }

    /** What {@code foreach} goes through. */
    ListValue asList(Value value) {
        ListValue all = new ListValue();
        Bdd bdd = run.paths.bdd();
        for (Value.Alternative alternative : Paths.alternatives(value)) {
            if (alternative.value() instanceof ListValue list) {
                if (alternative.condition() == Bdd.TRUE) {
                    return list;
                }
                list.elements.forEach(element ->
                        all.add(bdd.and(alternative.condition(), element.condition()), element.slot().value));
            } else if (alternative.value() instanceof Value.SceneObject parent) {
                run.sceneApi
                        .children(parent.object())
                        .values()
                        .forEach(child -> all.add(alternative.condition(), child));
            } else if (!alternative.value().equals(Value.NULL)) {
                all.add(alternative.condition(), Paths.unknownFrom(List.of(alternative.value())));
            }
        }
        return all;
    }

    ListValue copy(ListValue list) {
        ListValue copy = new ListValue();
        list.elements.forEach(element -> copy.add(element.condition(), element.slot().value));
        return copy;
    }

    Value newArray(Value size) {
        Optional<Amount> length = run.operators.scalar(size).known();
        ListValue array = ListValue.of(Collections.nCopies(
                (int) Math.max(0, Math.min(MAX_LENGTH, length.map(Amount::value).orElse(1.0))), Value.NULL));
        array.capacity = length;
        return array;
    }

    /** All the elements that may be absent count as one, since scripts only ask whether there are any. */
    Value size(ListValue list) {
        Bdd bdd = run.paths.bdd();
        int certain = 0;
        int any = Bdd.FALSE;
        for (ListValue.Element element : list.elements) {
            if (element.condition() == Bdd.TRUE) {
                certain++;
            } else {
                any = bdd.or(any, element.condition());
            }
        }
        return run.paths.choose(any, Scalar.of(Amount.integer(certain + 1L)), Scalar.of(Amount.integer(certain)));
    }

    Value element(Value collection, Value index) {
        if (!(collection instanceof ListValue list) || list.elements.isEmpty()) {
            return Paths.unknownFrom(List.of(collection));
        }
        run.trace.indexed.putIfAbsent(list, run.site().node());
        Optional<Amount> position = run.operators.scalar(index).known();
        if (position.isEmpty()) {
            run.trace.indexedAtRandom.add(list);
        }
        int size = list.elements.size();
        ListValue.Element element =
                list.elements.get(Math.floorMod(position.map(Amount::bits).orElse(0), size));
        return element.condition() == Bdd.TRUE || size == 1 ? run.paths.read(element.slot()) : first(list, Value.NULL);
    }

    void store(ListValue list, Value index, Value value) {
        run.operators
                .scalar(index)
                .known()
                .filter(position -> position.bits() >= 0 && position.bits() < list.elements.size())
                .map(position -> list.elements.get(position.bits()).slot())
                .ifPresent(slot -> {
                    if (slot.value.equals(Value.NULL)) {
                        slot.value = value;
                    } else {
                        run.paths.write(slot, value);
                    }
                });
    }

    private Value first(ListValue list, Value otherwise) {
        Value result = otherwise;
        for (int i = list.elements.size() - 1; i >= 0; i--) {
            result = run.paths.choose(
                    list.elements.get(i).condition(), list.elements.get(i).slot().value, result);
        }
        return run.paths.map(result, value -> value);
    }

    Optional<Value> call(ListValue list, Call call) {
        Paths paths = run.paths;
        Bdd bdd = paths.bdd();
        return Optional.ofNullable(
                switch (call.name()) {
                    case "Add", "Enqueue", "Push" ->
                        list.add(run.starting ? paths.initially(paths.condition) : paths.condition, call.get(0));
                    case "AddRange" -> {
                        copy(asList(call.get(0)))
                                .elements
                                .forEach(element ->
                                        list.add(bdd.and(paths.condition, element.condition()), element.slot().value));
                        yield list;
                    }
                    case "Clear" -> {
                        keepOnly(list, value -> bdd.not(paths.condition));
                        yield list;
                    }
                    case "Remove" -> {
                        keepOnly(list, value -> value.equals(call.get(0)) ? bdd.not(paths.condition) : Bdd.TRUE);
                        yield new Value.Unknown(false);
                    }
                    case "RemoveAt" -> {
                        if (run.starting && call.get(0).equals(Scalar.ZERO) && !list.elements.isEmpty()) {
                            list.elements.remove(0);
                        }
                        yield list;
                    }
                    case "ToArray",
                            "ToList",
                            "AsEnumerable",
                            "Cast",
                            "OrderBy",
                            "OrderByDescending",
                            "Distinct",
                            "Sort" -> copy(list);
                    case "Skip" ->
                        call.get(0) instanceof Scalar count && count.isKnown()
                                ? ListValue.of(list.values().stream()
                                        .skip(Math.max(0, count.constant().bits()))
                                        .toList())
                                : null;
                    case "Where", "FindAll" -> filtered(list, call);
                    case "First", "FirstOrDefault", "Find", "Peek", "Dequeue", "Single" ->
                        first(filtered(list, call), Value.NULL);
                    case "Count" -> size(filtered(list, call));
                    case "Any", "Exists" -> any(filtered(list, call));
                    case "Contains" -> contains(list, call.get(0));
                    case "Select", "ForEach", "ConvertAll" -> {
                        ListValue results = new ListValue();
                        copy(list).elements.forEach(element -> results.add(element.condition(), apply(call, element)));
                        yield results;
                    }
                    default -> null;
                });
    }

    private Value contains(ListValue list, Value wanted) {
        if (wanted instanceof Deferred deferred && list.values().stream().noneMatch(Deferred.class::isInstance)) {
            return deferred.then(list, found -> contains(list, found));
        }
        ListValue equal = copy(list);
        keepOnly(
                equal,
                value -> value.equals(wanted)
                        ? Bdd.TRUE
                        : run.operators
                                .truth(run.operators.binary("==", value, wanted))
                                .formula());
        return any(equal);
    }

    private Value any(ListValue list) {
        return new Value.Bool(
                list.elements.stream().mapToInt(ListValue.Element::condition).reduce(Bdd.FALSE, run.paths.bdd()::or));
    }

    private void keepOnly(ListValue list, ToIntFunction<Value> condition) {
        List<ListValue.Element> before = List.copyOf(list.elements);
        list.elements.clear();
        before.forEach(element -> list.add(
                run.paths.bdd().and(element.condition(), condition.applyAsInt(element.slot().value)),
                element.slot().value));
    }

    private ListValue filtered(ListValue list, Call call) {
        ListValue result = new ListValue();
        for (ListValue.Element element : List.copyOf(list.elements)) {
            int passes = call.size() == 0
                    ? Bdd.TRUE
                    : run.operators.truth(apply(call, element)).formula();
            result.add(run.paths.bdd().and(element.condition(), passes), element.slot().value);
        }
        return result;
    }

    private Value apply(Call call, ListValue.Element element) {
        return call.get(0) instanceof Value.Closure closure
                ? run.paths.under(
                        element.condition(),
                        () -> run.methods.apply(closure, Call.of(call.node(), List.of(element.slot().value))))
                : new Value.Unknown(false);
    }
}
