package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.csharp.MethodDeclaration;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.csharp.TypeName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Executes statements. Each narrows the path condition, and leaves it as the condition under which it ends normally. */
final class Statements {
    private static final int MAX_ITERATIONS = 1500;
    private static final Pattern ONLY_DRAWS =
            Pattern.compile("(UnityEngine\\.)?(Debug\\.Draw|Gizmos\\.|Handles\\.).*", Pattern.DOTALL);

    /** The conditions under which the body of a loop or a switch was left early. */
    private static final class Exits {
        int broke = Bdd.FALSE;
        int continued = Bdd.FALSE;
    }

    private final Execution run;
    private final Map<SyntaxNode, Boolean> yields = new HashMap<>();
    private Exits exits = new Exits();
    private int loopDepth;

    Statements(Execution run) {
        this.run = run;
    }

    void execute(SyntaxNode node) {
        Paths paths = run.paths;
        if (paths.condition == Bdd.FALSE) {
            return;
        }
        run.at(node);
        switch (node.type()) {
            case "block" -> {
                node.childrenOfType("local_function_statement").forEach(this::declareFunction);
                node.children().forEach(this::execute);
            }
            case "expression_statement" -> {
                if (!ONLY_DRAWS.matcher(node.text()).matches()) {
                    run.recordEffect(List.of(run.frame().component, node.text()), paths.condition);
                    run.expressions.evaluate(node.last());
                }
            }
            case "local_declaration_statement",
                    "finally_clause",
                    "checked_statement",
                    "labeled_statement",
                    "lock_statement" -> execute(node.last());
            case "variable_declaration" -> declareVariables(node);
            case "if_statement" -> branch(node);
            case "switch_statement" -> select(node);
            case "for_statement", "while_statement", "do_statement" -> loop(node);
            case "foreach_statement" -> forEach(node);
            case "try_statement", "using_statement" -> execute(node.get("body"));
            case "return_statement" ->
                leave(node.children().stream().findFirst().map(run.expressions::evaluate), node);
            case "yield_statement" -> suspend(node);
            case "throw_statement" -> paths.condition = Bdd.FALSE;
            case "break_statement" -> {
                exits.broke = paths.bdd().or(exits.broke, paths.condition);
                paths.condition = Bdd.FALSE;
            }
            case "continue_statement" -> {
                exits.continued = paths.bdd().or(exits.continued, paths.condition);
                paths.condition = Bdd.FALSE;
            }
            case "goto_statement" -> throw new TooComplexException();
            default -> {}
        }
    }

    void leave(Optional<Value> result, SyntaxNode node) {
        run.at(node);
        if (result.filter(value -> !(value instanceof Value.Bool) && !value.equals(Value.NULL))
                .isPresent()) {
            run.recordEffect(node, run.paths.condition);
        }
        run.frame().returned.add(new Value.Alternative(run.paths.condition, result.orElse(Value.NULL)));
        run.paths.condition = Bdd.FALSE;
    }

    private void suspend(SyntaxNode node) {
        if (node.children().isEmpty()) {
            leave(Optional.empty(), node);
        } else if (run.paths.initially(run.expressions.evaluate(node.last())) instanceof Scalar seconds
                && seconds.isKnown()
                && !seconds.constant().equals(Amount.ZERO)) {
            run.record(run.routine().delays, new Routine.Delay(seconds.constant(), node, loopDepth > 0));
        }
    }

    private void declareFunction(SyntaxNode node) {
        MethodDeclaration function = MethodDeclaration.of(run.frame().type, node);
        declare(function.name(), TypeName.UNKNOWN, new Value.Closure(function, run.frame()));
    }

    private void declareVariables(SyntaxNode node) {
        TypeName type = TypeName.of(node.get("type"));
        for (SyntaxNode variable : node.childrenOfType("variable_declarator")) {
            Value value = variable.trailingValue()
                    .map(initialiser -> run.expressions.evaluate(initialiser, type))
                    .orElseGet(() -> run.heap.defaultOf(type, run.frame().type));
            variable.find("name").ifPresent(name -> declare(name.text(), type, value));
        }
    }

    void declare(String name, TypeName type, Value value) {
        Slot slot = new Slot(name, type, run.paths.condition, Optional.empty());
        slot.value = run.operators.convert(value, type);
        run.frame().locals.put(name, slot);
    }

    private void branch(SyntaxNode node) {
        Paths paths = run.paths;
        int test = run.expressions.condition(node.get("condition"));
        int before = paths.condition;
        paths.condition = paths.bdd().and(before, test);
        execute(node.get("consequence"));
        int afterThen = paths.condition;
        paths.condition = paths.bdd().and(before, paths.bdd().not(test));
        // A script may act only while it does not see, so doing nothing counts as an effect too.
        run.at(node.get("condition"));
        node.find("alternative").ifPresentOrElse(this::execute, () -> run.recordEffect(node, paths.condition));
        paths.condition = paths.bdd().or(afterThen, paths.condition);
    }

