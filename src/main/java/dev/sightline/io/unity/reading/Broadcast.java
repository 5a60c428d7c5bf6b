package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.csharp.TypeName;
import dev.sightline.io.unity.scripts.ScriptInstance;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Query;
import dev.sightline.io.unity.symbolic.Value;
import dev.sightline.io.unity.text.ClassIds;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Code that tells something to every guard that passes a distance check, as an alarm or a footstep does. It is found by
 * taint analysis within the check's method: the overlap's result or the loop's element is tainted, so is each variable
 * that gets its value from a tainted one, and a statement that calls or assigns to a member of one tells it something.
 *
 * @param receivers the objects with the scripts that are told; empty if the code picks them by a tag or a layer
 * @param statements the text of the statements that tell them
 */
record Broadcast(List<GameObject> receivers, String statements) {
    private static final Pattern MEASURES = Pattern.compile("Distance|agnitude|\\.position");

    static Optional<Broadcast> of(DistanceCheck check, Execution run) {
        List<SyntaxNode> nodes = check.method().node().subtree().toList();
        Set<String> tainted = seeds(check);
        Set<SyntaxNode> sources = new LinkedHashSet<>(check.enclosing().stream()
                .filter(node -> node.is("foreach_statement")
                        && tainted.contains(node.get("left").text()))
                .toList());
        for (int known = -1; known != tainted.size(); ) {
            known = tainted.size();
            for (SyntaxNode node : nodes) {
                List<String> bound = namesBoundBy(node);
                if (!bound.isEmpty() && mentions(node.is("foreach_statement") ? node.get("right") : node, tainted)) {
                    tainted.addAll(bound);
                    sources.add(node);
                }
            }
        }
        List<SyntaxNode> telling = nodes.stream()
                .filter(node -> node.is("expression_statement") && tells(node.last(), tainted))
                .toList();
        String statements = telling.stream().map(SyntaxNode::text).collect(Collectors.joining(" "));
        if (telling.isEmpty()
                || check.overlap()
                        .flatMap(Query.Overlap::mask)
                        .filter(run.index()::isTargetMask)
                        .isPresent()) {
            return Optional.empty();
        }
        sources.addAll(telling);
        List<String> types = Stream.concat(
                        sources.stream().flatMap(Broadcast::typesNamedBy),
                        run.index().sources().lineage(check.method().owner()).stream()
                                .flatMap(type -> type.fields().stream())
                                .filter(field -> field.type().isCollection()
                                        && sources.stream().anyMatch(node -> isCollectionOf(node, field.name())))
                                .map(field -> field.type().element().name()))
                .filter(name -> !run.index().sources().filesDeclaring(name).isEmpty())
                .distinct()
                .toList();
        List<GameObject> receivers = types.stream()
                .flatMap(type -> run.index().componentsOfType(type).stream()
                        .map(Value.Component::object)
                        .filter(object -> isGuard(type, object, run)))
                .distinct()
                .toList();
        boolean namesGuards = types.isEmpty()
                && Vocabulary.COLLEAGUES.areIn(check.site().node().line() + " "
                        + sources.stream().map(SyntaxNode::line).collect(Collectors.joining(" ")));
        return receivers.isEmpty() && !namesGuards
                ? Optional.empty()
                : Optional.of(new Broadcast(receivers, statements));
    }

    private static boolean isGuard(String type, GameObject object, Execution run) {
        GameObject body = ScriptInstance.bodyOf(object);
        return !run.index().isPlayer(object)
                && (Vocabulary.ENEMY.areIn(type + " " + body.name())
                        || body.equals(run.root())
                        || !body.components(ClassIds.NAV_MESH_AGENT).isEmpty());
    }

