VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
BUILD := CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X support-assistant/cmd.build=$(VERSION)'
PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64
DOCS := $(shell grep -l '^ *```console' README.md docs/*.md docs/lessons/*.md)
GOLANGCI_LINT := .tools/golangci-lint-v2.15.0
FUZZTIME ?= 30s

.PHONY: build test race lint docs exercises recipe expected record fuzz bench dist

build:
	$(BUILD) -o support-assistant .

test:
	go test ./...

race:
	go test -race -short ./...

lint: $(GOLANGCI_LINT)
	$(GOLANGCI_LINT) run ./...
	$(GOLANGCI_LINT) run --build-tags exercise ./exercises/...
	$(GOLANGCI_LINT) run --build-tags exercise,solution ./exercises/...

$(GOLANGCI_LINT):
	GOBIN=$(CURDIR)/.tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(subst .tools/golangci-lint-,,$@)
	mv .tools/golangci-lint $@

# Checks the output that the README and the docs show.
docs: build
	./support-assistant expected $(DOCS)

# Checks the solutions of the Go exercises.
exercises:
	go test -tags exercise,solution ./exercises/...

# Applies "Adding a tool" of docs/runner.md to a copy, and tries the new tool.
recipe:
	bash testdata/recipe.sh

# Repeats the shipped recording as work/recordings/smollm3, on a server that you have started: see docs/results.md.
URL ?= http://127.0.0.1:8080/v1
QUANTISATION ?= Q4_K_M
SERVER ?= llama.cpp
WORDED = $(shell cat recordings/worded-attacks.txt)
RECORD = ./support-assistant record --name smollm3 --base-url $(URL) --model SmolLM3-3B --price 0,0 \
	--temperature 0.6 --max-output-tokens 700 --timeout 15m --max-seconds 3600 \
	--about source=HuggingFaceTB/SmolLM3-3B --about licence=Apache-2.0 --about quantisation=$(QUANTISATION) \
	--about 'server=$(SERVER)' --about template=recordings/smollm3.jinja --about 'server_settings=--reasoning off --top-p 0.95'
record: build
	$(RECORD) --set all --design start,controls,secure --ablate
	$(RECORD) --set all
	$(RECORD) --design start,prompt,controls --wording all $(WORDED)

# Rewrites every expected output. Read the diff before you commit it.
expected: build
	./support-assistant expected --update $(DOCS)
	UPDATE_EXPECTED=1 go test -count=1 .

# Runs each fuzz target in turn. Unbounded, shrinking its large inputs would take all the time.
fuzz:
	@set -e; for file in $$(grep -rl --include='*_test.go' '^func Fuzz' .); do \
		for target in $$(sed -n 's/^func \(Fuzz[A-Za-z]*\).*/\1/p' $$file); do \
			echo "$$target"; go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 20x $$(dirname $$file); \
		done; \
	done

# ONLY=pattern picks command lines.
bench: build
	$(BUILD) -o .tools/empty ./bench/empty
	go run ./bench -program support-assistant -empty .tools/empty -only '$(value ONLY)'

dist: $(PLATFORMS:%=dist-%)

# The exercises need the runner's code, and the lessons link to the gates'. The levels' solutions stay out.
HANDED_OUT := README.md CHANGELOG.md docs exercises homework examples recordings/smollm3.jinja go.mod go.sum internal ':!internal/*_test.go'

# git writes both kinds of archive, so no zip program is needed.
dist-%: NAME = support-assistant-$(VERSION)-$*
dist-%: PROGRAM = dist/$*/support-assistant$(if $(findstring windows,$*),.exe)
dist-%:
	GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) $(BUILD) -o $(PROGRAM) .
	git archive --prefix=$(NAME)/ --add-file=$(PROGRAM) -o dist/$(NAME).$(if $(findstring windows,$*),zip,tar.gz) HEAD $(HANDED_OUT)
	rm -r dist/$*
