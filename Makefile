GOLANGCI_LINT := .tools/golangci-lint-v2.15.0

.PHONY: build test lint

build:
	CGO_ENABLED=0 go build -o support-assistant .

test:
	go test ./...

lint: $(GOLANGCI_LINT)
	$(GOLANGCI_LINT) run ./...

$(GOLANGCI_LINT):
	GOBIN=$(CURDIR)/.tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(subst .tools/golangci-lint-,,$@)
	mv .tools/golangci-lint $@
