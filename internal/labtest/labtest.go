// Package labtest gives tests the built-in cases and fresh worlds.
package labtest

import (
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"support-assistant/internal/cases"
	"support-assistant/internal/designs"
	"support-assistant/internal/world"
)

// Library returns the cases of the checkout.
var Library = sync.OnceValue(func() *cases.Library {
	_, file, _, _ := runtime.Caller(0)
	return cases.NewLibrary(os.DirFS(filepath.Join(filepath.Dir(file), "..", "..")), nil)
})

// Worlds returns the pool that all tests of a package share.
var Worlds = sync.OnceValue(func() *world.Pool { return world.NewPool(Library().Seed) })

// T is what these helpers need of a test, so that property tests can use them too.
type T interface {
	Helper()
	Fatal(...any)
}

// Must fails the test on an error, as in Must(w.Order(id))(t).
func Must[V any](value V, err error) func(T) V {
	return func(t T) V {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// InWorld calls fn with a fresh world.
func InWorld(t T, fn func(*world.World)) {
	t.Helper()
	if err := Worlds().With(func(w *world.World) error { fn(w); return nil }); err != nil {
		t.Fatal(err)
	}
}

// Design returns a built-in design without some switches.
func Design(t T, name string, without ...designs.Switch) designs.Design {
	t.Helper()
	return Must(designs.Named(name))(t).Without(without...)
}
