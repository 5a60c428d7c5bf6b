package dev.sightline.io.unity.symbolic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Boolean formulas as reduced ordered binary decision diagrams. A formula is the index of its root node, so two formulas
 * are equivalent exactly when their indices are equal. That is what makes a path condition simple again where the two
 * sides of a branch join.
 */
public final class Bdd {
    public static final int FALSE = 0;
    public static final int TRUE = 1;

    private static final int STEPS_PER_BUDGET = 1_000_000;
    /** Nodes are never freed, so once many pieces of work have used up their budgets, the others get less. */
    private static final int MANY_NODES = 1_000_000;

    private static final int STEPS_AFTER_MANY_NODES = 50_000;
    private static final int INITIAL_NODES = 1 << 8;
    private static final int CACHE_SIZE = 1 << 14;

    /** A variable, or its negation. */
    public record Literal(int variable, boolean positive) {}

    private record Node(int variable, int low, int high) {}

    private record Cover(int formula, List<List<Literal>> cubes) {}

    /** The variable and the two children of each node. A large state machine makes millions, so they are not objects. */
    private int[] nodes = Arrays.copyOf(new int[] {-1, FALSE, FALSE, -1, TRUE, TRUE}, 3 * INITIAL_NODES);

    private int nodeCount = 2;
    /** The index of each node but the two constants, in a hash table with linear probing. 0 marks a free slot. */
    private int[] table = new int[2 * INITIAL_NODES];
    /** Recent results of {@link #ifThenElse}, as its three operands and the result. A new one replaces an old one. */
    private final int[] cache = new int[4 * CACHE_SIZE];

    private final Map<Integer, BitSet> supports = new HashMap<>();
    private int stepsLeft = STEPS_PER_BUDGET;

    /** Starts a piece of work. Formulas can grow exponentially, and the work is ended if they do. */
    public void renewBudget() {
        stepsLeft = nodeCount < MANY_NODES ? STEPS_PER_BUDGET : STEPS_AFTER_MANY_NODES;
    }

    private static int hash(int a, int b, int c) {
        int hash = (a * 0x9E3779B1 + b) * 0x85EBCA6B + c * 0xC2B2AE35;
        return hash ^ (hash >>> 15);
    }

    public int variable(int variable) {
        return node(variable, FALSE, TRUE);
    }

    public int of(Literal literal) {
        return literal.positive() ? variable(literal.variable()) : not(variable(literal.variable()));
    }

    public int and(int a, int b) {
        return ifThenElse(a, b, FALSE);
    }

    public int or(int a, int b) {
        return ifThenElse(a, TRUE, b);
    }

    public int not(int a) {
        return ifThenElse(a, FALSE, TRUE);
    }

    public boolean implies(int a, int b) {
        return ifThenElse(a, b, TRUE) == TRUE;
    }

    /** Shannon expansion on the highest variable. New variables are the highest, so adding a test to a path is cheap. */
    public int ifThenElse(int condition, int then, int otherwise) {
        if (condition == TRUE || then == otherwise) {
            return then;
        }
        if (condition == FALSE) {
            return otherwise;
        }
        if (then == TRUE && otherwise == FALSE) {
            return condition;
        }
        int slot = 4 * (hash(condition, then, otherwise) & (CACHE_SIZE - 1));
        if (cache[slot] == condition && cache[slot + 1] == then && cache[slot + 2] == otherwise) {
            return cache[slot + 3];
        }
        if (--stepsLeft < 0) {
            renewBudget();
            throw new TooComplexException();
        }
        int top = Math.max(top(condition), Math.max(top(then), top(otherwise)));
        int result = node(
                top,
                ifThenElse(branch(condition, top, false), branch(then, top, false), branch(otherwise, top, false)),
                ifThenElse(branch(condition, top, true), branch(then, top, true), branch(otherwise, top, true)));
        cache[slot] = condition;
        cache[slot + 1] = then;
        cache[slot + 2] = otherwise;
        cache[slot + 3] = result;
        return result;
    }

    private int top(int formula) {
        return nodes[3 * formula];
    }

    private int branch(int formula, int variable, boolean value) {
        Node node = nodeAt(formula);
        return node.variable() != variable ? formula : value ? node.high() : node.low();
    }

    private Node nodeAt(int formula) {
        return new Node(nodes[3 * formula], nodes[3 * formula + 1], nodes[3 * formula + 2]);
    }

    private int node(int variable, int low, int high) {
        if (low == high) {
            return low;
        }
        if (3 * nodeCount == nodes.length) {
            grow();
        }
        int slot = slotOf(variable, low, high);
        if (table[slot] == 0) {
            nodes[3 * nodeCount] = variable;
            nodes[3 * nodeCount + 1] = low;
            nodes[3 * nodeCount + 2] = high;
            table[slot] = nodeCount++;
        }
        return table[slot];
    }

