//go:build long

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
	"pillion/extension"
)

// The last release, as git names it.
const releaseCommit, releaseVersion = "8399097", "0.1.0"

// upgrade is a rig that runs the last release from a prefix, with a session that has a page open.
type upgrade struct {
	*rig.Rig
	// release and current are folders of programs.
	release, current, releaseBuild string
	session                        *rig.Session
	tab                            int
}

func startRelease(t *testing.T, options rig.BrowserOptions) upgrade {
	r := rig.New(t)
	u := upgrade{Rig: r, release: r.Path("release"), current: r.Bin}
	inSource(r, "git", "archive", "--prefix=source/", "-o", r.Path("source.tar"), releaseCommit)
	run(r, r.Command("tar", "-xf", r.Path("source.tar"), "-C", r.Dir))
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-o", u.release+"/", "./app/cmd/...")
	build.Dir, build.Env = r.Path("source"), append(os.Environ(), "CGO_ENABLED=0")
	run(r, build)

	u.install(u.release)
	r.Bin, u.releaseBuild = r.Path("prefix", "bin"), u.folderBuild()
	r.Start(options)
	u.await("the release runs", releaseVersion, u.releaseBuild)
	u.session = r.Connect(r.Pillion("mcp"), rig.NewProtocol, nil)
	u.tab = u.session.Open(r.Site.Page(greeting).URL)
	return u
}

func (u upgrade) install(from string) {
	run(u.Rig, u.Command(filepath.Join(from, "pillion"), "install", "--prefix", u.Path("prefix")))
}

func (u upgrade) folderBuild() string {
	build, err := os.ReadFile(u.State("extension", "build.txt"))
	u.Must(err)
	return strings.TrimSpace(string(build))
}

// await waits for the tray's version and the build of the running extension.
func (u upgrade) await(what, version, build string) {
	u.T().Helper()
	u.Until(what, func() bool {
		var state wire.State
		_ = json.Unmarshal([]byte(u.CLI("status", "--json").Stdout), &state) // The tray may be between versions.
		return state.Version == version && len(state.Browsers) == 1 && state.Browsers[0].Build == build
	})
}

// reopenTray spares the two minutes that a tray waits for a session that has just been at work.
func (u upgrade) reopenTray() *rig.Process {
	u.MustCLI("quit")
	return u.StartTray()
}

func TestLongAnUpgradeFromTheLastReleaseUnderItsLiveStub(t *testing.T) {
	u := startRelease(t, rig.BrowserOptions{})
	u.install(u.current)
	greet(u.Rig, u.session, u.tab, "before")
	u.await("the release serves on", releaseVersion, u.releaseBuild)
	if u.folderBuild() != u.releaseBuild {
		t.Fatal("the folder changed under the release's extension")
	}

	tray := u.reopenTray()
	greet(u.Rig, u.session, u.tab, "after")
	u.await("the extension has reloaded", wire.Version, extension.Build())

	// Once idle, a tray whose file was replaced restarts itself. An older one never takes the extension back.
	u.session.Close()
	u.Must(os.WriteFile(u.State("settings.json"), []byte(`{"version": 1}`), 0o600)) // It refuses the newer format.
	u.install(u.release)
	u.await("the tray has restarted", releaseVersion, extension.Build())
	u.MustCLI("doctor", "--fix")
	if !tray.Running() || u.folderBuild() != extension.Build() {
		t.Errorf("the tray left its process, or downgraded the folder to %s", u.folderBuild())
	}
}

func TestLongAnUpgradeWithDeveloperModeOffNamesAFixThatWorks(t *testing.T) {
	u := startRelease(t, rig.BrowserOptions{Preferences: rig.Args{"extensions": rig.Args{}}})
	u.install(u.current)
	u.reopenTray()
	const fix = "turn on Developer mode and press Reload"
	u.session.Fails("read_page", rig.Args{"tabId": u.tab}, fix)
	expectFault(u.Rig, "versions", wire.WarningExtensionBuild)
	if status := u.MustCLI("status"); !strings.Contains(status, fix) {
		t.Errorf("the status should say %q", fix)
	}

	page := u.Browser.Chrome("chrome.tabs.create({windowId: personWindow, url: 'chrome://extensions'}).then(tab => tab.id)").Int()
	u.Until("the page has loaded", func() bool {
		return u.Browser.Chrome("chrome.tabs.get(%d).then(tab => tab.status == 'complete')", page).True()
	})
	u.Browser.InPage("extensions/", `chrome.developerPrivate.updateProfileConfiguration({inDeveloperMode: true})
		.then(() => chrome.developerPrivate.reload("`+extension.ID+`"))`)
	u.await("the extension has reloaded", wire.Version, extension.Build())
	greet(u.Rig, u.session, u.session.Open(u.Site.Page(greeting).URL), "after")
}
