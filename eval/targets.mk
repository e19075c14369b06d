.PHONY: demo eval desktops apps clients bench soak

TEST_PACKAGES += poppler-utils

demo:
	@scripts/setup browser
	@go run ./eval/cmd/demo

# make eval CASE=basic/form TRIALS=5. With no CASE it runs every case, checks their reading, repeats some
# on a busy machine, and then runs the tests that wait for minutes.
TRIALS ?= 3
UNDER_LOAD := ^(hard-timing/form-submitted-after-a-fetch|widgets/react-fetches-in-an-effect)
eval:
	@scripts/setup browser node
	go run ./eval/cmd/eval -run '$(CASE)' -trials $(TRIALS) $(if $(V),-v)
	$(if $(CASE),,go run ./eval/cmd/eval -audit)
	go run ./eval/cmd/eval -run '$(CASE)' -cross
	$(if $(CASE),,go run ./eval/cmd/eval -load -run '$(UNDER_LOAD)' -trials 20)
	$(if $(CASE),,go test -tags long -count=1 -timeout 30m -run '^TestLong' ./eval/devtools ./eval/e2e ./eval/replay ./eval/setup ./eval/trust ./eval/ui)
	$(if $(CASE),,go test -race -count=1 ./eval/trust)

# make desktops ON=i3,sway CASE=focus-popups/. Only a whole run is written to docs/reference/focus.md.
desktops:
	@scripts/setup browser mutter kwin-x11 i3-wm sway wtype
	go run ./eval/cmd/desktops -on '$(ON)' -run '$(CASE)'

# make apps APP=gitea TRIALS=1
apps:
	@scripts/setup-apps
	go run ./eval/cmd/apps -run '$(APP)' -trials $(TRIALS) -audit -cross $(if $(V),-v)
	go test -tags long -count=1 -timeout 20m -run '(?i)^TestApps$(APP)' ./eval/chores

# make clients CASE=Clients/codex. Only a whole run is written to docs/reference/clients.md.
clients:
	@scripts/setup browser node tmux iproute2 unzip
	scripts/npm-ci eval/clients
	CGO_ENABLED=0 go build -buildvcs=false -o .cache/bin/ ./app/cmd/...
	$(MAKE) --no-print-directory dist-bundles
	PILLION_BIN=$(CURDIR)/.cache/bin go test -tags clients -exec $(CURDIR)/eval/clients/isolate -count=1 -parallel 2 -timeout 40m -run '$(CASE)' $(if $(V),-v) ./eval/clients

# make bench ROWS=click,read ONLY=pillion,raw RUNS=5. Only a whole run is written to docs/contributing/performance.md.
RUNS ?= 15
bench:
	@scripts/setup browser node
	go run ./eval/cmd/bench -rows '$(ROWS)' -only '$(ONLY)' -beside '$(BESIDE)' -runs $(RUNS) $(if $(V),-v)

soak:
	@scripts/setup browser
	go run ./eval/cmd/soak $(if $(SEED),-seed $(SEED))
