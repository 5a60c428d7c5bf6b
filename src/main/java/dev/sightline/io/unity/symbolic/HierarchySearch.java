package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.GameObject;
import dev.sightline.text.Phrases;
import java.util.Optional;
import java.util.stream.Stream;

/** Models the calls that look for a component or a child, starting from one object. */
record HierarchySearch(Execution run) {
    private static final Words HEAD = new Words("head");

    static Value descendant(GameObject from, String path) {
        Optional<GameObject> found = Optional.of(from);
        for (String name : path.split("/", -1)) {
            found = found.flatMap(parent -> parent.children().stream()
                    .filter(child -> child.name().equals(name))
                    .findFirst());
        }
        // It may be a part of a model that was not read.
        return found.<Value>map(Value.SceneObject::new).orElseGet(() -> new Value.Unknown(false));
    }

    Value bone(GameObject animated) {
        GameObject bone = animated.subtree().stream()
                .filter(part -> HEAD.areIn(part.name()))
                .findFirst()
                .orElse(animated);
        run.trace.doubts.put(
                bone,
                "The script asks its Animator for a bone, and " + Phrases.quote(bone.name()) + " is taken for it.");
        return new Value.Component(bone, bone.transform());
    }

    Value component(GameObject object, String type) {
        return components(object, type, "GetComponent");
    }

    Value components(GameObject object, String type, String method) {
        Stream<GameObject> searched = method.endsWith("InChildren")
                ? depthFirst(object)
                : method.endsWith("InParent") ? object.selfAndAncestors() : Stream.of(object);
        Stream<Value> found = searched.flatMap(host -> type.equals("Transform")
                ? Stream.<Value>of(new Value.SceneObject(host))
                : host.components().stream()
                        .filter(component -> run.index.isOfType(component, type))
                        .map(run.heap::valueOf));
        return method.startsWith("GetComponents")
                ? ListValue.of(found.toList())
                : found.findFirst().orElse(Value.NULL);
    }

    private static Stream<GameObject> depthFirst(GameObject object) {
        return Stream.concat(
                Stream.of(object),
                object.children().stream().filter(GameObject::isActive).flatMap(HierarchySearch::depthFirst));
    }
}