    /** The variables that hold what the check finds, or the element whose distance it measures. */
    private static Set<String> seeds(DistanceCheck check) {
        Set<String> seeds = new HashSet<>();
        List<SyntaxNode> enclosing = check.enclosing();
        boolean yieldsList =
                check.overlap().isPresent() || enclosing.stream().anyMatch(node -> node.is("lambda_expression"));
        for (SyntaxNode node : enclosing) {
            if (node.is("foreach_statement")) {
                String element = node.get("left").text();
                if (yieldsList ? node.get("right").contains(check.site().node()) : measures(node, element)) {
                    seeds.add(element);
                }
            } else if (node.is("for_statement") && !yieldsList) {
                node.subtree()
                        .filter(inner -> inner.is("element_access_expression"))
                        .map(inner -> TypeName.of(inner.get("expression")).name())
                        .forEach(seeds::add);
            } else if (yieldsList && node.is("assignment_expression")) {
                seeds.add(node.get("left").text());
            } else if (yieldsList && node.is("variable_declarator")) {
                seeds.add(node.get("name").text());
            }
        }
        SyntaxNode call = check.site().node();
        if (call.is("invocation_expression") && call.get("function").text().endsWith("NonAlloc")) {
            call.get("arguments").children().stream()
                    .skip(2)
                    .limit(1)
                    .forEach(buffer -> seeds.add(buffer.last().text()));
        }
        return seeds;
    }

    private static boolean measures(SyntaxNode loop, String element) {
        return loop.subtree()
                .anyMatch(node -> node.is("identifier")
                        && node.text().equals(element)
                        && MEASURES.matcher(node.line()).find());
    }

    /** The variables that a declaration, a loop, an {@code out} argument, a pattern or a lambda introduces. */
    private static List<String> namesBoundBy(SyntaxNode node) {
        return switch (node.type()) {
            case "foreach_statement" -> List.of(node.get("left").text());
            case "variable_declaration" ->
                node.childrenOfType("variable_declarator").stream()
                        .flatMap(variable -> variable.find("name").stream())
                        .map(SyntaxNode::text)
                        .toList();
            case "invocation_expression", "is_pattern_expression" ->
                node.subtree()
                        .filter(inner -> inner.is("declaration_expression") || inner.is("declaration_pattern"))
                        .flatMap(inner -> inner.find("name").stream())
                        .map(SyntaxNode::text)
                        .toList();
            default -> List.of();
        };
    }

    private static boolean tells(SyntaxNode expression, Set<String> tainted) {
        return switch (expression.type()) {
            case "invocation_expression" -> startsFrom(expression.get("function"), tainted);
            case "assignment_expression" ->
                expression.get("left").is("member_access_expression") && startsFrom(expression.get("left"), tainted);
            default -> false;
        };
    }

    /** Whether a chain of members and calls begins at a tainted variable, or takes an element of one. */
    private static boolean startsFrom(SyntaxNode chain, Set<String> tainted) {
        if (chain.is("element_access_expression")
                && tainted.contains(TypeName.of(chain.get("expression")).name())) {
            return true;
        }
        return chain.children().isEmpty()
                ? tainted.contains(chain.text())
                : startsFrom(chain.children().get(0), tainted);
    }

    private static boolean mentions(SyntaxNode node, Set<String> names) {
        return node.subtree().anyMatch(inner -> inner.is("identifier") && names.contains(inner.text()));
    }

    private static boolean isCollectionOf(SyntaxNode node, String field) {
        return mentions(node.is("foreach_statement") ? node.get("right") : node, Set.of(field));
    }

    /** The type arguments and the declared types in a statement, or in the head of a loop. */
    private static Stream<String> typesNamedBy(SyntaxNode node) {
        return (node.is("foreach_statement") ? Stream.of(node.get("type"), node.get("right")) : Stream.of(node))
                .flatMap(part -> Stream.concat(
                        Stream.of(part).filter(own -> own.is("identifier")),
                        part.subtree()
                                .flatMap(inner -> inner.is("type_argument_list")
                                        ? inner.children().stream()
                                        : inner.find("type").stream())))
                .map(TypeName::of)
                .map(type -> type.isCollection() ? type.element().name() : type.name());
    }
}
