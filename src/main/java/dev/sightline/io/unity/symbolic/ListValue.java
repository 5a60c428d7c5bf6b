package dev.sightline.io.unity.symbolic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An array or a collection. An element is present under a condition, as when a script adds what it sees. */
public final class ListValue implements Value {
    record Element(int condition, Slot slot) {}

    final List<Element> elements = new ArrayList<>();
    /** The length that an array was made with. */
    Optional<Amount> capacity = Optional.empty();

    static ListValue of(List<? extends Value> values) {
        ListValue list = new ListValue();
        values.forEach(value -> list.add(Bdd.TRUE, value));
        return list;
    }

    ListValue add(int condition, Value value) {
        if (condition != Bdd.FALSE) {
            elements.add(new Element(condition, Slot.element(value)));
        }
        return this;
    }

    /** The condition under which it holds anything. */
    public int notEmpty(Bdd bdd) {
        return elements.stream().mapToInt(Element::condition).reduce(Bdd.FALSE, bdd::or);
    }

    public List<Value> values() {
        return elements.stream().map(element -> element.slot().value).toList();
    }
}
