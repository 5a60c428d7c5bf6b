extends RefCounted
## Finds the changes that Godot has no signal for, such as a disabled shape, a new layer or a changed cell.
##
## It checks its entities in turn, a fixed amount of work on each tick, so a large level costs no more than a small one.

const Entity := preload("entity.gd")

var _credit: int = 0
var _entities: Array[Entity] = []
var _next: int = 0


func add(entity: Entity) -> void:
	_entities.append(entity)


## Makes each entity whose turn it is emit [signal Entity.changed], if it has. [param budget] counts simple bodies.
func scan(budget: int) -> void:
	# A large GridMap overdraws the credit, and the next ticks pay that back.
	_credit = mini(_credit + budget, budget)
	for _turn: int in _entities.size():
		if _credit <= 0:
			return
		if _next >= _entities.size():
			_next = 0
		var entity: Entity = _entities[_next]
		if entity.is_gone:
			_entities[_next] = _entities[-1]
			_entities.remove_at(_entities.size() - 1)
			continue
		_next += 1
		_credit -= entity.signature_cost()
		if entity.signature() != entity.sent_signature or entity.is_rescaled():
			entity.changed.emit()
