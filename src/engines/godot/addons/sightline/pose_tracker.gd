extends RefCounted
## Follows the entities that are moving, and packs their poses into each frame.
##
## A resting entity costs nothing. Its listener wakes it, and it is then read on every tick until it rests again.
## Watchers and their targets are always read, and from their nodes, because that is what sight scripts use.

const Entity := preload("entity.gd")

## Physics takes over a kinematic body's new place up to two ticks after the notification.
const TICKS_UNTIL_REST: int = 3
const SMALLEST_DETERMINANT: float = 1e-15

var _moving: Array[Entity] = []
var _followed: Array[Entity] = []
var _poses: PackedFloat32Array = PackedFloat32Array()
var _length: int = 0


func wake(entity: Entity) -> void:
	entity.still_ticks = 0
	if not entity.is_moving:
		entity.is_moving = true
		entity.set_listening(false)
		_moving.append(entity)


func follow(entity: Entity) -> void:
	if not entity.is_followed:
		entity.is_followed = true
		entity.set_listening(false)
		_followed.append(entity)


func forget(entity: Entity) -> void:
	if entity.is_followed:
		_followed.erase(entity)


## How many entities are read on each tick.
func count() -> int:
	return _moving.size() + _followed.size()


func begin_tick() -> void:
	var still_moving: Array[Entity] = []
	for entity: Entity in _moving:
		if entity.is_gone or entity.is_followed:
			continue
		var transform: Transform3D = entity.physics_transform()
		if transform != entity.transform:
			entity.still_ticks = 0
			_move(entity, transform)
		else:
			entity.still_ticks += 1
		# If the game has freed the listener, the entity is read on every tick.
		if entity.still_ticks < TICKS_UNTIL_REST or not is_instance_valid(entity.listener):
			still_moving.append(entity)
		else:
			entity.is_moving = false
			entity.set_listening(true)
	_moving = still_moving


## The frame's poses, eight numbers each. [param pinned] has the transforms that nodes had when the game looked.
func end_tick(pinned: Dictionary) -> PackedFloat32Array:
	for entity: Entity in _followed:
		var node: Node3D = entity.node
		var transform: Transform3D = pinned[node] if pinned.has(node) else node.global_transform
		if transform != entity.transform:
			_move(entity, transform)
	var poses: PackedFloat32Array = _poses.slice(0, _length)
	_length = 0
	return poses


## A mirrored basis keeps its Z axis, so that a mirrored guard still faces the way that its script takes for forward.
static func rotation_of(basis: Basis) -> Quaternion:
	var determinant: float = basis.determinant()
	if determinant < -SMALLEST_DETERMINANT:
		return Basis(-basis.x, basis.y, basis.z).get_rotation_quaternion()
	return basis.get_rotation_quaternion() if determinant > SMALLEST_DETERMINANT else Quaternion.IDENTITY


## A change of scale shows in the determinant. One that keeps the volume is left to the change scanners.
func _move(entity: Entity, transform: Transform3D) -> void:
	var basis: Basis = transform.basis
	var determinant: float = basis.determinant()
	if not absf(determinant - entity.sent_determinant) < 3 * Entity.SCALE_TOLERANCE * absf(determinant):
		if not transform.is_finite():
			return
		entity.changed.emit()
	entity.transform = transform
	var q: Quaternion = basis.get_rotation_quaternion() if determinant > SMALLEST_DETERMINANT else rotation_of(basis)
	var p: Vector3 = transform.origin
	# Filling a buffer is faster than appending.
	var at: int = _length
	_length += 8
	if _length > _poses.size():
		@warning_ignore("return_value_discarded")
		_poses.resize(2 * _length)
	_poses[at] = entity.id
	_poses[at + 1] = p.x
	_poses[at + 2] = p.y
	_poses[at + 3] = -p.z
	_poses[at + 4] = -q.x
	_poses[at + 5] = -q.y
	_poses[at + 6] = q.z
	_poses[at + 7] = q.w
