//go:build long

package setup

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pillion/bridge/wire"
	"pillion/eval/internal/rig"
	"pillion/extension"
)

const oldVersion, oldBuild = "0.0.1", "0000000000000001"

// buildOlder compiles these sources as an earlier release, with an extension of another build.
func buildOlder(r *rig.Rig) string {
	backdate := strings.NewReplacer(`"`+wire.Version+`"`, `"`+oldVersion+`"`, extension.Build(), oldBuild).Replace
	replace := map[string]string{}
	for _, name := range []string{"bridge/wire/message.go", "extension/dist/manifest.json", "extension/dist/build.txt", "extension/dist/worker.js"} {
		content, err := os.ReadFile(rig.Source(name))
		r.Must(err)
		replace[rig.Source(name)] = r.File("older/"+name, []byte(backdate(string(content))))
	}
	overlay := r.File("older/overlay.json", []byte(rig.JSON(rig.Args{"Replace": replace})))
	inSource(r, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s", "-overlay", overlay, "-o", r.Path("older")+"/", "./app/cmd/...")
	return r.Path("older")
}

func TestLongAnUpgradeUnderALiveOlderStub(t *testing.T) {
	r := rig.New(t)
	newer, prefix := r.Bin, r.Path("prefix")
	install := func(from string) { run(r, r.Command(filepath.Join(from, "pillion"), "install", "--prefix", prefix)) }
	running := func(version, build string) func() bool {
		return func() bool {
			var state wire.State
			_ = json.Unmarshal([]byte(r.CLI("status", "--json").Stdout), &state) // The tray may be between versions.
			return state.Version == version && len(state.Browsers) == 1 && state.Browsers[0].Build == build
		}
	}
	older := buildOlder(r)
	install(older)
	r.Bin = filepath.Join(prefix, "bin")
	r.Desktop()
	r.StartTray()
	r.Browser = r.Launch(rig.BrowserOptions{})
	r.Until("the older release runs", running(oldVersion, oldBuild))
	s := r.Session()
	tab := s.Open(r.Site.Page(greeting).URL)

	install(newer)
	greet(r, s, tab, "before")
	if build, _ := os.ReadFile(r.State("extension", "build.txt")); !running(oldVersion, oldBuild)() || !strings.Contains(string(build), oldBuild) {
		t.Fatal("the upgrade did not wait for a session at work")
	}

	// Opening the new tray by hand is an idle moment.
	r.MustCLI("quit")
	tray := r.StartTray()
	r.Until("the extension has reloaded", running(wire.Version, extension.Build()))
	greet(r, s, tab, "after")

	// Once idle, a tray whose file was replaced restarts itself. An older one never takes the extension back.
	idle := r.Session()
	s.Close()
	install(older)
	r.Until("the tray has restarted", running(oldVersion, extension.Build()))
	idle.OK("tabs_context_mcp", nil)
	if build, _ := os.ReadFile(r.State("extension", "build.txt")); !tray.Running() || !strings.Contains(string(build), extension.Build()) {
		t.Errorf("the tray left its process, or downgraded the folder to %s", build)
	}
}
