package dev.sightline.scene;

import java.util.Optional;

/** A behaviour tree that several entities run, each through a {@code subtree} node. */
public final class SharedTree extends Part<SharedTree> {
    public static final Schema<SharedTree> SCHEMA = new Schema<>("tree", SharedTree::new);

    public static final Field<SharedTree, String> ID =
            SCHEMA.text("id", "Name", ValueType.TextKind.PLAIN).required().tooltip("Unique among the shared trees.");
    public static final Field<SharedTree, BehaviourNode> ROOT =
            SCHEMA.part("root", "Root", BehaviourNode.SCHEMA).required().tooltip("The tree's first node.");

    private SharedTree(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<SharedTree> schema() {
        return SCHEMA;
    }

    public static SharedTree of(String id, BehaviourNode root) {
        return SCHEMA.blank().with(ID, id).with(ROOT, root);
    }

    public String id() {
        return get(ID);
    }

    /** Shared trees do not nest, so they can form no cycle. */
    @Override
    public Optional<ValidationError> conflict() {
        return get(ROOT).flattened().anyMatch(node -> node.is(BehaviourNode.Type.SUBTREE))
                ? Optional.of(new ValidationError(ROOT, "a shared tree cannot hold a \"subtree\" node"))
                : Optional.empty();
    }
}
