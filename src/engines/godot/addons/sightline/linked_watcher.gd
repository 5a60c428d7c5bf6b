extends RefCounted
## A watcher in the level that Sightline is recording. It sends its settings when they change, and its verdicts.

const Declaration := preload("declaration.gd")
const Entity := preload("entity.gd")
const Level := preload("level.gd")
const SensorFields := preload("sensor_fields.gd")
const Setting := preload("setting.gd")


class Target:
	var entity: Entity
	## The entities whose poses decide the verdict: the watcher's, the target's and those below the target.
	var pinned: Array[Entity] = []
	var is_seen: bool = false
	var has_verdict: bool = false


var id: int
var is_unresolved: bool = true
var needs_pins: bool = true

var _node: Node
var _level: Level
var _declaration: Declaration
var _bound: Array[Setting] = []
## The entity that the sensor is on, and the arrays of entities that its fields refer to.
var _entity: Entity
var _entities: Dictionary = {}
var _targets: Array[Target] = []
var _targets_by_node: Dictionary = {}
## Verdicts about nodes that Sightline does not yet know as targets, by instance id.
var _early_verdicts: Dictionary = {}
var _is_changed: bool = true
var _sent: Dictionary = {}
var _sent_scale: Vector3


func _init(watcher_id: int, node: Node, declared: Dictionary, level: Level) -> void:
	id = watcher_id
	_node = node
	_level = level
	_declaration = Declaration.new(node, declared)
	for problem: String in _declaration.problems:
		level.notes.add_error(node, problem)
	for setting: Setting in _declaration.settings:
		if setting.property != null:
			_bound.append(setting)


func report(node: Node, seen: bool) -> void:
	var target: Target = _targets_by_node.get(node.get_instance_id())
	if target == null or target.entity.is_gone:
		var declared: Array = _declaration.references["targets"]
		if not node in declared:
			declared.append(node)
		_early_verdicts[node.get_instance_id()] = seen
		is_unresolved = true
		return
	_level.poses.pin(target.pinned, Entity.Pin.VERDICT if seen == target.is_seen else Entity.Pin.CHANGED_VERDICT)
	target.is_seen = seen
	target.has_verdict = true


## Sets the property behind [param field], if the game has declared one.
func apply(field: String, value: Variant) -> void:
	for setting: Setting in _bound:
		if setting.field == field and setting.is_editable():
			setting.write(value)


func has_lost_entity() -> bool:
	for entities: Array[Entity] in _entities.values():
		for entity: Entity in entities:
			if entity.is_gone:
				return true
	return false


## Finds the entities that the declaration refers to. [param groups] caches the members of each group.
func resolve(groups: Dictionary) -> void:
	if not _is_in_tree():
		return
	is_unresolved = false
	var body: Node3D = _spatial(_node)
	if body == null:
		_level.notes.add_error(_node, "has no place in the world, because neither it nor an ancestor is a Node3D.")
		return
	var own: Entity = _level.watched_entity(body)
	if own == null:
		_level.notes.add_about(_node, "A watcher in another World3D was left out")
		return
	_entities = {"eye": _list(own), "owner": _list(_level.watched_entity(_owner_of(body)))}
	for key: String in _declaration.references:
		var found: Array[Entity] = _find(key, groups)
		if not found.is_empty() or key in SensorFields.NODE_LISTS:
			_entities[key] = found
	if _entity == null:
		_entity = _entities["eye"][0]
	if _entity != own and not _entities.has("pivotEntity") and _declaration.keywords["method"] == "rule":
		_entities["pivotEntity"] = _list(own)
	_update_targets()
	_update_pins()
	for instance_id: int in _early_verdicts:
		var target: Target = _targets_by_node.get(instance_id)
		if target != null:
			_set_verdict(target, _early_verdicts[instance_id])
	_early_verdicts.clear()
	needs_pins = true
	_is_changed = true


## Adds this tick's verdicts. Returns false if the watcher has gone from the level.
func end_tick(verdicts: PackedFloat32Array) -> bool:
	if _entity == null:
		return _is_in_tree()
	if _entity.is_gone or not _is_in_tree():
		return false
	if needs_pins:
		_update_pins()
	for setting: Setting in _bound:
		var value: Variant = setting.property.read()
		if not is_same(value, setting.value):
			setting.value = value
			_is_changed = true
	if _is_changed or _entity.sent_scale != _sent_scale:
		_send()
	if _declaration.verdict != null and _node.can_process():
		_read_verdicts()
	for target: Target in _targets:
		if target.has_verdict:
			target.has_verdict = false
			verdicts.append_array([id, target.entity.id, 1 if target.is_seen else 0])
	return true


## The protocol removes a watcher only with its entity, so one that ends sooner is disabled.
func switch_off() -> void:
	if not _sent.is_empty() and not _entity.is_gone:
		_sent["settings"] = {"method": "rule", "shape": "cone", "enabled": false, "targets": []}
		_sent["properties"] = {}
		_level.connection.send(_sent)


func _is_in_tree() -> bool:
	return is_instance_valid(_node) and _node.is_inside_tree()


func _list(entity: Entity) -> Array[Entity]:
	return [entity]


func _spatial(node: Node) -> Node3D:
	while node != null and not node is Node3D:
		node = node.get_parent()
	return node as Node3D


## The body that carries the watcher. A static body further up is more likely a building than a guard.
func _owner_of(node: Node3D) -> Node3D:
	var ancestor: Node = node
	while ancestor != null:
		if ancestor is PhysicsBody3D and (ancestor == node or ancestor.get_class() != "StaticBody3D"):
			return ancestor as Node3D
		ancestor = ancestor.get_parent()
	return node


