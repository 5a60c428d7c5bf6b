extends RefCounted
## All declared watchers. They outlast levels and connections, and are linked while their nodes are in the tree.

const Level := preload("level.gd")
const LinkedWatcher := preload("linked_watcher.gd")
const Watcher := preload("watcher.gd")

var _watchers: Array[Watcher] = []
var _prune_at: int = 64
var _next_id: int = 0
## The members that each group had on the last tick, for the groups that watchers name.
var _groups: Dictionary = {}
var _level_version: int = -1
var _has_unlinked: bool = true


func add(watcher: Watcher) -> void:
	_watchers.append(watcher)
	_has_unlinked = true
	if _watchers.size() >= _prune_at:
		_prune()


## Links new watchers, and finds the nodes that all of them refer to if those may have changed.
func resolve(level: Level) -> void:
	var groups_changed: bool = _update_groups()
	if _has_unlinked:
		_link(level)
	var level_changed: bool = level.version != _level_version
	_level_version = level.version
	for watcher: Watcher in _watchers:
		var linked: LinkedWatcher = watcher.linked
		if linked != null and (linked.is_unresolved or groups_changed or (level_changed and linked.has_lost_entity())):
			linked.resolve(_groups)
		elif linked != null and level_changed:
			linked.needs_pins = true


## Sends the watchers that have changed, and returns this tick's verdicts.
func end_tick() -> PackedFloat32Array:
	var verdicts: PackedFloat32Array = PackedFloat32Array()
	for watcher: Watcher in _watchers:
		var linked: LinkedWatcher = watcher.linked
		if linked == null:
			continue
		if watcher.is_stopped or not linked.end_tick(verdicts):
			linked.switch_off()
			watcher.linked = null
			_has_unlinked = true
	return verdicts


func apply(id: int, field: String, value: Variant) -> void:
	for watcher: Watcher in _watchers:
		if watcher.linked != null and watcher.linked.id == id:
			watcher.linked.apply(field, value)


func detach() -> void:
	for watcher: Watcher in _watchers:
		watcher.linked = null
	_groups.clear()
	_has_unlinked = true


func _link(level: Level) -> void:
	_prune()
	_has_unlinked = false
	for watcher: Watcher in _watchers:
		if watcher.linked != null:
			continue
		if watcher.node.is_inside_tree():
			watcher.linked = LinkedWatcher.new(_next_id, watcher.node, watcher.settings, level)
			_next_id += 1
		else:
			_has_unlinked = true


func _update_groups() -> bool:
	var tree: SceneTree = Engine.get_main_loop()
	var changed: bool = false
	for group: StringName in _groups:
		var members: Array[Node] = tree.get_nodes_in_group(group)
		if members != _groups[group]:
			_groups[group] = members
			changed = true
	return changed


func _prune() -> void:
	var kept: Array[Watcher] = []
	for watcher: Watcher in _watchers:
		if watcher.linked != null or (is_instance_valid(watcher.node) and not watcher.is_stopped):
			kept.append(watcher)
	_watchers = kept
	_prune_at = 2 * kept.size() + 64
