package dev.sightline.ui.viewport;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.ui.settings.ViewSettings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The viewport's camera and cutaway, as they are kept from one opening of a scene to the next.
 *
 * @param yaw with {@code pitch}, the direction of the perspective view, to which the top-down view returns
 * @param cutaway null if it is the one that the scene opened with
 * @param content what the view showed, by which to tell that the scene has since moved out of it
 */
public record CameraState(
        Vec3 pivot,
        double yaw,
        double pitch,
        double distance,
        boolean topDown,
        @Nullable Cutaway cutaway,
        ViewContent content) {
    /** The height is null if nothing is cut. */
    public record Cutaway(@Nullable Double height, List<Aabb> openings) {
        public Cutaway {
            openings = List.copyOf(openings);
        }

        static Cutaway of(double height, Openings openings) {
            return new Cutaway(height == ViewSettings.NO_CUT ? null : height, openings.boxes());
        }

        double cutHeight() {
            return height == null ? ViewSettings.NO_CUT : height;
        }
    }

    /** Refuses what only a damaged file could hold. */
    public CameraState {
        requireNonNull(content);
        if (!(distance > 0 && Double.isFinite(pivot.length() + yaw + pitch + distance))) {
            throw new IllegalArgumentException("The camera is nowhere.");
        }
    }
}
