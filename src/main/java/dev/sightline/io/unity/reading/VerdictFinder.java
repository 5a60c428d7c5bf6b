package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.csharp.MethodDeclaration;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.csharp.TypeDeclaration;
import dev.sightline.io.unity.symbolic.Atom;
import dev.sightline.io.unity.symbolic.Bdd;
import dev.sightline.io.unity.symbolic.Deferred;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Instance;
import dev.sightline.io.unity.symbolic.ListValue;
import dev.sightline.io.unity.symbolic.Query;
import dev.sightline.io.unity.symbolic.Routine;
import dev.sightline.io.unity.symbolic.Slot;
import dev.sightline.io.unity.symbolic.TooComplexException;
import dev.sightline.io.unity.symbolic.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds a field that holds exactly a rule's verdict. After the execution, a bool field holds a formula of all the tests
 * that were made, and of its own earlier value. It is the verdict if that formula equals the rule's tests and nothing else.
 * So a flag that latches, that needs a mood, or that is left as it was on some path, is not taken. No name plays a part.
 */
final class VerdictFinder {
    private static final Set<String> EVERY_FRAME = Set.of("Update", "FixedUpdate", "LateUpdate", "OnTriggerStay");
    private static final Set<String> OBJECT_TYPES = Set.of("Transform", "GameObject", "Collider");

    private final Execution run;
    private final Bdd bdd;
    private final Rule rule;
    private final boolean hasInterval;

    VerdictFinder(Execution run, Rule rule, boolean hasInterval) {
        this.run = run;
        this.rule = rule;
        this.hasInterval = hasInterval;
        bdd = run.paths().bdd();
    }

    Optional<Slot> find(List<Slot> fields) {
        if (!rule.clauses().stream()
                .allMatch(clause -> isRegular(clause.mainSite().routine()))) {
            return Optional.empty();
        }
        try {
            bdd.renewBudget();
            int seen = rule.clauses().stream()
                    .mapToInt(clause -> Stream.concat(clause.tests.stream(), clause.castResults.stream())
                            .mapToInt(bdd::of)
                            .reduce(Bdd.TRUE, bdd::and))
                    .reduce(Bdd.FALSE, bdd::or);
            return fields.stream()
                    .filter(field -> isFlag(field, seen) || isList(field, seen))
                    .findFirst();
        } catch (TooComplexException notProven) {
            return Optional.empty();
        } finally {
            bdd.renewBudget();
        }
    }

    /** Whether it is known how old a verdict can be. */
    private boolean isRegular(Routine routine) {
        long waits = routine.delays().stream().filter(Routine.Delay::repeats).count();
        return routine.isReached()
                && run.trace().unfinished.stream()
                        .noneMatch(site -> site.routine().equals(routine))
                && (EVERY_FRAME.contains(routine.name()) || (hasInterval && waits == 1));
    }

    private boolean isFlag(Slot field, int seen) {
        if (!(field.value() instanceof Value.Bool flag) || !field.changes()) {
            return false;
        }
        int value = whenLooking(flag.formula());
        return (value == seen || isClearedOnExit(field, value, seen)) && isSetOnlyByLooks(field);
    }

    /** The formula on a frame on which the interval has run out, with each setting as the designer has saved it. */
    private int whenLooking(int formula) {
        Map<Integer, Boolean> gates = new HashMap<>();
        if (hasInterval) {
            rule.best().timers.forEach(gate -> gates.put(gate.variable(), gate.positive()));
        }
        return bdd.restrict(
                formula,
                variable -> run.paths().atom(variable) instanceof Atom.State state && isFixed(state)
                        ? Optional.of(state.initially())
                        : Optional.ofNullable(gates.size() == 1 ? gates.get(variable) : null));
    }

    /** A saved field such as "dead" or "health" looks like a setting if only an event or another script changes it. */
    private boolean isFixed(Atom.State state) {
        return state.isSetting() && state.fields().stream().allMatch(this::isNeverAssigned);
    }

    private boolean isNeverAssigned(Slot field) {
        String name = Pattern.quote(field.name());
        Pattern change = Pattern.compile(
                "\\b" + name + "\\s*([-+*/|&^]?=[^=]|\\+\\+|--)|(\\+\\+|--|\\bref |\\bout )" + name + "\\b");
        return field.owner()
                .filter(owner -> !run.index().sources().isAssignedFromOutside(owner.type(), field.name())
                        && methodsOf(field)
                                .noneMatch(method ->
                                        change.matcher(method.node().text()).find()))
                .isPresent();
    }

