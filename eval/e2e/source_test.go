package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

func goList(t *testing.T, system string, arguments ...string) []string {
	t.Helper()
	list := exec.Command("go", append([]string{"list"}, arguments...)...)
	list.Dir, list.Env = rig.Source(), append(os.Environ(), "GOOS="+system)
	output := rig.Run(list)
	if output.Code != 0 {
		t.Fatal(output.Stderr)
	}
	return strings.Split(strings.TrimSpace(output.Stdout), "\n")
}

func within(path, folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") }

// importRules say which of the module's packages a folder may import. The first rule that fits a package applies.
var importRules = []struct {
	folder  string
	allowed []string
	reason  string
}{
	{"bridge/wire", nil, "every part shares the messages, so they depend on none"},
	{"bridge/home", []string{"internal/files"}, "every part shares the state folder, so it depends on none of them"},
	{"bridge/stub", []string{"bridge/wire", "bridge/home", "bridge/client", "bridge/internal/socket", "bridge/internal/tools/catalog", "bridge/internal/session/clients"}, "the stub holds no logic of the tray's"},
	{"bridge/host", []string{"bridge/wire", "bridge/home", "bridge/client", "bridge/internal/socket", "internal/files"}, "the host only relays"},
	{"bridge/logins", []string{"bridge/wire", "bridge/home", "bridge/internal/keychain", "bridge/internal/policy", "internal"}, "the command line purges the logins with no tray"},
	{"bridge/history", []string{"bridge/wire", "bridge/home", "internal"}, "the command line reads the history with no tray"},
	{"internal", []string{"bridge/home", "internal"}, "the bridge and the installer share it"},
	{"bridge", []string{"bridge", "extension", "internal"}, "the bridge knows nothing of its surfaces or its installer"},
	{"extension/internal", []string{"bridge/wire"}, "the generator needs only the message types"},
	{"extension", nil, "it only embeds files"},
	{"frontend", nil, "it only embeds files"},
	{"installer", []string{"installer", "extension", "bridge/wire", "bridge/home", "bridge/client", "internal"}, "the installer is one more client"},
	{"app", []string{"app", "bridge", "extension", "frontend", "installer", "internal"}, "the product never needs the eval"},
	{"eval/ui", []string{"eval", "app/settings", "bridge/client", "bridge/home", "bridge/wire"}, "it serves the window's own Go side to a browser, since a webview cannot be driven"},
	{"eval/clients", []string{"eval", "bridge/client", "bridge/home", "bridge/wire"}, "it answers for the person in the tray"},
	{"eval/setup", []string{"eval", "bridge/wire", "extension"}, "it needs only the version, the extension's build and the doctor's types"},
	{"eval", []string{"eval"}, "the eval sees the product only from outside"},
}

// layers are the engine's packages from the top down. Each may import those after it. Any other package under
// bridge/internal is a part that they share, and imports none of them.
var layers = []string{"tools/generate", "tools", "shortcuts", "recording", "steps", "action", "devtools", "capture", "tab", "policy/guard", "hub"}

// brokenRule says why one package must not import another, or is "".
func brokenRule(from, to string) string {
	const engine = "pillion/bridge/internal/"
	upper, lower := slices.Index(layers, strings.TrimPrefix(from, engine)), slices.Index(layers, strings.TrimPrefix(to, engine))
	if strings.HasPrefix(from, engine) && lower >= 0 && (upper < 0 || upper > lower) {
		return "that is a higher layer of the engine"
	}
	for _, rule := range importRules {
		if within(from, "pillion/"+rule.folder) {
			if slices.ContainsFunc(rule.allowed, func(folder string) bool { return within(to, "pillion/"+folder) }) {
				return ""
			}
			return rule.reason
		}
	}
	return ""
}

func TestImportsRunOneWay(t *testing.T) {
	const format = `{{.ImportPath}} {{join .Imports " "}} {{join .TestImports " "}} {{join .XTestImports " "}}`
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, line := range goList(t, system, "-e", "-tags", "long", "-f", format, "./...") {
			fields := strings.Fields(line)
			for _, imported := range fields[1:] {
				if reason := brokenRule(fields[0], imported); within(imported, "pillion") && imported != fields[0] && reason != "" {
					t.Errorf("on %s, %s must not import %s: %s", system, fields[0], imported, reason)
				}
			}
		}
	}
}

// A handler gets what a session may know from its view of the tab, which has applied the rules already.
func TestNoToolFiltersAPageByItself(t *testing.T) {
	unfiltered := regexp.MustCompile(`\.(CanRead|CanReadLog|Redact|Pages|Drain|RequestsSince)\(`)
	paths, _ := filepath.Glob(rig.Source("bridge", "internal", "tools", "*.go"))
	for _, path := range paths {
		if source, err := os.ReadFile(path); err != nil || unfiltered.Match(source) {
			t.Errorf("%s calls %s (%v)", path, unfiltered.Find(source), err)
		}
	}
	if len(paths) == 0 {
		t.Error("the tools have moved")
	}
}

func TestTheProgramsLinkNothingHeavy(t *testing.T) {
	for program, banned := range map[string][]string{
		"pillion":      {"github.com/wailsapp", "fyne.io/systray", "github.com/evanw/esbuild", "pillion/bridge/internal/hub"},
		"pillion-tray": {"github.com/wailsapp", "github.com/evanw/esbuild"},
	} {
		for _, dependency := range goList(t, "linux", "-deps", "./app/cmd/"+program) {
			if slices.ContainsFunc(banned, func(folder string) bool { return within(dependency, folder) }) {
				t.Errorf("%s must not link %s: it has to start fast and stay small", program, dependency)
			}
		}
	}
}
