package tools

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/overloads"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"support-assistant/internal/designs"
	"support-assistant/internal/yamlfile"
)

// These keep a student's rule from using up the machine.
const (
	maxConditionLength = 2000
	maxConditionCost   = 100_000 // in CEL's own steps; a pattern on a long reply takes a few thousand
	maxPatternSize     = 2000    // in a compiled pattern's steps
)

// A class hands in thousands of rules, and each is soon done with, so only the latest are kept.
const maxKept = 500

var (
	conditions sync.Map // designs.Rule → cel.Program
	compiled   atomic.Int64
)

// holds works a rule's condition out.
func holds(r designs.Rule, v values) (bool, error) {
	program, err := conditionOf(r)
	if err != nil {
		return false, err
	}
	result, _, err := program.Eval(map[string]any(v))
	return result == types.True, err
}

func conditionOf(r designs.Rule) (cel.Program, error) {
	if program, ok := conditions.Load(r); ok {
		return program.(cel.Program), nil
	}
	names, err := sample(r.Tool)
	if err != nil {
		return nil, err
	}
	program, err := compile(r.RefuseIf, names)
	if err != nil {
		known := strings.Join(slices.Sorted(maps.Keys(names)), ", ")
		return nil, fmt.Errorf("refuse_if %w; write a condition in CEL, which may name %s", err, known)
	}
	if compiled.Add(1)%maxKept == 0 {
		conditions.Clear()
	}
	conditions.Store(r, program)
	return program, nil
}

func compile(condition string, names values) (cel.Program, error) {
	if strings.TrimSpace(condition) == "" {
		return nil, errors.New("is missing")
	}
	env, err := environment(names)
	if err != nil {
		return nil, err
	}
	parsed, issues := env.Parse(condition)
	if issues.Err() != nil {
		return nil, firstOf(issues)
	}
	if err := checkPatterns(parsed.NativeRep()); err != nil {
		return nil, err
	}
	useOneKindOfNumber(parsed.NativeRep())
	checked, issues := env.Check(parsed)
	if issues.Err() != nil {
		return nil, firstOf(issues)
	}
	if checked.OutputType() != cel.BoolType {
		return nil, errors.New("is not true or false")
	}
	return env.Program(checked, cel.CostLimit(maxConditionCost), cel.EvalOptions(cel.OptOptimize))
}

func firstOf(issues *cel.Issues) error {
	message, _, _ := strings.Cut(issues.Errors()[0].Message, " (in container")
	return fmt.Errorf("has a fault: %.200s", message)
}

const exact = "@exact" // no condition can spell this name

func environment(names values) (*cel.Env, error) {
	// Binary fractions would make 216.00 - 9.95 differ from 206.05.
	round := func(n ref.Val) ref.Val { return types.Double(math.Round(float64(n.(types.Double))*1e6) / 1e6) }
	same := func(v ref.Val) ref.Val {
		if v.Type() == types.DoubleType {
			return round(v)
		}
		return v
	}
	lower := func(s ref.Val) ref.Val { return types.String(strings.ToLower(string(s.(types.String)))) }
	anyType := cel.TypeParamType("T")
	options := []cel.EnvOption{
		cel.ParserExpressionSizeLimit(maxConditionLength),
		cel.Function(exact, cel.Overload("exact", []*cel.Type{anyType}, anyType, cel.UnaryBinding(same))),
		cel.Function("lowerAscii", cel.MemberOverload("lower", []*cel.Type{cel.StringType}, cel.StringType, cel.UnaryBinding(lower))),
	}
	for name, value := range names {
		options = append(options, cel.Variable(name, typeOf(value)))
	}
	return cel.NewEnv(options...)
}

func typeOf(value any) *cel.Type {
	switch value.(type) {
	case float64:
		return cel.DoubleType
	case []float64:
		return cel.ListType(cel.DoubleType)
	case bool:
		return cel.BoolType
	}
	return cel.StringType
}

// useOneKindOfNumber lets a student write args.amount == 50. CEL keeps whole numbers
// and fractions apart, so every number becomes a fraction, and every sum is rounded.
func useOneKindOfNumber(tree *ast.AST) {
	nodes, lastID := ast.NewExprFactory(), ast.MaxID(tree)
	wrap := func(function string, e ast.Expr) {
		lastID++
		inner := nodes.NewUnspecifiedExpr(lastID)
		inner.SetKindCase(e)
		e.SetKindCase(nodes.NewCall(0, function, inner))
	}
	ast.PostOrderVisit(tree.Expr(), ast.NewExprVisitor(func(e ast.Expr) {
		if whole, ok := e.AsLiteral().(types.Int); ok {
			e.SetKindCase(nodes.NewLiteral(0, types.Double(whole)))
		}
		switch call := e.AsCall(); call.FunctionName() {
		case overloads.Size, overloads.TypeConvertInt:
			wrap(overloads.TypeConvertDouble, e)
		case operators.Add, operators.Subtract, operators.Multiply, operators.Divide:
			wrap(exact, e)
		case operators.Index:
			if index := call.Args()[1]; index.Kind() != ast.LiteralKind || index.AsLiteral().Type() != types.StringType {
				wrap(overloads.TypeConvertInt, index)
			}
		}
	}))
}

// checkPatterns bounds each pattern when the rule is loaded. CEL's cost goes by a pattern's length, and a{1000} is short.
func checkPatterns(tree *ast.AST) error {
	size := 0
	for _, call := range ast.MatchDescendants(ast.NavigateAST(tree), ast.FunctionMatcher(overloads.Matches)) {
		args := call.AsCall().Args()
		if len(args) == 0 {
			continue // the type check names this
		}
		pattern, written := args[len(args)-1].AsLiteral().(types.String)
		if !written {
			return errors.New("has a pattern that is not written out in quotes")
		}
		parsed, err := syntax.Parse(string(pattern), syntax.Perl)
		if err != nil {
			return fmt.Errorf("has a bad pattern (%w)", err)
		}
		size += yamlfile.PatternSize(parsed)
	}
	if size > maxPatternSize {
		return errors.New("has patterns that are too large")
	}
	return nil
}
