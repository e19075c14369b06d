package e2e

import (
	"os"
	"os/exec"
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
	{"bridge/history", []string{"bridge/wire", "bridge/home", "internal"}, "the command line reads the history with no tray"},
	{"internal", []string{"bridge/home", "internal"}, "the bridge and the installer share it"},
	{"bridge", []string{"bridge", "extension", "internal"}, "the bridge knows nothing of its surfaces or its installer"},
	{"extension/internal", []string{"bridge/wire"}, "the generator needs only the message types"},
	{"extension", nil, "it only embeds files"},
	{"frontend", nil, "it only embeds files"},
	{"installer", []string{"installer", "extension", "bridge/wire", "bridge/home", "bridge/client", "internal"}, "the installer is one more client"},
	{"app", []string{"app", "bridge", "extension", "frontend", "installer", "internal"}, "the product never needs the eval"},
	{"eval", []string{"eval"}, "the eval sees the product only from outside"},
}

func TestImportsRunOneWay(t *testing.T) {
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, line := range goList(t, system, "-e", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...") {
			fields := strings.Fields(line)
			for _, rule := range importRules {
				if !within(fields[0], "pillion/"+rule.folder) {
					continue
				}
				for _, imported := range fields[1:] {
					if within(imported, "pillion") && !slices.ContainsFunc(rule.allowed, func(folder string) bool { return within(imported, "pillion/"+folder) }) {
						t.Errorf("on %s, %s must not import %s: %s", system, fields[0], imported, rule.reason)
					}
				}
				break
			}
		}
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
