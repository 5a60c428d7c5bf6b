package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.csharp.FieldDeclaration;
import dev.sightline.io.unity.csharp.MethodDeclaration;
import dev.sightline.io.unity.csharp.TypeDeclaration;
import dev.sightline.io.unity.csharp.TypeName;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.text.ClassIds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes the objects of the project's own types, and gives each field its first value when it is first used. */
final class Heap {
    private static final Words TARGET = new Words("players?|target");
    private static final Set<String> OBJECT_TYPES =
            Set.of("Transform", "GameObject", "Collider", "CharacterController", "CapsuleCollider", "Rigidbody");

    private final Execution run;
    private final Map<UnityObject, Value> components = new HashMap<>();
    private final Map<FieldDeclaration, Slot> statics = new HashMap<>();
    /** Each object that the guard's scripts have used, with the script that used it first. */
    private final Map<Instance, Instance> users = new LinkedHashMap<>();

    private final List<Slot> unsettledStatics = new ArrayList<>();

    Heap(Execution run) {
        this.run = run;
    }

    /** A component or a ScriptableObject as the scripts see it. */
    Value valueOf(UnityObject component) {
        return components.computeIfAbsent(component, key -> {
            Optional<GameObject> host = run.index.scene().ownerOf(component);
            Optional<TypeDeclaration> type = run.index.sourceOf(component).flatMap(run.index.sources()::classOf);
            if (type.isPresent()) {
                return create(type.get(), host, Optional.of(new PropertyLocation(component, "")));
            }
            if (host.isEmpty()) {
                return new Value.Unknown(false);
            }
            return component.classId() == ClassIds.GAME_OBJECT || ClassIds.isTransform(component.classId())
                    ? new Value.SceneObject(host.get())
                    : new Value.Component(host.get(), component);
        });
    }

    Instance create(TypeDeclaration type, Optional<GameObject> host, Optional<PropertyLocation> saved) {
        Instance instance = new Instance(type, host, saved);
        instance.started = host.isEmpty() && (!run.starting || run.isMuted());
        if (host.isPresent() ? run.isOwn(instance) : !run.isMuted()) {
            users.put(instance, host.isPresent() ? instance : run.frame().component);
        }
        return instance;
    }

    Map<Instance, Instance> ownInstances() {
        return new LinkedHashMap<>(users);
    }

    /** Whether a field that held one plain object may now hold another, as the current state of a state machine does. */
    boolean hasReplacedAnObject() {
        return users.keySet().stream()
                .flatMap(instance -> instance.fields.values().stream())
                .filter(Slot::changes)
                .flatMap(slot -> Paths.alternatives(slot.value).stream())
                .anyMatch(alternative -> alternative.value() instanceof Instance held
                        && held.host().isEmpty());
    }

    Slot field(Instance instance, FieldDeclaration field) {
        run.start(instance);
        Slot slot = instance.fields.get(field.name());
        if (slot == null) {
            slot = new Slot(field.name(), field.type(), Bdd.TRUE, Optional.of(instance));
            instance.fields.put(field.name(), slot);
            initialise(slot, field, Optional.of(instance));
            if (instance.started && !field.isConstant()) {
                settle(slot);
            }
        }
        return slot;
    }

    Slot staticField(FieldDeclaration field) {
        Slot slot = statics.get(field);
        if (slot != null) {
            return slot;
        }
        slot = new Slot(field.name(), field.type(), Bdd.TRUE, Optional.empty());
        statics.put(field, slot);
        initialise(slot, field, Optional.empty());
        if (field.isConstant() && !field.type().isCollection()) {
            return slot;
        }
        // The scene's object of that class usually fills a static field as it wakes, as with a singleton.
        for (Value.Component first : run.index.componentsOfType(field.owner().name()).stream()
                .limit(1)
                .toList()) {
            if (valueOf(first.data()) instanceof Instance script) {
                run.start(script);
                boolean singleton = run.index
                        .sources()
                        .derivesFrom(script.type(), field.type().name());
                slot.value = singleton ? script : slot.value;
            }
        }
        if (run.starting && !run.isMuted()) {
            unsettledStatics.add(slot);
        } else {
            settle(slot);
        }
        return slot;
    }

    private void initialise(Slot slot, FieldDeclaration field, Optional<Instance> instance) {
        slot.declaration = Optional.of(field.node());
        // Only the guard's own scripts are executed, so others may change a field of theirs or of a shared asset
        // unseen.
        boolean inAsset = instance.flatMap(Instance::saved)
                .filter(saved -> run.index.scene().ownerOf(saved.object()).isEmpty())
                .isPresent();
        slot.changes = inAsset
                ? field.type().is("bool") && run.index.sources().isAssigned(field.name())
                : instance.filter(owner -> !run.isOwn(owner)).isPresent();
        List<PropertyLocation> places = instance.flatMap(Instance::saved).stream()
                .flatMap(saved -> field.serializedNames().stream().map(saved::child))
                .toList();
        Optional<PropertyLocation> saved =
                places.stream().filter(SavedValues::isPresent).findFirst();
        slot.location = saved.or(() -> places.stream().findFirst());
        SavedValues values = new SavedValues(run, slot, field);
        if (saved.isPresent()) {
            slot.value = values.read(saved.get(), field.type());
        } else {
            slot.value = values.fromInitialiser(initialValue(field, instance));
        }
    }

