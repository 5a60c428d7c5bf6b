extends RefCounted
## Follows the entities that are moving, and packs their poses into each frame.
##
## A resting entity costs nothing. Its listener wakes it, and it is then read on every tick until it rests again.

const Entity := preload("entity.gd")

## Physics takes over a kinematic body's new place up to two ticks after the notification.
const TICKS_UNTIL_REST: int = 3
const SCALE_TOLERANCE_SQUARED: float = 1e-8

var _moving: Array[Entity] = []


func wake(entity: Entity) -> void:
	entity.still_ticks = 0
	if not entity.is_moving and not entity.is_gone:
		entity.is_moving = true
		if is_instance_valid(entity.listener):
			entity.listener.set_notify_transform(false)
		_moving.append(entity)


## Makes the places where [param entities] are now their poses for this tick.
func pin(entities: Array[Entity], reason: Entity.Pin) -> void:
	for entity: Entity in entities:
		if reason >= entity.pin and not entity.is_gone:
			entity.pin = reason
			entity.transform = entity.node.global_transform
			if not entity.is_moving:
				wake(entity)


func begin_tick() -> void:
	for entity: Entity in _moving:
		if not entity.follows_node and not entity.is_gone:
			entity.transform = entity.physics_transform()
			if entity.transform.basis.get_scale().distance_squared_to(entity.sent_scale) > SCALE_TOLERANCE_SQUARED:
				entity.changed.emit()


## The frame's poses, eight numbers for each entity that has moved.
func end_tick() -> PackedFloat32Array:
	var poses: PackedFloat32Array = PackedFloat32Array()
	var still_moving: Array[Entity] = []
	for entity: Entity in _moving:
		if entity.is_gone:
			continue
		var is_pinned: bool = entity.pin != Entity.Pin.NONE
		entity.pin = Entity.Pin.NONE
		if entity.follows_node and not is_pinned:
			entity.transform = entity.node.global_transform
		var transform: Transform3D = entity.transform
		if transform != entity.sent_transform and transform.is_finite():
			entity.sent_transform = transform
			entity.still_ticks = 0
			var q: Quaternion = rotation_of(transform.basis)
			var p: Vector3 = transform.origin
			poses.append_array([entity.id, p.x, p.y, -p.z, -q.x, -q.y, q.z, q.w])
			if entity.follows_node:
				if transform.basis.get_scale().distance_squared_to(entity.sent_scale) > SCALE_TOLERANCE_SQUARED:
					entity.changed.emit()
		elif not is_pinned:
			entity.still_ticks += 1
		# If the game has freed the listener, the entity is read on every tick.
		if entity.still_ticks < TICKS_UNTIL_REST or not is_instance_valid(entity.listener):
			still_moving.append(entity)
		else:
			entity.is_moving = false
			entity.listener.listen()
	_moving = still_moving
	return poses


## A mirrored basis keeps its Z axis, so that a mirrored guard still faces the way that its script takes for forward.
static func rotation_of(basis: Basis) -> Quaternion:
	var determinant: float = basis.determinant()
	if determinant < -1e-15:
		return Basis(-basis.x, basis.y, basis.z).get_rotation_quaternion()
	return basis.get_rotation_quaternion() if determinant > 1e-15 else Quaternion.IDENTITY
