package dev.sightline.io.model;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileException;
import dev.sightline.io.gltf.GltfFile;
import dev.sightline.io.mesh.Model;
import dev.sightline.io.obj.ObjFile;
import dev.sightline.task.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The formats of model files, each with its extensions and its reader. */
public enum ModelFormat {
    GLTF("gltf", "glb") {
        @Override
        public Model read(Path file, Progress progress) throws FileException {
            return GltfFile.read(file, progress);
        }
    },
    OBJ("obj") {
        @Override
        public Model read(Path file, Progress progress) throws FileException {
            return ObjFile.read(file, ObjFile.Split.OBJECTS, progress);
        }

        @Override
        public Model readAsUnityDoes(Path file, Progress progress) throws FileException {
            return ObjFile.read(file, ObjFile.Split.GROUPS, progress);
        }

        @Override
        public Mesh readMerged(Path file) throws FileException {
            return ObjFile.readMerged(file);
        }
    };

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    public final List<String> extensions;

    ModelFormat(String... extensions) {
        this.extensions = List.of(extensions);
    }

    public static Optional<ModelFormat> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(format -> format.extensions.stream().anyMatch(extension -> name.endsWith("." + extension)))
                .findFirst();
    }

    public abstract Model read(Path file, Progress progress) throws FileException;

    /** The model, divided into the nodes and meshes that Unity's importer makes. */
    public Model readAsUnityDoes(Path file, Progress progress) throws FileException {
        return read(file, progress);
    }

    /** All faces as one mesh. */
    public Mesh readMerged(Path file) throws FileException {
        return read(file, Progress.NONE).mergedMesh(file);
    }
}
