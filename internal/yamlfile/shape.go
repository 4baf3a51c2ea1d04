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

// check compares the file's shape with the struct's. The library would stop at
// the first bad value, and name Go types instead of keys.
func (d *Doc) check(n *yaml.Node, into any) { d.checkValue("the file", n, reflect.TypeOf(into)) }

func (d *Doc) checkValue(key string, n *yaml.Node, t reflect.Type) {
	if n.Alias != nil {
		n = n.Alias
	}
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	_, isText := reflect.Zero(reflect.PointerTo(t)).Interface().(encoding.TextUnmarshaler)
	switch kind := t.Kind(); {
	case n.Tag == "!!null" || kind == reflect.Interface || t == reflect.TypeFor[yaml.Node]():
	case kind == reflect.Slice:
		if n.Kind != yaml.SequenceNode {
			d.add(n.Line, key+" is not a list", "start each entry with a dash, or put them in [brackets]")
			return
		}
		for _, item := range n.Content {
			if item.Tag == "!!null" {
				d.add(item.Line, key+" has an empty entry", "fill it in or remove it")
			}
			d.checkValue(key, item, t.Elem())
		}
	case !isText && (kind == reflect.Struct || kind == reflect.Map):
		d.checkKeys(key, n, t)
	case n.Kind != yaml.ScalarNode:
		d.add(n.Line, key+" is not a single value", "put quotes around text that has a colon or starts with { or [")
	case isText:
		if err := n.Decode(reflect.New(t).Interface()); err != nil {
			d.addErr(n.Line, err)
		}
	case kind != reflect.String && n.Decode(reflect.New(t).Interface()) != nil:
		fix := "write a whole number, without quotes"
		if kind == reflect.Bool {
			fix = "write true or false"
		}
		d.add(n.Line, fmt.Sprintf("%s cannot be %q", key, n.Value), fix)
	}
}

func (d *Doc) checkKeys(key string, n *yaml.Node, t reflect.Type) {
	if n.Kind != yaml.MappingNode {
		d.add(n.Line, key+" holds no keys", "write `key: value` lines, indented under it")
		return
	}
	seen := make(map[string]bool, len(n.Content)/2)
	for pair := range slices.Chunk(n.Content, 2) {
		name, value := pair[0], pair[1]
		if seen[name.Value] {
			d.add(name.Line, fmt.Sprintf("the key %q is given twice", name.Value), "keep one")
		}
		seen[name.Value] = true
		if t.Kind() == reflect.Map {
			d.checkValue(name.Value, value, t.Elem())
		} else if field, known := keysOf(t)[name.Value]; known {
			d.checkValue(name.Value, value, field)
		} else {
			d.addErr(name.Line, suggest.Unknown("key", name.Value, slices.Sorted(maps.Keys(keysOf(t)))))
		}
	}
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
