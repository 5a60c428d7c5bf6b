extends RefCounted
## A property of the game that a declaration names, such as "sight_range", "stats:range" or "Head/Light:spot_angle".

const SensorFields := preload("sensor_fields.gd")

var name: String
## Why it cannot be read, as the end of a sentence. It is empty if all is well.
var problem: String = ""
var is_constant: bool = false
var holder: Node
var path: NodePath


func _init(node: Node, text: String) -> void:
	name = text
	holder = node
	var first: String = text.get_slice(":", 0)
	if ":" in text and not first in node and node.has_node(first):
		holder = node.get_node(first)
		text = text.substr(first.length() + 1)
	path = NodePath(text).get_as_property_path()
	var value: Variant = holder
	for step: String in text.split(":"):
		if not _has(value, step):
			problem = 'names the property "%s", which does not exist.%s' % [name, _suggestion(value, step)]
			return
		is_constant = is_constant or _is_constant_of(value, step)
		value = value[step]


func read() -> Variant:
	return holder.get_indexed(path) if is_instance_valid(holder) else null


func write(value: Variant) -> void:
	if is_instance_valid(holder):
		holder.set_indexed(path, value)


func _has(value: Variant, step: String) -> bool:
	if value is Object or value is Dictionary:
		return step in value
	return value is Vector3 and step in ["x", "y", "z"] or value is Vector2 and step in ["x", "y"]


func _is_constant_of(value: Variant, step: String) -> bool:
	if not value is Object:
		return false
	var object: Object = value
	var script: Script = object.get_script()
	while script != null:
		if script.get_script_constant_map().has(step):
			return true
		script = script.get_base_script()
	return false


func _suggestion(value: Variant, step: String) -> String:
	var names: Array[String] = []
	if value is Object:
		var object: Object = value
		for property: Dictionary in object.get_property_list():
			names.append(str(property["name"]))
	return SensorFields.suggestion(step, names)
