extends Node3D
## An internal child that tells when its parent moves, so that thousands of resting bodies need not be polled.
##
## It has no owner, so it is not saved, and get_children() leaves it out.

## Is called with the notification that the parent has moved, or that its processing was disabled or enabled.
var on_notified: Callable


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED or what == NOTIFICATION_DISABLED or what == NOTIFICATION_ENABLED:
		if on_notified.is_valid():
			on_notified.call(what)
	elif what == NOTIFICATION_PARENTED and on_notified.is_null():
		# Some versions of Godot copy internal children in duplicate().
		queue_free()


## Signals are blocked meanwhile, so that the game hears nothing of the new child.
func attach(parent: Node) -> void:
	name = "SightlineListener"
	var tree: SceneTree = parent.get_tree()
	var was_blocked: bool = parent.is_blocking_signals()
	parent.set_block_signals(true)
	tree.set_block_signals(true)
	parent.add_child(self, false, Node.INTERNAL_MODE_BACK)
	tree.set_block_signals(false)
	parent.set_block_signals(was_blocked)
	set_listening(true)


func set_listening(enabled: bool) -> void:
	# Godot may hold back the notification until the global transform has been read.
	var _current: Transform3D = global_transform
	set_notify_transform(enabled)


func detach() -> void:
	var parent: Node = get_parent()
	if parent != null:
		var tree: MainLoop = Engine.get_main_loop()
		var was_blocked: bool = parent.is_blocking_signals()
		parent.set_block_signals(true)
		tree.set_block_signals(true)
		parent.remove_child(self)
		tree.set_block_signals(false)
		parent.set_block_signals(was_blocked)
