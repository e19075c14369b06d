.PHONY: demo eval bench soak

demo:
	@scripts/setup browser
	@go run ./eval/cmd/demo

# make eval CASE=basic/form TRIALS=5. With no CASE it runs every case, and then the tests that wait for minutes.
TRIALS ?= 3
eval:
	@scripts/setup browser node
	go run ./eval/cmd/eval -run '$(CASE)' -trials $(TRIALS) $(if $(V),-v)
	$(if $(CASE),,go test -tags long -count=1 -timeout 30m -run '^TestLong' ./eval/e2e ./eval/trust)

# make bench ROWS=click,read ONLY=pillion,raw RUNS=5. Only a whole run is written to docs/performance.md.
RUNS ?= 15
bench:
	@scripts/setup browser node
	go run ./eval/cmd/bench -rows '$(ROWS)' -only '$(ONLY)' -runs $(RUNS) $(if $(V),-v)

soak:
	@scripts/setup browser
	go run ./eval/cmd/soak $(if $(SEED),-seed $(SEED))
