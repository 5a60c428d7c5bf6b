package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.csharp.MethodDeclaration;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.csharp.TypeName;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** Evaluates expressions. Anything that it does not understand gives an unknown value. */
final class Expressions {
    private final Execution run;

    Expressions(Execution run) {
        this.run = run;
    }

    Value evaluate(SyntaxNode node) {
        return evaluate(node, TypeName.UNKNOWN);
    }

    int condition(SyntaxNode node) {
        Value value = evaluate(node);
        run.at(node);
        int formula = run.operators.truth(value).formula();
        return run.paths.isTangled(formula)
                ? run.test(new Atom.Opaque(new Value.Unknown(false))).formula()
                : formula;
    }

    /** The expected type is for expressions that do not name theirs, such as {@code new()}. */
    Value evaluate(SyntaxNode node, TypeName expected) {
        run.at(node);
        Paths paths = run.paths;
        return switch (node.type()) {
            case "identifier", "generic_name", "predefined_type" ->
                run.members.named(TypeName.of(node).name());
            case "this", "base" -> run.frame().self.map(Value.class::cast).orElse(Value.NULL);
            case "integer_literal", "real_literal" -> number(node);
            case "boolean_literal" -> Value.Bool.of(node.text().equals("true"));
            case "null_literal" -> Value.NULL;
            case "default_expression" ->
                run.heap.defaultOf(node.find("type").map(TypeName::of).orElse(expected), run.frame().type);
            case "string_literal", "verbatim_string_literal" ->
                new Value.Text(node.text().replaceAll("^@?\"|\"$", ""));
            case "parenthesized_expression", "arrow_expression_clause", "checked_expression", "await_expression" ->
                evaluate(node.last(), expected);
            case "typeof_expression" ->
                run.members.type(TypeName.of(node.get("type")).name());
            case "member_access_expression", "qualified_name" ->
                member(node.children().get(0), node);
            case "conditional_access_expression" ->
                node.last().is("member_binding_expression")
                        ? member(node.get("condition"), node.last())
                        : new Value.Unknown(false);
            case "element_access_expression" -> {
                List<Value> operands = List.of(
                        evaluate(node.get("expression")),
                        evaluate(node.get("subscript").last().last()));
                run.at(node);
                yield paths.mapAll(operands, chosen -> run.collections.element(chosen.get(0), chosen.get(1)));
            }
            case "invocation_expression" -> run.calls.evaluate(node);
            case "object_creation_expression", "implicit_object_creation_expression" ->
                run.calls.construct(node, node.find("type").map(TypeName::of).orElse(expected));
            case "array_creation_expression", "implicit_array_creation_expression", "initializer_expression" ->
                array(node);
            case "lambda_expression", "anonymous_method_expression" ->
                new Value.Closure(MethodDeclaration.of(run.frame().type, node), run.frame());
            case "assignment_expression" -> assignment(node);
            case "binary_expression" -> binary(node);
            case "prefix_unary_expression", "postfix_unary_expression" -> unary(node);
            // Without knowing the names, the parser takes the argument "a * b" for the declaration of a pointer.
            case "declaration_expression" ->
                node.get("type").is("pointer_type")
                        ? run.operators.binary("*", evaluate(node.get("type").get("type")), evaluate(node.get("name")))
                        : new Value.Unknown(false);
            case "cast_expression" -> cast(node);
            case "as_expression" -> evaluate(node.get("left"));
            case "is_pattern_expression" ->
                new Value.Bool(matches(evaluate(node.get("expression")), node.get("pattern")));
            case "conditional_expression" ->
                either(
                        condition(node.get("condition")),
                        () -> evaluate(node.get("consequence"), expected),
                        () -> evaluate(node.get("alternative"), expected));
            case "switch_expression" ->
                arms(evaluate(node.children().get(0)), node.childrenOfType("switch_expression_arm"));
            default -> new Value.Unknown(false);
        };
    }

    private Value member(SyntaxNode receiver, SyntaxNode access) {
        Value value = evaluate(receiver);
        run.at(access);
        Value member = run.members.get(value, TypeName.of(access.get("name")).name());
        // A constant such as Vector3.up is as good as a literal.
        return value instanceof Value.TypeReference && member instanceof Vector vector && vector.isKnown()
                ? Vector.ofEach(axis -> Scalar.of(vector.get(axis).constant().writtenAt(access)))
                : member;
    }

    private static Value number(SyntaxNode node) {
        String digits = node.text().replace("_", "").toLowerCase(Locale.ROOT);
        if (node.is("real_literal")) {
            return Scalar.of(
                    Amount.of(Double.parseDouble(digits.replace("m", ""))).writtenAt(node));
        }
        int radix = digits.startsWith("0x") ? 16 : digits.startsWith("0b") ? 2 : 10;
        return Scalar.of(Amount.integer(
                        new BigInteger(digits.substring(radix == 10 ? 0 : 2).replaceAll("[ul]", ""), radix).longValue())
                .writtenAt(node));
    }

    private Value either(int test, Supplier<Value> then, Supplier<Value> otherwise) {
        Paths paths = run.paths;
        if (paths.bdd().implies(paths.condition, test)) {
            return then.get();
        }
        int fails = paths.bdd().not(test);
        return paths.bdd().implies(paths.condition, fails)
                ? otherwise.get()
                : paths.choose(test, paths.under(test, then), paths.under(fails, otherwise));
    }

    private Value arms(Value value, List<SyntaxNode> arms) {
        return arms.isEmpty()
                ? new Value.Unknown(false)
                : either(
                        matches(value, arms.get(0)),
                        () -> evaluate(arms.get(0).last()),
                        () -> arms(value, arms.subList(1, arms.size())));
    }

