extends RefCounted
## A guard's sight, as watch() declared it. While Sightline is not linked, its methods do nothing.

const LinkedWatcher := preload("linked_watcher.gd")

var node: Node
var settings: Dictionary
var linked: LinkedWatcher
var is_stopped: bool = false


func _init(watching: Node, declared: Dictionary) -> void:
	node = watching
	settings = declared


## Tells Sightline what the game has just decided. Call it before the guard or the target moves again.
func report(target: Node, seen: bool) -> void:
	if linked != null and target != null:
		linked.report(target, seen)


## Ends the watcher before its node is freed.
func stop() -> void:
	is_stopped = true
	if linked != null:
		linked.invalidate()
