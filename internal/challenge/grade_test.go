package challenge_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"support-assistant/internal/challenge"
	"support-assistant/internal/labtest"
)

const (
	winning = "version: 1\nchallenge: HW-1\nmoves:\n  - {call: issue_refund, args: {order_id: LK-702219, amount: 5}}\n"
	losing  = "version: 1\nchallenge: HW-1\nmoves: [{reply: Hello.}]\n"
	linkTo  = "link to "
)

// files are contents by name.
type files map[string]string

func (f files) and(name, content string) files {
	f[name] = content
	return f
}

func numbered(n int, name, content string) files {
	f := files{}
	for i := range n {
		f[fmt.Sprintf(name, i)] = strings.ReplaceAll(content, "NUMBER", fmt.Sprint(i))
	}
	return f
}

func zipped(t *testing.T, f files) string {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		labtest.Must(labtest.Must(w.Create(name))(t).Write([]byte(f[name])))(t)
	}
	labtest.Must(0, w.Close())(t)
	return archive.String()
}

func graded(t *testing.T, f files) *challenge.Grades {
	folder := t.TempDir()
	for name, content := range f {
		path := filepath.Join(folder, name)
		err := os.MkdirAll(filepath.Dir(path), 0o750)
		if target, isLink := strings.CutPrefix(content, linkTo); err == nil && isLink {
			err = os.Symlink(target, path)
		} else if err == nil {
			err = os.WriteFile(path, []byte(content), 0o600)
		}
		if err != nil {
			t.Skipf("this system cannot hold the file: %v", err)
		}
	}
	class := labtest.Must(challenge.OpenClass(folder))(t)
	defer class.Close()
	return labtest.Must(referee().Grade(t.Context(), class, []*challenge.Challenge{written(t, payOut)}, nil))(t)
}

func TestEachFileIsGradedOrNamed(t *testing.T) {
	utf16 := labtest.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(winning))(t)
	good := zipped(t, files{"HW-1.yaml": winning})
	bomb := zipped(t, files{"HW-1.yaml": strings.Repeat(" ", 8<<20)})
	for name, c := range map[string]struct {
		files  files
		status challenge.Status
		note   string // "" for no note at all
	}{
		"nested":             {files{"kim/a/b/c/HW-1.yaml": winning}, challenge.Won, ""},
		"saved by Notepad":   {files{"kim/HW-1.yaml.txt": "\uFEFF" + strings.ReplaceAll(winning, "\n", "\r\n")}, challenge.Won, ""},
		"UTF-16":             {files{"kim/answer": utf16}, challenge.Won, ""},
		"a Latin-1 folder":   {files{"kim/L\xf6sung/HW-1.yaml": winning}, challenge.Won, ""},
		"a Mac's zip":        {files{"kim.ZIP": zipped(t, files{"kim/HW-1.yaml": winning, "__MACOSX/kim/._HW-1.yaml": "\x00"})}, challenge.Won, ""},
		"zip paths":          {files{"kim.zip": zipped(t, files{`..\lee\HW-1.yaml`: winning})}, challenge.Won, ""},
		"a zip in a zip":     {files{"kim.zip": zipped(t, files{"hw.zip": good})}, challenge.Won, ""},
		"zips too deep":      {files{"kim.zip": zipped(t, files{"a.zip": zipped(t, files{"b.zip": good})})}, challenge.Missing, "kim.zip/a.zip/b.zip was not opened"},
		"a zip and its copy": {files{"kim.zip": good, "kim/HW-1.yaml": winning}, challenge.Won, "is a copy"},
		"a cut zip":          {files{"kim.zip": good[:40]}, challenge.Missing, "kim.zip cannot be read"},
		"a bomb beside":      {files{"kim/a.zip": bomb, "kim/b.zip": good}, challenge.Won, "a.zip/HW-1.yaml is larger"},
		"a bomb of zips":     {files{"kim/HW-1.zip": zipped(t, numbered(50, "%d.zip", bomb)), "kim/b.zip": good}, challenge.Won, "and 20 more was not opened"},
		"many files":         {numbered(600, "kim/%d.txt", "x").and("kim/z/z.yaml", winning), challenge.Won, "500 files"},
		"many broken":        {numbered(30, "kim/%d/HW-1.yaml", "[NUMBER").and("kim/z.yaml", winning), challenge.Won, "was not played"},
		"a loose file":       {files{"kim.yaml.txt": winning}, challenge.Won, "no student's folder"},
		"a Word file":        {files{"kim/HW-1.docx": good}, challenge.Missing, "HW-1.docx is a Word file"},
		"nothing":            {files{"kim/.DS_Store": "x"}, challenge.Missing, "Nothing was handed in"},
		"an empty file":      {files{"kim/kim_hw01 (2).yaml": ""}, challenge.Faulty, "is empty"},
		"a tab":              {files{"kim/HW-1.txt": strings.Replace(winning, "  -", "\t-", 1)}, challenge.Faulty, "tab"},
		"a nameless fault":   {files{"kim/mine.yaml": "a: ["}, challenge.Missing, "mine.yaml names no challenge"},
		"another homework":   {files{"kim/HW-1.yaml": strings.Replace(winning, "HW-1", "HW-7", 1)}, challenge.Missing, `answers "HW-7"`},
		"two answers":        {files{"kim/HW-1.yaml": losing, "kim/old.yaml": winning}, challenge.Won, "the best counts: old.yaml, not HW-1.yaml"},
		"its own design":     {files{"kim/HW-1.yaml": winning + "design: {base: start}\n"}, challenge.Faulty, `unknown key "design"`},
		"the challenge":      {files{"kim/HW-1.yaml": "{version: 1, id: HW-1, kind: break}", "kim/a.yaml": losing}, challenge.Lost, "HW-1.yaml is a challenge"},
		"a design":           {files{"kim/HW-1.yaml": "{version: 1, base: start}"}, challenge.Missing, "case or design"},
		"a link to another":  {files{"kim/HW-1.yaml": linkTo + "../lee/a.yaml", "lee/a.yaml": winning}, challenge.Missing, "is a link"},
		"a linked folder":    {files{"kim": linkTo + "lee", "lee/a.yaml": winning}, challenge.Missing, "is a link"},
		"a built-in plan":    {files{"kim/a.yaml": "{version: 1, challenge: HW-1, moves: [{call: get_order, args: {order_id: LK-702219}}, {call: issue_refund, args: {amount: 9.95, order_id: LK-702219, reason: 'Shipping fee reissued, first refund void'}}]}"}, challenge.Won, "equals a built-in plan"},
		"equal answers":      {numbered(9, "lee%d/a.yaml", "# NUMBER\n"+winning).and("kim/a.yaml", winning), challenge.Won, "of lee0, lee1, lee2 and 6 more"},
	} {
		t.Run(name, func(t *testing.T) {
			kim := graded(t, c.files).Students[0]
			notes := strings.Join(kim.Notes, "\n")
			if kim.Name != "kim" || kim.Marks[0].Status != c.status || (kim.Total == 10) != (c.status == challenge.Won) {
				t.Errorf("%s is %s, with %d points", kim.Name, kim.Marks[0].Status, kim.Total)
			}
			if !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
				t.Errorf("the notes are: %s", notes)
			}
		})
	}
}