    /** The condition under which a value matches a pattern, or the pattern of a case. */
    int matches(Value value, SyntaxNode pattern) {
        Bdd bdd = run.paths.bdd();
        List<SyntaxNode> parts = pattern.children();
        return switch (pattern.type()) {
            case "switch_section", "switch_expression_arm" ->
                bdd.and(
                        matches(value, parts.get(0)),
                        pattern.childOfType("when_clause")
                                .map(when -> condition(when.last()))
                                .orElse(Bdd.TRUE));
            case "discard" -> Bdd.TRUE;
            case "negated_pattern" -> bdd.not(matches(value, pattern.last()));
            case "parenthesized_pattern" -> matches(value, pattern.last());
            case "or_pattern" -> bdd.or(matches(value, parts.get(0)), matches(value, pattern.last()));
            case "and_pattern" -> bdd.and(matches(value, parts.get(0)), matches(value, pattern.last()));
            case "relational_pattern" -> compare(pattern.operator(), value, evaluate(pattern.last()));
            case "declaration_pattern" -> {
                pattern.find("name").ifPresent(name -> run.statements.declare(name.text(), TypeName.UNKNOWN, value));
                yield isOfType(value, TypeName.of(pattern.get("type")).name());
            }
            default -> {
                Value constant = evaluate(pattern.is("constant_pattern") ? pattern.last() : pattern);
                yield constant instanceof Value.TypeReference type
                        ? isOfType(value, type.name())
                        : compare("==", value, constant);
            }
        };
    }

    private int isOfType(Value value, String type) {
        return run.operators
                .truth(run.paths.map(
                        value,
                        chosen -> chosen instanceof Instance instance
                                ? Value.Bool.of(run.index.sources().derivesFrom(instance.type(), type))
                                : chosen))
                .formula();
    }

    private int compare(String operator, Value left, Value right) {
        return run.operators.truth(run.operators.binary(operator, left, right)).formula();
    }

    private Value array(SyntaxNode node) {
        Optional<SyntaxNode> items =
                node.is("initializer_expression") ? Optional.of(node) : node.childOfType("initializer_expression");
        if (items.isPresent()) {
            return ListValue.of(
                    items.get().children().stream().map(this::evaluate).toList());
        }
        Value size = node.get("type")
                .find("rank")
                .flatMap(rank -> rank.children().stream().findFirst())
                .map(this::evaluate)
                .orElse(Value.NULL);
        return run.collections.newArray(run.paths.initially(size));
    }

    private Value assignment(SyntaxNode node) {
        SyntaxNode left = node.get("left");
        String operator = node.operator();
        Value value = evaluate(node.get("right"), run.members.declaredType(left));
        if (!operator.equals("=")) {
            Value before = evaluate(left);
            Value right = value;
            run.at(node);
            value = operator.equals("??=")
                    ? either(compare("==", before, Value.NULL), () -> right, () -> before)
                    : run.operators.binary(operator.substring(0, operator.length() - 1), before, right);
        }
        run.members.assign(left, value);
        return value;
    }

    private Value binary(SyntaxNode node) {
        Paths paths = run.paths;
        String operator = node.operator();
        if (operator.equals("&&") || operator.equals("||")) {
            int left = condition(node.get("left"));
            boolean and = operator.equals("&&");
            int reaches = and ? left : paths.bdd().not(left);
            int right = paths.bdd().and(paths.condition, reaches) == Bdd.FALSE
                    ? Bdd.FALSE
                    : paths.under(reaches, () -> condition(node.get("right")));
            return new Value.Bool(
                    and ? paths.bdd().and(left, right) : paths.bdd().or(left, right));
        }
        Value left = evaluate(node.get("left"));
        if (operator.equals("??")) {
            return either(compare("==", left, Value.NULL), () -> evaluate(node.get("right")), () -> left);
        }
        Value right = evaluate(node.get("right"));
        run.at(node);
        return run.operators.binary(operator, left, right);
    }

    private Value unary(SyntaxNode node) {
        String operator = node.operator();
        if (operator.equals("!") && node.is("prefix_unary_expression")) {
            return new Value.Bool(run.paths.bdd().not(condition(node.last())));
        }
        Value value = evaluate(node.last());
        return switch (operator) {
            case "-" -> run.operators.binary("*", value, Scalar.of(Amount.integer(-1)));
            case "~" -> run.operators.binary("^", value, Scalar.of(Amount.integer(-1)));
            case "++", "--" -> {
                Value next = run.operators.binary(operator.substring(1), value, Scalar.of(Amount.ONE));
                run.members.assign(node.last(), next);
                yield node.is("prefix_unary_expression") ? next : value;
            }
            default -> value;
        };
    }

    private Value cast(SyntaxNode node) {
        SyntaxNode type = node.get("type");
        SyntaxNode operand = node.get("value");
        // Without knowing the names, the parser can take "(a) - b" or "(a) * b" for a cast.
        if (operand.is("prefix_unary_expression")
                && "-+*&".contains(operand.operator())
                && !type.is("predefined_type")) {
            Value left = evaluate(type);
            if (!(left instanceof Value.TypeReference)) {
                return run.operators.binary(operand.operator(), left, evaluate(operand.last()));
            }
        }
        TypeName wanted = TypeName.of(type);
        return run.paths.map(evaluate(operand), value -> {
            if (wanted.is("Vector2") && value instanceof Vector vector) {
                return vector.with(2, Scalar.ZERO);
            }
            return run.operators.convert(value, wanted);
        });
    }
}
