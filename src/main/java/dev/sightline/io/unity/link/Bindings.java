package dev.sightline.io.unity.link;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.sightline.io.unity.link.Conversion.Sample;
import dev.sightline.io.unity.scripts.FieldAddress;
import dev.sightline.io.unity.scripts.RuntimeFields.Input;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.io.unity.scripts.UnityFieldLinks.Encoding;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Field;
import dev.sightline.scene.Range;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Binds the settings of one rule to the fields that give them in the running game. A setting is tunable only if the script
 * reads its field again in each frame, because setting any other would change Sightline's picture and not the game.
 */
final class Bindings {
    private static final List<Double> SAMPLES = List.of(0.05, 0.1, 0.3, 0.6, 0.9, 2.0, 4.0, 10.0, 30.0, 60.0, 84.0);

    private final SensorReading reading;
    private final Locators locators;
    /** The fields that a setting depends on but does not follow. The package says so if one has another value. */
    final JsonArray assumed = new JsonArray();

    final List<String> notes = new ArrayList<>();

    Bindings(SensorReading reading, Locators locators) {
        this.reading = reading;
        this.locators = locators;
    }

    /** Empty for a setting that keeps the value that it was read with. */
    Optional<JsonObject> of(Field<Sensor, ?> setting) {
        Optional<ValueSource.Stored> stored = reading.sources().get(setting) instanceof ValueSource.Stored source
                ? Optional.of(source)
                : Optional.empty();
        Optional<FieldAddress> saved = stored.flatMap(source -> locators.addressOf(source.location()));
        List<Input> inputs = reading.runtime().inputs().getOrDefault(setting, List.of());
        if (inputs.isEmpty()) {
            // If the formula was read, a script's field that is no input was used once, as a coroutine's argument is.
            boolean wasRead = reading.runtime().inputs().containsKey(setting);
            Optional<JsonObject> binding =
                    saved.flatMap(address -> ofSaved(setting, stored.orElseThrow(), address, wasRead));
            if (stored.isPresent() && binding.isEmpty()) {
                noteFixed(setting, stored.get().location().path());
            }
            return binding;
        }
        Optional<JsonObject> binding = Optional.empty();
        for (Input input : inputs.stream()
                .sorted(Comparator.comparing(other -> !other.address().equals(saved)))
                .toList()) {
            Optional<JsonObject> followed = binding.isPresent() ? Optional.empty() : ofInput(setting, input);
            if (followed.isEmpty()) {
                assume(setting, input);
                continue;
            }
            binding = followed;
            if (inputs.size() == 1 && saved.isPresent() && !saved.equals(input.address())) {
                ofSaved(setting, stored.orElseThrow(), saved.get(), true)
                        .ifPresent(original -> followed.get().add("copyOf", original));
            }
        }
        return binding;
    }

    private Optional<JsonObject> ofInput(Field<Sensor, ?> setting, Input input) {
        if (input.address().isEmpty()) {
            return Optional.empty();
        }
        FieldAddress address = input.address().get();
        if (reading.masks().containsKey(setting)) {
            return Stream.of(Encoding.MASK, Encoding.INVERTED_MASK)
                    .filter(encoding -> IntStream.of(0, -1, (int) (long) input.value())
                            .allMatch(bits -> (int) (long) input.toSetting().applyAsDouble(bits)
                                    == (encoding == Encoding.MASK ? bits : ~bits)))
                    .findFirst()
                    .map(encoding -> binding(address, encoding, true));
        }
        Stream<Sample> samples = DoubleStream.concat(
                        DoubleStream.of(input.value()), SAMPLES.stream().mapToDouble(Double::doubleValue))
                .filter(value -> !input.wholeNumber() || value == Math.rint(value))
                .mapToObj(value -> new Sample(value, input.toSetting().applyAsDouble(value)));
        return converted(binding(address, Encoding.NUMBER, true), rangeOf(setting), samples);
    }

    private Optional<JsonObject> ofSaved(
            Field<Sensor, ?> setting, ValueSource.Stored stored, FieldAddress address, boolean wasRead) {
        boolean isLive = !wasRead || stored.location().object().classId() != ClassIds.SCRIPT;
        Encoding encoding = stored.encoding();
        return switch (encoding) {
            case FLAG, MASK, INVERTED_MASK -> Optional.of(binding(address, encoding, isLive));
            case VECTOR -> Optional.of(binding(address, encoding, false));
            case QUATERNION -> Optional.empty();
            case NUMBER, HEIGHT, YAW ->
                converted(
                        binding(
                                address,
                                encoding == Encoding.YAW ? Encoding.HEIGHT : encoding,
                                isLive && encoding == Encoding.NUMBER),
                        rangeOf(setting),
                        SAMPLES.stream()
                                .filter(value -> !stored.wholeNumber() || value >= 1)
                                .map(value -> new Sample(stored.toStored().applyAsDouble(value), value)));
        };
    }

    private JsonObject binding(FieldAddress address, Encoding encoding, boolean tunable) {
        JsonObject json = locators.field(address);
        json.addProperty("name", locators.nameOf(address));
        json.addProperty("encoding", ValueType.Choice.keyword(encoding));
        json.addProperty("tunable", tunable);
        return json;
    }

    /** Samples at the ends of the setting's range are left out, because the formula is clamped there. */
    private static Optional<JsonObject> converted(JsonObject binding, Range range, Stream<Sample> samples) {
        return Conversion.fit(samples.filter(sample -> Double.isFinite(sample.field())
                                && sample.setting() > range.min()
                                && sample.setting() < range.max())
                        .toList())
                .map(conversion -> {
                    binding.add("conversion", conversion.toJson());
                    binding.addProperty("min", range.clamp(range.min(), 0.001));
                    binding.addProperty("max", range.clamp(range.max(), 0.001));
                    return binding;
                });
    }

    private static Range rangeOf(Field<Sensor, ?> setting) {
        if (setting.type() instanceof ValueType.Real real) {
            return real.range();
        }
        return setting.type() instanceof ValueType.Int whole ? whole.range() : Range.COORDINATE;
    }

    private void assume(Field<Sensor, ?> setting, Input input) {
        if (input.address().isEmpty()) {
            noteFixed(setting, input.name());
            return;
        }
        JsonObject json = locators.field(input.address().get());
        json.addProperty("name", locators.nameOf(input.address().get()));
        json.addProperty("value", input.value());
        json.addProperty("setting", setting.key());
        assumed.add(json);
    }

    private void noteFixed(Field<Sensor, ?> setting, String field) {
        notes.add("Its " + Phrases.quote(setting.key()) + " does not follow " + Phrases.quote(field)
                + " as the game runs, and has the value that was read from the project.");
    }
}
