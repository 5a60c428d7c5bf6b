package dev.sightline.ui.model;

import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.Focus;
import dev.sightline.overlay.Gizmo;
import dev.sightline.scene.Scene;
import java.util.Set;

/** All that a picture depends on. {@code source} tells one opened document from the next. */
public record Request(SceneFile source, Scene scene, TimeQuery time, Focus focus, Set<Gizmo> gizmos, PathQuery path) {}
