package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.csharp.MethodDeclaration;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.csharp.TypeDeclaration;
import dev.sightline.io.unity.csharp.TypeName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Evaluates calls: it executes the project's own methods, and hands Unity's to the classes that model them. */
final class Calls {
    private static final int MAX_DEPTH = 24;
    private static final Pattern NEVER_IN_PLAY =
            Pattern.compile("On(DrawGizmos\\w*|GUI|Validate|Trigger\\w+|Collision\\w+|SceneGUI)|Reset");

    private final Execution run;
    private final Deque<List<Object>> stack = new ArrayDeque<>();
    private final Set<List<Object>> reached = new HashSet<>();
    private final Set<List<Object>> queued = new HashSet<>();

    Calls(Execution run) {
        this.run = run;
    }

    Optional<MethodDeclaration> find(TypeDeclaration type, String name, int argumentCount) {
        return overloads(run.index.sources().lineage(type), name, argumentCount).stream()
                .findFirst();
    }

    private static List<MethodDeclaration> overloads(List<TypeDeclaration> lineage, String name, int argumentCount) {
        List<MethodDeclaration> found = new ArrayList<>();
        for (TypeDeclaration link : lineage) {
            for (MethodDeclaration method : link.methods(name)) {
                if (method.accepts(argumentCount) && method.body().isPresent()) {
                    found.add(method);
                }
            }
        }
        return found;
    }

    /** Of methods with one name, the first whose parameters are vectors exactly where the arguments are. */
    private Optional<MethodDeclaration> overload(List<TypeDeclaration> lineage, Call call) {
        List<MethodDeclaration> all = overloads(lineage, call.name(), call.size());
        return all.stream()
                .filter(method -> all.size() == 1
                        || IntStream.range(0, call.size())
                                .allMatch(i ->
                                        method.parameters().get(i).type().name().startsWith("Vector")
                                                == (run.paths.initially(call.get(i)) instanceof Vector)))
                .findFirst()
                .or(() -> all.stream().findFirst());
    }

