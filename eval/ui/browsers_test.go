package ui

import (
	"os"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

// standInBrowser lets Pillion find a browser that starts as the rig's do: on loopback only. It logs its arguments.
func standInBrowser(r *rig.Rig) {
	program, err := rig.Chromium()
	r.Must(err)
	r.StandIn("chromium", `echo "$*" >> "$HOME/chromium.args"
exec '`+program+`' --no-sandbox --disable-gpu --password-store=basic --disable-background-networking --no-proxy-server \
	'--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' "$@"`)
}

func TestAProfileInABrowserThatLoadsNoExtensionOpensAtTheGuide(t *testing.T) {
	r := rig.New(t)
	r.StandIn("google-chrome", `printf '%s\n' "$@" > "$HOME/chrome.args"`)
	for want, args := range map[string][]string{
		"no Pillion profile yet":      {"profile", "open"},
		`no browser named "netscape"`: {"profile", "create", "netscape"},
	} {
		if output := r.CLI(args...); output.Code != 1 || !strings.Contains(output.Stderr, want) {
			t.Errorf("%v should fail with %q: %+v", args, want, output)
		}
	}
	if said := r.MustCLI("profile", "create", "chrome"); !strings.Contains(said, "Load unpacked") {
		t.Errorf("the step that is left was not named: %s", said)
	}
	guide := r.State("profiles", "chrome", "pillion-guide.html")
	var args []byte
	r.Until("the browser was started on the guide", func() bool {
		args, _ = os.ReadFile(r.Home + "/chrome.args")
		return strings.Contains(string(args), guide)
	})
	if page, _ := os.ReadFile(guide); !strings.Contains(string(page), r.State("extension")) || strings.Contains(string(args), "--load-extension") {
		t.Errorf("the guide should name the extension's folder, and the browser should get no flag that it ignores: %s", args)
	}

	signIns := r.File(".pillion/profiles/chrome/Default/Cookies", []byte("sign-ins"))
	r.MustCLI("uninstall")
	if _, err := os.Stat(signIns); err != nil {
		t.Errorf("uninstall removed the profile: %v", err)
	}
}
