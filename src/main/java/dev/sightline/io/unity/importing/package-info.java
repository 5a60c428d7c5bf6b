/**
 * Converts a Unity scene that has been read into Sightline's entities. Start at {@link UnityLevel}, which makes an
 * entity for each GameObject. It leaves colliders to {@link UnityColliderConverter}, scripts to
 * {@link UnityScriptConverter}, and NavMeshAgents to {@link UnityAgentConverter}.
 */
@NullMarked
package dev.sightline.io.unity.importing;

import org.jspecify.annotations.NullMarked;
