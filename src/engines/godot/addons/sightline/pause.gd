extends RefCounted
## Pauses and steps the game for Sightline, and gives the game its own pause state back afterwards.

var _tree: SceneTree
var _is_requested: bool = false
var _steps: int = 0
var _is_holding: bool = false
var _game_is_paused: bool = false


func _init(tree: SceneTree) -> void:
	_tree = tree


func request(paused: bool) -> void:
	_is_requested = paused
	if not paused:
		_steps = 0


func step() -> void:
	_is_requested = true
	_steps += 1


## Decides on the tick that is about to play. The state then lasts until the next, so a step includes its physics.
func lets_tick_play() -> bool:
	if not _is_requested or _steps > 0:
		_steps = maxi(_steps - 1, 0)
		_let_go()
		return true
	# A tree that runs although it was held has been resumed by the game's own menu.
	if not _is_holding or not _tree.paused:
		_game_is_paused = _tree.paused
		_tree.paused = true
		_is_holding = true
	return false


func release() -> void:
	request(false)
	_let_go()


func _let_go() -> void:
	if _is_holding:
		_is_holding = false
		_tree.paused = _game_is_paused and _tree.paused
