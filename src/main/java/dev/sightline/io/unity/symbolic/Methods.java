package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.csharp.MethodDeclaration;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.csharp.TypeDeclaration;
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

/** Finds the project's own methods, and executes them now or, as with a coroutine, later. */
final class Methods {
    private static final int MAX_DEPTH = 24;
    private static final Pattern NEVER_IN_PLAY =
            Pattern.compile("On(DrawGizmos\\w*|GUI|Validate|Trigger\\w+|Collision\\w+|SceneGUI)|Reset");

    private final Execution run;
    private final Deque<List<Object>> stack = new ArrayDeque<>();
    private final Set<List<Object>> reached = new HashSet<>();
    private final Set<List<Object>> queued = new HashSet<>();

    Methods(Execution run) {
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
    Optional<MethodDeclaration> overload(List<TypeDeclaration> lineage, Call call) {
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

    boolean wasExecuted(Instance instance, String method) {
        return reached.contains(List.of(instance, method));
    }

    /** Handles the calls by which a MonoBehaviour has one of its methods run later, by name. */
    boolean schedule(Instance script, Call call) {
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
            return run.calls.unknown(call);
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
            return run.calls.unknown(call);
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
                            new Call(chained, type.name(), Optional.empty(), run.calls.arguments(chained.last()))));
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

    void runConstructor(TypeDeclaration type, Optional<Instance> self, Call call) {
        overload(List.of(type), call).ifPresent(constructor -> execute(constructor, self, call));
    }
}
