package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.csharp.TypeName;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A call's name and its evaluated arguments. */
record Call(SyntaxNode node, String name, Optional<TypeName> typeArgument, List<Argument> arguments) {
    /**
     * @param name empty for an argument that is given by its position
     * @param target the variable of an {@code out} or {@code ref} argument
     */
    record Argument(String name, Value value, Optional<SyntaxNode> target) {}

    static Call of(SyntaxNode node, List<Value> values) {
        return new Call(
                node,
                "",
                Optional.empty(),
                values.stream()
                        .map(value -> new Argument("", value, Optional.empty()))
                        .toList());
    }

    List<Value> values() {
        return arguments.stream().map(Argument::value).toList();
    }

    int size() {
        return arguments.size();
    }

    Value get(int index) {
        return index < size() ? arguments.get(index).value() : new Value.Unknown(false);
    }

    Optional<String> text(int index) {
        return get(index) instanceof Value.Text text ? Optional.of(text.text()) : Optional.empty();
    }

    Call withValues(List<Value> values) {
        return new Call(
                node,
                name,
                typeArgument,
                IntStream.range(0, size())
                        .mapToObj(i -> new Argument(
                                arguments.get(i).name(),
                                values.get(i),
                                arguments.get(i).target()))
                        .toList());
    }

    Call withFirst(Value receiver) {
        return new Call(
                node,
                name,
                typeArgument,
                Stream.concat(Stream.of(new Argument("", receiver, Optional.empty())), arguments.stream())
                        .toList());
    }

    /** The type that a call such as GetComponent asks for, in whichever way it is given. */
    Optional<String> wantedType() {
        return typeArgument
                .map(TypeName::name)
                .or(() -> get(0) instanceof Value.TypeReference type ? Optional.of(type.name()) : text(0))
                .or(() -> arguments.stream()
                        .flatMap(argument -> argument.target().stream())
                        .flatMap(target -> target.find("type").stream())
                        .map(type -> TypeName.of(type).name())
                        .findFirst());
    }
}
