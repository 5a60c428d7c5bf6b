package dev.sightline.io.unity.csharp;

import java.util.Optional;
import java.util.Set;

/**
 * A type as the source writes it, without its namespace. An array is a {@code List} of its element type.
 *
 * @param argument the first type argument
 */
public record TypeName(String name, Optional<TypeName> argument) {
    public static final TypeName UNKNOWN = of("var");

    private static final Set<String> COLLECTIONS =
            Set.of("List", "IList", "IReadOnlyList", "IEnumerable", "ICollection", "HashSet", "Queue", "Stack");
    private static final Set<String> INTEGERS =
            Set.of("int", "uint", "long", "ulong", "short", "ushort", "byte", "sbyte");

    public static TypeName of(String name) {
        return new TypeName(name, Optional.empty());
    }

    public static TypeName of(SyntaxNode node) {
        return switch (node.type()) {
            case "array_type" -> new TypeName("List", Optional.of(of(node.get("type"))));
            case "nullable_type", "ref_type" -> of(node.get("type"));
            case "qualified_name", "alias_qualified_name", "member_access_expression" -> of(node.get("name"));
            case "generic_name" ->
                new TypeName(
                        node.children().get(0).text(),
                        node.last().children().stream().findFirst().map(TypeName::of));
            default -> of(node.text());
        };
    }

    public boolean is(String wanted) {
        return name.equals(wanted);
    }

    public boolean isCollection() {
        return COLLECTIONS.contains(name);
    }

    public boolean isInteger() {
        return INTEGERS.contains(name);
    }

    public boolean isNumber() {
        return isInteger() || is("float") || is("double");
    }

    public TypeName element() {
        return argument.orElse(UNKNOWN);
    }

    @Override
    public String toString() {
        return isCollection() ? element() + "[]" : name;
    }
}
