.PHONY: body

# Trains the built-in body's mind again, after a change to its situations.
body: build
	bin/shorts train --to voices/internal/reflex/body.json
