package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.csharp.MethodDeclaration;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.csharp.TypeDeclaration;
import dev.sightline.io.unity.csharp.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Evaluates calls: it hands the project's own to {@link Methods}, and Unity's to the classes that model them. */
final class Calls {
    private final Execution run;

    Calls(Execution run) {
        this.run = run;
    }

    Value evaluate(SyntaxNode node) {
        SyntaxNode function = node.get("function");
        if (function.text().equals("nameof")) {
            return new Value.Text(
                    TypeName.of(node.get("arguments").last().last()).name());
        }
        Optional<SyntaxNode> receiverNode = function.find("expression").or(() -> function.find("condition"));
        SyntaxNode access = function.is("conditional_access_expression") ? function.last() : function;
        TypeName name = TypeName.of(access.find("name").orElse(access));
        Optional<Value> receiver = receiverNode.map(run.expressions::evaluate);
        Call call = new Call(node, name.name(), name.argument(), arguments(node.get("arguments")));
        run.at(node);
        if (receiver.isEmpty()) {
            return unqualified(call);
        }
        Frame frame = run.frame();
        if (receiverNode.get().is("base")) {
            List<TypeDeclaration> lineage = run.index.sources().lineage(frame.type);
            return run.methods
                    .overload(lineage.subList(1, lineage.size()), call)
                    .map(method -> run.methods.invoke(method, frame.self, call))
                    .orElseGet(() -> unknown(call));
        }
        if (call.name().equals("Normalize") && call.size() == 0) {
            run.members.assign(receiverNode.get(), run.members.get(receiver.get(), "normalized"));
            return Value.NULL;
        }
        return on(receiver.get(), call);
    }

    List<Call.Argument> arguments(SyntaxNode list) {
        List<Call.Argument> arguments = new ArrayList<>();
        for (SyntaxNode argument : list.childrenOfType("argument")) {
            boolean out = argument.hasToken("out");
            Value value = out ? Value.NULL : run.expressions.evaluate(argument.last());
            if (value instanceof Value.Bool bool) {
                run.recordEffect(argument, run.paths.bdd().and(run.paths.condition, bool.formula()));
            }
            arguments.add(new Call.Argument(
                    argument.children().size() > 1 ? argument.children().get(0).text() : "",
                    value,
                    out || argument.hasToken("ref") ? Optional.of(argument.last()) : Optional.empty()));
        }
        return arguments;
    }

    private Value unqualified(Call call) {
        Frame frame = run.frame();
        if (run.paths.initially(run.members.variable(call.name())) instanceof Value.Closure closure) {
            return run.methods.apply(closure, call);
        }
        TypeDeclaration own = frame.self.map(Instance::type).orElse(frame.type);
        return run.methods
                .overload(run.index.sources().lineage(own), call)
                .or(() -> frame.type.outer().flatMap(outer -> run.methods.overload(List.of(outer), call)))
                .map(method -> run.methods.invoke(method, frame.self, call))
                .orElseGet(
                        () -> frame.self.isPresent() && frame.self.get().host().isPresent()
                                ? on(frame.self.get(), call)
                                : on(run.members.type("Object"), call));
    }

    Value on(Value receiver, Call call) {
        return run.paths.map(receiver, value -> {
            if (value instanceof Value.Closure closure) {
                return run.methods.apply(closure, call);
            }
            Optional<Instance> self = value instanceof Instance instance ? Optional.of(instance) : Optional.empty();
            Optional<TypeDeclaration> type =
                    value instanceof Value.TypeReference named ? named.declaration() : self.map(Instance::type);
            Optional<MethodDeclaration> method = type.flatMap(
                    found -> run.methods.overload(run.index.sources().lineage(found), call));
            if (method.isPresent()) {
                return run.methods.invoke(method.get(), self, call);
            }
            if (self.isPresent() && run.methods.schedule(self.get(), call)) {
                return new Value.Unknown(false);
            }
            if (value instanceof ListValue list) {
                return run.collections.call(list, call).orElseGet(() -> extension(value, call));
            }
            return run.paths.mapAll(call.values(), chosen -> library(value, call.withValues(chosen)));
        });
    }

    private Value library(Value receiver, Call call) {
        if (receiver instanceof Value.TypeReference type) {
            return switch (type.name()) {
                case "Physics" -> new PhysicsApi(run, call).evaluate().orElseGet(() -> unknown(call));
                case "Mathf", "Math", "MathF", "LayerMask" ->
                    new MathApi(run).call(call).orElseGet(() -> unknown(call));
                case "Vector3", "Vector2", "Quaternion", "GeometryUtility" ->
                    new VectorApi(run).call(type.name(), call).orElseGet(() -> unknown(call));
                default -> run.search.call(call).orElseGet(() -> unknown(call));
            };
        }
        return new VectorApi(run)
                .call(receiver, call)
                .or(() -> run.sceneApi.call(receiver, call))
                .orElseGet(() -> extension(receiver, call));
    }

    private Value extension(Value receiver, Call call) {
        Call full = call.withFirst(receiver);
        Optional<MethodDeclaration> method =
                run.methods.overload(run.index.sources().typesWithExtension(call.name()), full);
        if (method.isPresent()) {
            return run.methods.invoke(method.get(), Optional.empty(), full);
        }
        if (receiver instanceof Deferred deferred
                && call.arguments().stream()
                        .allMatch(argument -> argument.target().isEmpty())) {
            return deferred.then(List.of(call.name(), call.values()), found -> on(found, call));
        }
        return receiver.equals(Value.NULL) ? receiver : unknown(full);
    }

    Value unknown(Call call) {
        Value.Unknown result = Paths.unknownFrom(call.values());
        call.arguments()
                .forEach(argument -> argument.target()
                        .ifPresent(target -> run.members.assign(target, Paths.unknownFrom(call.values()))));
        return result;
    }

    Value construct(SyntaxNode node, TypeName type) {
        Call call = new Call(
                node,
                type.name(),
                type.argument(),
                node.childOfType("argument_list").map(this::arguments).orElse(List.of()));
        List<SyntaxNode> items = node.childOfType("initializer_expression")
                .map(SyntaxNode::children)
                .orElse(List.of());
        run.at(node);
        if (type.isCollection()) {
            ListValue list = call.get(0) instanceof ListValue source ? run.collections.copy(source) : new ListValue();
            items.forEach(item -> list.add(Bdd.TRUE, run.expressions.evaluate(item)));
            return list;
        }
        Optional<TypeDeclaration> declared = run.members.type(type.name()).declaration();
        if (declared.isEmpty()) {
            return run.paths.mapAll(call.values(), chosen -> new VectorApi(run).construct(call.withValues(chosen)));
        }
        Instance instance = run.heap.create(declared.get(), Optional.empty(), Optional.empty());
        // A new object exists only on the paths that made it, so its first values hold on all of them.
        int condition = run.paths.condition;
        run.paths.condition = Bdd.TRUE;
        try {
            run.methods.runConstructor(declared.get(), Optional.of(instance), call);
            items.stream()
                    .filter(item -> item.is("assignment_expression"))
                    .forEach(item -> run.members.set(
                            instance, node, item.get("left").text(), run.expressions.evaluate(item.get("right"))));
        } finally {
            run.paths.condition = condition;
        }
        return instance;
    }
}
