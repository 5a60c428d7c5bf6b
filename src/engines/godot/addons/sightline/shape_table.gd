extends RefCounted
## Sends each distinct shape once, as the physics server has it, and writes the colliders that use it.

const Axes := preload("axes.gd")
const Connection := preload("connection.gd")
const Notes := preload("notes.gd")

## As Base64, this many floats nearly fill the longest message that Sightline takes.
const MAX_FLOATS: int = 11_500_000
const SMALLEST_SIZE: float = 1e-6


class Shape:
	## The number that Sightline knows it by, or -1 if it was left out.
	var id: int = -1
	var type: PhysicsServer3D.ShapeType
	## Turns the protocol's plane into this one. It is the identity for every other shape.
	var placement: Transform3D = Transform3D.IDENTITY
	## Why it was left out. An empty shape needs no reason.
	var problem: String = ""


var _connection: Connection
var _notes: Notes
var _is_jolt: bool
var _by_rid: Dictionary = {}
var _ids_by_content: Dictionary = {}


func _init(connection: Connection, notes: Notes) -> void:
	_connection = connection
	_notes = notes
	_is_jolt = "jolt" in str(ProjectSettings.get_setting("physics/3d/physics_engine", "")).to_lower()


## The shape that the server has under [param rid]. If it belongs to a [param resource], changes to that are noticed.
func of_rid(rid: RID, resource: Shape3D) -> Shape:
	var shape: Shape = _by_rid.get(rid)
	if shape == null:
		shape = of_data(PhysicsServer3D.shape_get_type(rid), PhysicsServer3D.shape_get_data(rid))
		_by_rid[rid] = shape
		if resource != null and not resource.changed.is_connected(_forget):
			@warning_ignore("return_value_discarded")
			resource.changed.connect(_forget.bind(rid), CONNECT_ONE_SHOT)
	return shape


func of_data(type: PhysicsServer3D.ShapeType, data: Variant) -> Shape:
	var shape: Shape = Shape.new()
	shape.type = type
	var content: Dictionary = _describe(shape, data)
	if content.is_empty():
		return shape
	var json: String = JSON.stringify(content, "", false)
	var key: String = json if json.length() < 200 else json.sha1_text()
	if not _ids_by_content.has(key):
		_ids_by_content[key] = _ids_by_content.size()
		_connection.send_json('{"type":"shape","id":%d,%s' % [_ids_by_content[key], json.substr(1)])
	shape.id = _ids_by_content[key]
	return shape


## Adds the collider to [param colliders], unless there is nothing that Sightline can be given.
func add_collider(colliders: Array[Dictionary], node: Node, shape: Shape, transform: Transform3D, name: String) -> void:
	if shape.id < 0:
		if not shape.problem.is_empty():
			_notes.add_about(node, shape.problem, shape.type == PhysicsServer3D.SHAPE_SEPARATION_RAY)
		return
	if not transform.is_finite() or absf(transform.basis.determinant()) < 1e-15:
		_notes.add_about(node, "A shape that is scaled to nothing was left out", true)
		return
	if _is_jolt:
		transform = _as_jolt_scales(node, shape, transform)
	transform *= shape.placement
	var collider: Dictionary = {"shape": shape.id}
	if not transform.is_equal_approx(Transform3D.IDENTITY):
		collider["transform"] = Axes.transform(transform)
	if not name.is_empty():
		collider["name"] = name
	colliders.append(collider)


func _forget(rid: RID) -> void:
	@warning_ignore("return_value_discarded")
	_by_rid.erase(rid)


## Jolt cannot shear a shape, and averages a scale that would squash a round one.
func _as_jolt_scales(node: Node, shape: Shape, transform: Transform3D) -> Transform3D:
	var axes: Basis = transform.basis.orthonormalized()
	var unturned: Basis = axes.transposed() * transform.basis
	var size: Vector3 = Vector3(unturned.x.x, unturned.y.y, unturned.z.z)
	match shape.type:
		PhysicsServer3D.SHAPE_SPHERE, PhysicsServer3D.SHAPE_CAPSULE:
			size = Vector3.ONE * (size.x + size.y + size.z) / 3.0
		PhysicsServer3D.SHAPE_CYLINDER:
			size.x = (size.x + size.z) / 2.0
			size.z = size.x
	var basis: Basis = axes * Basis.from_scale(size)
	var change: Vector3 = (basis.x - transform.basis.x).abs() + (basis.y - transform.basis.y).abs()
	if (change + (basis.z - transform.basis.z).abs()).length() > 0.01 * size.length():
		_notes.add_about(node, "Jolt cannot shear a shape or squash a round one, so this one's size may be off")
	return Transform3D(basis, transform.origin)


