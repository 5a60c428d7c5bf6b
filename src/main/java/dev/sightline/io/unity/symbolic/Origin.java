package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.PropertyLocation;
import java.util.Optional;

/**
 * A named number from which others are worked out: a saved field, a constant, or a field's initialiser.
 *
 * @param location where Unity saves it, if it does
 */
public record Origin(
        String name, double value, SyntaxNode node, Optional<PropertyLocation> location, boolean wholeNumber) {}
