package setup

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pillion/bridge/wire"
	"pillion/eval/internal/rig"
)

const shop = greeting + `<button onclick="fetch('never', {method: 'POST'})">Order</button>`

// The stub in a client that has not restarted, and an extension that cannot reload, outlive an upgrade.
func TestTheLastReleasesStubAndExtensionWorkWithThisTray(t *testing.T) {
	folder, err := exec.Command(rig.Source("scripts", "release-source")).Output()
	if err != nil {
		t.Fatalf("scripts/release-source: %v", err)
	}
	source, bin := strings.TrimSpace(string(folder)), t.TempDir()
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-o", bin+"/", "./app/cmd/pillion")
	build.Dir, build.Env = source, append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	for name, options := range map[string]rig.BrowserOptions{
		"from a store": {Extension: filepath.Join(source, "extension", "dist")},
		// The tray rewrites this folder, and the worker that stays then injects the new page script.
		"unpacked, and unable to reload": {Preferences: rig.Args{"extensions": rig.Args{}}},
	} {
		t.Run(name, func(t *testing.T) {
			r := rig.New(t)
			current := r.Bin
			r.Bin = bin
			r.Browser = r.Launch(options)
			r.Bin = current
			r.StartTray()
			r.Bin = bin
			r.AwaitBrowsers("active")
			for _, input := range []string{"trusted", "quiet"} {
				useEveryPart(r, r.Session("--input", input, "--tools", "all"))
			}

			released, err := os.ReadFile(filepath.Join(source, "extension", "dist", "build.txt"))
			r.Must(err)
			var state wire.State
			r.Must(json.Unmarshal([]byte(r.MustCLI("status", "--json")), &state))
			if got := state.Browsers[0].Build; got != strings.TrimSpace(string(released)) {
				t.Errorf("the worker that was tested is of build %s, not the release's", got)
			}
		})
	}
}

func useEveryPart(r *rig.Rig, s *rig.Session) {
	app := r.Site.Page(shop)
	tab := s.Open(app.URL)
	greet(r, s, tab, "there")
	on := func(arguments rig.Args) rig.Args {
		arguments["tabId"] = tab
		return arguments
	}
	steps := func(steps ...rig.Args) rig.Args { return on(rig.Args{"actions": steps}) }

	s.OK("act", steps(rig.Args{"fill": "Name", "value": ""}, rig.Args{"click": "Name"}, rig.Args{"type": "keys"}, rig.Args{"click": "Greet"}))
	s.OK("javascript_tool", on(rig.Args{"action": "javascript_exec", "text": "document.title.toUpperCase()"}), "HELLO KEYS")
	s.OK("find", on(rig.Args{"query": "order button"}), `button "Order"`)

	order := s.Go("act", steps(rig.Args{"click": "Order"}, rig.Args{"wait": "Thank you"}))
	r.Until("the server has the order", func() bool { return len(app.Requests("never")) > 0 })
	r.MustCLI("pause")
	r.Expect(order(), true, `(?m)^(sent|unknown|ok) click`, "paused")
	r.MustCLI("resume")

	s.OK("computer", on(rig.Args{"action": "screenshot"}), "captured")
	s.OK("navigate", on(rig.Args{"url": r.Site.Page(`<textarea id="box" aria-label="Box"></textarea>`).URL}))
	s.OK("act", steps(rig.Args{"click": "Box"}, rig.Args{"type": strings.Repeat("a line\n", 60)}))
	r.Browser.Await(tab, `box.value == 'a line\n'.repeat(60)`)
	s.OK("tabs_close_mcp", on(rig.Args{"force": true}))
}
