extends RefCounted
## The socket to Sightline. It connects, greets, and passes lines of JSON, and never waits while the game runs.

enum State { IDLE, CONNECTING, GREETING, OPEN, REFUSED }

const HOST: String = "127.0.0.1"
const PROTOCOL: int = 1
const RETRY_MSEC: int = 500
const MAX_QUEUED_BYTES: int = 256 << 20
const MAX_INCOMING_BYTES: int = 1 << 20
const MAX_STALL_MSEC: int = 30000
const FINISH_MSEC: int = 2000
## Loopback connects at once, and some systems take seconds to say that nobody listens.
const FIRST_CONNECT_MSEC: int = 5
const FIRST_GREETING_MSEC: int = 1000
## What the socket does not take is copied, so it is offered this much at a time.
const CHUNK_BYTES: int = 256 << 10
const NEWLINE: int = 10

var _port: int
var _peer: StreamPeerTCP = StreamPeerTCP.new()
var _state: State = State.IDLE
var _next_attempt: int = 0
var _incoming: PackedByteArray = PackedByteArray()
var _messages: Array[Dictionary] = []
var _chunks: Array[PackedByteArray] = []
var _queued_bytes: int = 0
var _last_progress: int = 0
var _lines: PackedStringArray = PackedStringArray()


func _init(port: int) -> void:
	_port = port


## If Sightline is listening as the game starts, waits for its answer, so that the recording has the first ticks too.
func connect_first() -> void:
	var began: int = Time.get_ticks_msec()
	while not poll() and (_state == State.CONNECTING or _state == State.GREETING):
		var patience: int = FIRST_CONNECT_MSEC if _state == State.CONNECTING else FIRST_GREETING_MSEC
		if Time.get_ticks_msec() - began > patience:
			return
		OS.delay_usec(200)


## Moves the connection on, and returns whether Sightline is there and has answered.
func poll() -> bool:
	if _state == State.IDLE:
		if Time.get_ticks_msec() >= _next_attempt:
			_attempt()
		return false
	if _state == State.REFUSED:
		return false
	if _peer.poll() != OK or _peer.get_status() == StreamPeerTCP.STATUS_NONE:
		_close()
	elif _peer.get_status() == StreamPeerTCP.STATUS_CONNECTED:
		if _state == State.CONNECTING:
			_greet()
		else:
			_read()
		flush()
	return _state == State.OPEN


func take_messages() -> Array[Dictionary]:
	var messages: Array[Dictionary] = _messages
	_messages = []
	return messages


func send(message: Dictionary) -> void:
	send_json(JSON.stringify(message, "", false))


func send_json(line: String) -> void:
	@warning_ignore("return_value_discarded")
	_lines.append(line)


## Hands the socket as much as it takes at once.
func flush() -> void:
	if _state != State.GREETING and _state != State.OPEN:
		_lines.clear()
		return
	var now: int = Time.get_ticks_msec()
	if _chunks.is_empty():
		_last_progress = now
	_queue_lines()
	while not _chunks.is_empty():
		var result: Array = _peer.put_partial_data(_chunks[0])
		var sent: int = result[1]
		if result[0] != OK:
			_close()
			return
		_queued_bytes -= sent
		if sent > 0:
			_last_progress = now
		if sent < _chunks[0].size():
			_chunks[0] = _chunks[0].slice(sent)
			break
		_chunks.remove_at(0)
	if _queued_bytes > MAX_QUEUED_BYTES:
		_give_up("more than %d MB are waiting to be sent" % (MAX_QUEUED_BYTES >> 20))
	elif now - _last_progress > MAX_STALL_MSEC:
		_give_up("Sightline has read nothing for %d seconds" % roundi(MAX_STALL_MSEC / 1000.0))


## Gives the last frames a moment to leave as the game quits.
func finish() -> void:
	var deadline: int = Time.get_ticks_msec() + FINISH_MSEC
	while _state == State.OPEN and poll() and not _chunks.is_empty() and Time.get_ticks_msec() < deadline:
		OS.delay_msec(1)
	_close()


func _attempt() -> void:
	# Some systems refuse at once, and Godot would print that as an error.
	var prints_errors: bool = Engine.print_error_messages
	Engine.print_error_messages = false
	var error: Error = _peer.connect_to_host(HOST, _port)
	Engine.print_error_messages = prints_errors
	if error == OK:
		_state = State.CONNECTING
	else:
		_close()


func _greet() -> void:
	# With nobody listening, the system may pick the same port for our end, and connect the socket to itself.
	if _peer.get_local_port() == _port:
		_close()
		return
	_peer.set_no_delay(true)
	_state = State.GREETING
	var version: Dictionary = Engine.get_version_info()
	var game: String = str(ProjectSettings.get_setting("application/config/name", ""))
	send({
		"type": "hello",
		"protocol": PROTOCOL,
		"engine": "Godot %d.%d" % [version["major"], version["minor"]],
		"game": game if not game.is_empty() else "Godot game",
		"tickRate": Engine.physics_ticks_per_second,
	})


func _read() -> void:
	var available: int = _peer.get_available_bytes()
	if available <= 0:
		return
	var data: PackedByteArray = _peer.get_partial_data(mini(available, MAX_INCOMING_BYTES))[1]
	_incoming.append_array(data)
	var start: int = 0
	var end: int = _incoming.find(NEWLINE)
	while end >= 0:
		_receive(_incoming.slice(start, end).get_string_from_utf8())
		if _state == State.REFUSED:
			return
		start = end + 1
		end = _incoming.find(NEWLINE, start)
	_incoming = _incoming.slice(start)
	if _incoming.size() > MAX_INCOMING_BYTES:
		_refuse("the program on port %d is not Sightline." % _port)


func _receive(line: String) -> void:
	var json: JSON = JSON.new()
	if json.parse(line) != OK or not json.data is Dictionary:
		_refuse("the program on port %d is not Sightline." % _port)
		return
	var message: Dictionary = json.data
	var type: String = str(message.get("type"))
	if type == "error":
		_refuse(str(message.get("message")))
	elif _state == State.OPEN:
		_messages.append(message)
	elif type == "hello":
		_state = State.OPEN


func _queue_lines() -> void:
	if _lines.is_empty():
		return
	send_json("")
	var bytes: PackedByteArray = "\n".join(_lines).to_utf8_buffer()
	_lines.clear()
	_queued_bytes += bytes.size()
	for start: int in range(0, bytes.size(), CHUNK_BYTES):
		_chunks.append(bytes.slice(start, start + CHUNK_BYTES))


func _give_up(reason: String) -> void:
	push_warning("Sightline: the link was closed because %s. The game plays on, and will connect again." % reason)
	_close()
	_next_attempt += MAX_STALL_MSEC


func _refuse(reason: String) -> void:
	push_error("Sightline: %s The link stays closed until the game is restarted." % reason)
	_close()
	_state = State.REFUSED


func _close() -> void:
	_peer.disconnect_from_host()
	_state = State.IDLE
	_next_attempt = Time.get_ticks_msec() + RETRY_MSEC
	_incoming.clear()
	_messages.clear()
	_lines.clear()
	_chunks.clear()
	_queued_bytes = 0
