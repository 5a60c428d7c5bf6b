extends RefCounted
## Keeps Sightline's copy of the current scene up to date: what appears, changes and goes.

const Axes := preload("axes.gd")
const BodyEntity := preload("body_entity.gd")
const ChangeScanner := preload("change_scanner.gd")
const Connection := preload("connection.gd")
const CsgEntity := preload("csg_entity.gd")
const Entity := preload("entity.gd")
const GridMapEntity := preload("grid_map_entity.gd")
const Looks := preload("looks.gd")
const Notes := preload("notes.gd")
const PoseTracker := preload("pose_tracker.gd")
const ServerBodies := preload("server_bodies.gd")
const ShapeTable := preload("shape_table.gd")
const TransformListener := preload("transform_listener.gd")

## Each scanner checks the most bodies while nothing moves, and one fewer for each entity whose pose is being read.
const MOST_CHECKS_PER_TICK: int = 48
const FEWEST_CHECKS_PER_TICK: int = 8
## By this tick a level has usually made the bodies that have no node.
const SERVER_BODY_TICK: int = 30

var connection: Connection
var notes: Notes
var poses: PoseTracker = PoseTracker.new()
var looks: Looks = Looks.new()

var _tree: SceneTree
var _shapes: ShapeTable
var _world: World3D
var _entities: Dictionary = {}
var _next_id: int = 0
var _tick: int = 0
## The instance ids of the nodes that have entered the tree since the last tick.
var _arrivals: Array[int] = []
var _decorations: Array[int] = []
var _departures: Array[Entity] = []
var _stale: Array[Entity] = []
var _changeable: ChangeScanner = ChangeScanner.new()
var _others: ChangeScanner = ChangeScanner.new()


func _init(tree: SceneTree, to_sightline: Connection) -> void:
	_tree = tree
	connection = to_sightline
	notes = Notes.new(connection)
	_shapes = ShapeTable.new(connection, notes)
	var layers: Array[String] = []
	for layer: int in range(1, 33):
		layers.append(str(ProjectSettings.get_setting("layer_names/3d_physics/layer_%d" % layer, "")))
	var name: String = str(tree.current_scene.name) if tree.current_scene != null else "Level"
	connection.send({"type": "level", "name": name, "layers": layers})
	for node: Node in tree.root.find_children("*", "Node3D", true, false):
		_on_node_added(node)
	@warning_ignore("return_value_discarded")
	tree.node_added.connect(_on_node_added)
	@warning_ignore("return_value_discarded")
	tree.node_removed.connect(_on_node_removed)


## Sends what has changed. [param resolve_watchers] runs before new bodies are sent, as it may add their parents.
func begin_tick(resolve_watchers: Callable) -> void:
	_send_departures()
	_scan_decorations()
	if _world == null:
		_choose_world()
	poses.begin_tick()
	resolve_watchers.call(self)
	_send_arrivals()
	var checks: int = maxi(MOST_CHECKS_PER_TICK - poses.count(), FEWEST_CHECKS_PER_TICK)
	_changeable.scan(checks)
	_others.scan(checks)
	for entity: Entity in _stale:
		if entity.is_stale and not entity.is_gone:
			_send(entity)
	_stale.clear()
	_tick += 1
	if _tick == SERVER_BODY_TICK:
		ServerBodies.note(_world if _world != null else _tree.root.find_world_3d(), _entities, notes)


## The poses and verdicts of the tick's frame, as JSON keys that each begin with a comma.
func end_tick() -> String:
	var keys: String = ""
	looks.settle()
	var moved: PackedFloat32Array = poses.end_tick(looks.pinned)
	if not moved.is_empty():
		keys += ',"poses":"' + Axes.floats(moved) + '"'
	if not looks.verdicts.is_empty():
		keys += ',"verdicts":"' + Axes.floats(looks.verdicts) + '"'
	looks.clear()
	return keys


## Leaves the game as it was before the link.
func close() -> void:
	_tree.node_added.disconnect(_on_node_added)
	_tree.node_removed.disconnect(_on_node_removed)
	for entity: Entity in _entities.values() + _departures:
		_release(entity)


## The entity of a node that a watcher refers to, or null if the node is not in the level's world.
func watched_entity(node: Node3D) -> Entity:
	if not node.is_inside_tree() or (_world != null and node.get_world_3d() != _world):
		return null
	var entity: Entity = _entities.get(node.get_instance_id())
	if entity == null:
		entity = _add(node)
	return entity


func _on_node_added(node: Node) -> void:
	if _collides(node) or node is SoftBody3D:
		_arrivals.append(node.get_instance_id())
	elif _is_csg_root(node):
		_decorations.append(node.get_instance_id())
	elif node is CollisionShape3D or node is CollisionPolygon3D:
		_on_shape_node_moved(node)


func _on_node_removed(node: Node) -> void:
	var entity: Entity = _entities.get(node.get_instance_id())
	if entity != null:
		_forget(entity)
	if node is CollisionShape3D or node is CollisionPolygon3D:
		_on_shape_node_moved(node)


func _on_shape_node_moved(node: Node) -> void:
	var body: Entity = _entities.get(node.get_parent().get_instance_id())
	if body != null:
		body.changed.emit()


func _on_changed(instance_id: int) -> void:
	var entity: Entity = _entities.get(instance_id)
	if entity != null and not entity.is_stale:
		entity.is_stale = true
		_stale.append(entity)
		if not entity.is_changeable:
			entity.is_changeable = true
			_changeable.add(entity)


