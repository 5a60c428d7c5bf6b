extends "stage.gd"
## A scene that changes to the demo's courtyard.

const CHANGE_TICK: int = 80


func _ready() -> void:
	add_static("Desk", Vector3.ZERO, box())


func play() -> void:
	if tick == CHANGE_TICK:
		get_tree().change_scene_to_file("res://demo/courtyard.tscn")
