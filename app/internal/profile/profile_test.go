package profile

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func TestHowEachSystemStartsAProfile(t *testing.T) {
	const flag, bundle = "--user-data-dir=/a b", "/Applications/Google Chrome.app"
	for _, c := range []struct {
		system, executable string
		want               []string
		developerMode      bool
	}{
		{"linux", "/usr/bin/chromium", []string{"/usr/bin/chromium", flag}, true},
		{"windows", `C:\Program Files\chrome.exe`, []string{`C:\Program Files\chrome.exe`, flag}, false},
		{"darwin", bundle + "/Contents/MacOS/Google Chrome", []string{"/usr/bin/open", "-n", "-a", bundle, "--args", flag}, false},
	} {
		if got := commandLine(c.system, c.executable, []string{flag}); !slices.Equal(got, c.want) {
			t.Errorf("%s runs %q", c.system, got)
		}
		if seeded := firstPreferences(c.system); !json.Valid([]byte(seeded)) || strings.Contains(seeded, "developer_mode") != c.developerMode {
			t.Errorf("%s seeds %s", c.system, seeded)
		}
	}
}