    /** The methods of an object that test geometry and have not been executed, though their names are used somewhere. */
    List<MethodDeclaration> unreached(Instance instance) {
        return run.index.sources().lineage(instance.type()).stream()
                .flatMap(TypeDeclaration::methods)
                .filter(method -> !reached.contains(List.of(instance, method.name()))
                        && !NEVER_IN_PLAY.matcher(method.name()).matches()
                        && !method.isStatic()
                        && method.body()
                                .filter(body ->
                                        Execution.GEOMETRY.matcher(body.text()).find()
                                                || body.text().contains("SetDestination"))
                                .isPresent()
                        && run.index.sources().isUsed(method.name().replace(TypeDeclaration.GETTER, "")))
                .toList();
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
            return overload(lineage.subList(1, lineage.size()), call)
                    .map(method -> invoke(method, frame.self, call))
                    .orElseGet(() -> unknown(call));
        }
        if (call.name().equals("Normalize") && call.size() == 0) {
            run.members.assign(receiverNode.get(), run.members.get(receiver.get(), "normalized"));
            return Value.NULL;
        }
        return on(receiver.get(), call);
    }

    private List<Call.Argument> arguments(SyntaxNode list) {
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
            return apply(closure, call);
        }
        TypeDeclaration own = frame.self.map(Instance::type).orElse(frame.type);
        return overload(run.index.sources().lineage(own), call)
                .or(() -> frame.type.outer().flatMap(outer -> overload(List.of(outer), call)))
                .map(method -> invoke(method, frame.self, call))
                .orElseGet(
                        () -> frame.self.isPresent() && frame.self.get().host().isPresent()
                                ? on(frame.self.get(), call)
                                : on(run.members.type("Object"), call));
    }

    Value on(Value receiver, Call call) {
        return run.paths.map(receiver, value -> {
            if (value instanceof Value.Closure closure) {
                return apply(closure, call);
            }
            Optional<Instance> self = value instanceof Instance instance ? Optional.of(instance) : Optional.empty();
            Optional<TypeDeclaration> type =
                    value instanceof Value.TypeReference named ? named.declaration() : self.map(Instance::type);
            Optional<MethodDeclaration> method =
                    type.flatMap(found -> overload(run.index.sources().lineage(found), call));
            if (method.isPresent()) {
                return invoke(method.get(), self, call);
            }
            if (self.isPresent() && schedule(self.get(), call)) {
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
        Optional<MethodDeclaration> method = overload(run.index.sources().typesWithExtension(call.name()), full);
        if (method.isPresent()) {
            return invoke(method.get(), Optional.empty(), full);
        }
        if (receiver instanceof Deferred deferred
                && call.arguments().stream()
                        .allMatch(argument -> argument.target().isEmpty())) {
            return deferred.then(List.of(call.name(), call.values()), found -> on(found, call));
        }
        return receiver.equals(Value.NULL) ? receiver : unknown(full);
    }

    private Value unknown(Call call) {
        Value.Unknown result = Paths.unknownFrom(call.values());
        call.arguments()
                .forEach(argument -> argument.target()
                        .ifPresent(target -> run.members.assign(target, Paths.unknownFrom(call.values()))));
        return result;
    }

    /** Handles the calls by which a MonoBehaviour has one of its methods run later, by name. */
    private boolean schedule(Instance script, Call call) {
        boolean repeats = call.name().equals("InvokeRepeating");
        if (!repeats && !call.name().equals("Invoke") && !call.name().equals("StartCoroutine")) {
            return false;
        }
        List<Value> arguments = call.name().equals("StartCoroutine")
                ? call.values().stream().skip(1).toList()
                : List.of();
        call.text(0)
                .flatMap(name -> find(script.type(), name, arguments.size()))
                .ifPresent(method -> {
                    Routine routine = new Routine(run.frame().component, method.name());
                    if (repeats && run.paths.initially(call.get(2)) instanceof Scalar period && period.isKnown()) {
                        routine.delays.add(new Routine.Delay(period.constant(), call.node(), true));
                    }
                    enqueue(routine, method, Optional.of(script), Call.of(call.node(), arguments));
                });
        return true;
    }

    private void enqueue(Routine routine, MethodDeclaration method, Optional<Instance> self, Call call) {
        if (!run.isMuted() && queued.add(List.of(self, method.node()))) {
            run.enqueue(routine, () -> execute(method, self, call));
        }
    }

    /** Calls a method as the game would. What the guard makes other objects do is of no interest, so that is left out. */
    Value invoke(MethodDeclaration method, Optional<Instance> self, Call call) {
        boolean foreign = self.filter(instance -> !run.isOwn(instance)).isPresent();
        if (method.isCoroutine() && !foreign) {
            enqueue(new Routine(run.frame().component, method.name()), method, self, call);
            return new Value.Unknown(false);
        }
        if (method.isCoroutine() || (foreign && method.returns().is("void") && !run.isMuted())) {
            return unknown(call);
        }
        self.ifPresent(run::start);
        return execute(method, self, call);
    }

    Value execute(MethodDeclaration method, Optional<Instance> self, Call call) {
        Optional<Instance> receiver = self.filter(instance -> !method.isStatic());
        Instance component = receiver.filter(instance -> instance.host().isPresent() && run.isOwn(instance))
                .orElse(run.frame().component);
        if (!run.isMuted()) {
            receiver.ifPresent(instance -> reached.add(List.of(instance, method.name())));
        }
        return enter(method, new Frame(method.owner(), receiver, component, Optional.empty()), call);
    }

    Value apply(Value.Closure closure, Call call) {
        Frame outer = closure.enclosing();
        return enter(
                closure.method(),
                new Frame(closure.method().owner(), outer.self, outer.component, Optional.of(outer)),
                call);
    }

    private Value enter(MethodDeclaration method, Frame frame, Call call) {
        List<Object> key = List.of(frame.self, method.node());
        if (method.body().isEmpty() || stack.size() == MAX_DEPTH || stack.contains(key)) {
            return unknown(call);
        }
        Paths paths = run.paths;
        int before = paths.condition;
        frame.method = method.name();
        stack.push(key);
        try {
            inFrame(frame, () -> {
                bind(method, call);
                SyntaxNode body = method.body().get();
                if (body.is("block")) {
                    run.statements.execute(body);
                } else {
                    run.statements.leave(Optional.of(run.expressions.evaluate(body, method.returns())), body);
                }
                return Value.NULL;
            });
        } finally {
            stack.pop();
            paths.condition = before;
        }
        for (int i = 0; i < Math.min(call.size(), method.parameters().size()); i++) {
            Optional<Slot> parameter = frame.local(method.parameters().get(i).name());
            call.arguments()
                    .get(i)
                    .target()
                    .ifPresent(target -> run.members.assign(target, paths.read(parameter.orElseThrow())));
        }
        Value result = run.operators.convert(paths.merge(frame.returned), method.returns());
        run.at(call.node());
        if (result instanceof Value.Bool bool) {
            run.recordEffect(List.of(key, before), paths.bdd().and(before, bool.formula()));
        }
        return result;
    }

    private void bind(MethodDeclaration method, Call call) {
        bindParameters(method, call);
        for (SyntaxNode chained : method.node().childrenOfType("constructor_initializer")) {
            List<TypeDeclaration> lineage = run.index.sources().lineage(method.owner());
            lineage.stream()
                    .skip(chained.childOfType("base").isPresent() ? 1 : 0)
                    .findFirst()
                    .ifPresent(type -> runConstructor(
                            type,
                            run.frame().self,
                            new Call(chained, type.name(), Optional.empty(), arguments(chained.last()))));
        }
    }

    private void bindParameters(MethodDeclaration method, Call call) {
        for (int i = 0; i < method.parameters().size(); i++) {
            MethodDeclaration.Parameter parameter = method.parameters().get(i);
            int position = i;
            Value value = IntStream.range(0, call.size())
                    .filter(at -> call.arguments().get(at).name().equals(parameter.name())
                            || (at == position
                                    && call.arguments().get(at).name().isEmpty()))
                    .mapToObj(call::get)
                    .findFirst()
                    .or(() -> parameter.defaultValue().map(node -> run.expressions.evaluate(node, parameter.type())))
                    .orElseGet(() -> new Value.Unknown(false));
            run.statements.declare(parameter.name(), parameter.type(), value);
        }
    }

    Value inFrame(Frame frame, Supplier<Value> body) {
        Frame outer = run.frame;
        run.frame = frame;
        try {
            return body.get();
        } finally {
            run.frame = outer;
        }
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
            runConstructor(declared.get(), Optional.of(instance), call);
            items.stream()
                    .filter(item -> item.is("assignment_expression"))
                    .forEach(item -> run.members.set(
                            instance, node, item.get("left").text(), run.expressions.evaluate(item.get("right"))));
        } finally {
            run.paths.condition = condition;
        }
        return instance;
    }

    private void runConstructor(TypeDeclaration type, Optional<Instance> self, Call call) {
        overload(List.of(type), call).ifPresent(constructor -> execute(constructor, self, call));
    }
}