func _find(key: String, groups: Dictionary) -> Array[Entity]:
	var nodes: Array = []
	var items: Array = _declaration.references[key]
	for item: Variant in items.duplicate():
		if typeof(item) == TYPE_OBJECT:
			if is_instance_valid(item):
				nodes.append(item)
			else:
				items.erase(item)
		elif item is NodePath:
			var path: NodePath = item
			if _node.has_node(path):
				nodes.append(_node.get_node(path))
			else:
				_level.notes.add_error(_node, 'has the path "%s" for "%s", which leads to no node.' % [path, key])
		else:
			var group: StringName = item
			if not groups.has(group):
				groups[group] = _node.get_tree().get_nodes_in_group(group)
			var members: Array = groups[group]
			nodes.append_array(members)
	var found: Array[Entity] = []
	for node: Object in nodes:
		if not node is Node3D:
			_level.notes.add_error(_node, 'has a %s for "%s", which must be a Node3D.' % [node.get_class(), key])
			continue
		var entity: Entity = _level.watched_entity(node as Node3D)
		if entity != null and not entity in found and (key != "targets" or entity != _entities["owner"][0]):
			found.append(entity)
	return found


func _update_targets() -> void:
	var earlier: Dictionary = _targets_by_node
	_targets_by_node = {}
	_targets = []
	for entity: Entity in _entities["targets"]:
		if entity.is_gone:
			continue
		var instance_id: int = entity.node.get_instance_id()
		var target: Target = earlier.get(instance_id)
		if target == null or target.entity != entity:
			target = Target.new()
			target.entity = entity
		_targets_by_node[instance_id] = target
		_targets.append(target)


func _update_pins() -> void:
	needs_pins = false
	var own: Array[Entity] = []
	for key: String in _entities:
		if key == "eye" or key in SensorFields.NODES:
			for entity: Entity in _entities[key]:
				if not entity in own:
					own.append(entity)
					entity.follows_node = true
	for target: Target in _targets:
		target.pinned = own.duplicate()
		_add_subtree(target.entity, target.pinned)


func _add_subtree(entity: Entity, entities: Array[Entity]) -> void:
	entity.follows_node = true
	entities.append(entity)
	for child: Entity in entity.children:
		_add_subtree(child, entities)


func _read_verdicts() -> void:
	if _declaration.verdict.takes_target:
		for target: Target in _targets:
			if not target.entity.is_gone:
				_set_verdict(target, _declaration.verdict.sees(target.entity.node))
		return
	var seen: Variant = _declaration.verdict.read()
	if typeof(seen) == TYPE_BOOL:
		if seen and _targets.size() > 1:
			_level.notes.add_error(_node, "has several targets, and a flag cannot say which is seen. Use report().")
			return
		for target: Target in _targets:
			_set_verdict(target, seen)
	elif typeof(seen) in [TYPE_NIL, TYPE_OBJECT, TYPE_ARRAY]:
		var nodes: Array = seen if typeof(seen) == TYPE_ARRAY else [seen]
		for target: Target in _targets:
			if not target.entity.is_gone:
				_set_verdict(target, nodes.any(_is_node.bind(target.entity.node)))
	else:
		_level.notes.add_error(_node, "has a verdict that is not a flag, a node or an array of nodes.")


func _is_node(item: Variant, node: Node) -> bool:
	return is_same(item, node)


func _set_verdict(target: Target, seen: Variant) -> void:
	if typeof(seen) == TYPE_BOOL:
		target.is_seen = seen
		target.has_verdict = true
	else:
		_level.notes.add_error(_node, "has a verdict function that does not return true or false.")


func _send() -> void:
	_is_changed = false
	_sent_scale = _entity.sent_scale
	var settings: Dictionary = _declaration.keywords.duplicate()
	if settings["method"] == "rule":
		settings["backFaces"] = false
	var properties: Dictionary = {}
	for setting: Setting in _declaration.settings:
		if not setting.expectation().is_empty():
			var problem: String = 'reads "%s" from "%s", which must be %s.'
			_level.notes.add_error(_node, problem % [setting.key, setting.property.name, setting.expectation()])
			continue
		settings[setting.field] = setting.converted(_scale_of(setting))
		if setting.is_editable():
			var value: Variant = setting.value if not is_same(setting.value, INF) else Setting.LONGEST
			properties[setting.field] = {"name": setting.property.name, "value": value}
	for key: String in _entities:
		var ids: Array[int] = []
		for entity: Entity in _entities[key]:
			ids.append(entity.id)
		if key in SensorFields.NODE_LISTS:
			settings[key] = ids
		elif key != "eye" and ids[0] != _entity.id:
			settings[key] = ids[0]
	var message: Dictionary = {
		"type": "watcher",
		"id": id,
		"entity": _entity.id,
		"name": _declaration.name,
		"delay": _declaration.delay,
		"settings": settings,
		"properties": properties,
	}
	if message != _sent:
		_sent = message
		_level.connection.send(message)


## A pose has no scale, so a local eye offset is sent with the scale in it.
func _scale_of(setting: Setting) -> Vector3:
	if setting.field != "eyeOffset" or _declaration.keywords.get("eyeSpace", "local") != "local":
		return Vector3.ONE
	var holder: Entity = _entities.get("eyeEntity", [_entity])[0]
	# Godot gives a mirrored basis three negative factors, and the pose has taken the mirror to be in X.
	return holder.sent_scale.abs() * Vector3(signf(holder.sent_scale.x), 1, 1)
