extends MeshInstance3D
## Draws a guard's range and angle on the ground, so that a change made in Sightline shows in the game.

const SEGMENTS: int = 24

var _size: Vector2 = Vector2.ZERO
var _material: StandardMaterial3D = StandardMaterial3D.new()


func _ready() -> void:
	_material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	_material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	material_override = _material
	cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	top_level = true


func show_view(distance: float, half_angle: float, is_alarmed: bool) -> void:
	var guard: Node3D = get_parent()
	position = Vector3(guard.global_position.x, 0.03, guard.global_position.z)
	rotation = Vector3(0, guard.global_rotation.y, 0)
	_material.albedo_color = Color(1, 0.2, 0.15, 0.4) if is_alarmed else Color(1, 0.9, 0.4, 0.22)
	if _size == Vector2(distance, half_angle):
		return
	_size = Vector2(distance, half_angle)
	var surface: SurfaceTool = SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	for segment: int in SEGMENTS:
		surface.add_vertex(Vector3.ZERO)
		for edge: int in [segment, segment + 1]:
			var angle: float = deg_to_rad(half_angle) * (1.0 - 2.0 * edge / SEGMENTS)
			surface.add_vertex(Vector3.FORWARD.rotated(Vector3.UP, angle) * distance)
	mesh = surface.commit()
