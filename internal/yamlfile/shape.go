package yamlfile

import (
	"encoding"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"support-assistant/internal/suggest"
)

// fit compares a value's shape with a type's, and returns what the library can
// decode: the value, or a blank in its place. The library alone would stop at
// the first bad value, and name Go types instead of keys.
func (d *Doc) fit(key string, n *yaml.Node, t reflect.Type) *yaml.Node {
	if n.Alias != nil {
		n = n.Alias
	}
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	_, isText := reflect.Zero(reflect.PointerTo(t)).Interface().(encoding.TextUnmarshaler)
	if t.Kind() == reflect.String || isText && t.Kind() == reflect.Struct {
		d.checkComment(key, n, n.LineComment)
	}
	var err error
	switch kind := t.Kind(); {
	case isNull(n) || kind == reflect.Interface || t == reflect.TypeFor[yaml.Node]():
	case kind == reflect.Slice:
		err = d.fitList(key, n, t.Elem())
	case !isText && (kind == reflect.Struct || kind == reflect.Map),
		kind == reflect.Struct && n.Kind == yaml.MappingNode && len(keysOf(t)) > 0: // the long form of a value
		err = d.fitKeys(key, n, t)
	case n.Kind != yaml.ScalarNode:
		err = fmt.Errorf("%s is not a single value; put quotes around text that has a colon or starts with { or [", key)
	case isText:
		err = n.Decode(reflect.New(t).Interface())
	case kind == reflect.String || n.Decode(reflect.New(t).Interface()) == nil:
	case kind == reflect.Bool:
		err = fmt.Errorf("%s cannot be %q; write true or false", key, n.Value)
	default:
		err = fmt.Errorf("%s cannot be %q; write a whole number, without quotes", key, n.Value)
	}
	if err != nil {
		return d.blank(n, err)
	}
	return n
}

func isNull(n *yaml.Node) bool { return n.Tag == "!!null" }

// blank records a value's fault, and returns an empty value to stand in for it.
func (d *Doc) blank(n *yaml.Node, err error) *yaml.Node {
	empty := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Line: n.Line}
	d.reject(empty, n.Line, err)
	return empty
}

// reject records a fault of shape. What a caller later finds lacking at that value only follows from it.
func (d *Doc) reject(n *yaml.Node, line int, err error) {
	d.addErr(line, err)
	d.explained[n] = true
}

func (d *Doc) fitList(key string, n *yaml.Node, of reflect.Type) error {
	if n.Kind != yaml.SequenceNode {
		return fmt.Errorf("%s is not a list; start each entry with a dash, or put them in [brackets]", key)
	}
	for i, item := range n.Content {
		item = d.fit(key, item, of)
		if isNull(item) {
			if !d.explained[item] {
				item = d.blank(item, fmt.Errorf("%s has an empty entry; fill it in or remove it", key))
			}
			// The library would drop a null, and the entries after it would get the wrong lines.
			item.Tag = "!!str"
			if of.Kind() == reflect.Struct {
				item.Kind, item.Tag = yaml.MappingNode, "!!map"
			}
		}
		n.Content[i] = item
	}
	return nil
}

func (d *Doc) fitKeys(key string, n *yaml.Node, t reflect.Type) error {
	if n.Kind != yaml.MappingNode {
		return fmt.Errorf("%s holds no keys; write `key: value` lines, indented under it", key)
	}
	seen := make(map[string]bool, len(n.Content)/2)
	kept := make([]*yaml.Node, 0, len(n.Content))
	for pair := range slices.Chunk(n.Content, 2) {
		name, value := pair[0], pair[1]
		if seen[name.Value] {
			d.add(name.Line, fmt.Sprintf("the key %q is given twice", name.Value), "keep one")
			continue
		}
		seen[name.Value] = true
		if isNull(value) { // in `text: #12 is late`, the comment hangs on the key
			d.checkComment(name.Value, value, name.LineComment)
		}
		if t.Kind() == reflect.Map {
			value = d.fit(name.Value, value, t.Elem())
		} else if field, known := keysOf(t)[name.Value]; known {
			value = d.fit(name.Value, value, field)
		} else {
			d.reject(n, name.Line, suggest.Unknown("key", name.Value, slices.Sorted(maps.Keys(keysOf(t)))))
		}
		if isNull(value) && d.explained[value] {
			d.explained[n] = true
		}
		kept = append(kept, name, value)
	}
	n.Content = kept
	return nil
}

var structKeys sync.Map // reflect.Type → map[string]reflect.Type

func keysOf(t reflect.Type) map[string]reflect.Type {
	if keys, ok := structKeys.Load(t); ok {
		return keys.(map[string]reflect.Type)
	}
	keys := map[string]reflect.Type{}
	for _, f := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(f.Tag.Get("yaml"), ","); name != "" && name != "-" {
			keys[name] = f.Type
		}
	}
	structKeys.Store(t, keys)
	return keys
}
