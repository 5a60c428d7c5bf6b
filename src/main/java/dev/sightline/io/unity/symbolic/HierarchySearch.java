package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.text.Phrases;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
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

    /** The bone that the Animator's avatar names. Without that, one is guessed from the objects' names. */
    Value bone(GameObject animated, Value wanted) {
        Optional<String> humanName = HumanBones.nameOf(wanted);
        Optional<GameObject> mapped = humanName
                .flatMap(name -> animated.components(ClassIds.ANIMATOR).stream()
                        .findFirst()
                        .flatMap(animator -> run.index
                                .scene()
                                .project()
                                .humanBone(animator.reference("m_Avatar").guid(), name)))
                .flatMap(name -> firstNamed(animated, name::equals));
        if (mapped.isPresent()) {
            return new Value.SceneObject(mapped.get());
        }
        String ending = humanName.orElse("Head").toLowerCase(Locale.ROOT);
        GameObject bone = firstNamed(
                        animated, name -> name.toLowerCase(Locale.ROOT).endsWith(ending))
                .or(() -> firstNamed(animated, HEAD::areIn))
                .orElse(animated);
        run.trace.doubts.put(
                bone,
                "The script asks its Animator for a bone, and " + Phrases.quote(bone.name()) + " is taken for it.");
        return new Value.Component(bone, bone.transform());
    }

    private static Optional<GameObject> firstNamed(GameObject root, Predicate<String> name) {
        return root.subtree().stream().filter(part -> name.test(part.name())).findFirst();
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
