package dev.sightline.io.unity.csharp;

import dev.sightline.io.ConflictMarkers;
import dev.sightline.io.FileException;
import dev.sightline.text.Phrases;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;
import org.treesitter.TreeSitterCSharp;

/** Parses a C# file with tree-sitter, and copies the tree out of native memory. */
final class CSharpParser {
    /** Deeper nesting than this would overflow the stack of whatever walks the tree. */
    private static final int MAX_DEPTH = 400;

    private CSharpParser() {}

    static SyntaxNode parse(SourceFile file) throws FileException {
        try (TSParser parser = new TSParser()) {
            parser.setLanguage(new TreeSitterCSharp());
            try (TSTree tree = parser.parseString(null, ascii(Preprocessor.activeText(file.text())));
                    TSTreeCursor cursor = new TSTreeCursor(tree.getRootNode())) {
                if (tree.getRootNode().hasError()) {
                    ConflictMarkers.requireNone(file.name(), file.text().getBytes(StandardCharsets.UTF_8));
                    int offset = Math.min(
                            firstError(tree.getRootNode()).getStartByte(),
                            file.text().length());
                    throw FileException.at(
                            file.name(),
                            file.lineNumberAt(offset),
                            "the C# does not parse at " + Phrases.quote(file.lineAt(offset)) + ".");
                }
                return copy(file, cursor, 0);
            }
        } catch (LinkageError failure) {
            Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
            throw FileException.of(
                    file.name(), "the C# parser cannot load on this system (" + cause.getMessage() + ").");
        }
    }

    /**
     * Tree-sitter counts bytes and a string counts characters. With one ASCII letter in place of each other character
     * the two agree, and the nodes take their text from the original.
     */
    private static String ascii(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            char letter = letters[i];
            if (letter == 0 || letter > 127) {
                letters[i] = Character.isSpaceChar(letter) || Character.getType(letter) == Character.FORMAT ? ' ' : 'x';
            }
        }
        return new String(letters);
    }

    private static TSNode firstError(TSNode root) {
        TSNode node = root;
        for (int i = 0; i < node.getChildCount() && !node.isError(); i++) {
            if (node.getChild(i).hasError()) {
                node = node.getChild(i);
                i = -1;
            }
        }
        return node;
    }

    private static SyntaxNode copy(SourceFile file, TSTreeCursor cursor, int depth) throws FileException {
        TSNode node = cursor.currentNode();
        if (depth > MAX_DEPTH) {
            throw FileException.at(
                    file.name(), file.lineNumberAt(node.getStartByte()), "the C# is nested too deeply to be read.");
        }
        String role = Objects.requireNonNullElse(cursor.currentFieldName(), "");
        List<SyntaxNode> children = new ArrayList<>();
        List<String> tokens = new ArrayList<>();
        if (cursor.gotoFirstChild()) {
            do {
                TSNode child = cursor.currentNode();
                String type = child.getType();
                if (!child.isNamed() && !type.equals("this") && !type.equals("base")) {
                    tokens.add(type);
                } else if (!type.equals("comment")) {
                    children.add(copy(file, cursor, depth + 1));
                }
            } while (cursor.gotoNextSibling());
            cursor.gotoParent();
        }
        return new SyntaxNode(
                file,
                node.getType(),
                role,
                node.getStartByte(),
                node.getEndByte(),
                List.copyOf(children),
                List.copyOf(tokens));
    }
}
