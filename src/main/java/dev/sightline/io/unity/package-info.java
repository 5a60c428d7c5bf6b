/**
 * Loads a Unity scene as the editor would open it: prefab instances are expanded, overrides are applied,
 * and the meshes of colliders are found. Start at {@link UnityScene}, which gives a hierarchy of
 * {@link GameObject}s whose components are {@link UnityObject}s. {@link UnityProject} finds assets by guid.
 */
@NullMarked
package dev.sightline.io.unity;

import org.jspecify.annotations.NullMarked;
