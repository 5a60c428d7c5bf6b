package dev.sightline.io.unity.csharp;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node of a C# syntax tree, with the type and field names of tree-sitter's grammar. Unlike tree-sitter's own nodes it
 * holds no native memory, and is quick to visit many times. Nodes are equal only to themselves.
 */
public final class SyntaxNode {
    private final SourceFile file;
    private final String type;
    private final String role;
    private final int start;
    private final int end;
    private final List<SyntaxNode> children;
    private final List<String> tokens;
    private @Nullable String text;

    /** The role is the node's field name in its parent, or else empty. */
    SyntaxNode(
            SourceFile file,
            String type,
            String role,
            int start,
            int end,
            List<SyntaxNode> children,
            List<String> tokens) {
        this.file = file;
        this.type = type;
        this.role = role;
        this.start = start;
        this.end = end;
        this.children = children;
        this.tokens = tokens;
    }

    public String type() {
        return type;
    }

    public boolean is(String wanted) {
        return type.equals(wanted);
    }

    public String text() {
        if (text == null) {
            text = file.text().substring(start, end);
        }
        return text;
    }

    /** The children, without punctuation, keywords and comments. */
    public List<SyntaxNode> children() {
        return children;
    }

    public SyntaxNode last() {
        return children.get(children.size() - 1);
    }

    /** Whether a keyword or an operator stands directly in this node. */
    public boolean hasToken(String token) {
        return tokens.contains(token);
    }

    /** The first keyword or operator that stands directly in this node. */
    public String operator() {
        return tokens.isEmpty() ? "" : tokens.get(0);
    }

    public Optional<SyntaxNode> find(String field) {
        for (SyntaxNode child : children) {
            if (child.role.equals(field)) {
                return Optional.of(child);
            }
        }
        return Optional.empty();
    }

    /** A field that the grammar requires. */
    public SyntaxNode get(String field) {
        return find(field).orElseThrow();
    }

    public List<SyntaxNode> all(String field) {
        return children.stream().filter(child -> child.role.equals(field)).toList();
    }

    public List<SyntaxNode> childrenOfType(String wanted) {
        return children.stream().filter(child -> child.is(wanted)).toList();
    }

    public Optional<SyntaxNode> childOfType(String wanted) {
        return children.stream().filter(child -> child.is(wanted)).findFirst();
    }

    /** The last child if it has no field name, which is how the grammar holds an initialiser or a default value. */
    public Optional<SyntaxNode> trailingValue() {
        return hasToken("=") ? Optional.of(last()) : Optional.empty();
    }

    public Stream<SyntaxNode> subtree() {
        List<SyntaxNode> all = new ArrayList<>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children);
        }
        return all.stream();
    }

    /** Whether the other is this node or is somewhere beneath it. */
    public boolean contains(SyntaxNode other) {
        return start <= other.start && other.end <= end && file.path().equals(other.file.path());
    }

    public SourceFile file() {
        return file;
    }

    public int lineNumber() {
        return file.lineNumberAt(start);
    }

    /** The whole of the line on which the node starts. */
    public String line() {
        return file.lineAt(start);
    }
}
