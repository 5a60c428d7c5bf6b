extends RefCounted
## Looks for bodies that were made on the physics server without a node.
##
## The server has no list of its bodies and does not say when one is freed, so these cannot be followed.

const Notes := preload("notes.gd")

const WORLD_SIZE: float = 20000.0
const HITS_PER_QUERY: int = 64
const MAX_QUERIES: int = 64


## [param entities] has the instance ids of the nodes that Sightline knows as its keys.
static func note(world: World3D, entities: Dictionary, notes: Notes) -> void:
	var known: Array[RID] = []
	for instance_id: int in entities:
		var body: PhysicsBody3D = instance_from_id(instance_id) as PhysicsBody3D
		if body != null:
			known.append(body.get_rid())
	var box: BoxShape3D = BoxShape3D.new()
	box.size = Vector3.ONE * WORLD_SIZE
	var query: PhysicsShapeQueryParameters3D = PhysicsShapeQueryParameters3D.new()
	query.shape = box
	# CSG roots and GridMaps do not give out their bodies, so each query excludes those that the last one found.
	for _query: int in MAX_QUERIES:
		query.exclude = known
		var hits: Array[Dictionary] = world.direct_space_state.intersect_shape(query, HITS_PER_QUERY)
		for hit: Dictionary in hits:
			var instance_id: int = hit["collider_id"]
			var rid: RID = hit["rid"]
			if not entities.has(instance_id) and not hit["collider"] is SoftBody3D:
				notes.add("Bodies that were made directly on the PhysicsServer3D, without a node, were left out.")
				return
			known.append(rid)
		if hits.size() < HITS_PER_QUERY:
			return
