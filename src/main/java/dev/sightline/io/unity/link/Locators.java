package dev.sightline.io.unity.link;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.scripts.ComponentPaths;
import dev.sightline.io.unity.scripts.FieldAddress;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.RuntimeFields;
import dev.sightline.io.unity.scripts.ScriptInstance;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says how the running game gets from one script to objects, colliders and fields. */
record Locators(ScriptInstance script, RuntimeFields runtime) {
    /** An object: by the script's field that refers to it if there is one, and by its path in case that is empty. */
    JsonObject object(GameObject object) {
        JsonObject json = path(script.owner(), object);
        FieldAddress field = runtime.objects().get(object);
        if (field != null && !object.equals(script.owner())) {
            json.add("field", strings(field.path()));
        }
        return json;
    }

    /**
     * A path goes {@code up} so many parents, and then {@code down} by the names of children. Between objects that have no
     * ancestor in common, it goes down from the scene's roots. A child that has earlier namesakes is a name and their number.
     */
    static JsonObject path(GameObject from, GameObject to) {
        List<GameObject> ancestors = from.selfAndAncestors().toList();
        List<GameObject> steps = new ArrayList<>(to.selfAndAncestors()
                .takeWhile(step -> !ancestors.contains(step))
                .toList());
        Collections.reverse(steps);
        JsonObject json = new JsonObject();
        Optional<GameObject> common =
                to.selfAndAncestors().filter(ancestors::contains).findFirst();
        if (common.isEmpty()) {
            json.addProperty("fromRoots", true);
        } else if (!common.get().equals(from)) {
            json.addProperty("up", ancestors.indexOf(common.get()));
        }
        JsonArray down = new JsonArray();
        for (GameObject step : steps) {
            down.add(step.name());
            long namesakes = step.parent().stream()
                    .flatMap(parent -> parent.children().stream())
                    .takeWhile(sibling -> !sibling.equals(step))
                    .filter(sibling -> sibling.name().equals(step.name()))
                    .count();
            if (namesakes > 0) {
                down.add(namesakes);
            }
        }
        if (!down.isEmpty()) {
            json.add("down", down);
        }
        return json;
    }

    GameObject ownerOf(UnityObject component) {
        return script.scene().ownerOf(component).orElseThrow();
    }

    /** Narrows the locator of an object to one of its components. */
    JsonObject component(JsonObject object, UnityObject component) {
        String type = typeOf(component);
        object.addProperty("component", type);
        long earlier = ownerOf(component).components().stream()
                .takeWhile(other -> !other.equals(component))
                .filter(other -> typeOf(other).equals(type))
                .count();
        if (earlier > 0) {
            object.addProperty("index", earlier);
        }
        return object;
    }

    String typeOf(UnityObject component) {
        return ComponentPaths.nameOf(script.scene(), component);
    }

    /** A field: its members, and the component that has them unless that is the script itself. */
    JsonObject field(FieldAddress address) {
        JsonObject json = new JsonObject();
        if (!address.component().equals(script.component())) {
            json.add("on", component(object(ownerOf(address.component())), address.component()));
        }
        json.add("members", strings(address.path()));
        return json;
    }

    /** What the designer calls a field. */
    String nameOf(FieldAddress address) {
        return address.component().equals(script.component())
                ? address.name()
                : typeOf(address.component()) + "." + address.name();
    }

    /** The address of a saved value. It is empty for one in an asset that the script does not refer to. */
    Optional<FieldAddress> addressOf(PropertyLocation location) {
        UnityObject holder = location.object();
        List<String> members = Arrays.stream(location.path()
                        .replaceFirst("\\.m_Bits$", "")
                        .replaceAll("Array\\.data\\[(\\d+)]", "$1")
                        .split("\\.", -1))
                .map(member -> holder.classId() == ClassIds.SCRIPT && !member.equals("m_Enabled")
                        ? member.replaceFirst("^<(.*)>k__BackingField$", "$1")
                        : propertyName(member))
                .toList();
        if (script.scene().ownerOf(holder).isPresent()) {
            return Optional.of(new FieldAddress(holder, members));
        }
        return Optional.ofNullable(runtime.assets().get(holder))
                .or(() -> script.component().paths().stream()
                        .filter(path -> script.scene()
                                .scriptableObject(script.component(), path)
                                .equals(Optional.of(holder)))
                        .findFirst()
                        .flatMap(path -> addressOf(new PropertyLocation(script.component(), path))))
                .map(asset -> asset.then(members));
    }

    /** Unity's own components save {@code spotAngle} as "m_SpotAngle", and {@code fieldOfView} as "field of view". */
    private static String propertyName(String saved) {
        String words = Arrays.stream(saved.replaceFirst("^m_", "").split(" ", -1))
                .map(Phrases::capitalised)
                .collect(Collectors.joining());
        return words.substring(0, 1).toLowerCase(Locale.ROOT) + words.substring(1);
    }

    static JsonArray strings(List<String> texts) {
        JsonArray array = new JsonArray();
        texts.forEach(array::add);
        return array;
    }
}
