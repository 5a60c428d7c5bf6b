extends Node
## Declares its parent as a watcher, without any code.

const Declaration := preload("declaration.gd")
const Link := preload("link.gd")
const Watcher := preload("watcher.gd")

enum AngleUnit { DEGREES, HALF_IN_DEGREES, RADIANS, HALF_IN_RADIANS, MIN_DOT }

const ANGLE_KEYS: Array[String] = ["angle", "halfAngle", "angleRadians", "halfAngleRadians", "minDot"]

## The group of the nodes that the parent looks for.
@export var target_group: StringName = &"player"
## The node that looks, along its -Z axis. Without one, the parent does.
@export var eye: Node3D
## The parent's property that says how far it sees.
@export var distance_property: String = ""
## The parent's property that says how wide it sees.
@export var angle_property: String = ""
## What that property holds.
@export var angle_unit: AngleUnit = AngleUnit.DEGREES
## The parent's property or method that says whether it sees the target.
@export var verdict_property: String = ""
## How many physics ticks old that verdict may be.
@export_range(0, 600) var delay: int = Declaration.DEFAULT_DELAY
## Further settings, as watch() takes them.
@export var settings: Dictionary = {}

var _watcher: Watcher


func _enter_tree() -> void:
	if not OS.is_debug_build():
		return
	var declared: Dictionary = {"delay": delay}
	if eye != null:
		declared["eye"] = eye
	var texts: Dictionary = {
		"targets": str(target_group),
		"distance": distance_property,
		ANGLE_KEYS[angle_unit]: angle_property,
		"verdict": verdict_property,
	}
	for key: String in texts:
		if texts[key] != "":
			declared[key] = texts[key]
	declared.merge(settings, true)
	for autoload: Node in get_tree().root.get_children():
		if autoload is Link:
			_watcher = (autoload as Link).watch(get_parent(), declared)
			return
	push_warning("Sightline: %s does nothing, because link.gd is not an autoload." % get_path())


func _exit_tree() -> void:
	if _watcher != null:
		_watcher.stop()


## Tells Sightline what the game has just decided, for a watcher that has no verdict property.
func report(target: Node, seen: bool) -> void:
	if _watcher != null:
		_watcher.report(target, seen)
