package dev.sightline.ui.help;

import javafx.geometry.Orientation;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;

/** A picture at its own size, or smaller if there is less width than that. */
final class FittedImage extends Region {
    private final ImageView view;

    FittedImage(Image image) {
        view = new ImageView(image);
        view.setPreserveRatio(true);
        view.setManaged(false);
        getChildren().add(view);
        setMinSize(0, USE_PREF_SIZE);
        image.heightProperty().addListener((property, before, now) -> requestLayout());
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        Image image = view.getImage();
        return width < 0 || width >= image.getWidth()
                ? image.getHeight()
                : image.getHeight() * width / image.getWidth();
    }

    @Override
    protected void layoutChildren() {
        view.setFitWidth(Math.min(getWidth(), view.getImage().getWidth()));
    }
}
