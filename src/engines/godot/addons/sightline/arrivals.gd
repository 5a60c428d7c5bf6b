extends RefCounted
## Collects the nodes with collision that enter the tree, and chooses the one World3D that is recorded.

const Notes := preload("notes.gd")

const DECORATIONS_PER_TICK: int = 8

## It is null until there is a body.
var world: World3D
## Whether a body has come to the main world after another world was chosen.
var has_wrong_world: bool = false

var _main_world: World3D
var _notes: Notes
## Instance ids, as a node may be freed before its turn.
var _waiting: Array[int] = []
## The CSG roots without collision, which a game may still switch on.
var _decorations: Array[int] = []


func _init(main_world: World3D, notes: Notes) -> void:
	_main_world = main_world
	_notes = notes


static func collides(node: Node) -> bool:
	return node is CollisionObject3D or node is GridMap or (is_csg_root(node) and (node as CSGShape3D).use_collision)


static func is_csg_root(node: Node) -> bool:
	return node is CSGShape3D and not node.get_parent() is CSGShape3D


func offer(node: Node) -> void:
	if collides(node) or node is SoftBody3D:
		_waiting.append(node.get_instance_id())
	elif is_csg_root(node):
		_decorations.append(node.get_instance_id())


func begin_tick() -> void:
	for _turn: int in mini(_decorations.size(), DECORATIONS_PER_TICK):
		var instance_id: int = _decorations.pop_front()
		var csg: Node3D = _in_tree(instance_id)
		if csg != null:
			offer(csg)
	if world == null:
		_choose_world()


## The nodes that have arrived and can be sent.
func take() -> Array[Node3D]:
	var nodes: Array[Node3D] = []
	for instance_id: int in _waiting:
		var node: Node3D = _in_tree(instance_id)
		if node == null:
			continue
		if node.get_world_3d() != world:
			has_wrong_world = has_wrong_world or node.get_world_3d() == _main_world
			_notes.add_about(node.get_viewport(), "A viewport with another World3D was left out", true)
		elif node is SoftBody3D:
			_notes.add_about(node, "A SoftBody3D was left out, because Sightline has no shape that bends")
		else:
			nodes.append(node)
	_waiting.clear()
	return nodes


## A CSG shape below a body is usually just that body's looks, but any other may be a wall that is missed.
func note_decorations() -> void:
	for instance_id: int in _decorations:
		var csg: Node3D = _in_tree(instance_id)
		var ancestor: Node = csg
		while ancestor != null and not collides(ancestor):
			ancestor = ancestor.get_parent()
		if csg != null and ancestor == null:
			_notes.add_about(csg, "A CSG shape was left out, because its Use Collision is off", true)


## Takes the main world, unless the game keeps all its bodies in SubViewports. Then it takes the fullest of those.
func _choose_world() -> void:
	var counts: Dictionary = {}
	for instance_id: int in _waiting:
		var node: Node3D = _in_tree(instance_id)
		if node != null:
			var candidate: World3D = node.get_world_3d()
			counts[candidate] = counts.get(candidate, 0) + 1
			if world == null or counts[candidate] > counts[world]:
				world = candidate
	if counts.has(_main_world):
		world = _main_world


func _in_tree(instance_id: int) -> Node3D:
	var node: Node3D = instance_from_id(instance_id) as Node3D
	return node if node != null and node.is_inside_tree() else null
