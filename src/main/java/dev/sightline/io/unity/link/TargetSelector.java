package dev.sightline.io.unity.link;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.io.unity.scripts.TargetQuery;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chooses how the running game finds a rule's targets. The reading knows the targets in one scene, but tests such as "of
 * another team" cannot be run in the game. So it takes the first of several searches that finds just those targets there.
 */
final class TargetSelector {
    /** A search, as the package reads it and as a test of the scene's objects. */
    private record Search(JsonObject json, Predicate<GameObject> test) {}

    private static final String UNTAGGED = "Untagged";

    private final SensorReading reading;
    private final Locators locators;
    private final GameObject owner;
    private final List<GameObject> targets;
    final List<String> notes = new ArrayList<>();

    TargetSelector(SensorReading reading, Locators locators, GameObject owner) {
        this.reading = reading;
        this.locators = locators;
        this.owner = owner;
        targets = Stream.concat(
                        reading.objects().getOrDefault(Sensor.TARGETS, List.of()).stream(),
                        reading.colliders().getOrDefault(Sensor.TARGETS, List.of()).stream()
                                .map(locators::ownerOf))
                .toList();
    }

    List<GameObject> targets() {
        return targets;
    }

    /** Whether the targets are whatever is on the layers of the rule's target mask. */
    boolean isByMask() {
        return !reading.objects().containsKey(Sensor.TARGETS)
                && !reading.colliders().containsKey(Sensor.TARGETS);
    }

    JsonObject choose() {
        if (isByMask()) {
            return search("mask", List.of());
        }
        if (targets.size() == 1 && reading.runtime().objects().containsKey(targets.get(0))) {
            return search(
                    "field",
                    requireNonNull(reading.runtime().objects().get(targets.get(0)))
                            .path());
        }
        if (targets.isEmpty()) {
            notes.add(
                    "Its target was not in the scene that was read, so any part of it that the script aims at is not known.");
        }
        Optional<Search> own = reading.target().flatMap(this::searchOf);
        // A search that finds the guard itself finds the others of its kind too, which the script mostly rules out.
        Optional<Search> narrowed = own.filter(
                        search -> owner.subtree().stream().anyMatch(search.test))
                .map(this::withoutWatchers)
                .filter(this::findsTheTargets);
        if (narrowed.isPresent()) {
            notes.add("It is taken to look for every "
                    + Phrases.quote(reading.target().orElseThrow().value())
                    + " but those that have this script themselves.");
        }
        return narrowed.or(() -> own.filter(this::findsTheTargets))
                .map(Search::json)
                .orElseGet(() -> targets.isEmpty() ? ofAbsentTarget() : byLikeness());
    }

    private JsonObject byLikeness() {
        List<String> tags = targets.stream().map(GameObject::tag).distinct().toList();
        List<String> names = targets.stream().map(GameObject::name).distinct().toList();
        boolean useTag = !tags.contains(UNTAGGED) && !tags.contains("") && findsTheTargets(byTag(tags));
        notes.add("The script's own choice of targets cannot be repeated as the game runs, so it looks for objects "
                + (useTag ? "with the tag " : "named ")
                + Phrases.list(
                        (useTag ? tags : names).stream().map(Phrases::quote).toList()) + ".");
        return useTag ? search("tag", tags) : search("name", names);
    }

    /** The game spawns the target, and the script's own search is of no use. */
    private JsonObject ofAbsentTarget() {
        JsonObject json = search("tag", List.of("Player"));
        Optional<String> field = reading.target()
                .filter(found -> found.kind() == TargetQuery.Kind.REFERENCE)
                .map(TargetQuery::value);
        field.ifPresent(name -> json.add("firstField", Locators.strings(List.of(name.split("\\.", -1)))));
        notes.add("It is taken to look for "
                + field.map(name -> "what " + Phrases.quote(name) + " refers to, or else for ")
                        .orElse("")
                + "objects with the tag \"Player\".");
        return json;
    }

    private Search withoutWatchers(Search search) {
        JsonObject json = search.json.deepCopy();
        json.addProperty("exceptWatchers", true);
        String script = locators.typeOf(locators.script().component());
        return new Search(
                json, search.test.and(object -> object.subtree().stream().noneMatch(part -> has(part, script))));
    }

    private boolean has(GameObject object, String type) {
        return object.components().stream()
                .anyMatch(component -> locators.typeOf(component).equals(type));
    }

    private Optional<Search> searchOf(TargetQuery query) {
        String value = query.value();
        return switch (query.kind()) {
            case TAG -> Optional.of(byTag(List.of(value.split(" or ", -1))));
            case NAME ->
                Optional.of(new Search(
                        search("name", List.of(value)), object -> object.name().equals(value)));
            case COMPONENT ->
                Optional.of(new Search(search("component", List.of(value)), object -> has(object, value)));
            case REFERENCE, MASK -> Optional.empty();
        };
    }

    private static Search byTag(List<String> tags) {
        return new Search(search("tag", tags), object -> tags.contains(object.tag()));
    }

    private static JsonObject search(String by, List<String> values) {
        JsonObject json = new JsonObject();
        json.addProperty("by", by);
        json.add("values", Locators.strings(values));
        return json;
    }

    /** As in the package, a match within the guard itself or within another match does not count. */
    private boolean findsTheTargets(Search search) {
        Set<GameObject> found = locators.script().scene().objects().stream()
                .filter(search.test)
                .filter(object -> object.isActiveInHierarchy() || targets.contains(object))
                .filter(object -> object.selfAndAncestors().noneMatch(owner::equals)
                        && object.selfAndAncestors().skip(1).noneMatch(search.test))
                .collect(Collectors.toSet());
        return found.equals(Set.copyOf(targets));
    }
}
