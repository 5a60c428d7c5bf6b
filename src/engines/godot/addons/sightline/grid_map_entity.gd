extends "entity.gd"
## A GridMap, with a collider for each shape of each cell's item.

## Comparing this many cells takes about as long as checking one body.
const CELLS_PER_COST: int = 100

var _map: GridMap
var _cell_count: int = 0


func _init(map: GridMap) -> void:
	_map = map


func signature() -> Array:
	# The stored property "data" holds every cell's item and orientation in one packed array.
	var data: Dictionary = _map.get("data")
	return [
		_map.collision_layer,
		_map.mesh_library.get_instance_id() if _map.mesh_library != null else 0,
		_map.cell_scale,
		_map.cell_size,
		_map.map_to_local(Vector3i.ZERO),
		data.get("cells"),
	]


func signature_cost() -> int:
	@warning_ignore("integer_division")
	return 1 + _cell_count / CELLS_PER_COST


func describe(message: Dictionary, shapes: ShapeTable, stretch: Transform3D) -> void:
	var colliders: Array[Dictionary] = []
	message["layers"] = _map.collision_layer
	message["colliders"] = colliders
	var library: MeshLibrary = _map.mesh_library
	if library == null:
		return
	_watch_resource(library)
	var parts_by_item: Dictionary = {}
	for item: int in library.get_item_list():
		parts_by_item[item] = library.get_item_shapes(item)
	var cells: Array[Vector3i] = _map.get_used_cells()
	_cell_count = cells.size()
	for cell: Vector3i in cells:
		var item: int = _map.get_cell_item(cell)
		# Shapes and their transforms alternate.
		var parts: Array = parts_by_item.get(item, [])
		if parts.is_empty():
			continue
		var basis: Basis = _map.get_cell_item_basis(cell).scaled(Vector3.ONE * _map.cell_scale)
		var placement: Transform3D = stretch * Transform3D(basis, _map.map_to_local(cell))
		var name: String = ("%s %d,%d,%d" % [library.get_item_name(item), cell.x, cell.y, cell.z]).strip_edges()
		for i: int in range(0, parts.size(), 2):
			var resource: Shape3D = parts[i]
			var local: Transform3D = parts[i + 1]
			if resource != null:
				var shape: ShapeTable.Shape = shapes.of_rid(resource.get_rid(), resource)
				shapes.add_collider(colliders, _map, shape, placement * local, name)
				_watch_resource(resource)
