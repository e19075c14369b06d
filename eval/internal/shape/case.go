// Package shape runs the eval's cases: a page, the calls that a model would send, and checks of the page's own state.
package shape

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v3"

	"pillion/eval/internal/rig"
)

// Case is one entry of a file in eval/shapes. docs/contributing/testing.md explains the format.
type Case struct {
	// Group is the file's name.
	Group string `yaml:"-"`
	Name  string
	// Page is index.html, and Files are served beside it with Headers.
	Page           string
	Files, Headers map[string]string
	// Widget names a file in eval/widgets that is bundled and loaded after Page.
	Widget string
	// Host serves the page from another site, and so from a renderer of its own.
	Host string
	// Flags and Extension, a folder in eval/shapes, give the case a browser of its own.
	Flags     []string
	Extension string
	// Uploads maps the names of files to make to their sizes.
	Uploads map[string]int
	// Secrets may appear in no reply.
	Secrets []string
	// Approvals is how often the person must be asked. They allow each.
	Approvals int
	// NeedsDebugger allows an attach in quiet mode. HandsBackFocus allows a focus change that is undone.
	NeedsDebugger  bool `yaml:"needsDebugger"`
	HandsBackFocus bool `yaml:"handsBackFocus"`
	// Typing has the person type throughout. It is set for the basic group, and those about the focus.
	Typing bool `yaml:"-"`
	// NotQuiet says why the case cannot hold in quiet mode.
	NotQuiet string `yaml:"notQuiet"`
	// Unprompted says why the page brings news that no action began, and NotTyped why keys cannot do what its fills do.
	Unprompted string
	NotTyped   string `yaml:"notTyped"`
	// Load holds what is expected of the first navigate.
	Load  Step
	Steps []Step
}

// Step does one thing, and says what must then be true.
type Step struct {
	// Tool is called With these arguments, and the current tabId.
	Tool string
	With rig.Args

	// Act holds the steps of an act call.
	Act []any
	// These are short for common calls. A target is part of an element's line, such as `button "Save"`.
	Click, Hover, Fill string
	ScrollTo           string `yaml:"scrollTo"`
	Value              any
	Type, Key          string
	Eval, Find, Read   string
	Wait               string
	// ClickColor clicks the middle of a colour in the last screenshot.
	ClickColor string `yaml:"clickColor"`
	// Trusted sends a click as an act step that asks for real input.
	Trusted bool

	// Switch makes the tab whose URL holds this text the current one; "first" goes back. A reply must have named it.
	Switch string
	// Open first loads this path in a new tab, which becomes the current one.
	Open string
	// Person is evaluated in the observer extension, and Script in the page, both behind Pillion's back.
	Person, Script string
	Crash          bool

	// Fails demands isError. MayFail accepts an error that matches it in place of success, if Check is then false.
	Fails   bool
	MayFail string `yaml:"mayFail"`
	// Says and Never are regular expressions for the reply, which may be MaxChars long.
	Says, Never list
	MaxChars    int `yaml:"maxChars"`
	// Shows is a colour in the reply's image. Saved is the content of the download whose path the reply gives.
	Shows, Saved string
	// Check is JavaScript that must become true in the page. In it, sent(path) lists what the server got.
	Check string
}

// list is one string or several.
type list []string

func (l *list) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*l = list{node.Value}
		return nil
	}
	return node.Decode((*[]string)(l))
}

// ID is the case's full name.
func (c Case) ID() string { return c.Group + "/" + c.Name }

// Load reads the cases of the groups that match a glob.
func Load(groups string) (all []Case, err error) {
	paths, err := filepath.Glob(rig.Source("eval", "shapes", groups+".yaml"))
	if err != nil || len(paths) == 0 {
		return nil, fmt.Errorf("eval/shapes has no file %s.yaml", groups)
	}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		var cases []Case
		decoder := yaml.NewDecoder(strings.NewReader(string(content)))
		decoder.KnownFields(true)
		if err := decoder.Decode(&cases); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for _, c := range cases {
			c.Group = strings.TrimSuffix(filepath.Base(path), ".yaml")
			c.Typing = c.Group == "basic" || strings.HasPrefix(c.Group, "focus-")
			all = append(all, c)
		}
	}
	return all, nil
}

// Serve puts a fresh copy of the case's page on the rig's server.
func (c Case) Serve(r *rig.Rig) (app *rig.App, url string) {
	files := map[string]string{"index.html": "<title>Eval page</title>" + c.Page}
	for name, content := range c.Files {
		files[name] = content
	}
	if c.Widget != "" {
		files["index.html"] += `<link rel="stylesheet" href="widget.css"><script type="module" src="widget.js"></script>`
		r.Must(bundle(r, c.Widget, files))
	}
	app = r.Site.App(files)
	app.Headers = c.Headers
	if c.Host != "" {
		return app, app.On(c.Host)
	}
	return app, app.URL
}

// CheckScript wraps a step's check with what the server has received so far.
func CheckScript(app *rig.App, check string) string {
	return fmt.Sprintf("((requests) => { const sent = path => requests.filter(r => r.path == path), $ = s => document.querySelector(s); return !!(%s) })(%s)",
		check, rig.JSON(app.Requests("")))
}
