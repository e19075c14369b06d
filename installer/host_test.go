//go:build unix

package installer

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// locations gives each browser's data folder in the home folder, and on Windows its registry key.
var locations = map[string]map[string][2]string{
	"linux": {
		"chrome": {".config/google-chrome"}, "edge": {".config/microsoft-edge"}, "brave": {".config/BraveSoftware/Brave-Browser"},
		"opera": {".config/opera"}, "vivaldi": {".config/vivaldi"}, "chromium": {".config/chromium"}, "thorium": {".config/thorium"},
	},
	"darwin": {
		"chrome":   {"Library/Application Support/Google/Chrome"},
		"edge":     {"Library/Application Support/Microsoft Edge"},
		"brave":    {"Library/Application Support/BraveSoftware/Brave-Browser"},
		"arc":      {"Library/Application Support/Arc/User Data"},
		"opera":    {"Library/Application Support/com.operasoftware.Opera"},
		"vivaldi":  {"Library/Application Support/Vivaldi"},
		"chromium": {"Library/Application Support/Chromium"},
		"thorium":  {"Library/Application Support/Thorium"},
	},
	"windows": {
		"chrome":   {"AppData/Local/Google/Chrome/User Data", `Google\Chrome`},
		"edge":     {"AppData/Local/Microsoft/Edge/User Data", `Microsoft\Edge`},
		"brave":    {"AppData/Local/BraveSoftware/Brave-Browser/User Data", `Google\Chrome`},
		"arc":      {"AppData/Local/Packages/TheBrowserCompany.Arc_ttt1ap7aakyb4/LocalCache/Local/Arc/User Data", `ArcBrowser\Arc`},
		"opera":    {"AppData/Roaming/Opera Software/Opera Stable", "Opera Software"},
		"vivaldi":  {"AppData/Local/Vivaldi/User Data", `Google\Chrome`},
		"chromium": {"AppData/Local/Chromium/User Data", "Chromium"},
		"thorium":  {"AppData/Local/Thorium/User Data", "Thorium"},
	},
}

