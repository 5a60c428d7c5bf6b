/**
 * Parses a Unity project's C# with tree-sitter, and finds its types and their members by name. It knows nothing of
 * sight. Start at {@link ProjectSources}.
 */
@NullMarked
package dev.sightline.io.unity.csharp;

import org.jspecify.annotations.NullMarked;
