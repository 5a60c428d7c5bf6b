extends RefCounted
## The entities that a watcher's declaration refers to, as they are on one tick.

const Declaration := preload("declaration.gd")
const Entity := preload("entity.gd")
const Level := preload("level.gd")
const SensorFields := preload("sensor_fields.gd")

## For "eye" and each field that refers to entities, an array of them. It is empty if the watcher has no place.
var entities: Dictionary = {}
## The groups that were named, as keys.
var groups: Dictionary = {}

var _node: Node
var _level: Level


## [param members] caches the nodes of each group.
func _init(node: Node, declaration: Declaration, level: Level, members: Dictionary) -> void:
	_node = node
	_level = level
	var body: Node3D = _spatial(node)
	if body == null:
		level.notes.add_error(node, "has no place in the world, because neither it nor an ancestor is a Node3D.")
		return
	var own: Entity = level.entity_of(body)
	if own == null:
		level.notes.add_about(node, "A watcher in another World3D was left out")
		return
	entities = {"eye": [own], "owner": [level.entity_of(_owner_of(body))]}
	for key: String in declaration.references:
		var items: Array = declaration.references[key]
		var found: Array = _entities_of(key, _nodes_of(key, items, members))
		if not found.is_empty() or key in SensorFields.NODE_LISTS:
			entities[key] = found
	if first("eye") != own and not entities.has("pivotEntity") and declaration.keywords["method"] == "rule":
		entities["pivotEntity"] = [own]


func first(key: String) -> Entity:
	return entities[key][0] if entities.has(key) else null


## Adds the fields that refer to entities to a watcher's settings.
func write_to(settings: Dictionary) -> void:
	for key: String in entities:
		var ids: Array[int] = []
		for entity: Entity in entities[key]:
			ids.append(entity.id)
		if key in SensorFields.NODE_LISTS:
			settings[key] = ids
		elif key != "eye" and first(key) != first("eye"):
			settings[key] = ids[0]


## The entity of the body that carries [param entity], which may be that entity itself.
func carrier_of(entity: Entity) -> Entity:
	var carrier: Entity = _level.entity_of(_owner_of(entity.node))
	return carrier if carrier != null else entity


func _spatial(node: Node) -> Node3D:
	while node != null and not node is Node3D:
		node = node.get_parent()
	return node as Node3D


## The body that carries a node. A static body further up is more likely a building than a guard.
func _owner_of(node: Node3D) -> Node3D:
	var ancestor: Node = node
	while ancestor != null:
		if ancestor is PhysicsBody3D and (ancestor == node or ancestor.get_class() != "StaticBody3D"):
			return ancestor as Node3D
		ancestor = ancestor.get_parent()
	return node


func _nodes_of(key: String, items: Array, members: Dictionary) -> Array:
	var nodes: Array = []
	for index: int in range(items.size() - 1, -1, -1):
		if typeof(items[index]) == TYPE_OBJECT and not is_instance_valid(items[index]):
			items.remove_at(index)
	for item: Variant in items:
		if typeof(item) == TYPE_OBJECT:
			nodes.append(item)
		elif item is NodePath:
			var path: NodePath = item
			if _node.has_node(path):
				nodes.append(_node.get_node(path))
			else:
				_level.notes.add_error(_node, 'has the path "%s" for "%s", which leads to no node.' % [path, key])
		else:
			var group: StringName = item
			groups[group] = true
			if not members.has(group):
				members[group] = _node.get_tree().get_nodes_in_group(group)
			if _node.get_tree().get_first_node_in_group(group) == null:
				_level.notes.add('The group "%s", which a watcher names, was empty for a time.' % group, true)
			nodes.append_array(_node.get_tree().get_nodes_in_group(group))
	return nodes


func _entities_of(key: String, nodes: Array) -> Array:
	var found: Dictionary = {}
	for node: Object in nodes:
		if not node is Node3D:
			_level.notes.add_error(_node, 'has a %s for "%s", which must be a Node3D.' % [node.get_class(), key])
			continue
		var entity: Entity = _level.entity_of(node as Node3D)
		if entity != null and (key != "targets" or entity != first("owner")):
			found[entity] = true
	return found.keys()
