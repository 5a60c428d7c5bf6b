extends RefCounted
## The verdicts of one tick, and the poses at which the game reached them.
##
## A frame has one pose for each entity, but two guards may look before and after the same target moves. A verdict that
## has just changed was reached at the very edge of the view, so its poses come first. If two of those conflict, the
## earlier is held back until that guard looks again.


## What one watcher has said about one target.
class Pair:
	## The nodes whose poses decide the verdict: the bodies of the watcher and the target, and all that they carry.
	var nodes: Array[Node3D] = []
	## The three numbers of the latest verdict that was sent.
	var verdict: PackedFloat32Array
	var is_seen: bool = false


## Watchers write to these two directly, as a call for each look would be a good part of the add-on's time.
var verdicts: PackedFloat32Array = PackedFloat32Array()
var pinned: Dictionary = {}

## For each pair whose verdict has changed, the transforms of its nodes.
var _changes: Dictionary = {}


func add_change(pair: Pair) -> void:
	var transforms: Dictionary = {}
	for node: Node3D in pair.nodes:
		transforms[node] = node.global_transform
	_changes[pair] = transforms


## Moves the changed verdicts into [member verdicts] and [member pinned].
func settle() -> void:
	for transforms: Dictionary in _changes.values():
		pinned.merge(transforms, true)
	for pair: Pair in _changes:
		var transforms: Dictionary = _changes[pair]
		if transforms.keys().all(func(node: Variant) -> bool: return pinned[node] == transforms[node]):
			pair.is_seen = not pair.is_seen
			pair.verdict[2] = 1 if pair.is_seen else 0
			verdicts.append_array(pair.verdict)


func clear() -> void:
	verdicts.clear()
	pinned.clear()
	_changes.clear()
