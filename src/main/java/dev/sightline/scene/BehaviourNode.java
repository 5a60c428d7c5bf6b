package dev.sightline.scene;

import dev.sightline.text.Phrases;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One node of a behaviour tree, with its subtree. */
public final class BehaviourNode extends Part<BehaviourNode> {
    public enum Type {
        SEQUENCE,
        SELECTOR,
        SEES,
        AWARENESS,
        IN_REACH,
        FOLLOW_ROUTE,
        LOOK_AT,
        GO_TO_LAST_KNOWN,
        CHASE,
        GO_TO,
        GO_BACK,
        WANDER,
        WAIT,
        FORGET,
        SET_COLOUR,
        HEARS,
        IN_ZONE,
        INVERTER,
        COOLDOWN,
        RAISE_ALARM,
        SUBTREE;

        public boolean isComposite() {
            return this == SEQUENCE || this == SELECTOR;
        }

        /** Whether it has one child, whose result it changes. */
        public boolean isDecorator() {
            return this == INVERTER || this == COOLDOWN;
        }

        public boolean isCondition() {
            return this == SEES || this == AWARENESS || this == IN_REACH || this == HEARS || this == IN_ZONE;
        }
    }

    /** Whose position an {@code inZone} node tests. */
    public enum Subject {
        TARGET,
        SELF
    }

    public enum AlertLevel {
        CALM,
        SUSPICIOUS,
        ALERT
    }

    public static final Schema<BehaviourNode> SCHEMA = new Schema<>("behaviour", BehaviourNode::new);
    public static final Field<BehaviourNode, Type> TYPE = SCHEMA.choice("type", "Type", Type.class)
            .required()
            .since(2, Type.HEARS)
            .since(2, Type.IN_ZONE)
            .since(2, Type.INVERTER)
            .since(2, Type.COOLDOWN)
            .since(2, Type.RAISE_ALARM)
            .since(2, Type.SUBTREE)
            .tooltip("What the node does.");
    public static final Field<BehaviourNode, String> NAME = SCHEMA.text("name", "Name", ValueType.TextKind.PLAIN)
            .tooltip("What the timeline calls the entity's behaviour while this node runs.");
    public static final Field<BehaviourNode, Double> AT_LEAST = SCHEMA.real(
                    "atLeast", "At least", Range.from(0, 1, "").shownAsPercent())
            .when(node -> node.is(Type.AWARENESS))
            .tooltip("The awareness that it takes. Left empty, the threshold of the level.");
    public static final Field<BehaviourNode, AlertLevel> LEVEL = SCHEMA.choice("level", "Level", AlertLevel.class)
            .orElse(AlertLevel.ALERT)
            .when(node -> node.is(Type.SET_COLOUR) || (node.is(Type.AWARENESS) && !node.has(AT_LEAST)))
            .tooltip("The awareness level to test for, or to colour the figure and its name by.");
    public static final Field<BehaviourNode, String> ENTITY = SCHEMA.text(
                    "entity", "Entity", ValueType.TextKind.LOOSE_ENTITY)
            .when(node -> node.is(Type.GO_TO, Type.LOOK_AT, Type.IN_REACH))
            .tooltip("The entity that it is about. Left empty, the target that the observer is most aware of.");
    public static final Field<BehaviourNode, Double> PACE = SCHEMA.real(
                    "pace", "Pace", Range.above(0, 100, "×").slider(4))
            .orElse(1.0)
            .when(node -> node.is(Type.GO_TO_LAST_KNOWN, Type.CHASE, Type.GO_TO, Type.GO_BACK, Type.WANDER))
            .tooltip("Times the agent's own speed.");
    public static final Field<BehaviourNode, Double> LEASH = SCHEMA.real("leash", "Leash", Range.LENGTH.slider(50))
            .since(2)
            .when(node -> node.is(Type.CHASE))
            .tooltip(
                    "How far it goes from where it left its route or post before it gives up. Left empty, any distance.");
    public static final Field<BehaviourNode, Double> RADIUS = SCHEMA.real("radius", "Radius", Range.LENGTH.slider(15))
            .orElse(3.0)
            .orElseWhen(node -> node.is(Type.RAISE_ALARM), 10.0)
            .when(node -> node.is(Type.WANDER, Type.RAISE_ALARM))
            .tooltip("How far it strays from where it began, or how far its alarm carries.");
    public static final Field<BehaviourNode, Double> SECONDS = SCHEMA.real(
                    "seconds", "Duration", Range.SECONDS.slider(20))
            .orElse(2.0)
            .when(node -> node.is(Type.WANDER, Type.WAIT, Type.LOOK_AT, Type.HEARS, Type.COOLDOWN))
            .tooltip("How long it goes on, how long a noise still counts, or how long a cooldown lasts.");
    public static final Field<BehaviourNode, String> ZONE = SCHEMA.text("zone", "Zone", ValueType.TextKind.LOOSE_ENTITY)
            .since(2)
            .when(node -> node.is(Type.IN_ZONE))
            .tooltip("The entity whose collider is the zone.");
    public static final Field<BehaviourNode, Subject> WHO = SCHEMA.choice("who", "Who", Subject.class)
            .orElse(Subject.TARGET)
            .since(2)
            .when(node -> node.is(Type.IN_ZONE))
            .tooltip(
                    "Who must be in the zone: the target, as far as the guard knows where that is, or the guard itself.");
    public static final Field<BehaviourNode, String> TREE = SCHEMA.text("tree", "Tree", ValueType.TextKind.TREE)
            .required()
            .since(2)
            .when(node -> node.is(Type.SUBTREE))
            .tooltip("The shared tree that runs in this node's place.");
    public static final Field<BehaviourNode, List<BehaviourNode>> CHILDREN = SCHEMA.parts(
                    "children", "Children", SCHEMA)
            .when(node -> node.is(Type.SEQUENCE, Type.SELECTOR, Type.INVERTER, Type.COOLDOWN))
            .tooltip("The nodes beneath it, in order.");

    private BehaviourNode(FieldValues values) {
        super(values);
    }

    public static BehaviourNode of(Type type, BehaviourNode... children) {
        BehaviourNode node = SCHEMA.blank().with(TYPE, type);
        return children.length == 0 ? node : node.with(CHILDREN, List.of(children));
    }

    @Override
    public Schema<BehaviourNode> schema() {
        return SCHEMA;
    }

    @Override
    public Optional<ValidationError> conflict() {
        return get(TYPE).isDecorator() && children().size() > 1
                ? Optional.of(new ValidationError(
                        CHILDREN,
                        "a node of the \"type\" \"%s\" takes one child, but \"children\" has %d. Put them in a sequence"
                                .formatted(
                                        ValueType.Choice.keyword(get(TYPE)),
                                        children().size())))
                : Optional.empty();
    }

    public boolean is(Type... types) {
        return has(TYPE) && Arrays.asList(types).contains(get(TYPE));
    }

    public List<BehaviourNode> children() {
        return CHILDREN.appliesTo(this) ? get(CHILDREN) : List.of();
    }

    /** This node and its descendants, in preorder. */
    public Stream<BehaviourNode> flattened() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(BehaviourNode::flattened));
    }

    /** The node's type in words, such as "Go to last known". */
    public String typeLabel() {
        return Phrases.words(get(TYPE));
    }
}
