extends RefCounted
## Tells the designer what could not be sent as it is. Each thing is said once in a level.

const Connection := preload("connection.gd")

const NODES_PER_NOTE: int = 3

var _connection: Connection
var _said: Dictionary = {}
var _counts: Dictionary = {}


func _init(connection: Connection) -> void:
	_connection = connection


## A note counts as a problem in Sightline, unless it [param is_harmless].
func add(text: String, is_harmless: bool = false) -> void:
	if not _said.has(text):
		_said[text] = true
		var note: Dictionary = {"type": "note", "text": text}
		if is_harmless:
			note["kind"] = "information"
		_connection.send(note)


## Names the first few nodes that [param sentence] is true of. It has no full stop.
func add_about(node: Node, sentence: String, is_harmless: bool = false) -> void:
	var count: int = _counts.get(sentence, 0)
	if count > NODES_PER_NOTE:
		return
	var text: String = "%s: %s." % [sentence, path_of(node)]
	if not _said.has(text):
		_counts[sentence] = count + 1
		add(text if count < NODES_PER_NOTE else "%s: more nodes than are listed." % sentence, is_harmless)


## Reports a mistake in a watcher's declaration, both in Sightline and in Godot's debugger.
func add_error(node: Node, problem: String) -> void:
	var text: String = "The watcher on %s %s" % [path_of(node), problem]
	if not _said.has(text):
		push_error("Sightline: " + text)
		add(text)


static func path_of(node: Node) -> String:
	return str(node.get_path()).trim_prefix("/root/") if node.is_inside_tree() else str(node.name)
