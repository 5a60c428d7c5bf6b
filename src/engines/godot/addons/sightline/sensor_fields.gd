extends RefCounted
## The settings of a Sightline sensor that a watcher can declare. They are described in docs/vision.md.

const NUMBERS: Array[String] = [
	"distance", "angle", "fov", "aspect", "halfHeight", "minVisible", "loseDistance", "sweep", "sweepPeriod", "gain",
	"gainFar", "gainEdge", "falloff", "darkSight", "revealWithin", "nearRadius", "rayLength", "rayExtra", "rayRadius",
]
const COUNTS: Array[String] = ["maxCandidates", "rayCount"]
const FLAGS: Array[String] = ["enabled", "requireInside", "triggers", "nearNeedsRay", "backFaces", "ownColliders"]
const MASKS: Array[String] = ["blockMask", "targetMask"]
const VECTORS: Array[String] = ["eyeOffset", "eyeRotation", "aimOffset"]
const NODES: Array[String] = ["owner", "eyeEntity", "pivotEntity"]
const NODE_LISTS: Array[String] = ["targets", "triggerVolumes", "aimEntities", "excludedColliders"]
const KEYWORDS: Dictionary = {
	"shape": ["frustum", "sector", "cone"],
	"method": ["precise", "points", "fourCorners", "closestPoint", "rule"],
	"aspectMode": ["camera", "angle"],
	"range": ["point", "flat", "surface", "ray", "trigger", "none"],
	"rangeFrom": ["eye", "pivot"],
	"rangeTo": ["aim", "pivot"],
	"angleFrom": ["eye", "pivot"],
	"angleTo": ["aim", "pivot"],
	"eyeSpace": ["local", "unscaled", "world"],
	"aim": ["pivot", "transform", "boundsCenter", "nearestPoint"],
	"ray": ["aimed", "parallel", "level", "ahead", "fan", "none"],
	"rayFrom": ["eye", "pivot"],
	"rayEnd": ["aim", "distance", "fixed", "unlimited"],
	"clearWhen": ["nothingHit", "targetFirst", "targetOrNothing", "beforeBlockers"],
}
## Other units in which a game may keep a setting, and the setting that each stands for.
const UNITS: Dictionary = {
	"halfAngle": "angle",
	"angleRadians": "angle",
	"halfAngleRadians": "angle",
	"minDot": "angle",
	"distanceSquared": "distance",
}
## The keys that belong to the add-on and not to the sensor.
const OPTIONS: Array[String] = ["name", "eye", "verdict", "delay"]


## Whether the key takes a number, a flag, a mask or a vector, and so can be bound to a property.
static func is_value(key: String) -> bool:
	return key in NUMBERS or key in COUNTS or key in FLAGS or key in MASKS or key in VECTORS or UNITS.has(key)


static func all_keys() -> Array:
	return OPTIONS + NUMBERS + COUNTS + FLAGS + MASKS + VECTORS + NODES + NODE_LISTS + KEYWORDS.keys() + UNITS.keys()


## A sentence that offers the choice which is most like [param word], or nothing if none is close.
static func suggestion(word: String, choices: Array) -> String:
	var best: String = ""
	var best_score: float = 0.4
	for choice: String in choices:
		var score: float = word.to_lower().replace("_", "").similarity(choice.to_lower().replace("_", ""))
		if score > best_score:
			best = choice
			best_score = score
	return ' Did you mean "%s"?' % best if not best.is_empty() else ""