    /** {@code OnTriggerStay} sets the flag for as long as the target is inside, and {@code OnTriggerExit} clears it. */
    private boolean isClearedOnExit(Slot field, int value, int seen) {
        List<Bdd.Literal> inside = rule.best().tests.stream()
                .filter(test -> isOfTrigger(run.paths().atom(test.variable())))
                .toList();
        int touching = inside.stream().mapToInt(bdd::of).reduce(Bdd.TRUE, bdd::and);
        // Without a test of what has touched the trigger, any other collider in it would overwrite the flag.
        if (inside.size() < 2 || !rule.best().mainSite().routine().name().equals("OnTriggerStay")) {
            return false;
        }
        int before = bdd.support(value).stream()
                .filter(variable -> run.paths().atom(variable) instanceof Atom.State state
                        && state.fields().equals(Set.of(field)))
                .map(bdd::variable)
                .findFirst()
                .orElse(Bdd.FALSE);
        List<String> stayTests = methodsOf(field, "OnTriggerStay")
                .flatMap(stay -> branches(stay).map(branch -> conditionOf(branch, stay)))
                .toList();
        return value == bdd.ifThenElse(touching, seen, before)
                && methodsOf(field, "OnTriggerExit")
                        .anyMatch(exit -> assignments(exit, field)
                                .filter(VerdictFinder::clears)
                                .anyMatch(assignment -> branches(exit)
                                        .filter(branch -> branch.contains(assignment))
                                        .allMatch(branch ->
                                                branch.get("consequence").contains(assignment)
                                                        && stayTests.contains(conditionOf(branch, exit)))));
    }

    private static boolean isOfTrigger(Atom atom) {
        return (atom instanceof Atom.Finds finds && finds.query() instanceof Query.Trigger)
                || (atom instanceof Atom.Matches matches && matches.test().query() instanceof Query.Trigger);
    }

    private static Stream<SyntaxNode> branches(MethodDeclaration method) {
        return method.node().subtree().filter(node -> node.is("if_statement"));
    }

    /** The text of a branch's condition, without spaces and without the name of the message's collider. */
    private static String conditionOf(SyntaxNode branch, MethodDeclaration message) {
        String collider = message.parameters().isEmpty()
                ? ""
                : message.parameters().get(0).name();
        return branch.get("condition").text().replaceAll("\\b" + Pattern.quote(collider) + "\\b|\\s", "");
    }

    /** The execution knows nothing of other scripts, or of methods that only an event calls. */
    private boolean isSetOnlyByLooks(Slot field) {
        Instance owner = field.owner().orElseThrow();
        return !run.index().sources().isAssignedFromOutside(owner.type(), field.name())
                && methodsOf(field)
                        .filter(method -> !run.hasExecuted(owner, method.name()))
                        .flatMap(method -> assignments(method, field))
                        .allMatch(VerdictFinder::clears);
    }

    private static Stream<SyntaxNode> assignments(MethodDeclaration method, Slot field) {
        return method.node()
                .subtree()
                .filter(node -> node.is("assignment_expression")
                        && node.get("left").text().replaceFirst("^this\\.", "").equals(field.name()));
    }

    private static boolean clears(SyntaxNode assignment) {
        return assignment.get("right").text().equals("false");
    }

    /** A list of the targets that are seen. One that is never emptied would look the same after a single frame. */
    private boolean isList(Slot field, int seen) {
        return field.value() instanceof ListValue list
                && OBJECT_TYPES.contains(field.type().element().name())
                && list.values().stream().allMatch(this::isTarget)
                && whenLooking(list.notEmpty(bdd)) == seen
                && isEmptiedForEachLook(field);
    }

    private boolean isTarget(Value value) {
        return value instanceof Deferred
                || Execution.objectOf(value)
                        .filter(rule.best().targets.objects()::contains)
                        .isPresent();
    }

    /** Whether the project changes the list in just two places: one method clears it outright, and later adds to it. */
    private boolean isEmptiedForEachLook(Slot field) {
        String name = Pattern.quote(field.name());
        Pattern change = Pattern.compile("\\b" + name + "\\s*\\.\\s*(Add|Insert|Remove|Clear)");
        Pattern changeFromOutside = Pattern.compile("\\." + name + "\\s*(\\.\\s*(Add|Insert|Remove|Clear)|=[^=])");
        List<MethodDeclaration> changing = methodsOf(field)
                .filter(method -> change.matcher(method.node().text()).find())
                .toList();
        if (changing.size() != 1
                || change.matcher(changing.get(0).node().text()).results().count() != 2
                || run.index().sources().files().stream()
                        .anyMatch(file -> !file.equals(changing.get(0).node().file())
                                && changeFromOutside.matcher(file.text()).find())) {
            return false;
        }
        return changing.get(0).body().stream()
                .flatMap(body -> body.children().stream())
                .filter(statement -> change.matcher(statement.text()).find()
                        || statement.subtree().anyMatch(node -> node.is("return_statement")))
                .findFirst()
                .filter(first -> first.text().replaceAll("\\s|^this\\.", "").equals(field.name() + ".Clear();"))
                .isPresent();
    }

    private Stream<MethodDeclaration> methodsOf(Slot field) {
        return run.index().sources().lineage(field.owner().orElseThrow().type()).stream()
                .flatMap(TypeDeclaration::methods);
    }

    private Stream<MethodDeclaration> methodsOf(Slot field, String name) {
        return methodsOf(field).filter(method -> method.name().equals(name));
    }
}
