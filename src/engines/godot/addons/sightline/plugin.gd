@tool
extends EditorPlugin
## Adds the autoload when the plugin is enabled, and offers the SightlineWatcher node.

const WatcherNode := preload("watcher_node.gd")

const AUTOLOAD: String = "Sightline"
const NODE_TYPE: String = "SightlineWatcher"


func _enter_tree() -> void:
	add_custom_type(NODE_TYPE, "Node", WatcherNode, null)


func _exit_tree() -> void:
	remove_custom_type(NODE_TYPE)


func _enable_plugin() -> void:
	if _autoload_name().is_empty():
		add_autoload_singleton(AUTOLOAD, _link_path())


func _disable_plugin() -> void:
	var autoload: String = _autoload_name()
	if not autoload.is_empty():
		remove_autoload_singleton(autoload)


func _link_path() -> String:
	var script: Script = get_script()
	return script.resource_path.get_base_dir().path_join("link.gd")


## The name under which the project loads link.gd already, or an empty string.
func _autoload_name() -> String:
	for property: Dictionary in ProjectSettings.get_property_list():
		var key: String = property["name"]
		if not key.begins_with("autoload/"):
			continue
		var path: String = str(ProjectSettings.get_setting(key)).trim_prefix("*")
		if path.begins_with("uid://"):
			path = ResourceUID.get_id_path(ResourceUID.text_to_id(path))
		if path == _link_path():
			return key.trim_prefix("autoload/")
	return ""
