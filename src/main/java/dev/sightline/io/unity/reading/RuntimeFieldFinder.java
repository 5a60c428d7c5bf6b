package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.scripts.FieldAddress;
import dev.sightline.io.unity.scripts.RuntimeFields;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Instance;
import dev.sightline.io.unity.symbolic.Slot;
import dev.sightline.io.unity.symbolic.Value;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;

/**
 * Finds the addresses by which reflection reaches a rule's fields in the running game. It searches breadth first through
 * the fields that the execution used, from the rule's own script and then from the guard's others.
 */
final class RuntimeFieldFinder {
    private final Set<Instance> visited = new HashSet<>();
    private final Map<Slot, FieldAddress> addresses = new LinkedHashMap<>();
    private final Map<GameObject, FieldAddress> objects = new HashMap<>();
    private final Map<UnityObject, FieldAddress> assets = new HashMap<>();

    RuntimeFieldFinder(Execution run, Instance script) {
        search(script, true);
        run.scripts().forEach(other -> search(other, false));
    }

    private void search(Instance script, boolean isOfRule) {
        Deque<Map.Entry<Instance, FieldAddress>> queue = new ArrayDeque<>();
        queue.add(Map.entry(script, addressOf(script)));
        while (!queue.isEmpty()) {
            Map.Entry<Instance, FieldAddress> next = queue.pop();
            if (!visited.add(next.getKey())) {
                continue;
            }
            for (Slot field : next.getKey().usedFields()) {
                FieldAddress address = next.getValue().then(List.of(field.name()));
                addresses.put(field, address);
                Value value = field.value();
                if (isOfRule && !field.changes()) {
                    Execution.objectOf(value).ifPresent(object -> objects.putIfAbsent(object, address));
                }
                if (value instanceof Instance held) {
                    held.saved()
                            .filter(saved ->
                                    held.host().isEmpty() && saved.path().isEmpty())
                            .ifPresent(asset -> assets.putIfAbsent(asset.object(), address));
                    queue.add(Map.entry(held, address));
                }
            }
        }
    }

    private static FieldAddress addressOf(Instance script) {
        return new FieldAddress(script.saved().orElseThrow().object(), List.of());
    }

    /** The fields that have an address, the nearest first. */
    List<Slot> reachable() {
        return List.copyOf(addresses.keySet());
    }

    RuntimeFields of(SensorDraft draft, Optional<Slot> verdict) {
        Map<Field<Sensor, ?>, List<RuntimeFields.Input>> inputs = new HashMap<>();
        draft.amounts.forEach((setting, amount) -> inputs.put(
                setting,
                amount.inputs().stream()
                        .filter(input -> matters(input, amount))
                        .map(input -> new RuntimeFields.Input(
                                input.field().name(),
                                addressOf(input.field()),
                                input.value(),
                                input.field().type().isInteger(),
                                other -> amount.valueWith(input, other)))
                        .toList()));
        return new RuntimeFields(inputs, objects, assets, verdict.flatMap(this::addressOf));
    }

    /** An offset that is added and taken away again does not matter. */
    private static boolean matters(Amount.Input input, Amount amount) {
        return DoubleStream.of(input.value() + 1, input.value() - 0.37, input.value() / 4)
                .anyMatch(other -> Math.abs(amount.valueWith(input, other) - amount.value()) > 1e-9);
    }

    /** A script that no field leads to, such as a singleton, is found by its object. */
    private Optional<FieldAddress> addressOf(Slot field) {
        return Optional.ofNullable(addresses.get(field))
                .or(() -> field.owner()
                        .filter(owner -> owner.host().isPresent())
                        .map(owner -> addressOf(owner).then(List.of(field.name()))));
    }
}
