extends RefCounted
## The property, method or callable from which a watcher's verdict is read on each tick.

const Property := preload("property.gd")

## Why it cannot be used, as the end of a sentence. It is empty if all is well.
var problem: String = ""
## Whether it is a function that is asked about one target at a time.
var takes_target: bool = false

var _property: Property
var _callable: Callable


func _init(node: Node, declared: Variant) -> void:
	if declared is Callable:
		_callable = declared
	elif not (declared is String or declared is StringName or declared is NodePath):
		problem = 'has a "verdict" that is neither a callable nor the name of a property or method.'
		return
	elif node.has_method(str(declared)):
		_callable = Callable(node, str(declared))
	else:
		_property = Property.new(node, str(declared))
		problem = _property.problem
		return
	if not _callable.is_valid():
		problem = 'has a "verdict" that cannot be called.'
		return
	takes_target = _argument_count() > 0


## What the watcher sees: a flag, a node, an array of nodes, or null for nothing.
func read() -> Variant:
	if _property != null:
		return _property.read()
	return _callable.call() if _callable.is_valid() else null


## The verdict on one target, given what [method read] returned. It is a flag unless the game gave something unusable.
func about(target: Node, seen: Variant) -> Variant:
	if takes_target:
		return _callable.call(target) if _callable.is_valid() else null
	match typeof(seen):
		TYPE_NIL, TYPE_OBJECT:
			return is_same(seen, target)
		TYPE_ARRAY:
			var nodes: Array = seen
			return nodes.any(func(node: Variant) -> bool: return is_same(node, target))
	return seen


func _argument_count() -> int:
	if Engine.get_version_info()["hex"] >= 0x040300:
		# Godot 4.2 would not compile a direct call.
		var callable: Variant = _callable
		@warning_ignore("unsafe_method_access")
		return callable.get_argument_count()
	for method: Dictionary in _callable.get_object().get_method_list():
		if method["name"] == _callable.get_method():
			var arguments: Array = method["args"]
			return arguments.size() - _callable.get_bound_arguments_count()
	return 1
