.PHONY: test lint-go test-go

test: lint-go test-go

lint-go:
	@unformatted=$$(gofmt -l cmd internal); [ -z "$$unformatted" ] || { echo "run gofmt on: $$unformatted"; exit 1; }
	go vet ./...
	go tool staticcheck ./...

test-go:
	go test -race ./...
