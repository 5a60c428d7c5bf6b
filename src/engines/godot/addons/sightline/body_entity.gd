extends "entity.gd"
## A physics body or an area. Its shapes are read from the physics server, whichever way they got there.

var _body: CollisionObject3D
var _rid: RID
var _is_area: bool


func _init(body: CollisionObject3D) -> void:
	_body = body
	_rid = body.get_rid()
	_is_area = body is Area3D


func physics_transform() -> Transform3D:
	if _is_area:
		return PhysicsServer3D.area_get_transform(_rid)
	return PhysicsServer3D.body_get_state(_rid, PhysicsServer3D.BODY_STATE_TRANSFORM)


func signature() -> Array:
	var state: Array = [_layers(), _shape_count()]
	for owner_id: int in _body.get_shape_owners():
		if not _body.is_shape_owner_disabled(owner_id) and _body.shape_owner_get_shape_count(owner_id) > 0:
			state.append(_body.shape_owner_get_transform(owner_id))
			state.append(_body.shape_owner_get_shape(owner_id, 0).get_rid())
	return state


func signature_cost() -> int:
	return maxi(1, sent_signature.size() >> 2)


func describe(message: Dictionary, shapes: ShapeTable, stretch: Transform3D) -> void:
	var count: int = _shape_count()
	var resources: Dictionary = {}
	var names: Dictionary = {}
	var disabled: Dictionary = {}
	for owner_id: int in _body.get_shape_owners():
		var owner: Node = _body.shape_owner_get_owner(owner_id) as Node
		for i: int in _body.shape_owner_get_shape_count(owner_id):
			var index: int = _body.shape_owner_get_shape_index(owner_id, i)
			resources[index] = _body.shape_owner_get_shape(owner_id, i)
			if _body.is_shape_owner_disabled(owner_id):
				disabled[index] = true
			elif count > 1 and owner != null and owner != _body:
				names[index] = str(owner.name)
	var colliders: Array[Dictionary] = []
	for index: int in count:
		if disabled.has(index):
			continue
		var resource: Shape3D = resources.get(index)
		var name: String = names.get(index, "")
		var shape: ShapeTable.Shape = shapes.of_rid(_shape(index), resource)
		shapes.add_collider(colliders, _body, shape, stretch * _shape_transform(index), name)
		if resource != null:
			_watch_resource(resource)
	message["layers"] = _layers()
	message["colliders"] = colliders
	if _is_area:
		message["trigger"] = true


func _layers() -> int:
	if _is_area:
		return PhysicsServer3D.area_get_collision_layer(_rid)
	return PhysicsServer3D.body_get_collision_layer(_rid)


## A body whose processing is disabled has been taken out of its space, and so has no shapes there.
func _shape_count() -> int:
	if _is_area:
		return PhysicsServer3D.area_get_shape_count(_rid) if PhysicsServer3D.area_get_space(_rid).is_valid() else 0
	return PhysicsServer3D.body_get_shape_count(_rid) if PhysicsServer3D.body_get_space(_rid).is_valid() else 0


func _shape(index: int) -> RID:
	return PhysicsServer3D.area_get_shape(_rid, index) if _is_area else PhysicsServer3D.body_get_shape(_rid, index)


func _shape_transform(index: int) -> Transform3D:
	if _is_area:
		return PhysicsServer3D.area_get_shape_transform(_rid, index)
	return PhysicsServer3D.body_get_shape_transform(_rid, index)
