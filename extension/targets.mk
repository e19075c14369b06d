.PHONY: unit extension-tests

TEST_STEPS += extension-tests

extension-tests:
	scripts/npm-ci .
	npx vitest run --dir extension

# The tests that need no browser and no display.
unit: extension-tests
	go test -count=1 ./bridge/... ./app/... ./internal/... ./installer/...
