extends StaticBody2D
# Two cliffs at dusk. Their tops are at y = 0, and the gap starts at x = LEDGE.

const LEDGE: float = 410.0
const GAP: float = 250.0
const CLIFFS: Array = [Rect2(0, 0, LEDGE, 1600), Rect2(LEDGE + GAP, 0, 600, 1600)]


func _ready() -> void:
	position.y = get_viewport().size.y / 2 + 110
	for cliff in CLIFFS:
		var shape: RectangleShape2D = RectangleShape2D.new()
		shape.extents = cliff.size / 2
		var holder: CollisionShape2D = CollisionShape2D.new()
		holder.shape = shape
		holder.position = cliff.position + shape.extents
		add_child(holder)


func _draw() -> void:
	var high: Color = Color("35489c")
	var low: Color = Color("ffc48a")
	var top: float = -position.y
	var sky: Array = [Vector2(0, top), Vector2(1080, top), Vector2(1080, 0), Vector2(0, 0)]
	draw_polygon(sky, [high, high, low, low])
	draw_circle(Vector2(830, -250), 84, Color("fff1c9"))
	_hills(-170, 60, 0.011, Color("b98aa8"))
	_hills(-70, 46, 0.017, Color("7d6a9f"))
	_hills(70, 30, 0.024, Color("4f4f86"))
	for cliff in CLIFFS:
		_cliff(cliff)
	for tree in [Vector2(60, 190), Vector2(190, 140), Vector2(930, 170), Vector2(1030, 220)]:
		_pine(tree.x, tree.y)


func _hills(height: float, swing: float, pace: float, colour: Color) -> void:
	var outline: Array = [Vector2(1080, 1600), Vector2(0, 1600)]
	for x in range(0, 1081, 40):
		outline.append(Vector2(x, height + swing * (sin(x * pace) + 0.5 * sin(x * pace * 2.7))))
	draw_colored_polygon(outline, colour, [], null, null, true)


func _cliff(cliff: Rect2) -> void:
	draw_rect(cliff, Color("6b4a45"))
	for row in range(1, 14):
		for x in range(row % 2 * 60 + 16, int(cliff.size.x) - 80, 130):
			draw_rect(Rect2(cliff.position + Vector2(x, row * 66), Vector2(74, 24)), Color("7d5850"))
	draw_rect(Rect2(cliff.position, Vector2(cliff.size.x, 34)), Color("3f8f4c"))
	draw_rect(Rect2(cliff.position, Vector2(cliff.size.x, 14)), Color("6cc457"))


func _pine(x: float, height: float) -> void:
	draw_rect(Rect2(x - 7, -40, 14, 40), Color("4a3432"))
	for tier in range(3):
		var y: float = -26 - tier * height * 0.24
		var half: float = height * (0.3 - tier * 0.06)
		var points: Array = [Vector2(x - half, y), Vector2(x + half, y), Vector2(x, y - height / 2)]
		draw_colored_polygon(points, Color("25604f").lightened(tier * 0.06), [], null, null, true)
