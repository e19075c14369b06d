.DEFAULT_GOAL := build
.PHONY: build generate setup test lint fresh

# A folder's targets.mk may add to these with +=.
# Debian packages that the tests need:
TEST_PACKAGES := gcc libc6-dev
# Targets that must be made before the Go tests, and targets that are further tests:
TEST_NEEDS :=
TEST_STEPS :=
# Targets that are further static checks:
LINT_STEPS :=

-include */targets.mk

build:
	go build -trimpath -o bin/ ./app/cmd/...

generate:
	go generate ./...

setup:
	@scripts/setup browser node $(TEST_PACKAGES)

test: setup $(TEST_NEEDS)
	go test -race -vet=off -count=1 -timeout 14m ./...
	$(if $(strip $(TEST_STEPS)),$(MAKE) --no-print-directory $(TEST_STEPS))

lint: $(LINT_STEPS)
	@scripts/lint

fresh:
	@scripts/check-generated
