extends RefCounted
## One number, flag, mask or vector of a watcher, either fixed or bound to a property, and its conversion of units.

const Axes := preload("axes.gd")
const Property := preload("property.gd")
const SensorFields := preload("sensor_fields.gd")

const ALL_LAYERS: int = 0xFFFFFFFF
## Sightline's limits for a distance.
const SHORTEST: float = 1e-6
const LONGEST: float = 100000.0

## The key in the declaration, and the sensor's field. They differ if the key names a unit.
var key: String
var field: String
var property: Property
## The value in the game's units.
var value: Variant


func _init(declared_key: String, bound_to: Property, fixed: Variant) -> void:
	key = declared_key
	field = SensorFields.UNITS.get(key, key)
	property = bound_to
	value = property.read() if property != null else fixed


## What the value should have been, or an empty string if it is usable.
func expectation() -> String:
	if field in SensorFields.FLAGS:
		return "" if value is bool else "true or false"
	if field in SensorFields.MASKS:
		return "" if value is int else "a mask of layers"
	if field in SensorFields.VECTORS:
		if value is Vector3:
			var vector: Vector3 = value
			return "" if vector.is_finite() else "a finite Vector3"
		return "a Vector3"
	if value is int or value is float:
		var number: float = value
		if is_finite(number) or (field == "distance" and number > 0):
			return ""
	return "a number"


func is_editable() -> bool:
	return property != null and not property.is_constant and not field in SensorFields.VECTORS


## The value in Sightline's units and axes. A vector is first multiplied by [param scale].
func converted(scale: Vector3) -> Variant:
	if field in SensorFields.FLAGS:
		return value
	if field in SensorFields.MASKS:
		return value & ALL_LAYERS
	if field in SensorFields.VECTORS:
		var vector: Vector3 = value
		return Axes.euler_degrees(vector) if field == "eyeRotation" else Axes.vector(vector * scale)
	var number: float = value
	if field in SensorFields.COUNTS:
		return roundi(number)
	match key:
		"halfAngle":
			number *= 2
		"angleRadians":
			number = rad_to_deg(number)
		"halfAngleRadians":
			number = rad_to_deg(number) * 2
		"minDot":
			number = rad_to_deg(acos(clampf(number, -1, 1))) * 2
		"distanceSquared":
			number = sqrt(maxf(number, 0))
	if field == "angle":
		number = clampf(number, 0, 360)
	elif field == "distance":
		number = clampf(number, SHORTEST, LONGEST)
	return Axes.tidy(number)


## Sets the property to a value in Sightline's units. A value of the wrong type is ignored.
func write(edited: Variant) -> void:
	if field in SensorFields.FLAGS:
		if edited is bool:
			property.write(edited)
		return
	if not edited is float:
		return
	var number: float = edited
	if field in SensorFields.MASKS:
		property.write(int(number) & ALL_LAYERS)
		return
	match key:
		"halfAngle":
			number /= 2
		"angleRadians":
			number = deg_to_rad(number)
		"halfAngleRadians":
			number = deg_to_rad(number / 2)
		"minDot":
			number = cos(deg_to_rad(number / 2))
		"distanceSquared":
			number *= number
	property.write(number)
	if property.read() is int:
		# The property is declared as an int, and Godot would round toward zero.
		property.write(roundi(number))
