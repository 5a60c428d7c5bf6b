extends CharacterBody3D
## A guard that keeps its sight in several units, for the test scenes.

const FIXED_RANGE: float = 7.0

var sight_range: float = 7.0
var whole_range: int = 7
var fov: float = 100.0
var stats: Dictionary = {"half_radians": deg_to_rad(50)}
var health: float = 100.0
var eye: Node3D = self
var eye_offset: Vector3 = Vector3.ZERO
var seen_nodes: Array[Node3D] = []
var seen_node: Node3D


func can_see(target: Node3D) -> bool:
	var from: Vector3 = eye.global_transform * eye_offset
	var way: Vector3 = target.global_position - from
	if way.length() > sight_range or rad_to_deg(way.angle_to(-eye.global_basis.z)) > fov / 2:
		return false
	var ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(from, target.global_position, 1)
	return get_world_3d().direct_space_state.intersect_ray(ray).is_empty()
