extends "stage.gd"
## Every kind of collider, placed in awkward ways, and every way in which a game can change one while it plays.

const CHANGE_TICK: int = 70
const SLIDE_TICK: int = 80
const PULSE_TICKS: int = 150

var _count: int = 0
var _changes: Array[Callable] = []
var _server_body: RID
var _server_shape: BoxShape3D = box()


func _ready() -> void:
	_add_kinds()
	_add_changing_bodies()
	_add_csg()
	_add_grid_maps()
	_add_what_is_left_out()


func _exit_tree() -> void:
	PhysicsServer3D.free_rid(_server_body)


func play() -> void:
	if tick < PULSE_TICKS:
		($Pulsing as Node3D).scale *= 1.01
	if tick == CHANGE_TICK:
		for change: Callable in _changes:
			change.call()
		_check_that_the_game_sees_no_helper()
	if tick == SLIDE_TICK:
		($Carrier as Node3D).position.y += 1


func _spot() -> Vector3:
	_count += 1
	return Vector3(_count % 9 * 6, 0, floorf(_count / 9.0) * 6)


func _kinds() -> Array[Shape3D]:
	var convex: ConvexPolygonShape3D = ConvexPolygonShape3D.new()
	convex.points = [Vector3.ZERO, Vector3(2, 0, 0), Vector3(0, 1.5, 0), Vector3(0, 0, 1), Vector3(1, 1, 1)]
	var one_sided: ConcavePolygonShape3D = ConcavePolygonShape3D.new()
	var corner: Vector3 = Vector3(2, 0, 1)
	one_sided.set_faces([Vector3.ZERO, Vector3(0, 2, 0), corner, Vector3.ZERO, corner, Vector3(0, 0, 2)])
	var two_sided: ConcavePolygonShape3D = one_sided.duplicate()
	two_sided.backface_collision = true
	var kinds: Array[Shape3D] = [box(), SphereShape3D.new(), CapsuleShape3D.new(), CylinderShape3D.new(), convex]
	kinds.append_array([one_sided, two_sided, _terrain(4, 3), _terrain(4, 4)])
	return kinds


func _terrain(width: int, depth: int) -> HeightMapShape3D:
	var terrain: HeightMapShape3D = HeightMapShape3D.new()
	terrain.map_width = width
	terrain.map_depth = depth
	terrain.map_data = PackedFloat32Array(range(width * depth).map(func(i: int) -> float: return sin(i * i) * 0.7))
	return terrain


func _add_kinds() -> void:
	var is_jolt: bool = "Jolt" in str(ProjectSettings.get_setting("physics/3d/physics_engine"))
	for shape: Shape3D in _kinds():
		var kind: String = shape.get_class().trim_suffix("Shape3D")
		add_static("Turned%s%d" % [kind, _count], _spot(), shape).rotation = Vector3(0.4, 1.1, -0.3)
		var offset: StaticBody3D = add_static("Offset%s%d" % [kind, _count], _spot(), shape)
		offset.transform.basis = Basis.from_euler(Vector3(0, 2, 0.2)) * 1.3
		shape_of(offset).transform = Transform3D(Basis.from_euler(Vector3(0.5, 0, 1)), Vector3(0.3, 0.5, -0.7))
		add_static("Mirrored%s%d" % [kind, _count], _spot(), shape).basis = Basis.from_scale(Vector3(1, 1, -1))
		# Jolt prints an error for a scale that it cannot apply.
		if not is_jolt or not kind in ["Sphere", "Capsule", "Cylinder"]:
			add_static("Squashed%s%d" % [kind, _count], _spot(), shape).scale = Vector3(1.5, 0.6, 1.1)
		if not is_jolt:
			var sheared: StaticBody3D = add_static("Sheared%s%d" % [kind, _count], _spot(), shape)
			sheared.scale = Vector3(1.6, 1, 0.7)
			shape_of(sheared).rotation = Vector3(0.3, 0.7, 0)
	var slope: WorldBoundaryShape3D = WorldBoundaryShape3D.new()
	slope.plane = Plane(Vector3(0.02, 1, 0.03).normalized(), -1.5)
	add_static("Slope", Vector3.ZERO, slope)
	var outline: CollisionPolygon3D = CollisionPolygon3D.new()
	outline.polygon = [Vector2(0, 0), Vector2(2, 0), Vector2(2, 1), Vector2(1, 1), Vector2(1, 2), Vector2(0, 2)]
	add(StaticBody3D.new(), "Polygon", _spot()).add_child(outline)
	add_body(Area3D.new(), "Trigger", _spot(), box())
	add_body(RigidBody3D.new(), "Falling", _spot() + Vector3.UP * 70, box())
	add_static("Empty", _spot(), null)
	var skeleton: Skeleton3D = Skeleton3D.new()
	skeleton.add_bone("Hip")
	add(skeleton, "Skeleton", _spot())
	var bone: PhysicalBone3D = add_body(PhysicalBone3D.new(), "Bone", Vector3.ZERO, box(), skeleton)
	bone.set("bone_name", "Hip")


