package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.csharp.TypeName;
import dev.sightline.io.unity.scripts.TargetQuery;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Models the calls that look for objects in the whole scene. Where the scene has no such object, the game spawns it, and
 * the result is deferred.
 */
final class ObjectSearch {
    /** A script is executed for each of so many objects. For more, it is executed once, for any of them. */
    private static final int MAX_LISTED = 8;

    private final Execution run;

    ObjectSearch(Execution run) {
        this.run = run;
    }

    Optional<Value> call(Call call) {
        return switch (call.name()) {
            case "Find" -> call.text(0).map(this::byName);
            case "FindWithTag", "FindGameObjectWithTag" -> call.text(0).map(tag -> byTag(tag, false));
            case "FindGameObjectsWithTag" -> call.text(0).map(tag -> byTag(tag, true));
            case "FindObjectOfType", "FindFirstObjectByType", "FindAnyObjectByType" ->
                call.wantedType().map(type -> byType(type, false));
            case "FindObjectsOfType", "FindObjectsByType" -> call.wantedType().map(type -> byType(type, true));
            default -> Optional.empty();
        };
    }

    private Value byName(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return find(
                new TargetQuery(TargetQuery.Kind.NAME, name, Optional.empty()),
                run.index.scene().objects(),
                object -> object.name().equals(name) ? new Value.SceneObject(object) : Value.NULL,
                false);
    }

    private Value byTag(String tag, boolean all) {
        return find(
                new TargetQuery(TargetQuery.Kind.TAG, tag, Optional.empty()),
                run.index.scene().tagged(tag),
                object -> object.tag().equals(tag) ? new Value.SceneObject(object) : Value.NULL,
                all);
    }

    private Value byType(String type, boolean all) {
        return find(
                run.index.componentQuery(type),
                run.index.componentsOfType(type).stream()
                        .map(Value.Component::object)
                        .toList(),
                object -> run.hierarchy.component(object, type),
                all);
    }

    private Value find(
            TargetQuery target, List<GameObject> candidates, Function<GameObject, Value> match, boolean all) {
        List<GameObject> found = candidates.stream()
                .filter(object -> !match.apply(object).equals(Value.NULL) && SceneIndex.isActive(object))
                .limit(all ? MAX_LISTED + 1 : 1)
                .toList();
        if (found.isEmpty() || found.size() > MAX_LISTED) {
            Value any = deferred(new Query.Search(target, ""), match);
            return all ? ListValue.of(List.of(any)) : any;
        }
        found.forEach(object -> run.trace.lookups.put(
                object, new Trace.Lookup(target, run.site().node())));
        return all ? ListValue.of(found.stream().map(match).toList()) : match.apply(found.get(0));
    }

    /** Given any part of an object, such as a collider, the result is the nearest match at or above it. */
    private Deferred deferred(Query.Search search, Function<GameObject, Value> match) {
        run.trace.searches.putIfAbsent(search, run.site().node());
        return Deferred.of(
                search,
                part -> SceneApi.objectOf(part).stream()
                        .flatMap(GameObject::selfAndAncestors)
                        .map(match)
                        .filter(value -> !value.equals(Value.NULL))
                        .findFirst()
                        .orElse(Value.NULL));
    }

    /** Stands for a reference that something fills at run time. */
    Deferred assumedPlayer(String name, TypeName type, String reason) {
        Query.Search search = new Query.Search(
                new TargetQuery(TargetQuery.Kind.REFERENCE, name, Optional.empty()),
                Phrases.quote(name) + " " + reason + ", and is taken to be the player.");
        boolean isObject = type.is("Transform") || type.is("GameObject") || type.is("Vector3");
        return deferred(search, object -> {
            if (isObject) {
                return run.index.player().filter(object::equals).isPresent()
                        ? new Value.SceneObject(object)
                        : Value.NULL;
            }
            return run.index.isPlayer(object) ? run.hierarchy.component(object, type.name()) : Value.NULL;
        });
    }

    /** Stands for a list to which the scripts of one class add themselves. */
    Value registered(String name, String type) {
        Query.Search search = new Query.Search(
                run.index.componentQuery(type),
                "The list " + Phrases.quote(name) + " is filled at run time, and is taken to hold every " + type + ".");
        return ListValue.of(List.of(deferred(search, object -> run.hierarchy.component(object, type))));
    }

    Optional<Value> first(String type) {
        return run.index.componentsOfType(type).stream()
                .findFirst()
                .map(component -> run.heap.valueOf(component.data()));
    }

    Value mainCamera() {
        return run.calls.on(
                byTag("MainCamera", false),
                new Call(run.site().node(), "GetComponent", Optional.of(TypeName.of("Camera")), List.of()));
    }
}
