package dev.sightline.io.unity.symbolic;

import java.util.List;

/** A symbol that is worked out from others. */
public interface Compound {
    default List<Object> operands() {
        return List.of();
    }
}
