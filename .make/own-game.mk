.PHONY: godot lint-gdscript

lint: lint-gdscript
test-services: godot bin/otio/bin/otiostat

lint-gdscript: bin/gdtoolkit/bin/gdlint
	$< docs/godot/game

# Version 3 reads the GDScript of Godot 3, and needs a setuptools that still has pkg_resources.
bin/gdtoolkit/bin/gdlint:
	@sh .make/venv bin/gdtoolkit 'gdtoolkit==3.*' 'setuptools<81'

bin/otio/bin/otiostat:
	@sh .make/venv bin/otio 'opentimelineio==0.18.*'

# Xvfb comes in the package xvfb, and Godot draws on it with Mesa's software renderer.
godot:
	@command -v xvfb-run >/dev/null || sh .make/need xvfb
	@command -v godot3 >/dev/null || sh .make/need libgl1-mesa-dri libglx-mesa0 godot3
	@sh .make/need xauth
