export CGO_ENABLED := 0
export GOFLAGS += -trimpath

LINTER_VERSION := v2.15.0
LINTER := bin/golangci-lint-$(LINTER_VERSION)

.PHONY: demo test test-services test-live models lint build install programs

# The profile serves only the real binary, and would have all else compiled twice.
lint test test-services: GOFLAGS += -pgo=off

demo: programs build
	bin/shorts compare blade
	bin/shorts explain blade
	bin/shorts talk lie

test: programs
	go test -timeout 30m ./...

# The tests that need a database, a browser or a game engine.
test-services: programs
	go test -tags services -run Service -timeout 30m ./...

# SETUP passes flags to `shorts setup`.
models: programs build
	@sh .make/models
	bin/shorts setup $(SETUP)

# The talk loop on real Piper, Whisper and a language model: small ones, in a folder of their own.
test-live: export SHORTS_MODELS ?= $(CURDIR)/out/.live-models
test-live: SETUP ?= --get-mind HuggingFaceTB/SmolLM2-360M-Instruct --get-ears openai/whisper-base --get-voices en_US-john-medium
test-live: models
	go test -tags live -run Live -v -count=1 -timeout 30m ./shorts

lint: $(LINTER)
	go build ./...
	GOOS=darwin go build ./...
	GOOS=windows go build ./...
	go vet ./...
	$(LINTER) run

build:
	go build -o bin/shorts ./cmd/shorts

install: programs
	go install ./cmd/shorts
	@echo "installed in $$(dirname "$$(go list -f '{{.Target}}' ./cmd/shorts)"), which must be on PATH" >&2

programs:
	@sh .make/need ffmpeg espeak-ng

$(LINTER):
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)
	mv bin/golangci-lint $@

include $(wildcard .make/*.mk)
