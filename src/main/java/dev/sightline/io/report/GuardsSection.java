package dev.sightline.io.report;

import dev.sightline.scene.Entity;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Each guard's values, and those of the target, whose speed and footsteps matter as much. */
final class GuardsSection {
    private static final int MAX_CARDS = 200;

    private GuardsSection() {}

    static List<Element> of(Level level, List<Guard> guards, Optional<Integer> target) {
        GuardValues values = new GuardValues(level);
        List<Element> content = new ArrayList<>();
        content.add(
                guards.isEmpty()
                        ? Html.missing("Nobody in this scene sees or hears. Give an entity a sensor or hearing.")
                        : Html.note("A setting that is not shown is at its default, or has no effect."));
        List<Element> cards = GuardCard.allOf(guards.stream()
                .collect(Collectors.groupingBy(values::groupsOf, LinkedHashMap::new, Collectors.toList())));
        content.addAll(cards.subList(0, Math.min(MAX_CARDS, cards.size())));
        if (cards.size() > MAX_CARDS) {
            content.add(
                    Html.missing(Phrases.count(cards.size() - MAX_CARDS, "more kind") + " of guard did not fit in the"
                            + " report. \"sightline export\" writes the values of all of them."));
        }
        target.map(level::entity)
                .filter(entity -> entity.has(Entity.AGENT))
                .ifPresent(entity -> content.add(GuardCard.of(
                        Element.of("h3").add(Element.name(entity.name())).text(", the target"),
                        List.of(values.movementOfTarget(entity.get(Entity.AGENT))))));
        return content;
    }
}
