.PHONY: frontend settings icons screenshots

TEST_PACKAGES += pkg-config libgtk-3-dev libwebkit2gtk-4.1-dev at-spi2-core
TEST_NEEDS += settings

frontend/dist/index.html: $(shell find frontend/src extension/static -type f) $(wildcard frontend/*.*)
	scripts/npm-ci frontend
	cd frontend && npm run --silent build -- --logLevel warn

frontend: frontend/dist/index.html

# The window needs cgo, except on Windows, also when its caller builds without.
SETTINGS_ENV = $(if $(filter Windows_NT,$(OS)),,CGO_ENABLED=1) $(if $(filter Darwin,$(shell uname)),CGO_LDFLAGS='-framework UniformTypeIdentifiers')

# The same program as `wails build` makes, without needing the Wails command.
settings: frontend
	$(SETTINGS_ENV) go build -trimpath -tags desktop,production,webkit2_41 $(if $(filter Windows_NT,$(OS)),-ldflags -H=windowsgui) \
		-o bin/pillion-settings$(shell go env GOEXE) .

icons:
	app/icons/draw.sh

screenshots:
	@scripts/setup-apps
	mkdir -p .cache/screenshots
	PILLION_SCREENSHOTS=$(CURDIR)/.cache/screenshots go test -tags long -count=1 ./eval/ui
	frontend/pictures.sh