func _add_changing_bodies() -> void:
	_change("Disabled", func(body: StaticBody3D) -> void: shape_of(body).disabled = true)
	_change("Enabled", func(body: StaticBody3D) -> void: shape_of(body).disabled = false)
	shape_of($Enabled).disabled = true
	_change("Resized", func(body: StaticBody3D) -> void: (shape_of(body).shape as BoxShape3D).size *= 1.7)
	_change("Replaced", func(body: StaticBody3D) -> void: shape_of(body).shape = SphereShape3D.new())
	_change("ShapeMoved", func(body: StaticBody3D) -> void: shape_of(body).position.y = 1)
	_change("ShapeFreed", func(body: StaticBody3D) -> void: shape_of(body).queue_free())
	_change("Scaled", func(body: StaticBody3D) -> void: body.scale *= 1.8)
	_change("Moved", func(body: StaticBody3D) -> void: body.rotate_x(1))
	_change("OnNoLayer", func(body: StaticBody3D) -> void: body.collision_layer = 0)
	_change("Asleep", func(body: StaticBody3D) -> void: body.process_mode = Node.PROCESS_MODE_DISABLED)
	_change("Woken", func(body: StaticBody3D) -> void: body.process_mode = Node.PROCESS_MODE_INHERIT)
	$Woken.process_mode = Node.PROCESS_MODE_DISABLED
	_change("Freed", func(body: StaticBody3D) -> void: body.queue_free())
	_change("Reparented", func(body: StaticBody3D) -> void: body.reparent($Moved))
	_change("Copied", func(body: StaticBody3D) -> void: add(body.duplicate() as Node3D, "Copy", _spot()))
	_change("ByOwner", _add_by_shape_owner)
	_change("ByServer", func(body: StaticBody3D) -> void:
		PhysicsServer3D.body_add_shape(body.get_rid(), _server_shape.get_rid(), Transform3D(Basis(), Vector3.UP))
	)
	add_body(Area3D.new(), "Pulsing", Vector3(-300, 50, 0), box())
	var carrier: Node3D = add(Node3D.new(), "Carrier", _spot())
	var carried: StaticBody3D = add_static("Carried", Vector3.ZERO, box(), carrier)
	add_static("Nested", Vector3.BACK * 2, box(), add(Node3D.new(), "Between", Vector3.ZERO, carried))
	# Physics leaves an AnimatableBody3D behind when only its parent moves.
	add_body(AnimatableBody3D.new(), "LeftBehind", Vector3.RIGHT * 2.5, box(), carrier)


func _change(body_name: String, change: Callable) -> void:
	_changes.append(change.bind(add_static(body_name, _spot(), box())))


