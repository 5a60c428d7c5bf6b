extends RefCounted
## All declared watchers. They outlast levels and connections, and are linked while their nodes are in the tree.

const Level := preload("level.gd")
const LinkedWatcher := preload("linked_watcher.gd")
const PropertyPoller := preload("property_poller.gd")
const Watcher := preload("watcher.gd")

var _watchers: Array[Watcher] = []
var _linked: Array[LinkedWatcher] = []
## These two follow from the linked watchers. The poller is null while they are out of date.
var _poller: PropertyPoller
var _with_sources: Array[LinkedWatcher] = []
var _has_unlinked: bool = true
var _prune_at: int = 64
var _next_id: int = 0
## The members that each group had on the last tick, for the groups that watchers name.
var _groups: Dictionary = {}
## The linked watchers that must find their entities again, as keys.
var _invalid: Dictionary = {}


func add(watcher: Watcher) -> void:
	_watchers.append(watcher)
	_has_unlinked = true
	if _watchers.size() >= _prune_at:
		_prune()


## Links new watchers, and finds the entities of those whose nodes have changed.
func resolve(level: Level) -> void:
	_update_groups()
	_resolve_invalid()
	if _has_unlinked:
		_link(level)


## Sends the watchers that have changed, and reads the verdicts that the game does not report.
func end_tick() -> void:
	_resolve_invalid()
	if _poller == null:
		_poller = PropertyPoller.new(_linked)
		_with_sources.assign(_linked.filter(func(linked: LinkedWatcher) -> bool: return linked.has_verdict_source()))
	_poller.poll()
	for linked: LinkedWatcher in _with_sources:
		linked.read_verdicts()


func apply(id: int, field: String, value: Variant) -> void:
	for linked: LinkedWatcher in _linked:
		if linked.id == id:
			linked.apply(field, value)


func detach() -> void:
	for watcher: Watcher in _watchers:
		watcher.linked = null
	_linked.clear()
	_with_sources.clear()
	_poller = null
	_invalid.clear()
	_groups.clear()
	_has_unlinked = true


func _link(level: Level) -> void:
	_prune()
	_has_unlinked = false
	for watcher: Watcher in _watchers:
		if watcher.linked != null:
			continue
		if not watcher.node.is_inside_tree():
			_has_unlinked = true
			continue
		watcher.linked = LinkedWatcher.new(_next_id, watcher.node, watcher.settings, level)
		_next_id += 1
		_linked.append(watcher.linked)
		@warning_ignore("return_value_discarded")
		watcher.linked.invalidated.connect(_on_invalidated.bind(watcher.get_instance_id()))
		_invalid[watcher] = true
	_resolve_invalid()


func _on_invalidated(instance_id: int) -> void:
	_invalid[instance_from_id(instance_id)] = true


## Resolving one watcher can make another invalid, by giving one of its entities a new parent.
func _resolve_invalid() -> void:
	while not _invalid.is_empty():
		var watchers: Array = _invalid.keys()
		_invalid.clear()
		_poller = null
		for watcher: Watcher in watchers:
			if watcher.linked != null and (watcher.is_stopped or not watcher.linked.resolve(_groups)):
				watcher.linked.switch_off()
				_linked.erase(watcher.linked)
				watcher.linked = null
				_has_unlinked = true


func _update_groups() -> void:
	var tree: SceneTree = Engine.get_main_loop()
	for group: StringName in _groups:
		var members: Array[Node] = tree.get_nodes_in_group(group)
		if members != _groups[group]:
			_groups[group] = members
			for linked: LinkedWatcher in _linked:
				if linked.groups.has(group):
					linked.invalidate()


func _prune() -> void:
	var kept: Array[Watcher] = []
	for watcher: Watcher in _watchers:
		if watcher.linked != null or (is_instance_valid(watcher.node) and not watcher.is_stopped):
			kept.append(watcher)
	_watchers = kept
	_prune_at = 2 * kept.size() + 64
