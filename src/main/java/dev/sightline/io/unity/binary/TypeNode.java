package dev.sightline.io.unity.binary;

import java.util.List;
import java.util.Set;

/**
 * One field of a type tree, which describes how an object's bytes are laid out.
 *
 * @param aligned whether padding to four bytes follows the value
 * @param children a structure's fields, or the one type of an array's elements
 * @param minSize the fewest bytes that a value takes
 * @param fixed whether every value takes exactly {@code minSize} bytes, so that it can be skipped without a walk
 */
record TypeNode(
        String type,
        String name,
        int version,
        Kind kind,
        boolean aligned,
        List<TypeNode> children,
        long minSize,
        boolean fixed) {
    enum Kind {
        SIGNED,
        UNSIGNED,
        REAL,
        /** A leaf that is no number. */
        OPAQUE,
        STRING,
        ARRAY,
        STRUCTURE
    }

    private static final Set<String> UNSIGNED_TYPES = Set.of(
            "bool",
            "char",
            "UInt8",
            "UInt16",
            "UInt32",
            "UInt64",
            "unsigned short",
            "unsigned int",
            "unsigned long long",
            "FileSize");

    static TypeNode leaf(String type, String name, int size, boolean aligned) {
        Kind kind;
        if ((type.equals("float") && size == 4) || (type.equals("double") && size == 8)) {
            kind = Kind.REAL;
        } else if (size == 1 || size == 2 || size == 4 || size == 8) {
            kind = UNSIGNED_TYPES.contains(type) ? Kind.UNSIGNED : Kind.SIGNED;
        } else {
            kind = Kind.OPAQUE;
        }
        return new TypeNode(type, name, 1, kind, aligned, List.of(), Math.max(0, size), !aligned);
    }

    static TypeNode array(String type, String name, TypeNode element, boolean aligned) {
        Kind kind = type.equals("string") && element.minSize == 1 ? Kind.STRING : Kind.ARRAY;
        return new TypeNode(type, name, 1, kind, aligned, List.of(element), 4, false);
    }

    /**
     * A list or a string is a structure with one field, called Array, and becomes that array. Fields that take no bytes
     * are dropped, which keeps the work of reading in proportion to the bytes that are read.
     */
    static TypeNode structure(String type, String name, int version, List<TypeNode> fields, boolean aligned) {
        TypeNode first = fields.get(0);
        if (fields.size() == 1 && first.kind == Kind.ARRAY && first.type.equals("Array")) {
            return array(type, name, first.element(), aligned || first.aligned);
        }
        return new TypeNode(
                type,
                name,
                version,
                Kind.STRUCTURE,
                aligned,
                fields.stream().filter(field -> field.minSize > 0).toList(),
                fields.stream().mapToLong(TypeNode::minSize).sum(),
                !aligned && fields.stream().allMatch(TypeNode::fixed));
    }

    TypeNode element() {
        return children.get(0);
    }

    boolean isInteger() {
        return kind == Kind.SIGNED || kind == Kind.UNSIGNED;
    }

    boolean isReference() {
        return type.startsWith("PPtr<")
                && children.size() == 2
                && children.get(0).isInteger()
                && children.get(1).isInteger();
    }

    /** Whether this is a script's last field, which holds its [SerializeReference] objects in layouts of their own. */
    boolean isRegistry() {
        return type.equals("ManagedReferencesRegistry");
    }
}