    private Value initialValue(FieldDeclaration field, Optional<Instance> instance) {
        if (field.initialiser().isPresent()) {
            Frame frame = new Frame(field.owner(), instance, run.frame().component, Optional.empty());
            int condition = run.paths.condition;
            run.paths.condition = Bdd.TRUE;
            try {
                return run.methods.inFrame(
                        frame,
                        () -> run.expressions.evaluate(field.initialiser().get(), field.type()));
            } finally {
                run.paths.condition = condition;
            }
        }
        if (!field.owner().isEnum()) {
            return defaultOf(field.type(), field.owner());
        }
        List<FieldDeclaration> all = List.copyOf(field.owner().fields());
        int position = all.indexOf(field);
        return position == 0
                ? Scalar.ZERO
                : Scalar.of(Amount.integer(Math.round(run.operators
                                .scalar(staticField(all.get(position - 1)).value)
                                .constant()
                                .value())
                        + 1));
    }

    Value defaultOf(TypeName type, TypeDeclaration context) {
        Optional<TypeDeclaration> declared = run.index.sources().type(type.name(), context);
        if (type.isNumber()
                || type.is("LayerMask")
                || declared.filter(TypeDeclaration::isEnum).isPresent()) {
            return Scalar.of(Amount.ZERO.asInteger(type.isInteger() || !type.isNumber()));
        }
        if (declared.filter(TypeDeclaration::isStruct).isPresent()) {
            return create(declared.get(), Optional.empty(), Optional.empty());
        }
        return switch (type.name()) {
            case "bool" -> Value.Bool.of(false);
            case "Vector2", "Vector3" -> Vector.ZERO;
            default -> Value.NULL;
        };
    }

    /** Ends the start of the game for the guard's scripts, and for the plain objects that they have made. */
    void settleAll() {
        List.copyOf(unsettledStatics).forEach(this::settle);
        ownInstances().keySet().stream()
                .filter(user -> user.starting || user.host().isEmpty())
                .forEach(this::settle);
    }

    void settle(Instance instance) {
        if (!instance.started) {
            instance.started = true;
            List.copyOf(instance.fields.values()).forEach(this::settle);
        }
    }

    /**
     * Turns a field's first value into one that may change. A test of it is then a variable of the path condition, so
     * that the code for other states is followed too.
     */
    private void settle(Slot slot) {
        slot.value = run.paths.merge(Paths.alternatives(slot.value).stream()
                .map(alternative -> new Value.Alternative(alternative.condition(), settled(slot, alternative.value())))
                .toList());
    }

    private Value settled(Slot slot, Value value) {
        if (value instanceof Scalar scalar) {
            return new Scalar(scalar.constant().settledIn(slot), scalar.terms());
        }
        if (value instanceof Value.Bool bool && bool.formula() <= Bdd.TRUE) {
            return run.flag(slot, slot, bool.formula() == Bdd.TRUE);
        }
        if (value.equals(Value.NULL) && TARGET.areIn(slot.name()) && canBeCharacter(slot.type())) {
            return run.search.assumedPlayer(slot.name(), slot.type(), "is empty when the game starts");
        }
        String element = slot.type().element().name();
        boolean filledByOthers = slot.owner().filter(run::isOwn).isEmpty()
                && slot.type().isCollection()
                && (!(value instanceof ListValue list) || list.elements.size() <= 1)
                && isScript(element);
        return filledByOthers && slot.location().isEmpty() ? run.search.registered(slot.name(), element) : value;
    }

    private boolean canBeCharacter(TypeName type) {
        return OBJECT_TYPES.contains(type.name()) || isScript(type.name());
    }

    private boolean isScript(String type) {
        return !run.index.sources().filesDeclaring(type).isEmpty()
                && !run.index.componentsOfType(type).isEmpty();
    }

    /** The argument for a method whose caller is not known. */
    Value argumentFor(MethodDeclaration.Parameter parameter) {
        String type = parameter.type().name();
        Optional<Value> own = run.index.componentsOfType(type).stream()
                .filter(component -> component.object().selfAndAncestors().anyMatch(run.root()::equals))
                .findFirst()
                .filter(component -> isScript(type))
                .map(component -> valueOf(component.data()));
        if (own.isPresent()) {
            return own.get();
        }
        if (canBeCharacter(parameter.type()) || (type.equals("Vector3") && TARGET.areIn(parameter.name()))) {
            Value player = run.search.assumedPlayer(
                    parameter.name(), parameter.type(), "comes from a caller that was not found");
            return type.equals("Vector3") ? Vector.of(new VectorSymbol.Position(player)) : player;
        }
        return parameter.defaultValue().map(run.expressions::evaluate).orElseGet(() -> new Value.Unknown(false));
    }
}