func _add_by_shape_owner(body: StaticBody3D) -> void:
	var owner_id: int = body.create_shape_owner(body)
	body.shape_owner_add_shape(owner_id, CapsuleShape3D.new())
	body.shape_owner_add_shape(owner_id, box(Vector3(3, 0.2, 0.2)))
	body.shape_owner_set_transform(owner_id, Transform3D(Basis(), Vector3.UP))


func _add_csg() -> void:
	for csg_name: String in ["Carved", "MadeSolid", "MadeGhostly", "Hidden"]:
		var csg: CSGBox3D = add(CSGBox3D.new(), csg_name, _spot())
		csg.size = Vector3(3, 2, 2)
		csg.rotation.y = 0.5
		csg.use_collision = csg_name != "MadeSolid"
		csg.visible = csg_name != "Hidden"
		var hole: CSGSphere3D = add(CSGSphere3D.new(), "Hole", Vector3(1, 0.5, 0.5), csg)
		hole.radius = 1
		hole.operation = CSGShape3D.OPERATION_SUBTRACTION
	_changes.append(func() -> void:
		($Carved/Hole as Node3D).position.x = -1
		($MadeSolid as CSGShape3D).use_collision = true
		($MadeGhostly as CSGShape3D).use_collision = false
	)


func _add_grid_maps() -> void:
	var library: MeshLibrary = MeshLibrary.new()
	var kinds: Array[Shape3D] = _kinds()
	for item: int in 6:
		library.create_item(item)
		var offset: Transform3D = Transform3D(Basis(Vector3.UP, 0.3), Vector3(0.2, 0.4, 0))
		library.set_item_shapes(item, [kinds[item], offset, box(Vector3(2, 0.1, 1)), Transform3D()])
	for variant: int in 3:
		var map: GridMap = add(GridMap.new(), "Grid%d" % variant, Vector3(-22, 0, variant * 20))
		map.mesh_library = library
		map.rotation.y = 0.2 * variant
		map.cell_size = Vector3(3, 2, 3.5)
		map.cell_scale = 1 + 0.2 * variant
		map.cell_center_y = variant != 1
		for orientation: int in 24:
			var cell: Vector3i = Vector3i(orientation % 5 - 2, 0, floori(orientation / 5.0) - 2)
			map.set_cell_item(cell, orientation % 6, orientation)
	_changes.append(func() -> void:
		($Grid0 as GridMap).set_cell_item(Vector3i.ZERO, GridMap.INVALID_CELL_ITEM)
		($Grid1 as GridMap).set_cell_item(Vector3i.ZERO, 1, 5)
		($Grid2 as GridMap).cell_center_x = false
	)


## These lie far from the rays, or in another world, as Sightline is only told that they exist.
func _add_what_is_left_out() -> void:
	var viewport: SubViewport = SubViewport.new()
	viewport.name = "Inventory"
	viewport.own_world_3d = true
	add_child(viewport)
	add_static("Foreign", _spot(), box(), viewport)
	add_static("Stilt", _spot(), SeparationRayShape3D.new())
	var cloth: SoftBody3D = SoftBody3D.new()
	cloth.mesh = PlaneMesh.new()
	cloth.collision_mask = 0
	cloth.collision_layer = 2
	add(cloth, "Cloth", Vector3(300, 50, 0))
	_server_body = PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(_server_body, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_add_shape(_server_body, _server_shape.get_rid(), Transform3D(Basis(), Vector3(200, 50, 0)))
	PhysicsServer3D.body_set_space(_server_body, get_world_3d().space)


func _check_that_the_game_sees_no_helper() -> void:
	var saved: PackedScene = PackedScene.new()
	saved.pack($Carrier/Carried/Between/Nested)
	var children: Array[int] = [$Scaled.get_child_count(), $Copy.get_child_count(), saved.get_state().get_node_count()]
	print("Children, copied children and saved nodes: ", children)
