extends Node3D
## Sweeps from side to side, and looks five times a second. A SightlineWatcher node declares it, so it has no such code.

const ViewCone := preload("view_cone.gd")

const TICKS_BETWEEN_LOOKS: int = 12

@export var reach: float = 11.0
@export var min_dot: float = 0.92

var is_alarmed: bool = false

var _ticks: int = 0

@onready var _heading: float = rotation.y
@onready var _cone: ViewCone = $ViewCone
@onready var _player: Node3D = get_tree().get_first_node_in_group("player")


func _physics_process(_delta: float) -> void:
	rotation.y = _heading + 0.6 * sin(_ticks / 90.0)
	if _ticks % TICKS_BETWEEN_LOOKS == 0:
		is_alarmed = _can_see(_player.global_position + Vector3.UP)
	_ticks += 1
	_cone.show_view(reach, rad_to_deg(acos(min_dot)), is_alarmed)


func _can_see(point: Vector3) -> bool:
	if global_position.distance_to(point) > reach or global_position.direction_to(point).dot(-global_basis.z) < min_dot:
		return false
	var ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(global_position, point, 1)
	return get_world_3d().direct_space_state.intersect_ray(ray).is_empty()
