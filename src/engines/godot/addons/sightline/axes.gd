extends RefCounted
## Converts to Sightline's axes, in which Godot's (x, y, z) is (x, y, -z).
##
## The mirror and the change of handedness cancel out, so a triangle's corners keep their order.

const MIRROR: Transform3D = Transform3D(Vector3.RIGHT, Vector3.UP, Vector3.FORWARD, Vector3.ZERO)


static func vector(v: Vector3) -> Array[float]:
	return [tidy(v.x), tidy(v.y), tidy(-v.z)]


## Both programs apply Euler angles in the same order.
static func euler_degrees(v: Vector3) -> Array[float]:
	return [tidy(-v.x), tidy(-v.y), tidy(v.z)]


static func pose(origin: Vector3, rotation: Quaternion) -> String:
	return floats([origin.x, origin.y, -origin.z, -rotation.x, -rotation.y, rotation.z, rotation.w])


static func transform(t: Transform3D) -> String:
	return points([t.basis.x, t.basis.y, -t.basis.z, t.origin])


static func points(list: PackedVector3Array) -> String:
	var bytes: PackedByteArray = (MIRROR * list).to_byte_array()
	if bytes.size() == list.size() * 12:
		return Marshalls.raw_to_base64(bytes)
	# Godot was built with double precision.
	return floats(PackedFloat32Array(Array(bytes.to_float64_array())))


static func floats(list: PackedFloat32Array) -> String:
	return Marshalls.raw_to_base64(list.to_byte_array())


## Drops the noise of 32-bit floats, so that 0.3 does not arrive as 0.300000012.
static func tidy(number: float) -> float:
	return roundf(number * 1e6) / 1e6
