extends "stage.gd"
## A game that pauses itself soon after it starts. Its walker moves only while it is not paused.

const PAUSE_TICK: int = 10


func _ready() -> void:
	add_static("Walker", Vector3.ZERO, box())


func play() -> void:
	($Walker as Node3D).position.x += 1
	if tick == PAUSE_TICK:
		get_tree().paused = true