func (a account) expectedPlace(browser string) string {
	location := locations[a.OS][browser]
	if a.OS == "windows" {
		return `HKCU\Software\` + location[1] + `\NativeMessagingHosts\app.pillion.host`
	}
	return a.inHome(location[0] + "/NativeMessagingHosts/app.pillion.host.json")
}

func (a account) addBrowser(id string) {
	a.write(a.inHome(locations[a.OS][id][0]+"/Local State"), "{}")
}

func TestEveryBrowserIsRegisteredAtItsExactLocation(t *testing.T) {
	for system, browsers := range locations {
		for id := range browsers {
			t.Run(system+"/"+id, func(t *testing.T) {
				t.Parallel()
				a := newAccount(t, system)
				a.addBrowser(id)
				before := a.snapshot()
				must(t, a.Install())
				if found := a.Browsers(); len(found) != 1 || found[0].ID != id {
					t.Fatalf("found %+v", found)
				}
				host := a.inHome(".pillion/host.sh")
				if system == "windows" {
					host = a.Program
				}
				want := slices.Compact([]string{a.expectedPlace("chrome"), a.expectedPlace(id)})
				for _, place := range want {
					got, err := a.manifestAt(place)
					must(t, err)
					if got.Path != host || got.Name != "app.pillion.host" || got.Type != "stdio" || !slices.Equal(got.AllowedOrigins, []string{"chrome-extension://njonbdkeilkecgglekkkbnodakcaejok/"}) {
						t.Errorf("%s holds %+v", place, got)
					}
				}
				if r, _ := a.readRecord(); !slices.Equal(r.Hosts, want) {
					t.Errorf("registered at %q, want %q", r.Hosts, want)
				}
				installed := a.snapshot()
				must(t, a.Install())
				a.expectUnchanged(installed)
				must(t, a.Uninstall(false))
				a.expectUnchanged(before)
			})
		}
	}
}

func TestUninstallRemovesExactlyWhatWasAdded(t *testing.T) {
	for system := range locations {
		a := newAccount(t, system)
		a.addBrowser("chrome")
		a.write(a.inHome(locations[system]["chrome"][0]+"/NativeMessagingHosts/com.other.json"), "theirs")
		must(t, a.Registry.Set(`HKCU\Software\Google\Chrome\NativeMessagingHosts\com.other`, "", "theirs"))
		a.write(a.inHome(".gemini/settings.json"), "{\n  // mine\n  \"theme\": \"dark\"\n}\n")
		clean := a.snapshot()
		a.write(a.Dir.Path("settings.json"), "settings")
		before := a.snapshot()

		if system != "windows" {
			must(t, a.CopyTo(a.inHome(".local")))
		}
		must(t, a.Install())
		must(t, a.InstallIn(a.inHome("data dir")))
		must(t, a.SetStartAtLogin(true))
		for _, id := range ClientIDs() {
			_, err := a.Connect(id)
			must(t, err)
		}
		must(t, a.Uninstall(false))
		a.expectUnchanged(before)
		must(t, a.Uninstall(true))
		a.expectUnchanged(clean)
	}
}

func TestAHomeFullOfOtherFilesLosesNone(t *testing.T) {
	a := newAccount(t, "linux").withHome("project")
	for _, name := range []string{"extension/manifest.json", "logs/mine.log", "backups/thesis.tex", "notes.txt"} {
		a.write(a.Dir.Path(name), "mine")
	}
	before := a.snapshot()
	expectError(t, a.Install(), "not Pillion's")
	must(t, a.Uninstall(true))
	a.expectUnchanged(before)
}

func TestRepairNeverTakesOverAnotherHome(t *testing.T) {
	for system := range locations {
		a := newAccount(t, system)
		scratch := a.withHome("scratch")
		host := func() string {
			found, _ := a.manifestAt(a.expectedPlace("chrome"))
			return found.Path
		}
		must(t, scratch.Repair())
		if host() != "" {
			t.Fatalf("%s: a scratch home registered itself", system)
		}
		must(t, scratch.Install())
		must(t, a.Repair())
		if !strings.HasPrefix(host(), string(scratch.Dir)) {
			t.Fatalf("%s: Repair took over: %s", system, host())
		}
		must(t, a.Install())
		must(t, a.SetStartAtLogin(true))
		must(t, scratch.Repair())
		must(t, scratch.Uninstall(true))
		if own, _ := a.launcher(); host() != own || !a.StartsAtLogin() {
			t.Fatalf("%s: the scratch home disturbed the usual one: %s", system, host())
		}
	}
}

func TestRepairFixesDamageAndFindsALaterBrowser(t *testing.T) {
	a := newAccount(t, "linux")
	must(t, a.Repair())
	a.write(a.expectedPlace("chrome"), "{")
	a.addBrowser("vivaldi")
	must(t, a.Repair())
	for _, id := range []string{"chrome", "vivaldi"} {
		_, err := a.manifestAt(a.expectedPlace(id))
		must(t, err)
	}
}

func TestATemporaryMacPathIsNeverRegistered(t *testing.T) {
	a := newAccount(t, "darwin")
	for _, a.Program = range []string{"/Volumes/Pillion/Pillion.app/Contents/MacOS/pillion", "/private/var/folders/x/AppTranslocation/1/d/pillion"} {
		_, err := a.Connect("cursor")
		for _, err := range []error{a.Install(), a.Repair(), a.SetStartAtLogin(true), err} {
			expectError(t, err, "Drag it to Applications")
		}
	}
}

func TestUnpackRefreshesButNeverDowngrades(t *testing.T) {
	a := newAccount(t, "linux")
	manifest, stale := a.Dir.Path("extension", "manifest.json"), a.Dir.Path("extension", "old", "gone.js")
	a.write(stale, "old")
	a.write(manifest, `{"version":"0.0.10"}`)
	must(t, a.Unpack())
	if exists(filepath.Dir(stale)) || !strings.Contains(a.read(manifest), `"Pillion"`) {
		t.Error("an older folder was not replaced")
	}
	a.write(manifest, `{"version":"10.0"}`)
	before := a.snapshot()
	must(t, a.Unpack())
	a.expectUnchanged(before)
}

func TestProfilesComeFromLocalState(t *testing.T) {
	a := newAccount(t, "linux")
	a.write(a.inHome("Local State"), `{"profile":{"info_cache":{"Profile 1":{"name":"<Work>"},"Gone":{},"..":{},"Default":{}}}}`)
	must(t, os.Mkdir(a.inHome("Default"), 0o700))
	must(t, os.Mkdir(a.inHome("Profile 1"), 0o700))
	if got := Profiles(a.UserHome); !slices.Equal(got, []Profile{{"Default", "Default"}, {"Profile 1", "<Work>"}}) {
		t.Error(got)
	}
}

func TestStartAtLogin(t *testing.T) {
	for system, want := range map[string][2]string{
		"linux":   {".config/autostart/pillion.desktop", `My \\$Apps 100%%/pillion-tray"`},
		"darwin":  {"Library/LaunchAgents/app.pillion.tray.plist", "Zoë O&#39;Neil 山田"},
		"windows": {"", `pillion-tray.exe"`},
	} {
		a := newAccount(t, system)
		entry := func() string {
			if system == "windows" {
				return a.Registry.Values(`HKCU\Software\Microsoft\Windows\CurrentVersion\Run`)["Pillion"]
			}
			return filepath.ToSlash(a.read(a.inHome(want[0])))
		}
		must(t, a.DefaultToStartAtLogin())
		if !a.StartsAtLogin() || !strings.Contains(entry(), want[1]) {
			t.Errorf("%s: %s", system, entry())
		}
		a.Program = a.inHome("moved/pillion")
		must(t, a.Repair())
		if !strings.Contains(entry(), "moved") {
			t.Errorf("%s: the entry did not follow the program: %s", system, entry())
		}
		must(t, a.SetStartAtLogin(false))
		must(t, a.DefaultToStartAtLogin())
		if a.StartsAtLogin() {
			t.Errorf("%s: the person's choice was overruled", system)
		}
	}
}

func TestAManifestThatABrowserRefusesIsAFault(t *testing.T) {
	a := newAccount(t, "linux")
	must(t, a.Install())
	place := a.hostPlace(&products[0])
	whole := a.read(place)
	for from, to := range map[string]string{
		`"description": "Pillion",`: "", `"Pillion"`: `""`, `"type"`: `"Type"`, `"allowed_origins": [`: `"allowed_origins": ["chrome-extension://*/",`, string(a.Dir) + "/": "",
	} {
		a.write(place, strings.Replace(whole, from, to, 1))
		if _, fault := a.CheckManifests(); fault == nil || fault.Code != "manifest_damaged" || a.Registered() {
			t.Errorf("with %s for %s: %+v", to, from, fault)
		}
	}
}
