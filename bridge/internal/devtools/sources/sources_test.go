package sources

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pillion/bridge/wire"
)

func projectOf(t *testing.T, files map[string]string) *Project {
	root := t.TempDir()
	for name, content := range files {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return &Project{Roots: []string{root}, Folder: root, Allows: func(path string) bool { return !strings.Contains(path, "private") }}
}

func TestASourceIsNamedOnlyByTheFileThatItIs(t *testing.T) {
	p := projectOf(t, map[string]string{
		"shop/src/App.jsx": "\uFEFFone\r\n  two()\r\n", "blog/src/App.jsx": "one\nother()\n", "a/util.js": "\nsame", "b/util.js": "\nsame",
		"src/my page.ts": "\nhere", "private/key.js": "\nhidden",
	})
	for origin, want := range map[[2]string]string{
		{"http://localhost:5173/src/App.jsx?t=1", "two()"}:        "shop/src/App.jsx",
		{"webpack://blog/./src/App.jsx", "other()"}:               "blog/src/App.jsx",
		{"http://localhost/src/App.jsx", "edited()"}:              "http://localhost/src/App.jsx",
		{"http://localhost/b/util.js", "same"}:                    "b/util.js",
		{"http://localhost/util.js", "same"}:                      "http://localhost/util.js",
		{"http://localhost/src/my%20page.ts", ""}:                 "src/my page.ts",
		{"http://localhost/lib/my%20page.ts", ""}:                 "http://localhost/lib/my%20page.ts",
		{"file:///private/key.js", "hidden"}:                      "file:///private/key.js",
		{"http://x/node_modules/.pnpm/a/node_modules/a/i.js", ""}: "node_modules/a/i.js",
	} {
		if got := p.Name(wire.SourcePosition{Source: origin[0], Text: origin[1], Position: wire.Position{Line: 2, Column: 3}}); got != want+":2:3" {
			t.Errorf("%v gives %s, want %s", origin, got, want)
		}
	}
}

func TestAHomeIsNotSearched(t *testing.T) {
	p := projectOf(t, map[string]string{"app.js": "é😀"})
	if twin := p.Twin("http://a.test/app.js", 3); twin == "" {
		t.Fatal("the file was not found by its length")
	}
	t.Setenv("HOME", p.Folder)
	t.Setenv("USERPROFILE", p.Folder)
	if p.byName = nil; p.Twin("http://a.test/app.js", 3) != "" {
		t.Error("it was found in a home")
	}
}

func TestARuleOfAMinifiedSheetIsFoundByItsSelector(t *testing.T) {
	p := projectOf(t, map[string]string{"dist/a.css": "a>b{top:0}i{top:0}u{top:0}", "src/a.css": "\nem,\na > b {\n}\ni {\n}", "src/b.scss": "i { top: 1px }"})
	found := p.Selectors(p.Twin("http://a.test/a.css", 26))
	if got := found.Only("a>b") + "|" + found.Only("i") + "|" + found.Only("u"); got != "src/a.css:3||" {
		t.Errorf("got %s", got)
	}
}

func TestAStackIsRewritten(t *testing.T) {
	const stack = `Error: at http://a.test:80/x
    at f (http://a.test/node_modules/lib.js:1:1)
    at webpack-internal:///(app)/./page.js:10:2
    at g (http://a.test/node_modules/lib.js:2:1)
    at h (http://a.test/built.js:1:99)
    at http://a.test/other.js:3:4`
	found := Found{{"webpack-internal:///(app)/./page.js", wire.Position{Line: 10, Column: 2}}: "page.tsx:4:1", {"http://a.test/built.js", wire.Position{Line: 1, Column: 99}}: "node_modules/b.js:1:1"}
	const want = `Error: at http://a.test:80/x
    at f (http://a.test/node_modules/lib.js:1:1)
    at page.tsx:4:1
    … 2 frames in node_modules
    at http://a.test/other.js:3:4`
	if got := found.Rewrite(stack); got != want || found.Blame(stack) != "page.tsx:4:1" {
		t.Errorf("got %s, blamed on %s", got, found.Blame(stack))
	}
}
