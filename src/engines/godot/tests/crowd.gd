extends SceneTree
## The level of LinkBenchmark: 50 guards that walk on curves among 5,000 boxes, and look for a player on every tick.
##
##     godot --headless -s crowd.gd -- TICKS FILE [alone]
##
## It waits for Sightline unless it is to play alone. For each tick, the file gets the time at which the tick began, in
## microseconds since 1970, and the microseconds that its scripts and its physics took.

const Link := preload("../addons/sightline/link.gd")
const Sentry := preload("sentry.gd")
const Stage := preload("stage.gd")
const Watcher := preload("../addons/sightline/watcher.gd")


class Crowd:
	extends Stage

	const BOXES: int = 5000
	const GUARDS: int = 50

	var _player: Node3D
	var _guards: Array[Sentry] = []
	var _watchers: Array[Watcher] = []

	func _ready() -> void:
		var random: RandomNumberGenerator = RandomNumberGenerator.new()
		random.seed = 19
		add_static("Floor", Vector3(0, -0.5, 0), box(Vector3(220, 1, 220)))
		for i: int in BOXES - 1:
			var size: Vector3 = Vector3(random.randf_range(0.3, 1.5), random.randf_range(0.5, 3), 0.4)
			var at: Vector3 = Vector3(random.randf_range(-100, 100), size.y / 2, random.randf_range(-100, 100))
			var body: StaticBody3D = StaticBody3D.new()
			body.rotation.y = random.randf() * TAU
			add_body(body, "Box%d" % i, at, box(size))
		_player = _add_walker(CharacterBody3D.new(), "Player", 2)
		for i: int in GUARDS:
			var guard: Sentry = _add_walker(Sentry.new(), "Guard%d" % i, 4)
			guard.sight_range = 20
			_guards.append(guard)
			var settings: Dictionary = {"targets": _player, "distance": "sight_range", "angle": "fov", "blockMask": 1}
			_watchers.append(link().watch(guard, settings))

	func play() -> void:
		var seconds: float = tick / 60.0
		_player.position = Vector3(60 * sin(seconds * 0.05), 1, 35 * sin(seconds * 0.08))
		for i: int in GUARDS:
			var centre: Vector3 = Vector3(i % 10 * 16 - 72, 1, floorf(i / 10.0) * 16 - 32)
			var angle: float = seconds * 0.3 + 0.3 * sin(seconds * 0.7 + i) + i
			_guards[i].transform = Transform3D(Basis(Vector3.UP, angle), centre).translated_local(Vector3.RIGHT * 6)
			_watchers[i].report(_player, _guards[i].can_see(_player))

	func _add_walker(body: CharacterBody3D, body_name: String, layer: int) -> Node3D:
		body.collision_layer = layer
		body.collision_mask = 0
		return add_body(body, body_name, Vector3.UP, CapsuleShape3D.new())


var _lines: Array[String] = []
var _unrecorded_ticks: int = Link.SCENE_SETTLING_TICKS
var _began: int = 0
var _began_since_1970: int = 0


func _physics_process(_delta: float) -> bool:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	_end_timing()
	if current_scene == null:
		if "alone" in arguments or (root.get_child(0) as Link).is_linked():
			var crowd: Crowd = Crowd.new()
			crowd.name = "Crowd"
			root.add_child(crowd)
			current_scene = crowd
		else:
			OS.delay_msec(2)
			return false
	if _unrecorded_ticks > 0:
		_unrecorded_ticks -= 1
		return false
	if _lines.size() == arguments[0].to_int():
		FileAccess.open(arguments[1], FileAccess.WRITE).store_string("\n".join(PackedStringArray(_lines)))
		return true
	_began_since_1970 = int(Time.get_unix_time_from_system() * 1e6)
	_began = Time.get_ticks_usec()
	return false


func _process(_delta: float) -> bool:
	_end_timing()
	return false


func _end_timing() -> void:
	if _began > 0:
		_lines.append("%d %d" % [_began_since_1970, Time.get_ticks_usec() - _began])
		_began = 0
