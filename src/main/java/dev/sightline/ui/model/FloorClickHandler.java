package dev.sightline.ui.model;

import dev.sightline.geometry.Vec3;
import java.util.function.Consumer;

/** While a panel has one out, a click on the floor goes to it and selects nothing. Choosing a tool puts it away. */
public record FloorClickHandler(String hint, Consumer<Vec3> onFloorClick) {}
