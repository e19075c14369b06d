package setup

import (
	"archive/zip"
	"encoding/json"
	"encoding/xml"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pillion/bridge/wire"
	"pillion/eval/internal/rig"
)

func run(r *rig.Rig, cmd *exec.Cmd) string {
	r.T().Helper()
	output, err := cmd.CombinedOutput()
	if err != nil {
		r.T().Fatalf("%v: %v\n%s", cmd.Args, err, output)
	}
	return string(output)
}

// inSource runs a build step as a developer would, outside the rig's home.
func inSource(r *rig.Rig, program string, args ...string) {
	r.T().Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir = rig.Source()
	run(r, cmd)
}

func only(r *rig.Rig, pattern string) string {
	r.T().Helper()
	matches, _ := filepath.Glob(pattern)
	if len(matches) != 1 {
		r.T().Fatalf("%s matches %v", pattern, matches)
	}
	return matches[0]
}

func filesIn(r *rig.Rig, folder string) (files []string) {
	r.Must(fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, name)
		}
		return err
	}))
	return files
}

const greeting = `<input aria-label=Name><button onclick="document.title = 'Hello ' + document.querySelector('input').value">Greet</button>`

func greet(r *rig.Rig, s *rig.Session, tab int, name string) {
	r.T().Helper()
	s.OK("form_input", rig.Args{"tabId": tab, "ref": s.Ref(tab, `"Name"`), "value": name})
	s.OK("computer", rig.Args{"tabId": tab, "action": "left_click", "ref": s.Ref(tab, `button "Greet"`)})
	r.Browser.Await(tab, "document.title == 'Hello "+name+"'")
}

// useAndUninstall drives the programs in bin through a task, and uninstalls them with the browser still open.
func useAndUninstall(r *rig.Rig, bin string, more func(), keep ...string) {
	built := r.Bin
	r.Bin = bin
	defer func() { r.Bin = built }()
	r.MustCLI("connect", "codex")
	r.MustCLI("autostart", "on")
	// The browser's host starts the tray.
	r.Browser = r.Launch(rig.BrowserOptions{})
	r.AwaitBrowsers("active")
	s := r.Session()
	url := r.Site.Page(greeting).URL
	greet(r, s, s.Open(url), "Zoë")
	expectFault(r, "", "")
	log, err := os.ReadFile(r.State("logs", "tray.log"))
	r.Must(err)
	if text := string(log); !strings.Contains(text, "started") || strings.Contains(text, "Zoë") || strings.Contains(text, url) {
		r.T().Errorf("the log is empty or holds page content:\n%s", log)
	}
	more()

	r.MustCLI("uninstall")
	r.Until("the tray has ended", func() bool { return len(r.Pids(rig.Tray)) == 0 })
	left := slices.DeleteFunc(filesIn(r, r.Home), func(name string) bool {
		return !strings.Contains(strings.ToLower(name), "pillion") && !strings.HasPrefix(name, ".codex") ||
			strings.HasPrefix(name, ".pillion/activity") || strings.HasPrefix(name, ".pillion/history/")
	})
	if want := append(keep, ".pillion/settings.json"); !slices.Equal(left, want) {
		r.T().Errorf("uninstall left %q, want %q", left, want)
	}
	if _, err := os.Stat(filepath.Join(r.Browser.Dir, "NativeMessagingHosts", "app.pillion.host.json")); err == nil {
		r.T().Errorf("the manifest is still there")
	}
}

func TestTheTarballInstallsWorksAndUninstalls(t *testing.T) {
	r := rig.New(t)
	inSource(r, "installer/linux/package.sh", r.Bin, r.Path("dist"), "tar")
	run(r, r.Command("tar", "-xzf", only(r, r.Path("dist", "*.tar.gz")), "-C", r.Path("dist")))
	run(r, r.Command(only(r, r.Path("dist", "*", "install.sh"))))
	r.Must(os.RemoveAll(r.Path("dist")))
	only(r, filepath.Join(r.Home, ".local/share/icons/hicolor/*/apps/pillion.png"))
	only(r, filepath.Join(r.Home, ".local/share/applications/pillion.desktop"))
	useAndUninstall(r, filepath.Join(r.Home, ".local", "bin"), func() {})
}

