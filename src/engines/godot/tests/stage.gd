extends Node3D
## What the test scenes share: a count of ticks, and short ways to build bodies.

const Link := preload("../addons/sightline/link.gd")

var tick: int = -1


func _physics_process(_delta: float) -> void:
	tick += 1
	play()


func play() -> void:
	pass


## The autoload, whatever the project calls it.
func link() -> Link:
	for autoload: Node in get_tree().root.get_children():
		if autoload is Link:
			return autoload
	return null


func add(node: Node3D, node_name: String, at: Vector3, parent: Node = self) -> Node3D:
	node.name = node_name
	node.position = at
	parent.add_child(node)
	return node


func add_body(body: CollisionObject3D, body_name: String, at: Vector3, shape: Shape3D, parent: Node = self) -> Node3D:
	var holder: CollisionShape3D = CollisionShape3D.new()
	holder.name = "Shape"
	holder.shape = shape
	body.add_child(holder)
	return add(body, body_name, at, parent)


func add_static(body_name: String, at: Vector3, shape: Shape3D, parent: Node = self) -> StaticBody3D:
	return add_body(StaticBody3D.new(), body_name, at, shape, parent)


func shape_of(body: Node) -> CollisionShape3D:
	return body.get_node("Shape")


func box(size: Vector3 = Vector3(2, 1, 1.5)) -> BoxShape3D:
	var shape: BoxShape3D = BoxShape3D.new()
	shape.size = size
	return shape
