//go:build unix

package doctor

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pillion/bridge/home"
	"pillion/bridge/wire"
	"pillion/installer"
)

// These faults live in system folders, so they are made under a scratch root. eval/setup makes the others.
func TestPolicyAndSandboxAreFaultsOnlyWithNoOtherBrowser(t *testing.T) {
	for _, c := range []struct {
		code  string
		files map[string]string
	}{
		{"sandboxed", map[string]string{"snap/bin/chromium": "", "bin/chromium-browser": "Ubuntu's script"}},
		{"sandboxed", map[string]string{"var/lib/flatpak/exports/bin/com.google.Chrome": ""}},
		{"policy_native", map[string]string{"bin/chromium": "", "etc/chromium/policies/managed/it.json": `{"NativeMessagingUserLevelHosts":false}`}},
	} {
		root := t.TempDir()
		machine := &installer.Machine{
			OS: "linux", Root: root, UserHome: root, Dir: home.Dir(filepath.Join(root, ".pillion")),
			Getenv: func(name string) string { return map[string]string{"PATH": filepath.Join(root, "bin")}[name] },
		}
		for _, want := range []wire.Verdict{wire.VerdictFault, wire.VerdictWarning} {
			for name, content := range c.files {
				path := filepath.Join(root, name)
				if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(content), 0o700) != nil {
					t.Fatal("cannot write", path)
				}
			}
			checks := Examine(t.Context(), machine, wire.Examination{}).Checks
			if !slices.ContainsFunc(checks, func(found wire.Finding) bool { return found.Code == c.code && found.Status == want }) {
				t.Errorf("%v: want %s as a %s in %+v", c.files, c.code, want, checks)
			}
			c.files["bin/vivaldi"] = ""
		}
	}
}
