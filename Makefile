# CONTRIBUTING.md says what each target is for.
.PHONY: test lint-go lint-web check-bundle test-go test-web test-site test-browsers fuzz
.PHONY: bundle wire maps animation dev dist dist-site profile site
.PHONY: bench bench-all bench-frames bench-site bench-server bench-most bench-sleeping bench-memory bench-bots ladder tune

NODE_MODULES := web/node_modules/.package-lock.json
VERSION ?= $(shell git describe --tags --always --dirty)

# Tests

test: lint-go lint-web check-bundle test-go test-web

# Go's tools are a fifth quicker when they collect their garbage less often.
lint-go test-go: export GOGC = 400

lint-go:
	@unformatted=$$(gofmt -l cmd examples internal tools); [ -z "$$unformatted" ] || { echo "run gofmt on: $$unformatted"; exit 1; }
	go vet ./...
	go tool staticcheck ./...
	GOOS=js GOARCH=wasm go vet -tags importer,simd ./internal/bot/matrix ./cmd/engine ./cmd/importer ./internal/worker/...

lint-web: $(NODE_MODULES)
	cd web && npm run --silent lint && npm run --silent typecheck

check-bundle: $(NODE_MODULES)
	cd web && node scripts/bundle.mjs --check

# These only compute, on one goroutine, and the race detector slows them tenfold. It sees them at work in sim, table and server.
UNRACED := internal/(maps/(draw|importer)|bot/(cadet|character|field|reply|roster|speaker)|rules/game|study/(advice|analyst|attackline|puzzles|scenario|strike|threat|turning)|app/trial)|tools/mine

# Nor does it watch the inside of SQLite, which is translated C and slow under it. Its driver is watched.
RACE := -race -gcflags=all=-dwarf=false $(foreach p,sqlite/lib libc/...,-gcflags='modernc.org/$p=-dwarf=false -race=false -d=checkptr=0')

# lint-go has run vet. Three packages are tested at once, since some spend their time waiting.
GO_TEST := go test -vet=off -p 3

test-go:
	$(GO_TEST) $$(go list ./... | grep -E '$(UNRACED)')
	$(GO_TEST) ./internal/table -run '^TestATableIsFair$$'
	$(GO_TEST) $(RACE) -skip '^TestATableIsFair$$' $$(go list ./... | grep -Ev '$(UNRACED)')

test-web: $(NODE_MODULES)
	cd web && npm run --silent test

test-site: $(NODE_MODULES)
	cd web && npx playwright test --project=site --project=site-rest

test-browsers: $(NODE_MODULES)
	cd web && npx playwright test --config tests/other-browsers

fuzz:
	go test ./internal/rules/notation -run '^$$' -fuzz FuzzRead -fuzztime 1m -fuzzminimizetime 1s
	go test ./internal/maps/importer/mapfile -run '^$$' -fuzz FuzzConquest -fuzztime 30s -fuzzminimizetime 1s
	go test ./internal/maps/importer/mapfile -run '^$$' -fuzz FuzzDomination -fuzztime 30s -fuzzminimizetime 1s
	go test ./internal/maps/importer/picture -run '^$$' -fuzz FuzzBMP -fuzztime 30s -fuzzminimizetime 1s
	go test ./internal/maps/importer -run '^$$' -fuzz FuzzImport -fuzztime 30s -fuzzminimizetime 1s

# Building

$(NODE_MODULES): web/package-lock.json
	cd web && npm ci

# The bundle is committed and embedded, so that running the game needs only Go.
bundle: $(NODE_MODULES)
	cd web && node scripts/bundle.mjs

wire:
	go run ./tools/wiregen

maps:
	cd tools/maps && npm ci
	go run ./tools/maps

animation: $(NODE_MODULES)
	cd tools/animation && npm ci
	cd web && npx playwright test --config tests/readme
	node tools/animation/encode.mjs bin/frames docs/strike.webp

# Against a running `nukerisk serve`: make dev [SERVER=http://127.0.0.1:PORT]
dev: $(NODE_MODULES)
	cd web && node scripts/dev.mjs $(SERVER)

# The client's packages are needed only for their licences.
dist-site: site $(NODE_MODULES)
	go run ./tools/dist -site

dist: site $(NODE_MODULES)
	go run ./tools/dist $(VERSION)

# Releases are optimised for this profile. As default.pgo it would slow every build.
profile:
	go test -trimpath ./internal/sim -run '^$$' -bench EveryLevel -benchtime 2s -o bin/sim.test -cpuprofile cmd/nukerisk/release.pgo

# make site [SOURCE=https://where.players.get/the-program]
site:
	go run ./tools/site -version "$(VERSION)" -source "$(SOURCE)"

# Measuring

# make bench-all [FEATURE="part of a name"] [SEED=text] [RUNS=3]
bench-all: $(NODE_MODULES)
	cd web && npx playwright test --config tests/bench all.spec

bench-site: $(NODE_MODULES)
	cd web && npx playwright test --config tests/bench speed

bench-frames: $(NODE_MODULES)
	cd web && npx playwright test --config tests/bench frames

bench:
	go test ./internal/sim ./internal/rules/odds ./internal/study/attackline ./internal/study/strike ./internal/study/threat ./internal/table -run '^$$' -bench . -benchtime 3s -p 1
	go run ./tools/benchsim

bench-server:
	go build -o bin/nukerisk ./cmd/nukerisk
	go run ./tools/benchserver

bench-most:
	go build -o bin/nukerisk ./cmd/nukerisk
	go run ./tools/benchserver -most -tables 2000 -seconds 15

bench-sleeping:
	go build -o bin/nukerisk ./cmd/nukerisk
	go run ./tools/benchserver -sleeping 10000 -seconds 60

bench-memory:
	go build -o bin/nukerisk ./cmd/nukerisk
	go run ./tools/benchserver -memory 4

bench-bots:
	go test ./internal/bot/roster -run '^$$' -bench 'Thinking|Thousands' -benchtime 40x
	go test ./internal/bot/roster -run '^$$' -bench LargestMap -benchtime 3x

ladder:
	go run ./tools/tune ladder veteran:recruit general:veteran

# Goes on from tools/tune/checkpoint.txt or, without that file, learns general's weights from nothing.
tune:
	go run ./tools/tune train
