extends Marker3D
## Drops a crate every few seconds, and takes the oldest away.

const MAX_CRATES: int = 3

@export var crate: PackedScene
@export var seconds_between: float = 3.0

var _waited: float = 0.0
var _count: int = 0


func _physics_process(delta: float) -> void:
	_waited += delta
	if _waited < seconds_between:
		return
	_waited = 0.0
	_count += 1
	if get_child_count() >= MAX_CRATES:
		get_child(0).queue_free()
	var body: RigidBody3D = crate.instantiate()
	body.name = "DroppedCrate%d" % _count
	body.position.x = 1.3 * (_count % MAX_CRATES)
	body.rotation = Vector3(0.3, _count, 0.2)
	add_child(body)
