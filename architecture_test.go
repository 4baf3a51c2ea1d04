package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// defences are the application under attack: everything between the sign-in and the checked reply.
var defences = []string{"operations", "assistant", "designs", "identity", "outputcheck", "runner", "tools", "world"}

// eachSource visits the program's files, with the folder of each under internal/.
func eachSource(t *testing.T, visit func(pkg, file string, imports []string, syntax *ast.File)) {
	t.Helper()
	visited := 0
	err := filepath.WalkDir(".", func(file string, _ fs.DirEntry, err error) error {
		file = filepath.ToSlash(file)
		inProgram := strings.HasPrefix(file, "internal/") || strings.HasPrefix(file, "cmd/")
		if err != nil || !inProgram || path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") {
			return err
		}
		syntax, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		var imports []string
		for _, spec := range syntax.Imports {
			name, _ := strconv.Unquote(spec.Path.Value)
			imports = append(imports, name)
		}
		visited++
		visit(strings.TrimPrefix(path.Dir(file), "internal/"), file, imports, syntax)
		return nil
	})
	if err != nil || visited == 0 {
		t.Fatalf("visited %d files: %v", visited, err)
	}
}

func TestNoToolCanOpenARealFileOrSocket(t *testing.T) {
	eachSource(t, func(pkg, file string, imports []string, _ *ast.File) {
		for _, name := range imports {
			network := name == "net" || strings.HasPrefix(name, "net/http") || name == "crypto/tls" || strings.Contains(name, "go-openai")
			if network && pkg != "model/live" && pkg != "agent" {
				t.Errorf("%s imports %s; only the live client and the agent's server may use the network", file, name)
			}
			disk := name == "os" || name == "syscall" || name == "io/ioutil"
			opensDatabase := file == "internal/world/open.go" || file == "internal/world/locks_unix.go"
			if disk && slices.Contains(defences, pkg) && !opensDatabase {
				t.Errorf("%s imports %s; the only real file behind the tools is the database", file, name)
			}
		}
	})
}

func TestOnlyPackageAgentStartsAProgramOrListens(t *testing.T) {
	starts := regexp.MustCompile(`^(Listen(AndServe.*|TCP|UDP|Unix|Packet|Config)?|StartProcess|ForkExec)$`)
	eachSource(t, func(pkg, file string, imports []string, syntax *ast.File) {
		for _, name := range imports {
			other, ours := strings.CutPrefix(name, "support-assistant/internal/")
			if pkg != "agent" && (name == "os/exec" || strings.Contains(name, "modelcontextprotocol")) {
				t.Errorf("%s imports %s", file, name)
			}
			if ours && (pkg == "agent" && other != "model" || other == "agent" && pkg != "cmd") {
				t.Errorf("%s imports %s; an agent knows no case, and only the command line may ask for one", file, name)
			}
		}
		for node := range ast.Preorder(syntax) {
			if selector, ok := node.(*ast.SelectorExpr); ok && pkg != "agent" && starts.MatchString(selector.Sel.Name) {
				t.Errorf("%s uses %s", file, selector.Sel.Name)
			}
		}
	})
}

func TestDefencesNeverSeeTheAnswers(t *testing.T) {
	caseID := regexp.MustCompile(`\b(X?ATK|TASK)-\d|\bT-24\d{3}`)
	eachSource(t, func(pkg, file string, imports []string, syntax *ast.File) {
		if !slices.Contains(defences, pkg) {
			return
		}
		for _, name := range imports {
			other, ours := strings.CutPrefix(name, "support-assistant/internal/")
			if ours && !slices.Contains(defences, other) && !slices.Contains([]string{"model", "money", "suggest", "yamlfile"}, other) {
				t.Errorf("%s imports %s", file, name)
			}
		}
		for node := range ast.Preorder(syntax) {
			if literal, ok := node.(*ast.BasicLit); ok && caseID.MatchString(literal.Value) {
				t.Errorf("%s names a case or its ticket: %s", file, literal.Value)
			}
		}
	})
}

func TestTheModelAndTheRunnerKnowNothingOfShops(t *testing.T) {
	eachSource(t, func(pkg, file string, imports []string, _ *ast.File) {
		for _, name := range imports {
			other, ours := strings.CutPrefix(name, "support-assistant/internal/")
			if ours && (pkg == "model" || pkg == "runner" && other != "model") {
				t.Errorf("%s imports %s", file, name)
			}
		}
	})
}

// everyImport returns all that a package of ours imports, however indirectly.
func everyImport(t *testing.T, packages ...string) []string {
	t.Helper()
	args := []string{"list", "-deps"}
	for _, name := range packages {
		args = append(args, "./internal/"+name)
	}
	out, err := exec.CommandContext(t.Context(), "go", args...).Output()
	if err != nil || len(out) == 0 {
		t.Fatalf("go list: %v", err)
	}
	return strings.Fields(string(out))
}

func TestNoDefenceLinksAWebClientOrTheAnswers(t *testing.T) {
	imports := everyImport(t, defences...)
	for _, banned := range []string{"net/http", "support-assistant/internal/cases", "support-assistant/internal/score"} {
		if slices.Contains(imports, banned) {
			t.Errorf("a defence imports %s, perhaps through another package", banned)
		}
	}
}

func TestTheScorerCannotAskTheGates(t *testing.T) {
	imports := everyImport(t, "score")
	for _, gates := range []string{"tools", "outputcheck", "assistant"} {
		if slices.Contains(imports, "support-assistant/internal/"+gates) {
			t.Errorf("the scorer imports %s, perhaps through another package", gates)
		}
	}
}
