package dev.sightline.io.unity.csharp;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A class, struct, interface or enum, with the members that its parts declare. Inherited members are not here. */
public final class TypeDeclaration {
    /** The prefixes of the methods that stand for a property's accessors, as the C# compiler names them. */
    public static final String GETTER = "get_";

    public static final String SETTER = "set_";

    private final String name;
    private final Optional<TypeDeclaration> outer;
    private final List<SyntaxNode> parts;
    private final Map<String, FieldDeclaration> fields = new LinkedHashMap<>();
    private final Map<String, List<MethodDeclaration>> methods = new LinkedHashMap<>();

    TypeDeclaration(String name, Optional<TypeDeclaration> outer, List<SyntaxNode> parts) {
        this.name = name;
        this.outer = outer;
        this.parts = parts;
        parts.stream()
                .flatMap(part -> part.find("body").stream())
                .flatMap(body -> body.children().stream())
                .forEach(this::add);
    }

    private void add(SyntaxNode member) {
        switch (member.type()) {
            case "field_declaration", "event_field_declaration" -> {
                SyntaxNode declaration =
                        member.childOfType("variable_declaration").orElseThrow();
                for (SyntaxNode variable : declaration.childrenOfType("variable_declarator")) {
                    String field = variable.get("name").text();
                    addField(member, variable, field, field, declaration.get("type"), variable.trailingValue());
                }
            }
            case "enum_member_declaration" ->
                fields.put(
                        member.get("name").text(),
                        new FieldDeclaration(
                                this,
                                member,
                                member.get("name").text(),
                                TypeName.of("int"),
                                member.find("value"),
                                true,
                                true,
                                List.of()));
            case "property_declaration" -> addProperty(member);
            case "method_declaration", "constructor_declaration" -> addMethod(MethodDeclaration.of(this, member));
            default -> {}
        }
    }

    private void addProperty(SyntaxNode member) {
        String property = member.get("name").text();
        TypeName type = TypeName.of(member.get("type"));
        boolean isStatic = hasModifier(member, "static");
        List<SyntaxNode> accessors =
                member.find("accessors").map(SyntaxNode::children).orElse(List.of());
        if (accessors.isEmpty()) {
            addMethod(new MethodDeclaration(
                    this, member, GETTER + property, type, List.of(), member.find("value"), isStatic));
        } else if (accessors.stream().allMatch(accessor -> accessor.find("body").isEmpty())) {
            if (!hasModifier(member, "abstract") && !isKind("interface_declaration")) {
                addField(
                        member,
                        member.get("name"),
                        property,
                        "<" + property + ">k__BackingField",
                        member.get("type"),
                        member.find("value"));
            }
        } else {
            for (SyntaxNode accessor : accessors) {
                boolean getter = accessor.hasToken("get");
                addMethod(new MethodDeclaration(
                        this,
                        accessor,
                        (getter ? GETTER : SETTER) + property,
                        getter ? type : TypeName.of("void"),
                        getter ? List.of() : List.of(new MethodDeclaration.Parameter("value", type, Optional.empty())),
                        accessor.find("body"),
                        isStatic));
            }
        }
    }

    private void addField(
            SyntaxNode member,
            SyntaxNode node,
            String field,
            String savedAs,
            SyntaxNode type,
            Optional<SyntaxNode> value) {
        boolean constant = hasModifier(member, "const");
        boolean isStatic = constant || hasModifier(member, "static");
        boolean readOnly = hasModifier(member, "readonly");
        boolean serialized = !isStatic
                && !readOnly
                && attributes(member, "NonSerialized").findAny().isEmpty()
                && (attributes(member, "SerializeField").findAny().isPresent()
                        || (member.is("field_declaration") && hasModifier(member, "public")));
        Stream<String> formerNames = attributes(member, "FormerlySerializedAs")
                .flatMap(SyntaxNode::subtree)
                .filter(part -> part.is("string_literal_content"))
                .map(SyntaxNode::text);
        fields.put(
                field,
                new FieldDeclaration(
                        this,
                        node,
                        field,
                        TypeName.of(type),
                        value,
                        isStatic,
                        constant || readOnly,
                        serialized
                                ? Stream.concat(Stream.of(savedAs), formerNames).toList()
                                : List.of()));
    }

    private void addMethod(MethodDeclaration method) {
        methods.computeIfAbsent(method.name(), key -> new ArrayList<>()).add(method);
    }

    private static Stream<SyntaxNode> attributes(SyntaxNode member, String attribute) {
        return member.childrenOfType("attribute_list").stream()
                .flatMap(list -> list.childrenOfType("attribute").stream())
                .filter(found -> TypeName.of(found.get("name")).name().matches(attribute + "(Attribute)?"));
    }

    static boolean hasModifier(SyntaxNode member, String modifier) {
        return member.childrenOfType("modifier").stream()
                .anyMatch(found -> found.text().equals(modifier));
    }

    public String name() {
        return name;
    }

    public Optional<TypeDeclaration> outer() {
        return outer;
    }

    public List<SyntaxNode> parts() {
        return parts;
    }

    public boolean isEnum() {
        return isKind("enum_declaration");
    }

    public boolean isStruct() {
        return isKind("struct_declaration");
    }

    private boolean isKind(String nodeType) {
        return parts.get(0).is(nodeType);
    }

    /** The base class and the interfaces, which the syntax does not tell apart. */
    public List<TypeName> baseNames() {
        return parts.stream()
                .flatMap(part -> part.childOfType("base_list").stream())
                .flatMap(list -> list.children().stream())
                .map(TypeName::of)
                .toList();
    }

    public Collection<FieldDeclaration> fields() {
        return fields.values();
    }

    public Optional<FieldDeclaration> field(String wanted) {
        return Optional.ofNullable(fields.get(wanted));
    }

    public List<MethodDeclaration> methods(String wanted) {
        return methods.getOrDefault(wanted, List.of());
    }

    public Stream<MethodDeclaration> methods() {
        return methods.values().stream().flatMap(List::stream);
    }
}
