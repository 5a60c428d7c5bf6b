package dev.sightline.io.unity.scripts;

import dev.sightline.io.unity.UnityObject;
import java.util.List;
import java.util.stream.Stream;

/** A value of the running game: a component, and the C# names of the members that lead from it to the value. */
public record FieldAddress(UnityObject component, List<String> path) {
    public FieldAddress then(List<String> members) {
        return new FieldAddress(
                component, Stream.concat(path.stream(), members.stream()).toList());
    }

    public String name() {
        return String.join(".", path);
    }
}
