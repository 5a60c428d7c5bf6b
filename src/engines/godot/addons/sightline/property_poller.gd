extends RefCounted
## Notices when the game changes a property that a watcher's setting is bound to.
##
## It reads them all on every tick, so it keeps them in flat arrays and calls nothing until one has changed.

const LinkedWatcher := preload("linked_watcher.gd")
const Setting := preload("setting.gd")

var _watchers: Array[LinkedWatcher] = []
var _holders: Array = []
var _paths: Array[NodePath] = []
var _values: Array = []


func _init(watchers: Array[LinkedWatcher]) -> void:
	for watcher: LinkedWatcher in watchers:
		for setting: Setting in watcher.settings():
			if setting.property != null:
				_watchers.append(watcher)
				_holders.append(setting.property.holder)
				_paths.append(setting.property.path)
				_values.append(setting.value)


func poll() -> void:
	for index: int in _holders.size():
		if is_instance_valid(_holders[index]):
			var holder: Object = _holders[index]
			var value: Variant = holder.get_indexed(_paths[index])
			if not is_same(value, _values[index]):
				_values[index] = value
				_watchers[index].send()
