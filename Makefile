export CGO_ENABLED := 0

LINTER_VERSION := v2.15.0
LINTER := bin/golangci-lint-$(LINTER_VERSION)

.PHONY: demo test lint build programs

demo: programs build
	bin/shorts compare blade

test: programs
	go test ./...

lint: $(LINTER)
	go build ./...
	GOOS=darwin go build ./...
	GOOS=windows go build ./...
	go vet ./...
	$(LINTER) run

build:
	go build -o bin/shorts ./cmd/shorts

programs:
	@sh .make/need ffmpeg

$(LINTER):
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)
	mv bin/golangci-lint $@
