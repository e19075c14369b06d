.DEFAULT_GOAL := build
.PHONY: build generate setup test-needs test lint fresh

# A folder's targets.mk may add to these with +=.
# Debian packages that the tests need:
TEST_PACKAGES := gcc libc6-dev
# Targets that must be made before the Go tests, and targets that are further tests:
TEST_NEEDS :=
TEST_STEPS :=
# Targets that are further static checks:
LINT_STEPS :=

-include */targets.mk

# Without cgo the stub loads no C library. The tray needs it on macOS.
build:
	CGO_ENABLED=0 go build -trimpath -o bin/ ./app/cmd/pillion
	go build -trimpath -o bin/ ./app/cmd/pillion-tray

generate:
	scripts/npm-ci .
	go generate ./...

setup:
	@scripts/setup browser node $(TEST_PACKAGES)

test-needs: setup $(TEST_NEEDS)

# The race detector makes a test several times as dear, so only the packages that run goroutines have it, unless RACE=1.
RACED_TESTS := ^pillion/(bridge/(client|host|remote|server|stub|history|internal/(tab/browser|hub)))$$
GO_TEST := go test -vet=off -count=1 -timeout 14m

# Browser tests spend some of their time waiting, so more packages run at once than there may be cores.
# Without cgo they share what `make build` has compiled.
test: test-needs
	$(if $(RACE),,CGO_ENABLED=0) $(GO_TEST) -p 2 $(if $(RACE),-race) $$(go list ./... | grep -vE '$(RACED_TESTS)') & plain=$$!; \
	$(GO_TEST) -p 1 -race $$(go list ./... | grep -E '$(RACED_TESTS)'); raced=$$?; \
	wait $$plain && exit $$raced
	$(if $(strip $(TEST_STEPS)),$(MAKE) --no-print-directory $(TEST_STEPS))

lint: $(LINT_STEPS)
	@scripts/lint

fresh:
	@scripts/check-generated
