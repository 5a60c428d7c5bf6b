package dev.sightline.ui.viewport;

import dev.sightline.geometry.Degrees;
import javafx.geometry.Rectangle2D;
import javafx.scene.transform.Affine;

/**
 * The part of a view that is drawn at one time. A window draws all of it. A large picture is drawn in several tiles,
 * because no texture could hold it whole.
 *
 * @param area in the view's own units
 * @param scale how many of the picture's pixels each unit covers
 */
public record ViewTile(Rectangle2D area, double scale) {
    static ViewTile whole(OrbitCamera camera) {
        return new ViewTile(new Rectangle2D(0, 0, camera.width(), camera.height()), 1);
    }

    /** The vertical angle, in degrees, of a camera that sees only this tile. */
    double fieldOfView(OrbitCamera camera) {
        return 2 * Degrees.atan2(area.getHeight() / 2, camera.focalLength());
    }

    /** JavaFX has no off-axis frustum. Shearing the camera toward the tile's centre has the same effect. */
    Affine cameraShear(OrbitCamera camera) {
        double right = area.getMinX() + (area.getWidth() - camera.width()) / 2;
        double down = area.getMinY() + (area.getHeight() - camera.height()) / 2;
        Affine shear = new Affine();
        shear.setMxz(right / camera.focalLength());
        shear.setMyz(down / camera.focalLength());
        return shear;
    }
}
