extends CharacterBody3D
## Walks with the arrow keys. Until one is pressed, it follows its route.

@export var route: PackedVector3Array = PackedVector3Array()
@export var speed: float = 3.0

var _waypoint: int = 0
var _is_steered: bool = false


func _physics_process(delta: float) -> void:
	var keys: Vector2 = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	_is_steered = _is_steered or keys != Vector2.ZERO
	var way: Vector3 = Vector3(keys.x, 0, keys.y) if _is_steered else _way_along_route()
	velocity = Vector3(way.x * speed, 0.0 if is_on_floor() else velocity.y - 9.8 * delta, way.z * speed)
	if way != Vector3.ZERO:
		rotation.y = rotate_toward(rotation.y, atan2(-way.x, -way.z), 8.0 * delta)
	move_and_slide()


func _way_along_route() -> Vector3:
	var way: Vector3 = (route[_waypoint] - position) * Vector3(1, 0, 1)
	if way.length() < 0.2:
		_waypoint = (_waypoint + 1) % route.size()
	return way.normalized()