func TestTheMacBundleIsAssembled(t *testing.T) {
	r := rig.New(t)
	for _, name := range []string{"pillion", "pillion-tray", "pillion-settings"} {
		r.File("bin/"+name, []byte(name))
	}
	inSource(r, "installer/macos/bundle.sh", filepath.Join(r.Home, "bin"), r.Path("my image"))
	const nested = "Helpers/Pillion Settings.app/Contents/"
	contents := r.Path("my image", "Pillion.app", "Contents")
	want := []string{
		nested + "Info.plist", nested + "MacOS/pillion-settings", nested + "Resources/pillion.icns",
		"Info.plist", "MacOS/pillion", "MacOS/pillion-tray", "Resources/LICENSE", "Resources/pillion.icns",
	}
	if got := filesIn(r, contents); !slices.Equal(got, want) {
		t.Errorf("the bundle holds %q", got)
	}
	for folder, want := range map[string][2]string{"": {"pillion-tray", "true"}, nested: {"pillion-settings", "false"}} {
		var plist struct {
			Dict struct {
				Items []struct {
					XMLName xml.Name
					Text    string `xml:",chardata"`
				} `xml:",any"`
			} `xml:"dict"`
		}
		content, err := os.ReadFile(filepath.Join(contents, folder, "Info.plist"))
		r.Must(err)
		r.Must(xml.Unmarshal(content, &plist))
		values := map[string]string{}
		for pair := range slices.Chunk(plist.Dict.Items, 2) {
			values[pair[0].Text] = strings.TrimPrefix(pair[1].XMLName.Local, "string") + pair[1].Text
		}
		if values["CFBundleExecutable"] != want[0] || values["LSUIElement"] != want[1] || values["CFBundleVersion"] != wire.Version {
			t.Errorf("%sInfo.plist holds %v", folder, values)
		}
	}
}

func TestTheStoreZipHasNoKeyAndNoEvalAndWorks(t *testing.T) {
	r := rig.New(t)
	inSource(r, "go", "run", "./installer/internal/pack", "store-zip", r.Path("store.zip"))
	archive, err := zip.OpenReader(r.Path("store.zip"))
	r.Must(err)
	defer archive.Close()
	content, err := fs.ReadFile(archive, "manifest.json")
	r.Must(err)
	var manifest struct {
		Key, Version string
		Icons        map[string]string
	}
	r.Must(json.Unmarshal(content, &manifest))
	_, err = fs.Stat(archive, manifest.Icons["128"])
	if manifest.Key != "" || manifest.Version != wire.Version || err != nil {
		t.Errorf("%+v, icon: %v", manifest, err)
	}
	evals := regexp.MustCompile(`\beval\s*[();,]|\bFunction\(`)
	for _, file := range archive.File {
		// axe-core can compile rules and messages that it is given, and is given none. The extension's policy would stop it.
		if content, _ := fs.ReadFile(archive, file.Name); evals.Match(content) && file.Name != "axe.js" {
			t.Errorf("%s holds %s", file.Name, evals.Find(content))
		}
	}

	// The key gives it the ID that the host admits.
	r.Must(os.CopyFS(r.Path("store"), archive))
	keyed, err := os.ReadFile(rig.Source("extension/dist/manifest.json"))
	r.Must(err)
	r.Must(os.WriteFile(r.Path("store", "manifest.json"), keyed, 0o600))
	s := r.Start(rig.BrowserOptions{Extension: r.Path("store")}).Session("--input", "quiet")
	s.OK("javascript_tool", rig.Args{"tabId": s.Open(r.Site.Page(greeting).URL), "action": "javascript_exec", "text": "const n = 6; n * 7"}, "42")
}
