extends SceneTree
## Plays a scene of any project that has the add-on, from the moment that Sightline is linked.
##
##     godot --headless --fixed-fps 60 -s driver.gd -- [scene=PATH] [ticks=N] [rays=FILE]
##
## The scene is a .tscn file or the script of a Node3D, and by default the main scene. With ticks, the game quits after
## so many, and with rays it casts a sample of rays on the last. Without ticks, it plays until the link closes.

const RaySample := preload("ray_sample.gd")

## The game's scripts stop this long before the rays, so that physics has caught up with every node.
const SETTLING_TICKS: int = 4

var _options: Dictionary = {}
var _link: Node
var _tick: int = -1


func _initialize() -> void:
	for argument: String in OS.get_cmdline_user_args():
		_options[argument.get_slice("=", 0)] = argument.substr(argument.find("=") + 1)
	for autoload: Node in root.get_children():
		if autoload.has_method("is_linked"):
			_link = autoload


func _physics_process(_delta: float) -> bool:
	var is_linked: bool = _link.call("is_linked")
	if _tick < 0:
		if is_linked:
			_tick = 0
			_start.call_deferred()
		OS.delay_msec(2)
		return false
	if not _options.has("ticks"):
		OS.delay_msec(2)
		return not is_linked
	_tick += 1
	var left: int = str(_options["ticks"]).to_int() - _tick
	if _options.has("rays") and left == SETTLING_TICKS:
		for node: Node in root.find_children("*", "", true, false):
			if node != _link:
				node.set_physics_process(false)
				node.set_process(false)
	if _options.has("rays") and left == 0:
		_cast_rays()
	return left == 0 or not is_linked


func _start() -> void:
	var path: String = _options.get("scene", ProjectSettings.get_setting("application/run/main_scene"))
	var resource: Resource = load(path)
	var scene: Node = (resource as GDScript).new() if resource is GDScript else (resource as PackedScene).instantiate()
	if resource is GDScript:
		scene.name = path.get_file().get_basename().to_pascal_case()
	root.add_child(scene)
	current_scene = scene


## The rays are cast among the game's physics scripts, as a guard's would be.
func _cast_rays() -> void:
	var sample: RaySample = RaySample.new()
	sample.path = _options["rays"]
	root.add_child(sample)
