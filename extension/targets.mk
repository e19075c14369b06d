.PHONY: unit extension-tests page-tests go-unit-tests

TEST_STEPS += extension-tests page-tests

extension-tests:
	scripts/npm-ci .
	npx vitest run --root extension

# The page script by itself in headless Chromium, with no tray and no extension. ONLY=fill picks files by name.
page-tests:
	@scripts/setup browser node
	scripts/npm-ci .
	npx vitest run --root extension --mode browser $(ONLY)

# The tests that need no browser and no display.
unit:
	$(MAKE) --no-print-directory -j2 extension-tests go-unit-tests

# The slowest package starts first, so that the others run beside it.
go-unit-tests:
	go test -count=1 ./bridge/server ./bridge/... ./app/... ./internal/... ./installer/...
