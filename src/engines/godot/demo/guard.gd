extends CharacterBody3D
## Walks its route and looks for the player, as a guard in any game might. Only two statements are for Sightline.

const ViewCone := preload("view_cone.gd")
const Watcher := preload("res://addons/sightline/watcher.gd")

const CHEST: Vector3 = Vector3(0, 1.2, 0)

@export var route: PackedVector3Array = PackedVector3Array()
@export var speed: float = 1.6
@export var sight_range: float = 9.0
@export var half_fov: float = 40.0
@export_flags_3d_physics var sight_mask: int = 3

var sees_player: bool = false

var _waypoint: int = 0
var _sight: Watcher

@onready var _eye: Node3D = $Eye
@onready var _cone: ViewCone = $ViewCone
@onready var _player: Node3D = get_tree().get_first_node_in_group("player")


func _ready() -> void:
	_sight = Sightline.watch(self, {
		"targets": "player",
		"distance": "sight_range",
		"halfAngle": "half_fov",
		"blockMask": "sight_mask",
		"eyeOffset": _eye.position,
		"aimOffset": CHEST,
	})


func _physics_process(delta: float) -> void:
	_walk(delta)
	sees_player = _can_see(_player)
	_sight.report(_player, sees_player)
	_cone.show_view(sight_range, half_fov, sees_player)


func _can_see(target: Node3D) -> bool:
	var from: Vector3 = _eye.global_position
	var to: Vector3 = target.global_position + CHEST
	if from.distance_to(to) > sight_range or rad_to_deg((to - from).angle_to(-global_basis.z)) > half_fov:
		return false
	var ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(from, to, sight_mask, [get_rid()])
	var hit: Dictionary = get_world_3d().direct_space_state.intersect_ray(ray)
	return hit.is_empty() or hit["collider"] == target


func _walk(delta: float) -> void:
	var way: Vector3 = (route[_waypoint] - position) * Vector3(1, 0, 1)
	if way.length() < 0.5:
		_waypoint = (_waypoint + 1) % route.size()
	rotation.y = rotate_toward(rotation.y, atan2(-way.x, -way.z), 3.0 * delta)
	velocity = -basis.z * speed
	move_and_slide()