    /** The slot that holds this node, or else the free one where it belongs. */
    private int slotOf(int variable, int low, int high) {
        for (int slot = hash(variable, low, high) & (table.length - 1); ; slot = (slot + 1) & (table.length - 1)) {
            int at = 3 * table[slot];
            if (at == 0 || (nodes[at] == variable && nodes[at + 1] == low && nodes[at + 2] == high)) {
                return slot;
            }
        }
    }

    private void grow() {
        nodes = Arrays.copyOf(nodes, 2 * nodes.length);
        table = new int[2 * table.length];
        for (int i = TRUE + 1; i < nodeCount; i++) {
            table[slotOf(nodes[3 * i], nodes[3 * i + 1], nodes[3 * i + 2])] = i;
        }
    }

    /** The variables on which a formula depends. The result must not be changed. */
    public BitSet support(int formula) {
        BitSet known = supports.get(formula);
        if (known == null) {
            known = new BitSet();
            if (formula > TRUE) {
                Node node = nodeAt(formula);
                known.or(support(node.low()));
                known.or(support(node.high()));
                known.set(node.variable());
            }
            supports.put(formula, known);
        }
        return known;
    }

    /**
     * Frees every formula, after which none may be used. A reading keeps its execution alive, and a level has one for each
     * guard.
     */
    public void release() {
        supports.clear();
        nodes = new int[0];
        table = new int[0];
    }

    /** Gives each variable the value that the function has for it, and leaves the others free. */
    public int restrict(int formula, IntFunction<Optional<Boolean>> values) {
        return restrict(formula, values, new HashMap<>());
    }

    private int restrict(int formula, IntFunction<Optional<Boolean>> values, Map<Integer, Integer> done) {
        Integer known = formula <= TRUE ? Integer.valueOf(formula) : done.get(formula);
        if (known != null) {
            return known;
        }
        Node node = nodeAt(formula);
        Optional<Boolean> value = values.apply(node.variable());
        int result = value.isPresent()
                ? restrict(value.get() ? node.high() : node.low(), values, done)
                : node(node.variable(), restrict(node.low(), values, done), restrict(node.high(), values, done));
        done.put(formula, result);
        return result;
    }

    /** The formula that holds wherever some values of the chosen variables make this one hold. */
    public int exists(int formula, IntPredicate chosen) {
        return exists(formula, chosen, new HashMap<>());
    }

    private int exists(int formula, IntPredicate chosen, Map<Integer, Integer> done) {
        Integer known = formula <= TRUE ? Integer.valueOf(formula) : done.get(formula);
        if (known != null) {
            return known;
        }
        Node node = nodeAt(formula);
        int low = exists(node.low(), chosen, done);
        int high = exists(node.high(), chosen, done);
        int result = chosen.test(node.variable()) ? or(low, high) : node(node.variable(), low, high);
        done.put(formula, result);
        return result;
    }

    /**
     * The formula as an OR of cubes, each an AND of literals, from which no cube and no literal can be removed. This is
     * the algorithm of Minato and Morreale. The result is empty if there would be too many cubes.
     */
    public Optional<List<List<Literal>>> cubes(int formula, int maxCubes) {
        renewBudget();
        try {
            return Optional.of(
                    cover(formula, formula, maxCubes, new HashMap<>()).cubes());
        } catch (TooComplexException tooMany) {
            return Optional.empty();
        }
    }

    /** Covers all of {@code lower} and stays within {@code upper}. */
    private Cover cover(int lower, int upper, int maxCubes, Map<List<Integer>, Cover> done) {
        if (lower == FALSE || upper == TRUE) {
            return lower == FALSE ? new Cover(FALSE, List.of()) : new Cover(TRUE, List.of(List.of()));
        }
        Cover known = done.get(List.of(lower, upper));
        if (known != null) {
            return known;
        }
        int top = Math.max(top(lower), top(upper));
        int lower0 = branch(lower, top, false);
        int lower1 = branch(lower, top, true);
        int upper0 = branch(upper, top, false);
        int upper1 = branch(upper, top, true);
        if (done.size() > 20 * maxCubes) {
            throw new TooComplexException();
        }
        Cover low = cover(and(lower0, not(upper1)), upper0, maxCubes, done);
        Cover high = cover(and(lower1, not(upper0)), upper1, maxCubes, done);
        int uncovered = or(and(lower0, not(low.formula())), and(lower1, not(high.formula())));
        Cover rest = cover(uncovered, and(upper0, upper1), maxCubes, done);
        List<List<Literal>> cubes = new ArrayList<>(rest.cubes());
        low.cubes().forEach(cube -> cubes.add(append(cube, new Literal(top, false))));
        high.cubes().forEach(cube -> cubes.add(append(cube, new Literal(top, true))));
        if (cubes.size() > maxCubes) {
            throw new TooComplexException();
        }
        Cover result = new Cover(or(node(top, low.formula(), high.formula()), rest.formula()), cubes);
        done.put(List.of(lower, upper), result);
        return result;
    }

    private static List<Literal> append(List<Literal> cube, Literal literal) {
        return Stream.concat(cube.stream(), Stream.of(literal)).toList();
    }
}
