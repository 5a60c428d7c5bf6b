extends MeshInstance3D
## Draws a height map.

@export var shape: HeightMapShape3D


func _ready() -> void:
	var surface: SurfaceTool = SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	var centre: Vector3 = Vector3(shape.map_width - 1, 0, shape.map_depth - 1) / 2
	for z: int in shape.map_depth - 1:
		for x: int in shape.map_width - 1:
			for corner: int in [0, 1, 2, 1, 3, 2]:
				var column: int = x + (corner & 1)
				var row: int = z + (corner >> 1)
				surface.add_vertex(Vector3(column, shape.map_data[row * shape.map_width + column], row) - centre)
	surface.generate_normals()
	mesh = surface.commit()
