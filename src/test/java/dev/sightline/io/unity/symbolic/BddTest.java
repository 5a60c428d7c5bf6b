package dev.sightline.io.unity.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Compares formulas of six variables with their truth tables, in which bit n is the value for the assignment n. */
class BddTest {
    private static final int VARIABLES = 6;

    private final Bdd bdd = new Bdd();

    private record Formula(int node, long table) {}

    private Formula random(Random random, int depth) {
        if (depth == 0) {
            int variable = random.nextInt(VARIABLES);
            return new Formula(bdd.variable(variable), table(new Bdd.Literal(variable, true)));
        }
        Formula a = random(random, depth - 1);
        Formula b = random(random, random.nextInt(depth));
        return switch (random.nextInt(3)) {
            case 0 -> new Formula(bdd.and(a.node, b.node), a.table & b.table);
            case 1 -> new Formula(bdd.or(a.node, b.node), a.table | b.table);
            default -> new Formula(bdd.and(bdd.not(a.node), b.node), ~a.table & b.table);
        };
    }

    private static long table(Bdd.Literal literal) {
        long table = 0;
        for (int row = 0; row < Long.SIZE; row++) {
            table |= ((row >> literal.variable() & 1) == 1) == literal.positive() ? 1L << row : 0;
        }
        return table;
    }

    private static long table(List<Bdd.Literal> cube) {
        return cube.stream().mapToLong(BddTest::table).reduce(-1, (a, b) -> a & b);
    }

    @Test
    void formulasAreEqualExactlyWhenTheirTablesAre() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            Formula a = random(random, 3);
            Formula b = random(random, 3);
            assertThat(a.node == b.node).isEqualTo(a.table == b.table);
            assertThat(bdd.implies(a.node, b.node)).isEqualTo((a.table & ~b.table) == 0);
        }
    }

    @Test
    void cubesCoverTheFormulaAndHaveNoSpareLiteral() {
        Random random = new Random(2);
        for (int i = 0; i < 500; i++) {
            Formula formula = random(random, 5);
            List<List<Bdd.Literal>> cubes = bdd.cubes(formula.node, 64).orElseThrow();
            assertThat(cubes.stream().mapToLong(BddTest::table).reduce(0, (a, b) -> a | b))
                    .isEqualTo(formula.table);
            for (List<Bdd.Literal> cube : cubes) {
                for (Bdd.Literal spare : cube) {
                    assertThat(table(cube.stream()
                                            .filter(literal -> !literal.equals(spare))
                                            .toList())
                                    & ~formula.table)
                            .isNotZero();
                }
            }
        }
    }

    @Test
    void freeingAVariableIsTheOrOfItsTwoValues() {
        Random random = new Random(3);
        for (int i = 0; i < 500; i++) {
            int formula = random(random, 5).node;
            int whenTrue = bdd.restrict(formula, variable -> Optional.of(true).filter(value -> variable == 2));
            int whenFalse = bdd.restrict(formula, variable -> Optional.of(false).filter(value -> variable == 2));
            assertThat(bdd.ifThenElse(bdd.variable(2), whenTrue, whenFalse)).isEqualTo(formula);
            assertThat(bdd.exists(formula, variable -> variable == 2)).isEqualTo(bdd.or(whenTrue, whenFalse));
        }
    }

    @Test
    void tooManyCubesGiveNone() {
        int parity = Bdd.FALSE;
        for (int variable = 0; variable < 12; variable++) {
            parity = bdd.ifThenElse(bdd.variable(variable), bdd.not(parity), parity);
        }
        assertThat(bdd.cubes(parity, 100)).isEmpty();
    }
}
