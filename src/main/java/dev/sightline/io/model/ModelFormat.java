package dev.sightline.io.model;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileException;
import dev.sightline.io.fbx.FbxFile;
import dev.sightline.io.gltf.GltfFile;
import dev.sightline.io.mesh.Model;
import dev.sightline.io.obj.ObjFile;
import dev.sightline.task.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The formats of model files, each with its extensions and its reader. */
public enum ModelFormat {
    FBX("fbx") {
        @Override
        public Model read(Path file, Progress progress) throws FileException {
            return FbxFile.read(file, progress);
        }
    },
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

    private static final Map<String, String> NATIVE_PROGRAMS =
            Map.of("blend", "Blender", "ma", "Maya", "mb", "Maya", "max", "3ds Max", "c4d", "Cinema 4D");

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

    /** The format of a file that is meant as a model, or else an error that says how to convert it. */
    public static ModelFormat require(Path file) throws FileException {
        return of(file).orElseThrow(
                        () -> FileException.of(
                                file,
                                nativeProgram(file)
                                        .map(program ->
                                                "only " + program + " can read its own files. Export the model from "
                                                        + program + " as FBX, glTF or OBJ, and use that in its place.")
                                        .orElse(
                                                "only FBX, glTF and OBJ models (.fbx, .gltf, .glb, .obj) can be read. Export it as one of those, and use that in its place.")));
    }

    /** The modelling program whose own file this is. Unity reads such a file by running that program. */
    public static Optional<String> nativeProgram(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Optional.ofNullable(NATIVE_PROGRAMS.get(name.substring(name.lastIndexOf('.') + 1)));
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
