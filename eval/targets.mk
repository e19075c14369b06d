.PHONY: demo eval

demo:
	@scripts/setup browser
	@go run ./eval/cmd/demo

# make eval CASE=basic/form TRIALS=5. With no CASE it runs every case, and then the tests that wait for minutes.
TRIALS ?= 3
eval:
	@scripts/setup browser node
	go run ./eval/cmd/eval -run '$(CASE)' -trials $(TRIALS) $(if $(V),-v)
	$(if $(CASE),,go test -tags long -count=1 -timeout 30m -run '^TestLong' ./eval/e2e)
