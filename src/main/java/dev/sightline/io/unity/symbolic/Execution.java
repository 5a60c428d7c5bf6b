package dev.sightline.io.unity.symbolic;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.csharp.MethodDeclaration;
import dev.sightline.io.unity.csharp.SyntaxNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One symbolic execution of the scripts of one guard. It follows Unity's order: Awake, OnEnable and Start, then the trigger
 * messages with a collider that stays a symbol, then one frame and the coroutines. Last come the methods with a physics
 * query or an angle that nothing was seen to call, since an event or another object may call them.
 */
public final class Execution {
    /** The calls from which a sight rule can start. */
    public static final Pattern GEOMETRY = Pattern.compile(
            "Physics\\s*\\.|\\.(Signed)?Angle\\s*\\(|Vector[23]\\.(Dot|Distance)|\\.(sqrM|m)agnitude|TestPlanesAABB|WorldToViewportPoint|\\.Raycast\\s*\\(");

    private static final int STEPS_PER_ROUTINE = 300_000;
    private static final List<String> START_MESSAGES = List.of("Awake", "OnEnable", "Start");
    private static final List<String> FRAME_MESSAGES = List.of("FixedUpdate", "Update", "LateUpdate");

    private record Queued(Routine routine, int condition, Runnable body) {}

    final SceneIndex index;
    final Paths paths = new Paths();
    final Trace trace = new Trace();
    final Heap heap = new Heap(this);
    final Statements statements = new Statements(this);
    final Expressions expressions = new Expressions(this);
    final Members members = new Members(this);
    final Calls calls = new Calls(this);
    final Operators operators = new Operators(this);
    final Comparisons comparisons = new Comparisons(this);
    final SceneApi sceneApi = new SceneApi(this);
    final HierarchySearch hierarchy = new HierarchySearch(this);
    final Methods methods = new Methods(this);
    final ObjectSearch search = new ObjectSearch(this);
    final CollectionApi collections = new CollectionApi(this);

    private final GameObject root;
    private final List<Instance> scripts = new ArrayList<>();
    private final Deque<Queued> queue = new ArrayDeque<>();

    @Nullable
    Frame frame;

    @Nullable
    Routine routine;

    private @Nullable SyntaxNode node;
    private int stepsLeft;
    /** Whether the game is still starting, so that a write sets a field's first value. */
    boolean starting = true;
    /** Whether a script has looked up an object after the start, which it may use only from the next frame on. */
    boolean hasFoundLate;
    /** Whether code is executed only for its result, so that the trace must not record it. */
    private boolean muted;

    private Execution(SceneIndex index, GameObject root) {
        this.index = index;
        this.root = root;
    }

    /** Executes these scripts, which are all on the root or beneath it. */
    public static Execution of(SceneIndex index, GameObject root, List<UnityObject> components) {
        Execution run = new Execution(index, root);
        components.forEach(component -> {
            if (run.heap.valueOf(component) instanceof Instance script) {
                script.starting = true;
                run.scripts.add(script);
            }
        });
        if (!run.scripts.isEmpty()) {
            run.play();
        }
        return run;
    }

    private void play() {
        // Even a field's first value is worked out within a routine, and a script may have no start message.
        run(new Routine(scripts.get(0), ""), Bdd.TRUE, () -> {});
        START_MESSAGES.forEach(message -> scripts.forEach(script -> send(script, message, List.of())));
        heap.settleAll();
        starting = false;
        for (String message : List.of("OnTriggerEnter", "OnTriggerStay")) {
            scripts.forEach(script -> sendTrigger(script, message));
        }
        // A state machine leaves its first state in one frame, and looks in the next.
        for (int pass = 0; pass < 2; pass++) {
            runQueue();
            if (pass == 0 || hasFoundLate || heap.hasReplacedAnObject()) {
                FRAME_MESSAGES.forEach(message -> scripts.forEach(script -> send(script, message, List.of())));
            }
        }
        heap.ownInstances().forEach(this::runUnreached);
        runQueue();
    }

    private void send(Instance script, String message, List<Value> arguments) {
        methods.find(script.type(), message, arguments.size())
                .ifPresent(method -> run(
                        new Routine(script, message),
                        Bdd.TRUE,
                        () -> methods.execute(method, Optional.of(script), Call.of(method.node(), arguments))));
    }

    private void sendTrigger(Instance script, String message) {
        Query touch = new Query.Trigger(script.host().orElseThrow());
        methods.find(script.type(), message, 1)
                .ifPresent(method -> run(new Routine(script, message), Bdd.TRUE, () -> {
                    at(method.node().get("name"));
                    paths.condition = test(new Atom.Finds(touch)).formula();
                    methods.execute(
                            method,
                            Optional.of(script),
                            Call.of(method.node(), List.of(Deferred.of(touch, found -> found))));
                }));
    }

    private void runUnreached(Instance instance, Instance component) {
        for (MethodDeclaration method : methods.unreached(instance)) {
            Routine unreached = new Routine(component, method.name());
            unreached.reached = false;
            run(unreached, Bdd.TRUE, () -> {
                at(method.node());
                List<Value> arguments =
                        method.parameters().stream().map(heap::argumentFor).toList();
                methods.execute(method, Optional.of(instance), Call.of(method.node(), arguments));
            });
        }
    }

    /** Runs a coroutine or a delayed invocation once the present routine has ended. */
    void enqueue(Routine next, Runnable body) {
        if (!muted) {
            next.reached = routine().reached;
            queue.add(new Queued(next, paths.condition, body));
        }
    }

