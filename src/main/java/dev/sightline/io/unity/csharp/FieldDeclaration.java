package dev.sightline.io.unity.csharp;

import java.util.List;
import java.util.Optional;

/**
 * A field, a constant, an enum's member, or the field behind an automatic property.
 *
 * @param serializedNames the names under which Unity may have saved it, the present one first; none if it is not saved
 */
public record FieldDeclaration(
        TypeDeclaration owner,
        SyntaxNode node,
        String name,
        TypeName type,
        Optional<SyntaxNode> initialiser,
        boolean isStatic,
        boolean isConstant,
        List<String> serializedNames) {}
