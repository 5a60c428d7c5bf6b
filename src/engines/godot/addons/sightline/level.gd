extends RefCounted
## Keeps Sightline's copy of the current scene up to date. It knows which node is which entity, and what comes and goes.

const Arrivals := preload("arrivals.gd")
const Axes := preload("axes.gd")
const BodyEntity := preload("body_entity.gd")
const Connection := preload("connection.gd")
const CsgEntity := preload("csg_entity.gd")
const Entity := preload("entity.gd")
const EntitySender := preload("entity_sender.gd")
const GridMapEntity := preload("grid_map_entity.gd")
const Looks := preload("looks.gd")
const Notes := preload("notes.gd")
const PoseTracker := preload("pose_tracker.gd")
const ServerBodies := preload("server_bodies.gd")
const TransformListener := preload("transform_listener.gd")

## By this tick a level has usually been built, so what it lacks can be noted.
const BUILT_TICK: int = 30

var connection: Connection
var notes: Notes
var poses: PoseTracker = PoseTracker.new()
var looks: Looks = Looks.new()

var _tree: SceneTree
var _arrivals: Arrivals
var _sender: EntitySender
## The entities by the instance ids of their nodes.
var _entities: Dictionary = {}
var _departures: Array[Entity] = []
var _next_id: int = 0
var _tick: int = 0


func _init(tree: SceneTree, to_sightline: Connection) -> void:
	_tree = tree
	connection = to_sightline
	notes = Notes.new(connection)
	_arrivals = Arrivals.new(tree.root.find_world_3d(), notes)
	_sender = EntitySender.new(connection, notes)
	var layers: Array[String] = []
	for layer: int in range(1, 33):
		layers.append(str(ProjectSettings.get_setting("layer_names/3d_physics/layer_%d" % layer, "")))
	var name: String = str(tree.current_scene.name) if tree.current_scene != null else "Level"
	connection.send({"type": "level", "name": name, "layers": layers})
	for node: Node in tree.root.find_children("*", "Node3D", true, false):
		_arrivals.offer(node)
	@warning_ignore("return_value_discarded")
	tree.node_added.connect(_on_node_added)
	@warning_ignore("return_value_discarded")
	tree.node_removed.connect(_on_node_removed)


## Sends what has changed. [param resolve_watchers] runs before new bodies are sent, as it may add their parents.
func begin_tick(resolve_watchers: Callable) -> void:
	_send_departures()
	_arrivals.begin_tick()
	poses.begin_tick()
	resolve_watchers.call(self)
	for node: Node3D in _arrivals.take():
		var _entity: Entity = entity_of(node)
	_sender.send_changes(poses.count())
	_tick += 1
	if _tick == BUILT_TICK:
		_arrivals.note_decorations()
		ServerBodies.note(_arrivals.world if _arrivals.world != null else _tree.root.find_world_3d(), _entities, notes)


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


func has_wrong_world() -> bool:
	return _arrivals.has_wrong_world


## Leaves the game as it was before the link.
func close() -> void:
	_tree.node_added.disconnect(_on_node_added)
	_tree.node_removed.disconnect(_on_node_removed)
	for entity: Entity in _entities.values() + _departures:
		_release(entity)


## The node's entity, which is sent now if it is new. It is null if the node is not in the level's world.
func entity_of(node: Node3D) -> Entity:
	if not node.is_inside_tree() or (_arrivals.world != null and node.get_world_3d() != _arrivals.world):
		return null
	var entity: Entity = _entities.get(node.get_instance_id())
	return entity if entity != null else _add(node)


func _on_node_added(node: Node) -> void:
	_arrivals.offer(node)
	_on_child_changed(node)


func _on_node_removed(node: Node) -> void:
	var entity: Entity = _entities.get(node.get_instance_id())
	if entity != null:
		_forget(entity)
	_on_child_changed(node)


func _on_child_changed(child: Node) -> void:
	if child is CollisionShape3D or child is CollisionPolygon3D:
		var body: Entity = _entities.get(child.get_parent().get_instance_id())
		if body != null:
			body.changed.emit()


func _on_notified(what: int, instance_id: int) -> void:
	var entity: Entity = _entities.get(instance_id)
	if entity == null:
		return
	if what != Node3D.NOTIFICATION_TRANSFORM_CHANGED:
		entity.changed.emit()
	elif entity.node.global_transform != entity.transform:
		poses.wake(entity)


func _add(node: Node3D) -> Entity:
	var entity: Entity = _new_entity(node)
	var parent: Entity = _parent_of(node)
	if not Arrivals.collides(node):
		_resend_descendants(node)
	entity.id = _next_id
	_next_id += 1
	entity.node = node
	if entity.physics_transform().is_finite():
		entity.transform = entity.physics_transform()
	if parent != null:
		parent.adopt(entity)
	_entities[node.get_instance_id()] = entity
	entity.listener = TransformListener.new()
	entity.listener.on_notified = _on_notified.bind(node.get_instance_id())
	entity.listener.attach(node)
	if entity.transform != node.global_transform:
		poses.wake(entity)
	_sender.add(entity)
	return entity


func _new_entity(node: Node3D) -> Entity:
	if node is CollisionObject3D:
		return BodyEntity.new(node as CollisionObject3D)
	if node is GridMap:
		return GridMapEntity.new(node as GridMap)
	return CsgEntity.new(node as CSGShape3D) if Arrivals.is_csg_root(node) else Entity.new()


## The entity of the nearest ancestor that has one, or is about to get one.
func _parent_of(node: Node) -> Entity:
	var ancestor: Node = node.get_parent()
	while ancestor != null:
		var entity: Entity = _entities.get(ancestor.get_instance_id())
		if entity == null and Arrivals.collides(ancestor):
			entity = entity_of(ancestor as Node3D)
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
			_arrivals.offer(descendant)
	_send_departures()


func _forget(entity: Entity) -> void:
	entity.leave()
	poses.forget(entity)
	@warning_ignore("return_value_discarded")
	_entities.erase(entity.node.get_instance_id())
	_departures.append(entity)


func _send_departures() -> void:
	if _departures.is_empty():
		return
	var ids: Array[int] = []
	for entity: Entity in _departures:
		ids.append(entity.id)
		_release(entity)
	_departures.clear()
	connection.send({"type": "remove", "ids": ids})


func _release(entity: Entity) -> void:
	if is_instance_valid(entity.listener):
		entity.listener.detach()
		entity.listener.free()