    private void runQueue() {
        while (!queue.isEmpty()) {
            Queued next = queue.pop();
            run(next.routine(), next.condition(), next.body());
        }
    }

    private void run(Routine next, int condition, Runnable body) {
        routine = next;
        trace.routines.add(next);
        frame = new Frame(next.component().type(), Optional.of(next.component()), next.component(), Optional.empty());
        node = next.component().type().parts().get(0);
        paths.condition = condition;
        stepsLeft = STEPS_PER_ROUTINE;
        paths.bdd().renewBudget();
        try {
            body.run();
        } catch (TooComplexException exhausted) {
            trace.unfinished.add(site());
        }
        paths.condition = Bdd.TRUE;
    }

    /** Runs the start messages of a script that is not one of the guard's, the first time that it is used. */
    void start(Instance script) {
        if (script.starting || script.host().isEmpty()) {
            return;
        }
        script.starting = true;
        boolean wasStarting = starting;
        starting = true;
        for (String message : START_MESSAGES) {
            methods.find(script.type(), message, 0)
                    .ifPresent(method -> isolated(
                            () -> methods.execute(method, Optional.of(script), Call.of(method.node(), List.of()))));
        }
        starting = wasStarting;
        heap.settle(script);
    }

    /** Evaluates something on all paths, with a budget of its own, and without a trace. */
    private Value isolated(Supplier<Value> body) {
        int condition = paths.condition;
        int steps = stepsLeft;
        boolean wasMuted = muted;
        SyntaxNode at = node;
        paths.condition = Bdd.TRUE;
        stepsLeft = STEPS_PER_ROUTINE / 10;
        muted = true;
        try {
            return body.get();
        } catch (TooComplexException exhausted) {
            return new Value.Unknown(false);
        } finally {
            paths.condition = condition;
            stepsLeft = steps;
            muted = wasMuted;
            node = at;
        }
    }

    /** The value at the start of the game, if the query found this collider or object. */
    public Value resolve(Deferred deferred, Value found) {
        return isolated(() -> paths.initially(deferred.resolve(found)));
    }

    /** The condition under which a test holds, if the query found this collider or object. */
    public int holds(Deferred test, Value found) {
        return isolated(() -> operators.truth(test.resolve(found))) instanceof Value.Bool result
                ? result.formula()
                : Bdd.FALSE;
    }

    /** A number of one of Unity's components, as it is once the game has started. */
    public Optional<Amount> property(Value.Component component, String name) {
        return isolated(() -> paths.initially(sceneApi.get(component, name))) instanceof Scalar number
                ? number.known()
                : Optional.empty();
    }

    /** Whether a script sets the size of a collider. */
    public boolean isAssigned(UnityObject collider) {
        return Stream.of("radius", "height")
                .anyMatch(property -> sceneApi.assigned(collider, property).isPresent());
    }

    /** Whether a script casts a ray and then asks what it has hit. */
    public boolean testsWhatItFinds(Instance script) {
        return IntStream.range(0, paths.atoms().size())
                .anyMatch(variable -> paths.atom(variable) instanceof Atom.Matches matches
                        && matches.test().query() instanceof Query.Cast
                        && paths.site(variable).component().equals(script));
    }

    /** Whether a method of this name was executed on the object. */
    public boolean hasExecuted(Instance instance, String method) {
        return methods.wasExecuted(instance, method);
    }

    public List<Instance> scripts() {
        return scripts;
    }

    /** The saved fields of an object, as they are at the start of the game. */
    public Map<String, Value> savedFields(Instance instance) {
        Map<String, Value> values = new LinkedHashMap<>();
        instance.type().fields().stream()
                .filter(field -> !field.serializedNames().isEmpty())
                .forEach(field ->
                        values.put(field.name(), isolated(() -> paths.initially(members.get(instance, field.name())))));
        return values;
    }

    public static Optional<GameObject> objectOf(Value value) {
        return SceneApi.objectOf(value);
    }

    public Paths paths() {
        return paths;
    }

    public Trace trace() {
        return trace;
    }

    public SceneIndex index() {
        return index;
    }

    /** The outermost object of the guard. */
    public GameObject root() {
        return root;
    }

    /** Whether an object is a script of the guard, or is no script at all. */
    boolean isOwn(Instance instance) {
        return instance.host()
                .map(host -> host.selfAndAncestors().anyMatch(root::equals))
                .orElse(true);
    }

    Frame frame() {
        return requireNonNull(frame);
    }

    Routine routine() {
        return requireNonNull(routine);
    }

    /** Notes which code is being executed, and counts a step. */
    void at(SyntaxNode current) {
        node = current;
        if (--stepsLeft < 0) {
            throw new TooComplexException();
        }
    }

    Trace.Site site() {
        return new Trace.Site(requireNonNull(node), frame().method, frame().component, routine());
    }

    Value.Bool test(Atom atom) {
        return paths.test(atom, site());
    }

    /** The first value of a bool field. Its site is the field's declaration, since many lines may test it. */
    Value.Bool flag(Slot field, Object key, boolean value) {
        return paths.test(
                new Atom.State(key, value, Set.of(field), false),
                new Trace.Site(field.declaration.orElseThrow(), "", frame().component, routine()));
    }

    boolean isMuted() {
        return muted;
    }

    <T> void record(List<T> events, T event) {
        if (!muted) {
            events.add(event);
        }
    }

    void recordEffect(Object key, int condition) {
        if (condition != Bdd.TRUE && condition != Bdd.FALSE) {
            record(trace.effects, new Trace.Effect(key, condition, site()));
        }
    }
}
