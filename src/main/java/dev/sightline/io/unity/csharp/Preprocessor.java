package dev.sightline.io.unity.csharp;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Blanks out preprocessor directives and the branches that a player build leaves out, and keeps every offset. The parser
 * cannot follow an {@code #if} that cuts through a declaration.
 */
final class Preprocessor {
    private static final Pattern DIRECTIVE = Pattern.compile("\\s*#\\s*(\\w+)([^/]*).*", Pattern.DOTALL);
    private static final Pattern TOKEN = Pattern.compile("\\w+|&&|\\|\\||[!()]");
    private static final Pattern DEFINED_BY_UNITY =
            Pattern.compile("true|UNITY_\\w+_OR_NEWER|UNITY_STANDALONE(_WIN)?|ENABLE_LEGACY_INPUT_MANAGER");

    /** The state of one {@code #if}: whether its present branch is active, and whether any has been. */
    private record Branch(boolean active, boolean taken) {}

    private final Set<String> defined = new HashSet<>();
    private final Deque<Branch> open = new ArrayDeque<>();

    private Preprocessor() {}

    static String activeText(String text) {
        if (text.indexOf('#') < 0) {
            return text;
        }
        Preprocessor preprocessor = new Preprocessor();
        StringBuilder result = new StringBuilder(text.length());
        for (String line : text.split("(?<=\n)", -1)) {
            Matcher directive = DIRECTIVE.matcher(line);
            boolean isDirective = directive.matches();
            if (isDirective) {
                preprocessor.apply(directive.group(1), directive.group(2).strip());
            }
            result.append(isDirective || !preprocessor.isActive() ? line.replaceAll("[^\n]", " ") : line);
        }
        return result.toString();
    }

    private boolean isActive() {
        return open.stream().allMatch(Branch::active);
    }

    private void apply(String directive, String argument) {
        switch (directive) {
            case "if" -> open.push(new Branch(holds(argument), holds(argument)));
            case "elif", "else" -> {
                boolean taken = !open.isEmpty() && open.pop().taken();
                boolean active = !taken && (directive.equals("else") || holds(argument));
                open.push(new Branch(active, taken || active));
            }
            case "endif" -> open.poll();
            case "define" -> defined.add(isActive() ? argument : "");
            case "undef" -> defined.remove(isActive() ? argument : "");
            default -> {}
        }
    }

    private boolean holds(String condition) {
        return disjunction(TOKEN.matcher(condition)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(ArrayDeque::new)));
    }

    private boolean disjunction(Deque<String> tokens) {
        boolean value = conjunction(tokens);
        while ("||".equals(tokens.peek())) {
            tokens.pop();
            value |= conjunction(tokens);
        }
        return value;
    }

    private boolean conjunction(Deque<String> tokens) {
        boolean value = operand(tokens);
        while ("&&".equals(tokens.peek())) {
            tokens.pop();
            value &= operand(tokens);
        }
        return value;
    }

    private boolean operand(Deque<String> tokens) {
        String token = tokens.isEmpty() ? "false" : tokens.pop();
        if (token.equals("!")) {
            return !operand(tokens);
        }
        if (token.equals("(")) {
            boolean value = disjunction(tokens);
            tokens.poll();
            return value;
        }
        return defined.contains(token) || DEFINED_BY_UNITY.matcher(token).matches();
    }
}
