package dev.sightline.io.unity.terrain;

import dev.sightline.geometry.Heightfield;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.unity.text.Reference;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
import java.util.List;

/**
 * What can block a ray in a terrain asset. Its details, such as grass, have no colliders.
 *
 * @param prototypes the prefab of each kind of tree
 */
public record TerrainData(Heightfield heightfield, List<Reference> prototypes, List<Tree> trees) {
    /**
     * One painted tree.
     *
     * @param position in metres from the terrain's corner
     * @param yaw in degrees
     */
    public record Tree(int prototype, Vec3 position, double yaw, double widthScale, double heightScale) {}

    public static TerrainData read(UnityFile file, UnityDocument document) throws FileException {
        return new TerrainReader(file, document).read();
    }
}
