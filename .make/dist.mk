.PHONY: dist

VERSION ?= $(shell git describe --tags --dirty 2>/dev/null || git log -1 --format=%cs-%h 2>/dev/null)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

# An archive for each of PLATFORMS, and their checksums, in dist/.
dist:
	@sh .make/dist "$(VERSION)" $(PLATFORMS)
