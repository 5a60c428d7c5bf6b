extends SceneTree
## Compiles every script below the folder that its argument names, and fails if one has an error.


func _initialize() -> void:
	quit(1 if _count_faulty(OS.get_cmdline_user_args()[0]) > 0 else 0)


func _count_faulty(folder: String) -> int:
	var count: int = 0
	for subfolder: String in DirAccess.get_directories_at(folder):
		count += _count_faulty(folder.path_join(subfolder))
	for file: String in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			var script: GDScript = load(folder.path_join(file))
			if script == null or not script.can_instantiate():
				count += 1
	return count
