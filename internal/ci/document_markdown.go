package ci

import (
	"bytes"
	"fmt"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// maxNesting bounds lists and quotes inside each other, since the parser visits every open one for every line.
const maxNesting = 12

// fencedBlocks returns the code blocks that name a language. Only the block structure
// is parsed: links and emphasis play no part here, and can take quadratic time.
func (d *Document) fencedBlocks() (blocks []*ast.FencedCodeBlock) {
	source := d.source
	if rest, marked := bytes.CutPrefix(source, []byte("\ufeff")); marked {
		// Blank lines in the byte-order mark's place keep every offset as it is.
		source = append([]byte("\n\n\n"), rest...)
	}
	tooDeep := -1
	parsers := parser.DefaultBlockParsers()
	for i, p := range parsers {
		if p.Value == parser.NewListParser() || p.Value == parser.NewBlockquoteParser() {
			parsers[i].Value = shallow{p.Value.(parser.BlockParser), &tooDeep}
		}
	}
	tree := parser.NewParser(parser.WithBlockParsers(parsers...)).Parse(text.NewReader(source))
	if tooDeep >= 0 {
		d.fault(d.lineAt(tooDeep), fmt.Errorf("lists and quotes nest deeper than %d levels; flatten them", maxNesting))
	}
	_ = ast.Walk(tree, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if block, ok := n.(*ast.FencedCodeBlock); ok && entering && block.Info != nil {
			blocks = append(blocks, block)
		}
		return ast.WalkContinue, nil
	})
	return blocks
}

// shallow opens no list or quote past maxNesting, and notes where one was.
type shallow struct {
	parser.BlockParser
	tooDeep *int
}

func (s shallow) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	depth := 0
	for n := parent; n != nil; n = n.Parent() {
		if n.Kind() == ast.KindListItem || n.Kind() == ast.KindBlockquote {
			depth++
		}
	}
	if depth < maxNesting {
		return s.BlockParser.Open(parent, reader, pc)
	}
	_, position := reader.Position()
	*s.tooDeep = position.Start
	return nil, parser.NoChildren
}
