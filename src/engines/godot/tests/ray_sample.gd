extends Node3D
## Casts seeded rays at the level with intersect_ray, and writes one line for each to a file.
##
## A line has the two ends, whether areas count, whether the ray grazes, the distance to the hit or -1, and the body.
## A ray grazes if moving it 1 mm along any axis changes Godot's own answer by more than 1 cm.

const COUNT: int = 10000
const SHIFT: float = 0.001
const GRAZING_CHANGE: float = 0.01
const SHIFTS: Array[Vector3] = [Vector3.LEFT, Vector3.RIGHT, Vector3.UP, Vector3.DOWN, Vector3.FORWARD, Vector3.BACK]

var path: String

var _hit_name: String
var _random: RandomNumberGenerator = RandomNumberGenerator.new()
var _query: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.new()


func _physics_process(_delta: float) -> void:
	set_physics_process(false)
	_random.seed = 19
	var aims: Array[Array] = _aims()
	var lines: Array[String] = []
	for i: int in COUNT:
		var boxes: Array = aims[i % aims.size()]
		var box: AABB = boxes[_random.randi() % boxes.size()]
		box = box.grow(0.2)
		var through: Vector3 = box.position + box.size * Vector3(_random.randf(), _random.randf(), _random.randf())
		var direction: Vector3 = Vector3(_random.randfn(), _random.randfn(-0.2, 0.6), _random.randfn()).normalized()
		# No eye is far below the ground, where the box that stands for a world boundary ends.
		var from: Vector3 = through - direction * minf(_random.randf_range(0.5, 12), 4 / maxf(direction.y, 0.01))
		var to: Vector3 = through + direction * 15
		_query.collide_with_areas = _random.randf() < 0.2
		var distance: float = _distance(from, to)
		var hit_name: String = _hit_name
		var grazes: bool = false
		for shift: Vector3 in SHIFTS:
			grazes = grazes or absf(_distance(from + shift * SHIFT, to + shift * SHIFT) - distance) > GRAZING_CHANGE
		var values: Array = [from.x, from.y, from.z, to.x, to.y, to.z, _query.collide_with_areas, grazes, distance]
		lines.append(" ".join(PackedStringArray(values + [hit_name])))
	FileAccess.open(path, FileAccess.WRITE).store_string("\n".join(PackedStringArray(lines)))


func _distance(from: Vector3, to: Vector3) -> float:
	_query.from = from
	_query.to = to
	var hit: Dictionary = get_world_3d().direct_space_state.intersect_ray(_query)
	_hit_name = str(hit.get("collider", "nothing"))
	if hit.is_empty():
		return -1
	var point: Vector3 = hit["position"]
	return from.distance_to(point)


## For each node that could collide, the boxes around its parts. Disabled ones count, as they must not be hit.
func _aims() -> Array[Array]:
	var aims: Array[Array] = []
	for node: Node3D in get_tree().root.find_children("*", "Node3D", true, false):
		var boxes: Array[AABB] = []
		if node is CollisionObject3D:
			var body: CollisionObject3D = node
			for owner_id: int in body.get_shape_owners():
				for i: int in body.shape_owner_get_shape_count(owner_id):
					var bounds: AABB = body.shape_owner_get_shape(owner_id, i).get_debug_mesh().get_aabb()
					boxes.append(body.global_transform * body.shape_owner_get_transform(owner_id) * bounds)
		elif node is GridMap:
			var map: GridMap = node
			for cell: Vector3i in map.get_used_cells():
				boxes.append(map.global_transform * AABB(map.map_to_local(cell) - map.cell_size / 2, map.cell_size))
		elif node is CSGShape3D and (node as CSGShape3D).is_root_shape():
			boxes.append(node.global_transform * (node as CSGShape3D).get_aabb())
		if not boxes.is_empty():
			aims.append(boxes)
	return aims
