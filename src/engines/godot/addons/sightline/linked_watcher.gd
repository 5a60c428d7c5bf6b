extends RefCounted
## A watcher in the level that Sightline is recording. It sends its settings when they change, and its verdicts.

## Emitted when it must be resolved again, because a node that it refers to has come, gone or changed.
signal invalidated

const Declaration := preload("declaration.gd")
const Entity := preload("entity.gd")
const Level := preload("level.gd")
const Looks := preload("looks.gd")
const References := preload("references.gd")
const SensorFields := preload("sensor_fields.gd")
const Setting := preload("setting.gd")
const VerdictSource := preload("verdict_source.gd")

var id: int
## The groups that it names, as keys.
var groups: Dictionary = {}

var _node: Node
var _level: Level
var _verdicts: PackedFloat32Array
var _pinned: Dictionary
var _declaration: Declaration
var _source: VerdictSource
var _references: References
## The entity that the sensor is on.
var _entity: Entity
## A Looks.Pair for each target's node. While the watcher is invalid, they are set aside.
var _pairs: Dictionary = {}
var _earlier_pairs: Dictionary = {}
## Verdicts that were reported about nodes which have no pair, by instance id.
var _waiting: Dictionary = {}
var _sent: Dictionary = {}


func _init(watcher_id: int, node: Node, declared: Dictionary, level: Level) -> void:
	id = watcher_id
	_node = node
	_level = level
	_verdicts = level.looks.verdicts
	_pinned = level.looks.pinned
	_declaration = Declaration.new(node, declared)
	_source = _declaration.verdict
	for problem: String in _declaration.problems:
		level.notes.add_error(node, problem)
	_invalidate_on(node.tree_exiting)


func report(target: Node, seen: bool) -> void:
	var pair: Looks.Pair = _pairs.get(target)
	if pair == null:
		_report_later(target, seen)
	elif seen != pair.is_seen:
		_level.looks.add_change(pair)
	else:
		for node: Node3D in pair.nodes:
			_pinned[node] = node.global_transform
		_verdicts.append_array(pair.verdict)


## Sets the property behind [param field], if the game has declared one.
func apply(field: String, value: Variant) -> void:
	for setting: Setting in _declaration.settings:
		if setting.field == field and setting.is_editable():
			setting.write(value)


func invalidate() -> void:
	if not _pairs.is_empty():
		_earlier_pairs = _pairs
		_pairs = {}
	invalidated.emit()


## Finds the entities that the declaration refers to. Returns false if the watcher has gone from the level.
func resolve(members: Dictionary) -> bool:
	if not is_instance_valid(_node) or not _node.is_inside_tree():
		return false
	var references: References = References.new(_node, _declaration, _level, members)
	if _entity != null and references.first("eye") != _entity:
		return false
	_entity = references.first("eye")
	if _entity != null:
		_references = references
		groups = references.groups
		_pair_with_targets()
		send()
		for instance_id: int in _waiting:
			var target: Node = instance_from_id(instance_id) as Node
			var seen: bool = _waiting[instance_id]
			if _pairs.has(target):
				report(target, seen)
	_waiting.clear()
	return true


func settings() -> Array[Setting]:
	return _declaration.settings


func has_verdict_source() -> bool:
	return _source != null


func read_verdicts() -> void:
	if not _node.can_process():
		return
	var seen: Variant = null if _source.takes_target else _source.read()
	if _pairs.size() > 1 and is_same(seen, true):
		_level.notes.add_error(_node, "has several targets, and a flag cannot say which is seen. Use report().")
		return
	for target: Node3D in _pairs:
		var verdict: Variant = _source.about(target, seen)
		var pair: Looks.Pair = _pairs.get(target)
		if typeof(verdict) != TYPE_BOOL:
			_level.notes.add_error(_node, "has a verdict that is not a flag, a node or an array of nodes.")
		elif pair == null:
			return
		elif verdict != pair.is_seen:
			_level.looks.add_change(pair)
		else:
			_verdicts.append_array(pair.verdict)


func send() -> void:
	if _entity == null:
		return
	var fields: Dictionary = _declaration.keywords.duplicate()
	if fields["method"] == "rule":
		fields["backFaces"] = false
	var properties: Dictionary = {}
	for setting: Setting in _declaration.settings:
		if setting.property != null:
			setting.value = setting.property.read()
		if not setting.expectation().is_empty():
			var problem: String = 'reads "%s" from "%s", which must be %s.'
			_level.notes.add_error(_node, problem % [setting.key, setting.property.name, setting.expectation()])
			continue
		fields[setting.field] = setting.converted(_scale_of(setting))
		if setting.is_editable():
			var value: Variant = setting.value if not is_same(setting.value, INF) else Setting.LONGEST
			properties[setting.field] = {"name": setting.property.name, "value": value}
	_references.write_to(fields)
	var message: Dictionary = {
		"type": "watcher",
		"id": id,
		"entity": _entity.id,
		"name": _declaration.name,
		"delay": _declaration.delay,
		"settings": fields,
		"properties": properties,
	}
	if message != _sent:
		_sent = message
		_level.connection.send(message)


## The protocol removes a watcher only with its entity, so one that ends sooner is disabled.
func switch_off() -> void:
	if not _sent.is_empty() and not _entity.is_gone:
		_sent["settings"]["enabled"] = false
		_sent["properties"] = {}
		_level.connection.send(_sent)


func _invalidate_on(event: Signal) -> void:
	if not event.is_connected(invalidate):
		@warning_ignore("return_value_discarded")
		event.connect(invalidate)


func _report_later(target: Node, seen: bool) -> void:
	var declared: Array = _declaration.references["targets"]
	if not _earlier_pairs.has(target) and not declared.has(target):
		declared.append(target)
	_waiting[target.get_instance_id()] = seen
	invalidate()


func _pair_with_targets() -> void:
	var own: Dictionary = {}
	for key: String in _references.entities:
		for entity: Entity in _references.entities[key]:
			_invalidate_on(entity.restructured)
			if entity.is_gone:
				invalidate()
			elif key == "eye" or key in SensorFields.NODES:
				_add_subtree(entity, own)
	_pairs = {}
	for entity: Entity in _references.entities["targets"]:
		if entity.is_gone:
			continue
		var pair: Looks.Pair = _earlier_pairs.get(entity.node, Looks.Pair.new())
		pair.verdict = [id, entity.id, 1 if pair.is_seen else 0]
		var nodes: Dictionary = own.duplicate()
		_add_subtree(_references.carrier_of(entity), nodes)
		pair.nodes.assign(nodes.keys())
		_pairs[entity.node] = pair
	_earlier_pairs = {}


func _add_subtree(entity: Entity, nodes: Dictionary) -> void:
	_invalidate_on(entity.restructured)
	_level.poses.follow(entity)
	nodes[entity.node] = true
	for child: Entity in entity.children:
		_add_subtree(child, nodes)


## A pose has no scale, so a local eye offset is sent with the scale in it.
func _scale_of(setting: Setting) -> Vector3:
	if setting.field != "eyeOffset" or _declaration.keywords.get("eyeSpace", "local") != "local":
		return Vector3.ONE
	var holder: Entity = _references.first("eyeEntity") if _references.entities.has("eyeEntity") else _entity
	# Godot gives a mirrored basis three negative factors, and the pose has taken the mirror to be in X.
	return holder.sent_scale.abs() * Vector3(signf(holder.sent_scale.x), 1, 1)
