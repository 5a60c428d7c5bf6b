package dev.sightline.io.unity.csharp;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A method, a constructor, a local function, a lambda, or one accessor of a property. */
public record MethodDeclaration(
        TypeDeclaration owner,
        SyntaxNode node,
        String name,
        TypeName returns,
        List<Parameter> parameters,
        Optional<SyntaxNode> body,
        boolean isStatic) {
    public record Parameter(String name, TypeName type, Optional<SyntaxNode> defaultValue) {}

    /** Reads any node that has a parameter list and a body. */
    public static MethodDeclaration of(TypeDeclaration owner, SyntaxNode node) {
        List<Parameter> parameters = node.find("parameters").stream()
                .flatMap(list -> list.is("implicit_parameter")
                        ? Stream.of(new Parameter(list.text(), TypeName.UNKNOWN, Optional.empty()))
                        // The grammar puts the name of a "params" array directly in the list.
                        : Stream.concat(
                                        list.childrenOfType("parameter").stream(),
                                        list.find("name").map(name -> list).stream())
                                .map(parameter -> new Parameter(
                                        parameter.get("name").text(),
                                        parameter.find("type").map(TypeName::of).orElse(TypeName.UNKNOWN),
                                        parameter.trailingValue())))
                .toList();
        return new MethodDeclaration(
                owner,
                node,
                node.find("name").map(SyntaxNode::text).orElse(""),
                node.find("returns")
                        .or(() -> node.find("type"))
                        .map(TypeName::of)
                        .orElse(TypeName.UNKNOWN),
                parameters,
                node.find("body").or(() -> node.childOfType("block")),
                TypeDeclaration.hasModifier(node, "static"));
    }

    public boolean accepts(int argumentCount) {
        return argumentCount <= parameters.size()
                && parameters.stream()
                        .skip(argumentCount)
                        .allMatch(parameter -> parameter.defaultValue().isPresent());
    }

    public boolean isCoroutine() {
        return returns.is("IEnumerator");
    }
}
