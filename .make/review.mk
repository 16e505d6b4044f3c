# The review page's linters, and what the tests of batches and of the page need.
PAGE_TOOLS := .make/page/node_modules

.PHONY: lint-page batch-services bench-batch

lint: lint-page

lint-page: $(PAGE_TOOLS)/.package-lock.json
	$(PAGE_TOOLS)/.bin/tsc --project .make/page
	$(PAGE_TOOLS)/.bin/eslint --config .make/page/eslint.config.js --max-warnings 0 shorts/internal/web/page

$(PAGE_TOOLS)/.package-lock.json: .make/page/package-lock.json
	@sh .make/need npm
	cd .make/page && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

test-services: batch-services

# The tests start both by themselves. Debian keeps PostgreSQL's server off PATH.
batch-services:
	@command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || sh .make/need postgresql
	@sh .make/need chromium

bench-batch: programs
	go test -run '^$$' -bench ThousandTakes -benchtime 1x -timeout 60m ./cmd/shorts
