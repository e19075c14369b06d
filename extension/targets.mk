.PHONY: unit extension-tests go-unit-tests

TEST_STEPS += extension-tests

extension-tests:
	scripts/npm-ci .
	npx vitest run --dir extension

# The tests that need no browser and no display.
unit:
	$(MAKE) --no-print-directory -j2 extension-tests go-unit-tests

# The slowest package starts first, so that the others run beside it.
go-unit-tests:
	go test -count=1 ./bridge/server ./bridge/... ./app/... ./internal/... ./installer/...
