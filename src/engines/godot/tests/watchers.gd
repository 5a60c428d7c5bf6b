extends "stage.gd"
## Guards that are declared in every way and that look at every moment of a frame, while fast targets circle them.

const Sentry := preload("sentry.gd")
const Watcher := preload("../addons/sightline/watcher.gd")

const SPAWN_TICK: int = 100
const WIDEN_TICK: int = 200
const LEAVE_TICK: int = 300
const RETURN_TICK: int = 400

var _runner: Node3D
var _sentries: Dictionary = {}
var _watchers: Dictionary = {}


func _ready() -> void:
	_runner = _add_target("Runner")
	add_static("Shutter", Vector3(0, 0, -2.5), box(Vector3(1, 3, 0.2)))
	_declare("Before", {"targets": _runner})
	_declare("Idle", {})
	_declare("Function", {"targets": "prey", "verdict": "can_see"})
	_declare("List", {"targets": "prey", "verdict": "seen_nodes"})
	_declare("Slow", {"targets": [_runner], "verdict": "seen_node", "delay": 11})
	_declare("Pooled", {"targets": NodePath("../Runner"), "verdict": "can_see"})
	_declare("Stopped", {})
	_declare("Wrong", {"distance": 4.0})
	_declare("Leaving", {"targets": _runner, "verdict": func() -> bool: return _sentry("Leaving").can_see(_runner)})
	_declare("Misspelt", {"distance": "sight_rang", "eye_offset": Vector3.UP, "shape": "cnoe", "verdict": "sees"})
	var scaled: Sentry = _declare("Scaled", {"eyeOffset": "eye_offset", "targets": _runner, "verdict": "can_see"})
	scaled.eye_offset = Vector3(0.3, 0.2, -0.4)
	scaled.scale *= 2
	var head: Node3D = Marker3D.new()
	var turning: Sentry = _declare("Turning", {"eye": head, "targets": _runner, "verdict": "can_see"})
	turning.eye = add(head, "Head", Vector3(0, 0.5, -0.2), turning)
	var units: Sentry = _add_sentry("Units")
	_watchers["Units"] = link().watch(units, {
		"distance": "whole_range",
		"halfAngleRadians": "stats:half_radians",
		"nearRadius": "FIXED_RANGE",
		"halfHeight": 3.0,
	})


func play() -> void:
	_report("Before")
	for target: Node3D in get_tree().get_nodes_in_group("prey"):
		var angle: float = tick * 0.07 + target.get_index()
		target.position = Vector3(sin(angle), 0, cos(angle)) * (6.1 + 2 * sin(tick * 0.031))
	($Shutter as Node3D).position.x = 2 * sin(tick * 0.11)
	_sentry("Turning").eye.rotate_y(0.03)
	_report("Wrong")
	_report("Stopped")
	_sentry("List").seen_nodes.assign(get_tree().get_nodes_in_group("prey").filter(_sentry("List").can_see))
	if tick % 10 == 0:
		_sentry("Slow").seen_node = _runner if _sentry("Slow").can_see(_runner) else null
	if tick == SPAWN_TICK:
		var _spawned: Node3D = _add_target("Latecomer")
	elif tick == WIDEN_TICK:
		_sentry("Function").fov = 200
	elif tick == LEAVE_TICK:
		$Latecomer.queue_free()
		$Leaving.queue_free()
		remove_child(_sentry("Pooled"))
		var stopped: Watcher = _watchers["Stopped"]
		stopped.stop()
	elif tick == RETURN_TICK:
		add_child(_sentry("Pooled"))


func _exit_tree() -> void:
	if _sentry("Pooled").get_parent() == null:
		_sentry("Pooled").free()
	print("Health: ", _sentry("Units").health)


func _process(_delta: float) -> void:
	_report("Idle")


func _sentry(sentry_name: String) -> Sentry:
	return _sentries[sentry_name]


func _report(sentry_name: String) -> void:
	var watcher: Watcher = _watchers[sentry_name]
	watcher.report(_runner, _sentry(sentry_name).can_see(_runner))


## The target is not itself a body, but has one below it.
func _add_target(target_name: String) -> Node3D:
	var target: Node3D = add(Node3D.new(), target_name, Vector3(0, 0, 20))
	target.add_to_group("prey")
	var body: CharacterBody3D = add_body(CharacterBody3D.new(), target_name + "Body", Vector3.ZERO, box(), target)
	body.collision_layer = 2
	return target


func _add_sentry(sentry_name: String) -> Sentry:
	var sentry: Sentry = add_body(Sentry.new(), sentry_name, Vector3.ZERO, SphereShape3D.new())
	sentry.collision_layer = 4
	_sentries[sentry_name] = sentry
	return sentry


func _declare(sentry_name: String, settings: Dictionary) -> Sentry:
	var sentry: Sentry = _add_sentry(sentry_name)
	settings.merge({"distance": "sight_range", "angle": "fov", "blockMask": 1})
	_watchers[sentry_name] = link().watch(sentry, settings)
	return sentry
