extends RefCounted
## A node that Sightline knows. This class is a point, such as an eye, and its subclasses have colliders.

const Entity := preload("entity.gd")
const ShapeTable := preload("shape_table.gd")
const TransformListener := preload("transform_listener.gd")

## Emitted when the colliders are known to have changed.
signal changed

## What fixes the pose for this tick. A stronger reason replaces the pose of a weaker one.
enum Pin { NONE, VERDICT, CHANGED_VERDICT }

var id: int
var node: Node3D
## The instance id of the parent entity's node.
var parent_id: int = 0
var children: Array[Entity] = []
var listener: TransformListener
## Whether the node has left the tree. If it comes back, it is a new entity.
var is_gone: bool = false

## The pose for this tick, and the one that Sightline has.
var transform: Transform3D
var sent_transform: Transform3D
## The scale that is built into the colliders that Sightline has.
var sent_scale: Vector3
var sent_signature: Array = []
## A digest of the layers and colliders that Sightline has.
var sent_digest: String = ""
var pin: Pin = Pin.NONE
## Watchers and targets are posed where their nodes are, because that is what sight scripts read.
var follows_node: bool = false
var is_moving: bool = false
var still_ticks: int = 0
var is_stale: bool = false
var is_changeable: bool = false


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
