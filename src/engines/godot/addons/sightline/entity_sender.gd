extends RefCounted
## Sends an entity with its colliders, and sends it again whenever those have changed.

const Axes := preload("axes.gd")
const ChangeScanner := preload("change_scanner.gd")
const Connection := preload("connection.gd")
const Entity := preload("entity.gd")
const Notes := preload("notes.gd")
const PoseTracker := preload("pose_tracker.gd")
const ShapeTable := preload("shape_table.gd")

## Each scanner checks the most bodies while nothing moves, and one fewer for each entity whose pose is being read.
const MOST_CHECKS_PER_TICK: int = 40
const FEWEST_CHECKS_PER_TICK: int = 4
## Sightline records each change of shape as a new collider. After a burst of them, a body gets one in so many ticks.
const TICKS_PER_CHANGE: int = 30
const BURST_OF_CHANGES: int = 90

var _connection: Connection
var _notes: Notes
var _shapes: ShapeTable
var _tick: int = 0
var _stale: Array[Entity] = []
## The few bodies that are likely to change do not wait their turn behind the scenery, or behind a large GridMap.
var _changeable: ChangeScanner = ChangeScanner.new()
var _grid_maps: ChangeScanner = ChangeScanner.new()
var _scenery: ChangeScanner = ChangeScanner.new()


func _init(connection: Connection, notes: Notes) -> void:
	_connection = connection
	_notes = notes
	_shapes = ShapeTable.new(connection, notes)


func add(entity: Entity) -> void:
	entity.is_changeable = _is_likely_to_change(entity.node)
	if entity.node is GridMap:
		_grid_maps.add(entity)
	elif entity.is_changeable:
		_changeable.add(entity)
	else:
		_scenery.add(entity)
	# Binding the entity itself would make a cycle of references.
	@warning_ignore("return_value_discarded")
	entity.changed.connect(_on_changed.bind(entity.get_instance_id()))
	_send(entity)


func send_changes(moving_count: int) -> void:
	var checks: int = maxi(MOST_CHECKS_PER_TICK - moving_count, FEWEST_CHECKS_PER_TICK)
	_changeable.scan(checks)
	_grid_maps.scan(checks)
	_scenery.scan(checks)
	var stale: Array[Entity] = _stale
	_stale = []
	for entity: Entity in stale:
		if entity.is_gone:
			continue
		if entity.paid_tick - _tick < BURST_OF_CHANGES * TICKS_PER_CHANGE:
			_send(entity)
		else:
			_stale.append(entity)
			if _tick % TICKS_PER_CHANGE == 0:
				var sentence: String = "A shape that keeps changing is sent only every %d ticks" % TICKS_PER_CHANGE
				_notes.add_about(entity.node, sentence, entity.node is Area3D)
	_tick += 1


func _on_changed(instance_id: int) -> void:
	var entity: Entity = instance_from_id(instance_id)
	if not entity.is_stale:
		entity.is_stale = true
		_stale.append(entity)
	if not entity.is_changeable:
		entity.is_changeable = true
		_changeable.add(entity)


func _is_likely_to_change(node: Node3D) -> bool:
	if node.get_script() != null or not node is StaticBody3D or node is AnimatableBody3D:
		return true
	return node.owner != null and node.owner != node.get_tree().current_scene and node.owner.get_script() != null


func _send(entity: Entity) -> void:
	entity.is_stale = false
	var transform: Transform3D = entity.transform
	var rotation: Quaternion = PoseTracker.rotation_of(transform.basis)
	entity.sent_determinant = transform.basis.determinant()
	if entity.is_rescaled():
		entity.sent_scale = transform.basis.get_scale()
		entity.restructured.emit()
	entity.sent_signature = entity.signature()
	var stretch: Basis = Basis(rotation.inverse()) * transform.basis
	if stretch.is_equal_approx(Basis.IDENTITY):
		stretch = Basis.IDENTITY
	var message: Dictionary = {"type": "entity", "id": entity.id}
	entity.describe(message, _shapes, Transform3D(stretch, Vector3.ZERO))
	# Games often set a shape to the size that it has already.
	var digest: String = JSON.stringify(message, "", false).md5_text()
	if digest == entity.sent_digest:
		return
	entity.sent_digest = digest
	entity.paid_tick = maxi(entity.paid_tick, _tick) + TICKS_PER_CHANGE
	message["name"] = str(entity.node.name)
	message["pose"] = Axes.pose(transform.origin, rotation)
	if entity.parent_id >= 0:
		message["parent"] = entity.parent_id
	_connection.send(message)
