extends RefCounted
## A node that Sightline knows. This class is a point, such as an eye, and its subclasses have colliders.

## Emitted when the colliders may have changed.
signal changed
## Emitted when it has gone, has a new child, or has another scale, which its watchers must know.
signal restructured

const Entity := preload("entity.gd")
const ShapeTable := preload("shape_table.gd")
const TransformListener := preload("transform_listener.gd")

## Rounding makes the scale of a body that keeps turning drift, and that must not count as a new shape.
const SCALE_TOLERANCE: float = 0.002

var id: int
var node: Node3D
var parent_id: int = -1
var children: Array[Entity] = []
var listener: TransformListener
## Whether the node has left the tree. If it comes back, it is a new entity.
var is_gone: bool = false

## The pose that Sightline has, and the scale that is built into its colliders there.
var transform: Transform3D
var sent_scale: Vector3
var sent_determinant: float
var sent_signature: Array = []
## A digest of the layers and colliders that Sightline has.
var sent_digest: String = ""
## The tick by which its earlier changes will have been paid for. See EntitySender.TICKS_PER_CHANGE.
var paid_tick: int = 0
var is_stale: bool = false
var is_changeable: bool = false
var is_followed: bool = false
var is_moving: bool = false
var still_ticks: int = 0

var _parent: WeakRef


func adopt(child: Entity) -> void:
	child.parent_id = id
	child._parent = weakref(self)
	children.append(child)
	restructured.emit()


func leave() -> void:
	is_gone = true
	restructured.emit()
	var parent: Entity = _parent.get_ref() if _parent != null else null
	if parent != null:
		parent.children.erase(self)


func is_rescaled() -> bool:
	return transform.basis.get_scale().distance_to(sent_scale) > SCALE_TOLERANCE * sent_scale.length()


func set_listening(enabled: bool) -> void:
	if is_instance_valid(listener):
		listener.set_listening(enabled)


## Where rays find it. Physics moves a kinematic body only in its next step, so this can differ from the node.
func physics_transform() -> Transform3D:
	return node.global_transform


## Everything but the pose that decides the colliders, as a value that is quick to compare.
func signature() -> Array:
	return []


## What [method signature] costs, in bodies with one shape.
func signature_cost() -> int:
	return 1


## Adds the layers and colliders to the entity's [param message]. [param stretch] is the scale that a pose cannot hold.
func describe(_message: Dictionary, _shapes: ShapeTable, _stretch: Transform3D) -> void:
	pass


func _watch_resource(resource: Resource) -> void:
	if not resource.changed.is_connected(_on_resource_changed):
		@warning_ignore("return_value_discarded")
		resource.changed.connect(_on_resource_changed)


func _on_resource_changed() -> void:
	changed.emit()
