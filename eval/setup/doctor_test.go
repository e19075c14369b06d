package setup

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"pillion/bridge/wire"
	"pillion/eval/internal/rig"
)

func examine(r *rig.Rig, flags ...string) (health wire.Health) {
	r.T().Helper()
	output := r.CLI(append([]string{"doctor", "--json"}, flags...)...)
	r.Must(json.Unmarshal([]byte(output.Stdout), &health))
	if health.OK != (output.Code == 0) {
		r.T().Fatalf("exit code %d for %s", output.Code, output.Stdout)
	}
	return health
}

// expectFault wants the first fault to be this one. An empty link wants none.
func expectFault(r *rig.Rig, link, code string) {
	r.T().Helper()
	health := examine(r)
	var first wire.Finding
	if i := slices.IndexFunc(health.Checks, func(c wire.Finding) bool { return c.Status == wire.VerdictFault }); i >= 0 {
		first = health.Checks[i]
	}
	if first.Link != link || first.Code != code || link != "" && first.Fix == "" {
		r.T().Fatalf("want the fault %q at %q, got:\n%s", code, link, r.CLI("doctor").Stdout)
	}
}

func hasFinding(r *rig.Rig, code string) bool {
	return slices.ContainsFunc(examine(r).Checks, func(c wire.Finding) bool { return c.Code == code })
}

func rewrite(r *rig.Rig, path, old, with string) {
	content, err := os.ReadFile(path)
	r.Must(err)
	r.Must(os.WriteFile(path, []byte(strings.Replace(string(content), old, with, 1)), 0o600))
}

func signal(r *rig.Rig, part rig.Part, signal syscall.Signal) {
	for _, pid := range r.Pids(part) {
		r.Must(syscall.Kill(pid, signal))
	}
}

func TestDoctorNamesAndFixesEachBrokenLink(t *testing.T) {
	r := rig.New(t)
	r.Desktop()
	expectFault(r, "tray", "tray_down")
	examine(r, "--fix")
	expectFault(r, "extension", "browser_closed")
	r.MustCLI("install", "--user-data-dir", r.Path("profiles", "main"))
	bare := r.Launch(rig.BrowserOptions{Bare: true})
	expectFault(r, "extension", "extension_not_loaded")
	bare.Quit()
	r.Browser = r.Launch(rig.BrowserOptions{})
	r.AwaitBrowsers("active")
	r.MustCLI("connect", "cursor")
	expectFault(r, "", "")

	manifest := filepath.Join(r.Browser.Dir, "NativeMessagingHosts", "app.pillion.host.json")
	cursor := filepath.Join(r.Home, ".cursor", "mcp.json")
	for _, c := range []struct {
		link, code string
		// With no undo, --fix must fix it.
		do, undo func()
	}{
		{"tray", "tray_quit", func() { r.MustCLI("quit") }, nil},
		{"socket", "socket_silent", func() { r.Must(os.Remove(r.State("bridge.sock"))) }, func() { r.Kill(rig.Tray); r.AwaitBrowsers("active") }},
		{"manifest", "manifest_missing", func() { r.Must(os.Remove(manifest)) }, nil},
		{"manifest", "manifest_damaged", func() { rewrite(r, manifest, "{", "") }, nil},
		{"manifest", "manifest_origin", func() { rewrite(r, manifest, "extension://n", "extension://a") }, nil},
		{"manifest", "manifest_foreign", func() { rewrite(r, manifest, r.State("host.sh"), r.File("other/host.sh", nil)) }, nil},
		{"host", "host_missing", func() { r.Must(os.Remove(r.State("host.sh"))) }, nil},
		{"host", "host_broken", func() { rewrite(r, r.State("host.sh"), r.Bin, r.Path("moved")) }, nil},
		{"extension", "extension_files", func() { r.Must(os.Remove(r.State("extension", "worker.js"))) }, nil},
		{"lock", "paused", func() { r.MustCLI("pause") }, func() { r.MustCLI("resume") }},
		{"clients", "client_stale", func() { rewrite(r, cursor, r.Bin, r.Path("moved")) }, nil},
		{"clients", "client_unreadable", func() { rewrite(r, cursor, "{", "<<<") }, func() { rewrite(r, cursor, "<<<", "{") }},
		{"round_trip", "browser_silent", func() { signal(r, rig.Host, syscall.SIGSTOP) }, func() { signal(r, rig.Host, syscall.SIGCONT) }},
	} {
		t.Run(c.code, func(t *testing.T) {
			r.Use(t)
			c.do()
			expectFault(r, c.link, c.code)
			if c.undo != nil {
				c.undo()
			} else if health := examine(r, "--fix"); !health.OK || !slices.Contains(health.Fixed, c.code) {
				t.Errorf("not fixed: %+v", health)
			}
			expectFault(r, "", "")
		})
	}

	r.File(".local/share/flatpak/exports/bin/com.brave.Browser", nil)
	if !hasFinding(r, "sandboxed") {
		t.Error("a Flatpak went unnoticed")
	}
	r.Browser.Quit()
	r.AwaitBrowsers("offline")
	r.Launch(rig.BrowserOptions{Name: "second"})
	r.AwaitBrowsers("offline", "standby")
	examine(r, "--fix")
	expectFault(r, "lock", "lock_held")
}

func TestTheTrayRepairsAtStartAndNoticesALaterBrowser(t *testing.T) {
	r := rig.New(t)
	registered := func(browser string) func() bool {
		return func() bool {
			content, _ := os.ReadFile(filepath.Join(r.Home, ".config", browser, "NativeMessagingHosts", "app.pillion.host.json"))
			return strings.Contains(string(content), r.State("host.sh"))
		}
	}
	r.File(".config/google-chrome/NativeMessagingHosts/app.pillion.host.json", []byte("{"))
	r.StartTray("--headless")
	r.Until("Chrome's manifest is repaired", registered("google-chrome"))
	r.StandIn("vivaldi", "exit 1")
	r.MustCLI("install", "--user-data-dir", r.Path("unrelated")) // It brings the tray's next round forward.
	r.Until("Vivaldi is registered", registered("vivaldi"))
}