func _on_moved(instance_id: int) -> void:
	var entity: Entity = _entities.get(instance_id)
	if entity != null and entity.node.global_transform != entity.transform:
		poses.wake(entity)


func _collides(node: Node) -> bool:
	return node is CollisionObject3D or node is GridMap or (_is_csg_root(node) and (node as CSGShape3D).use_collision)


func _is_csg_root(node: Node) -> bool:
	return node is CSGShape3D and not node.get_parent() is CSGShape3D


## Checks a few of the CSG roots that had no collision, in turn.
func _scan_decorations() -> void:
	for _turn: int in mini(_decorations.size(), FEWEST_CHECKS_PER_TICK):
		var instance_id: int = _decorations.pop_front()
		var csg: CSGShape3D = instance_from_id(instance_id) as CSGShape3D
		if csg != null and csg.is_inside_tree():
			_on_node_added(csg)


## Takes the main world, unless the game keeps all its bodies in a SubViewport's. Then it takes the fullest.
func _choose_world() -> void:
	var counts: Dictionary = {}
	for instance_id: int in _arrivals:
		var node: Node3D = instance_from_id(instance_id) as Node3D
		if node != null and node.is_inside_tree():
			var world: World3D = node.get_world_3d()
			counts[world] = counts.get(world, 0) + 1
			if _world == null or counts[world] > counts[_world]:
				_world = world
	if counts.has(_tree.root.find_world_3d()):
		_world = _tree.root.find_world_3d()


func _send_arrivals() -> void:
	while not _arrivals.is_empty():
		var arrivals: Array[int] = _arrivals
		_arrivals = []
		for instance_id: int in arrivals:
			var node: Node3D = instance_from_id(instance_id) as Node3D
			if node == null or not node.is_inside_tree() or _entities.has(instance_id):
				continue
			if node.get_world_3d() != _world:
				notes.add_about(node.get_viewport(), "A viewport with another World3D was left out", true)
			elif node is SoftBody3D:
				notes.add_about(node, "A SoftBody3D was left out, because Sightline has no shape that bends")
			else:
				var _entity: Entity = _add(node)


func _send_departures() -> void:
	if _departures.is_empty():
		return
	var ids: Array[int] = []
	for entity: Entity in _departures:
		ids.append(entity.id)
		_release(entity)
	_departures.clear()
	connection.send({"type": "remove", "ids": ids})


func _add(node: Node3D) -> Entity:
	var entity: Entity = _entity_for(node)
	var parent: Entity = _parent_of(node)
	if not _collides(node):
		_resend_descendants(node)
	var instance_id: int = node.get_instance_id()
	entity.id = _next_id
	_next_id += 1
	entity.node = node
	if entity.physics_transform().is_finite():
		entity.transform = entity.physics_transform()
	if parent != null:
		entity.parent_id = parent.node.get_instance_id()
		parent.children.append(entity)
		parent.restructured.emit()
	_entities[instance_id] = entity
	@warning_ignore("return_value_discarded")
	entity.changed.connect(_on_changed.bind(instance_id))
	entity.listener = TransformListener.new()
	entity.listener.on_moved = _on_moved.bind(instance_id)
	entity.listener.attach(node)
	if entity.transform != node.global_transform:
		poses.wake(entity)
	if _collides(node) or _is_csg_root(node):
		entity.is_changeable = _is_likely_to_change(node)
		(_changeable if entity.is_changeable else _others).add(entity)
	_send(entity)
	return entity


func _entity_for(node: Node3D) -> Entity:
	if node is CollisionObject3D:
		return BodyEntity.new(node as CollisionObject3D)
	if node is GridMap:
		return GridMapEntity.new(node as GridMap)
	return CsgEntity.new(node as CSGShape3D) if _is_csg_root(node) else Entity.new()


## The entity of the nearest ancestor that has one, or is about to get one.
func _parent_of(node: Node) -> Entity:
	var ancestor: Node = node.get_parent()
	while ancestor != null:
		var entity: Entity = _entities.get(ancestor.get_instance_id())
		if entity == null and _collides(ancestor):
			entity = watched_entity(ancestor as Node3D)
		if entity != null:
			return entity
		ancestor = ancestor.get_parent()
	return null


## An entity cannot change its parent, so those below a node that becomes an entity are removed and sent again.
func _resend_descendants(node: Node3D) -> void:
	for descendant: Node in node.find_children("*", "Node3D", true, false):
		var entity: Entity = _entities.get(descendant.get_instance_id())
		if entity != null:
			_forget(entity)
			_on_node_added(descendant)
	_send_departures()


func _is_likely_to_change(node: Node3D) -> bool:
	if node.get_script() != null or not node is StaticBody3D or node is AnimatableBody3D:
		return true
	return node.owner != null and node.owner != _tree.current_scene and node.owner.get_script() != null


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
	message["name"] = str(entity.node.name)
	message["pose"] = Axes.pose(transform.origin, rotation)
	var parent: Entity = _entities.get(entity.parent_id)
	if parent != null:
		message["parent"] = parent.id
	connection.send(message)


func _forget(entity: Entity) -> void:
	entity.is_gone = true
	entity.restructured.emit()
	poses.forget(entity)
	@warning_ignore("return_value_discarded")
	_entities.erase(entity.node.get_instance_id())
	_departures.append(entity)
	var parent: Entity = _entities.get(entity.parent_id)
	if parent != null:
		parent.children.erase(entity)


func _release(entity: Entity) -> void:
	entity.is_gone = true
	if is_instance_valid(entity.listener):
		entity.listener.detach()
		entity.listener.free()
