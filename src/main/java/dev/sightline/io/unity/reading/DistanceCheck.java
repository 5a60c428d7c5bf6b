package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.csharp.MethodDeclaration;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.PatrolReading;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Atom;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Query;
import dev.sightline.io.unity.symbolic.Trace;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A script's comparison of a distance, or its overlap sphere, with the method that it stands in.
 *
 * @param variable the test's variable in the path conditions
 * @param limit empty where it could not be followed
 */
record DistanceCheck(
        int variable,
        Optional<Amount> limit,
        Optional<Query.Overlap> overlap,
        Trace.Site site,
        MethodDeclaration method) {
    static List<DistanceCheck> allIn(Execution run) {
        List<DistanceCheck> checks = new ArrayList<>();
        for (int i = 0; i < run.paths().atoms().size(); i++) {
            int variable = i;
            Atom atom = run.paths().atom(variable);
            Optional<Query.Overlap> overlap = atom instanceof Atom.Finds finds
                            && finds.query() instanceof Query.Overlap query
                            && query.halfExtents().isEmpty()
                    ? Optional.of(query)
                    : Optional.empty();
            if (overlap.isPresent() || atom instanceof Atom.Range) {
                Optional<Amount> limit = atom instanceof Atom.Range range
                        ? range.limit()
                        : overlap.flatMap(query -> query.radius().known());
                Trace.Site site = run.paths().site(variable);
                run.index()
                        .sources()
                        .methodAround(site.node())
                        .ifPresent(method -> checks.add(new DistanceCheck(variable, limit, overlap, site, method)));
            }
        }
        return checks;
    }

    String limitNames() {
        return limit.map(Amount::names).orElse("");
    }

    /** The limit with the field that holds it, if it is known and above 0. */
    Optional<PatrolReading.Amount> radius() {
        return limit.flatMap(amount -> radiusOf(amount, site.node()));
    }

    static Optional<PatrolReading.Amount> radiusOf(Amount amount, SyntaxNode code) {
        return Optional.of(amount)
                .filter(found -> found.value() > 0)
                .map(found -> new PatrolReading.Amount(
                        found.value(), ValueSources.of(found, UnityFieldLinks.Encoding.NUMBER, code)));
    }

    /** The nodes from the method down to the test. */
    List<SyntaxNode> enclosing() {
        return method.node()
                .subtree()
                .filter(node -> node.contains(site.node()))
                .toList();
    }

    /** The text of the conditions of the {@code if} statements that the test is in. */
    String conditions() {
        return enclosing().stream()
                .filter(node -> node.is("if_statement"))
                .map(node -> node.get("condition").text())
                .collect(Collectors.joining(" "));
    }

    /** Whether a sensor takes this setting from the same field, or else from the same line. */
    boolean gives(SensorReading sensor, Field<Sensor, Double> setting) {
        ValueSource source = sensor.sources().get(setting);
        return radius().filter(own -> Math.abs(own.value() - sensor.sensor().get(setting)) < 1e-4)
                .filter(own -> source instanceof ValueSource.Stored stored
                        ? own.source() instanceof ValueSource.Stored mine
                                && mine.location().equals(stored.location())
                        : own.source().equals(source))
                .isPresent();
    }
}