    private void select(SyntaxNode node) {
        Paths paths = run.paths;
        Bdd bdd = paths.bdd();
        Value value = run.expressions.evaluate(node.get("value"));
        List<SyntaxNode> sections = node.get("body").childrenOfType("switch_section");
        Map<SyntaxNode, Integer> entered = new HashMap<>();
        int unmatched = paths.condition;
        for (SyntaxNode section : sections) {
            int matches = section.hasToken("case") ? run.expressions.matches(value, section) : Bdd.FALSE;
            entered.put(section, bdd.and(unmatched, matches));
            unmatched = bdd.and(unmatched, bdd.not(matches));
        }
        Exits outer = exits;
        exits = new Exits();
        paths.condition = Bdd.FALSE;
        try {
            for (SyntaxNode section : sections) {
                paths.condition = bdd.or(paths.condition, entered.getOrDefault(section, Bdd.FALSE));
                if (section.hasToken("default")) {
                    paths.condition = bdd.or(paths.condition, unmatched);
                    unmatched = Bdd.FALSE;
                }
                section.children().forEach(this::execute);
            }
            paths.condition = bdd.or(paths.condition, bdd.or(exits.broke, unmatched));
            outer.continued = bdd.or(outer.continued, exits.continued);
        } finally {
            exits = outer;
        }
    }

    /**
     * Unrolls a loop for as long as its condition is certain. One that waits between rounds, or whose condition is not
     * known, is executed once.
     */
    private void loop(SyntaxNode node) {
        Paths paths = run.paths;
        Bdd bdd = paths.bdd();
        node.all("initializer").forEach(start -> {
            if (start.is("variable_declaration")) {
                execute(start);
            } else {
                run.expressions.evaluate(start);
            }
        });
        boolean once = yields.computeIfAbsent(node, key -> node.subtree().anyMatch(part -> part.is("yield_statement")))
                || node.find("condition")
                        .filter(condition -> !condition.is("boolean_literal"))
                        .isEmpty();
        int ended = Bdd.FALSE;
        for (int round = 0; paths.condition != Bdd.FALSE; round++) {
            int test = round == 0 && node.is("do_statement")
                    ? Bdd.TRUE
                    : node.find("condition")
                            .map(condition -> loopCondition(condition, once))
                            .orElse(Bdd.TRUE);
            if (round > 0 && !bdd.implies(paths.condition, test)) {
                break;
            }
            if (round == MAX_ITERATIONS) {
                throw new TooComplexException();
            }
            ended = bdd.or(ended, bdd.and(paths.condition, bdd.not(test)));
            paths.condition = bdd.and(paths.condition, test);
            int atomsBefore = paths.atoms().size();
            int broke = iterate(node.get("body"));
            ended = bdd.or(ended, broke);
            if (once || (round > 0 && !mayDetect(atomsBefore))) {
                break;
            }
            node.all("update").forEach(run.expressions::evaluate);
        }
        paths.condition = bdd.or(ended, paths.condition);
    }

    private int loopCondition(SyntaxNode condition, boolean once) {
        return once
                ? run.expressions.condition(condition)
                : run.comparisons.withFirstValues(() -> run.expressions.condition(condition));
    }

    /** False for a round that tested something, but no target. A loop that outlines a cone has hundreds of those. */
    private boolean mayDetect(int atomsBefore) {
        List<Atom> tested =
                run.paths.atoms().subList(atomsBefore, run.paths.atoms().size());
        return tested.stream().noneMatch(atom -> atom instanceof Atom.Finds || atom instanceof Atom.Opaque)
                || tested.stream()
                        .anyMatch(atom -> atom instanceof Atom.Matches
                                || (atom instanceof Atom.Finds finds
                                        && finds.query() instanceof Query.Cast cast
                                        && (cast.mask()
                                                        .filter(run.index::isTargetMask)
                                                        .isPresent()
                                                || cast.direction().direction().symbols().keySet().stream()
                                                        .anyMatch(VectorSymbol.Anchored.class::isInstance))));
    }

    /** Executes a loop's body once, and returns the condition under which it broke out. */
    private int iterate(SyntaxNode body) {
        Exits outer = exits;
        exits = new Exits();
        loopDepth++;
        try {
            execute(body);
            run.paths.condition = run.paths.bdd().or(run.paths.condition, exits.continued);
            return exits.broke;
        } finally {
            exits = outer;
            loopDepth--;
        }
    }

    private void forEach(SyntaxNode node) {
        Paths paths = run.paths;
        Bdd bdd = paths.bdd();
        ListValue list = run.collections.asList(run.expressions.evaluate(node.get("right")));
        run.trace.indexed.putIfAbsent(list, node);
        int ended = Bdd.FALSE;
        for (ListValue.Element element : List.copyOf(list.elements)) {
            int absent = bdd.and(paths.condition, bdd.not(element.condition()));
            paths.condition = bdd.and(paths.condition, element.condition());
            declare(
                    node.get("left").text(),
                    node.find("type").map(TypeName::of).orElse(TypeName.UNKNOWN),
                    element.slot().value);
            int broke = iterate(node.get("body"));
            ended = bdd.or(ended, broke);
            paths.condition = bdd.or(paths.condition, absent);
        }
        paths.condition = bdd.or(ended, paths.condition);
    }
}
