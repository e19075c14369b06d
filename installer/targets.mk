.PHONY: install dist dist-linux dist-windows dist-darwin dist-bundles test-deb test-wine lint-packaging

TEST_PACKAGES += gnome-keyring gcr libsecret-tools
PREFIX ?= $(HOME)/.local
PACK = go run ./installer/internal/pack
HOST_OS = $(shell go env GOHOSTOS)
WINDOW_PACKAGES = gcc libc6-dev pkg-config libgtk-3-dev libwebkit2gtk-4.1-dev
# Installs Debian packages on Linux; other systems bring their own tools.
need = $(if $(filter linux,$(HOST_OS)),scripts/setup node $(1),true)

install: build
	@$(call need,$(WINDOW_PACKAGES))
	$(MAKE) --no-print-directory settings
	rm -rf .cache/stage
	installer/linux/stage.sh bin .cache/stage
	.cache/stage/install.sh "$(PREFIX)"

# PILLION_URL, the address of the project's repository, goes into the packages if it is set.
# Linux also builds the Windows installer. Only a Mac can build the .dmg.
dist:
	rm -rf dist
	$(MAKE) --no-print-directory dist-$(HOST_OS) $(if $(filter linux,$(HOST_OS)),dist-windows) dist-bundles
	$(PACK) sums dist

dist-bundles:
	mkdir -p dist
	$(PACK) store-zip dist/pillion-$$($(PACK) version)-extension.zip
	$(PACK) plugin dist/pillion-$$($(PACK) version)-claude-plugin.zip
	$(PACK) mcpb dist/pillion-$$($(PACK) version).mcpb

dist-linux:
	@$(call need,$(WINDOW_PACKAGES))
	$(MAKE) --no-print-directory settings
	rm -rf .cache/linux
	CGO_ENABLED=0 go build -trimpath -ldflags '-s -w' -o .cache/linux/ ./app/cmd/...
	strip -o .cache/linux/pillion-settings bin/pillion-settings
	installer/linux/package.sh .cache/linux dist

dist-windows:
	@$(call need,nsis)
	$(MAKE) --no-print-directory frontend
	installer/windows/package.sh dist

dist-darwin: frontend
	installer/macos/package.sh dist

test-deb: setup dist-linux
	go test -tags deb -count=1 -run '^TestTheDeb' ./eval/setup

test-wine: dist-windows
	@scripts/setup wine wine64 gcc-mingw-w64-x86-64-win32 xvfb openbox xdotool dbus
	go test -tags wine -count=1 -timeout 15m -run '^TestWine' ./eval/setup

LINT_STEPS += lint-packaging
lint-packaging:
	@scripts/setup shellcheck
	shellcheck installer/*/*.sh installer/bundles/start
	go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
