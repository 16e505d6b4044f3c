extends KinematicBody2D
# A bot runs off the ledge and presses jump a little late. With coyote time the jump still counts.
# The scenario gives "start" (pixels), "late" (ms after the ledge) and "seconds" (of the take).

const Recorder: Script = preload("res://recorder.gd")

const METRE: float = 70.0  # pixels
const SPEED: float = 250.0
const GRAVITY: float = 900.0
const JUMP: float = 560.0
const COYOTE_TIME: float = 0.12

var _velocity: Vector2 = Vector2(SPEED, 0)
var _clock: float = 0.0
var _in_air: float = 0.0
var _pressed: bool = false
var _took_off: Vector2 = Vector2.ZERO
var _done: bool = false

onready var _recorder: Recorder = get_viewport()
onready var _scenario: Dictionary = _recorder.job.scenario


func _ready() -> void:
	position.x = _scenario.get("start", 90)


func _physics_process(delta: float) -> void:
	_clock += delta
	_velocity.y += GRAVITY * delta
	_velocity = move_and_slide(_velocity, Vector2.UP)
	_in_air = 0.0 if is_on_floor() else _in_air + delta
	if not _pressed and _in_air * 1000 >= _scenario.get("late", 80):
		_press_jump()
	elif _pressed and not _done:
		_watch_outcome()
	elif _done and is_on_floor():
		_velocity.x = move_toward(_velocity.x, 0, 300 * delta)
	if _clock >= _scenario.get("seconds", 6):
		_recorder.finish()
	update()


func _press_jump() -> void:
	_pressed = true
	var grace: float = COYOTE_TIME if _recorder.is_on("coyote-time") else 0.0
	var fields: Dictionary = {"late": round(_in_air * 1000), "grace": grace * 1000}
	_recorder.log_event("press", global_position, fields)
	if _in_air <= grace:
		_velocity.y = -JUMP
		_took_off = position


func _watch_outcome() -> void:
	if is_on_floor():
		_done = true
		var metres: float = stepify((position.x - _took_off.x) / METRE, 0.1)
		_recorder.log_event("land", global_position, {"metres": metres})
	elif position.y > 2 * METRE:
		_done = true
		_recorder.log_event("fall", global_position)


func _draw() -> void:
	var stride: float = sin(position.x / 14) * _velocity.x / SPEED if is_on_floor() else 1.0
	var bob: Vector2 = Vector2(0, 2 * sin(_clock * 5) - 4 * abs(stride))
	var dark: Color = Color("2b2340")
	for side in [-1, 1]:
		draw_line(Vector2(side * 8, -36), Vector2(side * (8 + 20 * stride), 0), dark, 13, true)
	var tail: Vector2 = Vector2(-26 - _velocity.x / 8, -62 + 7 * sin(_clock * 14) - _velocity.y / 20)
	draw_line(bob + Vector2(-10, -76), bob + tail, Color("e8443a"), 14, true)
	draw_circle(bob + Vector2(0, -54), 28, Color("f6f0e4"))
	draw_circle(bob + Vector2(3, -100), 28, Color("ffd9b0"))
	draw_line(bob + Vector2(-22, -76), bob + Vector2(24, -74), Color("e8443a"), 13, true)
	var hat: Array = [bob + Vector2(-30, -108), bob + Vector2(34, -114), bob + Vector2(-16, -158)]
	draw_colored_polygon(hat, Color("2f8fe0"), [], null, null, true)
	for x in [10, 23]:
		draw_circle(bob + Vector2(x, -99), 4, dark)
