package dev.sightline.io.report;

import dev.sightline.io.report.GuardValues.Group;
import dev.sightline.io.report.GuardValues.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The values of guards that have the same settings. What they share is given once, and what differs as a table. */
final class GuardCard {
    private static final int MAX_COLUMNS = 7;
    private static final int MAX_ROWS = 200;
    private static final int MAX_NAMES = 200;

    /** One of the values that each of the guards has, by its indices. */
    private record Slot(int group, int value) {
        Value in(List<Group> groups) {
            return groups.get(group).values().get(value);
        }
    }

    private GuardCard() {}

    /** Makes as few cards as can be read, from the guards that have each set of values. */
    static List<Element> allOf(Map<List<Group>, List<Guard>> guardsByValues) {
        Map<List<String>, Map<List<Group>, List<Guard>>> alike = new LinkedHashMap<>();
        guardsByValues.forEach(
                (groups, guards) -> alike.computeIfAbsent(labelsOf(groups), first -> new LinkedHashMap<>())
                        .put(groups, guards));
        return alike.values().stream()
                .flatMap(kinds -> differences(kinds).size() <= MAX_COLUMNS
                        ? Stream.of(kinds)
                        : kinds.entrySet().stream().map(kind -> Map.of(kind.getKey(), kind.getValue())))
                .map(GuardCard::of)
                .toList();
    }

    private static List<String> labelsOf(List<Group> groups) {
        return groups.stream()
                .flatMap(group -> Stream.concat(
                        Stream.of(group.heading()), group.values().stream().map(Value::label)))
                .toList();
    }

    private static Stream<Slot> slotsOf(List<Group> groups) {
        return IntStream.range(0, groups.size())
                .boxed()
                .flatMap(group -> IntStream.range(0, groups.get(group).values().size())
                        .mapToObj(value -> new Slot(group, value)));
    }

    private static List<Slot> differences(Map<List<Group>, List<Guard>> kinds) {
        List<Group> first = kinds.keySet().iterator().next();
        return slotsOf(first)
                .filter(slot -> kinds.keySet().stream()
                        .anyMatch(other -> !slot.in(other).equals(slot.in(first))))
                .toList();
    }

    private static Element of(Map<List<Group>, List<Guard>> kinds) {
        List<Group> first = kinds.keySet().iterator().next();
        List<Slot> differing = differences(kinds);
        List<Group> shared = new ArrayList<>();
        slotsOf(first)
                .filter(slot -> !differing.contains(slot))
                .collect(Collectors.groupingBy(
                        Slot::group,
                        LinkedHashMap::new,
                        Collectors.mapping(slot -> slot.in(first), Collectors.toList())))
                .forEach(
                        (group, values) -> shared.add(new Group(first.get(group).heading(), values)));
        List<Guard> all = kinds.values().stream().flatMap(List::stream).toList();
        if (differing.isEmpty()) {
            return of(names("h3", all), shared);
        }
        List<Element> rows = new ArrayList<>();
        kinds.forEach((groups, guards) -> rows.add(Html.row(names("td", guards))
                .add(differing.stream()
                        .map(slot -> Html.cell(slot.in(groups).text()))
                        .toList())));
        String[] headings = Stream.concat(Stream.of("Guard"), differing.stream().map(slot -> headingOf(slot, first)))
                .toArray(String[]::new);
        return of(Element.of("h3", all.size() + " guards share these values, and differ as the table says"), shared)
                .add(Html.table(rows, MAX_ROWS, headings));
    }

    /** A guard with two sensors has each label twice. */
    private static String headingOf(Slot slot, List<Group> groups) {
        String label = slot.in(groups).label();
        return slotsOf(groups)
                                .filter(other -> other.in(groups).label().equals(label))
                                .count()
                        > 1
                ? groups.get(slot.group).heading() + " › " + label
                : label;
    }

    static Element of(Element heading, List<Group> groups) {
        Element card = Element.of("div").styled("card").add(heading);
        for (Group group : groups) {
            Element values = Element.of("dl");
            group.values()
                    .forEach(value -> values.add(
                            Element.of("div").add(Element.of("dt", value.label()), Element.of("dd", value.text()))));
            card.add(Element.of("div").styled("values").add(Element.of("strong", group.heading()), values));
        }
        return card;
    }

    private static Element names(String tag, List<Guard> guards) {
        Element names = Element.of(tag);
        for (Guard guard : guards.subList(0, Math.min(MAX_NAMES, guards.size()))) {
            Element number =
                    Element.of("span", Integer.toString(guard.number())).styled("number");
            names.add(Element.of("span").styled("guard").add(number, Element.name(guard.name())))
                    .text(" ");
        }
        return guards.size() > MAX_NAMES ? names.text("and " + (guards.size() - MAX_NAMES) + " more") : names;
    }
}
