package dev.sightline.io.unity;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A mesh of a model. It is decoded when the first collider needs it. */
final class ModelMesh {
    interface Decoder {
        Optional<Mesh> decode() throws FileException;
    }

    final String name;
    private @Nullable Decoder decoder;
    private Optional<Mesh> mesh = Optional.empty();
    private @Nullable FileException failure;

    ModelMesh(String name, Decoder decoder) {
        this.name = name;
        this.decoder = decoder;
    }

    /** Returns empty if it has no faces. */
    Optional<Mesh> get() throws FileException {
        if (decoder != null) {
            try {
                mesh = decoder.decode();
            } catch (FileException damaged) {
                failure = damaged;
            }
            decoder = null;
        }
        if (failure != null) {
            throw failure;
        }
        return mesh;
    }
}
