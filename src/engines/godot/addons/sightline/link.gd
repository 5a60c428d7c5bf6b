extends Node
## The autoload that links a running game to Sightline. See docs/linking-godot.md in Sightline's manual.
##
## A tick has two steps. Before the game's physics scripts run, the level is read, because that is the state which
## their rays meet. After the last of them, the frame is sent with the verdicts that they reached.

const Connection := preload("connection.gd")
const Level := preload("level.gd")
const Pause := preload("pause.gd")
const Watcher := preload("watcher.gd")
const WatcherList := preload("watcher_list.gd")

const DEFAULT_PORT: int = 24816
## The priority that runs this node after all others.
const LAST: int = 2147483647
## Godot has no current scene for a frame while it changes scenes. After this many ticks, there really is none.
const SCENE_CHANGE_TICKS: int = 5
## Godot builds a new scene's CSG after its first tick, and rays meet that from the third.
const SCENE_SETTLING_TICKS: int = 2
const PAUSED_MESSAGE_MSEC: int = 250

var _connection: Connection
var _pause: Pause
var _level: Level
var _watchers: WatcherList = WatcherList.new()
var _scene_id: int = 0
var _awaited_scene_id: int = 0
var _ticks_waited: int = 0
var _tick: int = 0
var _is_tick_open: bool = false
var _unanswered_edit: int = -1
var _next_paused_message: int = 0


## Declares that [param node] looks for targets, as [param settings] describe. Keep the result to report verdicts to it.
func watch(node: Node, settings: Dictionary = {}) -> Watcher:
	var watcher: Watcher = Watcher.new(node, settings)
	if _is_debug_game():
		_watchers.add(watcher)
	return watcher


## Whether Sightline is recording the game.
func is_linked() -> bool:
	return _level != null


func _ready() -> void:
	set_physics_process(false)
	if not _is_debug_game():
		return
	var port: int = _port()
	if port == 0:
		return
	process_mode = Node.PROCESS_MODE_ALWAYS
	process_physics_priority = LAST
	_connection = Connection.new(port)
	_connection.connect_first()
	_pause = Pause.new(get_tree())
	@warning_ignore("return_value_discarded")
	get_tree().physics_frame.connect(_begin_tick)
	set_physics_process(true)


func _exit_tree() -> void:
	if _connection != null:
		get_tree().physics_frame.disconnect(_begin_tick)
		_connection.finish()
		_unlink()


func _physics_process(_delta: float) -> void:
	if _is_tick_open:
		_is_tick_open = false
		_send_frame()
		_connection.flush()


func _is_debug_game() -> bool:
	return OS.is_debug_build() and not Engine.is_editor_hint() and not OS.has_feature("web")


func _port() -> int:
	var text: String = OS.get_environment("SIGHTLINE_PORT").strip_edges()
	if text.is_empty():
		return DEFAULT_PORT
	if text.is_valid_int() and text.to_int() >= 1 and text.to_int() <= 65535:
		return text.to_int()
	push_error('Sightline: SIGHTLINE_PORT must be a number from 1 to 65535, but it is "%s".' % text)
	return 0


func _begin_tick() -> void:
	if not _connection.poll():
		if _level != null:
			_unlink()
		return
	if not _follow_scene():
		return
	for message: Dictionary in _connection.take_messages():
		_handle(message)
	if _pause.lets_tick_play() or _unanswered_edit >= 0:
		_level.begin_tick(_watchers.resolve)
		_is_tick_open = true
	elif Time.get_ticks_msec() >= _next_paused_message:
		_next_paused_message = Time.get_ticks_msec() + PAUSED_MESSAGE_MSEC
		_connection.send({"type": "paused"})
		_connection.flush()


## Starts a level when the current scene is another one. Returns false until that scene is ready to be sent.
func _follow_scene() -> bool:
	var scene: Node = get_tree().current_scene
	var id: int = scene.get_instance_id() if scene != null else 0
	if _level != null and id == _scene_id and not _level.has_wrong_world():
		return true
	if id != _awaited_scene_id:
		_awaited_scene_id = id
		_ticks_waited = 0
	if _ticks_waited < (SCENE_CHANGE_TICKS if scene == null else SCENE_SETTLING_TICKS):
		_ticks_waited += 1
		return false
	_ticks_waited = 0
	_scene_id = id
	_close_level()
	_level = Level.new(get_tree(), _connection)
	return true


func _handle(message: Dictionary) -> void:
	match message.get("type"):
		"set":
			if message.get("edit") is float and message.get("watcher") is float:
				var edit: float = message["edit"]
				var watcher: float = message["watcher"]
				_unanswered_edit = int(edit)
				_watchers.apply(int(watcher), str(message.get("setting")), message.get("value"))
		"pause":
			_pause.request(is_same(message.get("paused"), true))
		"step":
			_pause.step()


func _send_frame() -> void:
	_watchers.end_tick()
	var keys: String = _level.end_tick()
	if _unanswered_edit >= 0:
		keys += ',"edit":%d' % _unanswered_edit
		_unanswered_edit = -1
	_connection.send_json('{"type":"frame","tick":%d%s}' % [_tick, keys])
	_tick += 1


func _close_level() -> void:
	_is_tick_open = false
	_watchers.detach()
	if _level != null:
		_level.close()
		_level = null


func _unlink() -> void:
	_close_level()
	_pause.release()
	_unanswered_edit = -1
