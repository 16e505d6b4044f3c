extends Viewport
# The bridge to shorts, and all that another game needs to copy: it reads the job,
# saves each frame that it shows, and writes the log. Run Godot with --fixed-fps 30.

var job: Dictionary = {}
var _frame: int = 0
var _events: File = File.new()


func _enter_tree() -> void:
	var file: File = File.new()
	if file.open(_job_path(), File.READ) != OK:
		printerr("SHORTS_JOB names no file: run this game through shorts")
		get_tree().quit(1)
		return
	job = parse_json(file.get_as_text())
	seed(int(job.seed))
	size = Vector2(job.width, job.height)
	usage = Viewport.USAGE_2D
	render_target_v_flip = true
	render_target_update_mode = Viewport.UPDATE_ALWAYS
	var errors: Array = [
		Directory.new().make_dir(job.folder + "/frames"),
		_events.open(job.folder + "/events.jsonl", File.WRITE),
		VisualServer.connect("frame_post_draw", self, "_save_frame"),
	]
	if errors.max() != OK:
		printerr("cannot write in ", job.folder)
		get_tree().quit(1)


# A switch that the script does not name is on.
func is_on(switch: String) -> bool:
	return job.switches.get(switch, true)


# The point is where a pin for the event goes.
func log_event(type: String, point: Vector2, fields: Dictionary = {}) -> void:
	fields["type"] = type
	fields["frame"] = _frame
	fields["screen"] = [point.x / size.x, point.y / size.y]
	_events.store_line(to_json(fields))


func finish() -> void:
	_events.close()
	get_tree().quit()


# On Linux and macOS, Godot 3 takes each byte of a variable for a letter.
func _job_path() -> String:
	var path: String = OS.get_environment("SHORTS_JOB")
	var bytes: PoolByteArray = PoolByteArray()
	for i in range(path.length()):
		bytes.append(path.ord_at(i) & 0xff)
	return path if File.new().file_exists(path) else bytes.get_string_from_utf8()


func _save_frame() -> void:
	var image: Image = get_texture().get_data()
	image.convert(Image.FORMAT_RGB8)
	if image.save_png("%s/frames/%05d.png" % [job.folder, _frame]) != OK:
		get_tree().quit(1)
	_frame += 1
