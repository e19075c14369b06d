.PHONY: build generate

build:
	go build -trimpath -o bin/ ./app/cmd/...

generate:
	go generate ./...

-include */targets.mk
