extends RefCounted
## The checked form of the dictionary that was given to watch(). Whatever is wrong in it is listed and left out.

const Property := preload("property.gd")
const SensorFields := preload("sensor_fields.gd")
const Setting := preload("setting.gd")
const VerdictSource := preload("verdict_source.gd")

## Physics is a step behind the scripts, and guards may look both before and after their target moves.
const DEFAULT_DELAY: int = 2

var name: String = "eyes"
var delay: int = DEFAULT_DELAY
var verdict: VerdictSource
var settings: Array[Setting] = []
var keywords: Dictionary = {"method": "rule", "shape": "cone"}
## For "eye" and each field that refers to entities, an array of nodes, node paths and group names.
var references: Dictionary = {"targets": []}
## Each is the end of a sentence about the watcher.
var problems: Array[String] = []


func _init(node: Node, declared: Dictionary) -> void:
	for declared_key: Variant in declared:
		var key: String = str(declared_key)
		var value: Variant = declared[declared_key]
		if SensorFields.is_value(key):
			_read_setting(node, key, value)
		elif SensorFields.KEYWORDS.has(key):
			_read_keyword(key, str(value))
		elif key == "eye" or key in SensorFields.NODES or key in SensorFields.NODE_LISTS:
			_read_references(key, value)
		elif key == "verdict":
			_read_verdict(node, value)
		elif key == "name" and not str(value).strip_edges().is_empty():
			name = str(value)
		elif key == "delay" and value is int and value >= 0:
			delay = value
		elif key == "name" or key == "delay":
			_reject(key, value, "a whole number of physics ticks" if key == "delay" else "a name")
		else:
			var suggestion: String = SensorFields.suggestion(key, SensorFields.all_keys())
			problems.append('has the unknown setting "%s".%s' % [key, suggestion])
	if not declared.has("shape"):
		keywords["shape"] = {"fourCorners": "frustum", "closestPoint": "sector"}.get(keywords["method"], "cone")


func _read_setting(node: Node, key: String, value: Variant) -> void:
	var property: Property = null
	if value is String or value is StringName or value is NodePath:
		property = Property.new(node, str(value))
		if not property.problem.is_empty():
			problems.append(property.problem)
			return
	var setting: Setting = Setting.new(key, property, value)
	for other: Setting in settings:
		if other.field == setting.field:
			problems.append('has both "%s" and "%s", which are the same setting.' % [other.key, key])
			return
	if property != null or setting.expectation().is_empty():
		settings.append(setting)
	else:
		_reject(key, value, setting.expectation() + ", or the name of a property")


func _read_keyword(key: String, word: String) -> void:
	var words: Array = SensorFields.KEYWORDS[key]
	if word in words:
		keywords[key] = word
	else:
		_reject(key, word, "one of " + ", ".join(PackedStringArray(words)))


func _read_references(key: String, value: Variant) -> void:
	var items: Array = value if typeof(value) == TYPE_ARRAY else [value]
	for item: Variant in items:
		if not typeof(item) in [TYPE_OBJECT, TYPE_STRING, TYPE_STRING_NAME, TYPE_NODE_PATH]:
			_reject(key, item, "a node, a NodePath or the name of a group")
			return
	# A copy without an element type, because reported targets are added to it.
	var copy: Array = []
	copy.assign(items)
	references[key] = copy


func _read_verdict(node: Node, value: Variant) -> void:
	var source: VerdictSource = VerdictSource.new(node, value)
	if source.problem.is_empty():
		verdict = source
	else:
		problems.append(source.problem)


func _reject(key: String, value: Variant, expectation: String) -> void:
	problems.append('has %s for "%s", which must be %s.' % [var_to_str(value).left(40), key, expectation])
