package dev.sightline.ui.model;

import dev.sightline.geometry.Vec3;
import java.util.function.Consumer;

/** While a panel has set one, a click on the floor goes to it and selects nothing. Choosing a tool removes it. */
public record FloorClickHandler(String hint, Consumer<Vec3> onFloorClick) {}