## The keys of the shape's message, or none if it is empty or cannot be sent.
func _describe(shape: Shape, data: Variant) -> Dictionary:
	if data == null:
		return {}
	match shape.type:
		PhysicsServer3D.SHAPE_BOX:
			var half: Vector3 = data
			return {"kind": "box", "size": [_size(half.x * 2), _size(half.y * 2), _size(half.z * 2)]}
		PhysicsServer3D.SHAPE_SPHERE:
			var radius: float = data
			return {"kind": "sphere", "radius": _size(radius)}
		PhysicsServer3D.SHAPE_CAPSULE, PhysicsServer3D.SHAPE_CYLINDER:
			var radius: float = data["radius"]
			var height: float = data["height"]
			var kind: String = "capsule" if shape.type == PhysicsServer3D.SHAPE_CAPSULE else "cylinder"
			return {"kind": kind, "radius": _size(radius), "height": _size(height)}
		PhysicsServer3D.SHAPE_CONVEX_POLYGON:
			var points: PackedVector3Array = data
			return {"kind": "convex", "points": Axes.points(points)} if points.size() >= 3 else {}
		PhysicsServer3D.SHAPE_CONCAVE_POLYGON:
			var faces: PackedVector3Array = data["faces"]
			if faces.size() < 3 or not _fits(shape, faces.size() * 3):
				return {}
			return {"kind": "mesh", "vertices": Axes.points(faces), "twoSided": data["backface_collision"]}
		PhysicsServer3D.SHAPE_HEIGHTMAP:
			var map: Dictionary = data
			return _describe_heightmap(shape, map)
		PhysicsServer3D.SHAPE_WORLD_BOUNDARY:
			var plane: Plane = data
			if plane.normal.is_zero_approx():
				return {}
			plane = plane.normalized()
			var origin: Vector3 = plane.normal * plane.d * (_plane_sign() if plane.d != 0 else 1.0)
			shape.placement = Transform3D(Basis(Quaternion(Vector3.UP, plane.normal)), origin)
			return {"kind": "plane"}
		PhysicsServer3D.SHAPE_SEPARATION_RAY:
			shape.problem = "A separation ray was left out, because it has no surface that could block a view"
		_:
			shape.problem = "A custom shape was left out, because Sightline cannot read it"
	return {}


func _describe_heightmap(shape: Shape, map: Dictionary) -> Dictionary:
	var columns: int = map["width"]
	var rows: int = map["depth"]
	var heights: PackedFloat32Array = map["heights"]
	if columns < 2 or rows < 2 or heights.size() != columns * rows or not _fits(shape, heights.size()):
		return {}
	# Godot cuts each square from high X and low Z to low X and high Z, which the mirror makes the protocol's default.
	var mirrored: PackedFloat32Array = PackedFloat32Array()
	for row: int in range(rows - 1, -1, -1):
		mirrored.append_array(heights.slice(row * columns, (row + 1) * columns))
	var content: Dictionary = {"kind": "heightmap", "columns": columns, "rows": rows, "heights": Axes.floats(mirrored)}
	# Only Jolt's rays hit a height map from below.
	content["twoSided"] = _is_jolt
	return content


## Jolt in Godot 4.6 puts a world boundary at minus its distance. A ray in a space of our own tests for that.
func _plane_sign() -> float:
	var boundary: WorldBoundaryShape3D = WorldBoundaryShape3D.new()
	boundary.plane = Plane(Vector3.UP, 1)
	var space: RID = PhysicsServer3D.space_create()
	var body: RID = PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(body, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_add_shape(body, boundary.get_rid())
	PhysicsServer3D.body_set_space(body, space)
	PhysicsServer3D.body_set_state(body, PhysicsServer3D.BODY_STATE_TRANSFORM, Transform3D.IDENTITY)
	var ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(Vector3.UP * 2, Vector3.DOWN * 2)
	var hit: Vector3 = PhysicsServer3D.space_get_direct_state(space).intersect_ray(ray).get("position", Vector3.UP)
	PhysicsServer3D.free_rid(body)
	PhysicsServer3D.free_rid(space)
	return signf(hit.y)


func _fits(shape: Shape, floats: int) -> bool:
	if floats > MAX_FLOATS:
		shape.problem = "A shape was left out, because it is larger than the 64 MB that a message may have"
	return floats <= MAX_FLOATS


func _size(length: float) -> float:
	return maxf(Axes.tidy(length), SMALLEST_SIZE) if is_finite(length) else SMALLEST_SIZE
