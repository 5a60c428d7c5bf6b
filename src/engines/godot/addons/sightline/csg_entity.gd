extends "entity.gd"
## The root of a CSG tree. Godot builds its mesh a frame late, and makes a new one after each change.

var _csg: CSGShape3D


func _init(csg: CSGShape3D) -> void:
	_csg = csg


func signature() -> Array:
	return [_csg.collision_layer, _csg.get_base()] if _csg.use_collision else []


func describe(message: Dictionary, shapes: ShapeTable, stretch: Transform3D) -> void:
	var colliders: Array[Dictionary] = []
	if _csg.use_collision:
		var data: Dictionary = {"faces": _faces(), "backface_collision": false}
		shapes.add_collider(colliders, _csg, shapes.of_data(PhysicsServer3D.SHAPE_CONCAVE_POLYGON, data), stretch, "")
	message["layers"] = _csg.collision_layer
	message["colliders"] = colliders


func _faces() -> PackedVector3Array:
	var built: Array = _csg.get_meshes()
	if built.size() < 2:
		return PackedVector3Array()
	# Since Godot 4.4, a root gives the very triangles that it collides with.
	if _csg.has_method("bake_collision_shape"):
		var baked: ConcavePolygonShape3D = _csg.call("bake_collision_shape")
		return baked.get_faces() if baked != null else PackedVector3Array()
	var mesh: Mesh = built[1]
	return mesh.get_faces()
