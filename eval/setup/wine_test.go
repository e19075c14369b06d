//go:build wine

package setup

import (
	"debug/pe"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tc-hib/winres"

	"pillion/bridge/wire"
	"pillion/eval/internal/rig"
)

type windows struct {
	*rig.Rig
	user, programs string
}

func startWine(t *testing.T) windows {
	r := rig.New(t)
	r.Desktop()
	r.Setenv("WINEPREFIX", r.Path("wine"))
	r.Setenv("WINEDEBUG", "-all")
	r.Setenv("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
	r.Setenv("USER", "Zoë Smith")
	t.Cleanup(func() { rig.Run(r.Command("wineserver", "--kill")) }) // The server of this prefix alone.
	w := windows{Rig: r}
	w.await("wineboot", "--init")
	shim := r.Path("wine/drive_c/windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(shim); err != nil {
		run(r, r.Command("x86_64-w64-mingw32-gcc", "-shared", "-o", shim, rig.Source("eval/setup/testdata/bcryptprimitives.c"), "-ladvapi32"))
	}
	w.user = r.Path("wine/drive_c/users/Zoë Smith")
	w.programs = filepath.Join(w.user, "AppData/Local/Programs/Pillion")
	return w
}

// await runs a Windows program with its output in a file, since Wine's own services inherit a pipe and never close it.
func (w windows) await(args ...string) string {
	w.T().Helper()
	process := w.Spawn(w.Command("wine", args...))
	<-process.Exited
	return process.Output()
}

func (w windows) pillion(args ...string) string {
	return w.await(append([]string{filepath.Join(w.programs, "pillion.exe")}, args...)...)
}

func (w windows) expect(output, want string) {
	w.T().Helper()
	if !strings.Contains(output, want) {
		w.T().Fatalf("want %q in:\n%s", want, output)
	}
}

// registry is all of HKCU\Software.
func (w windows) registry() string {
	w.await("reg", "export", `HKCU\Software`, `C:\export.reg`, "/y")
	content, err := os.ReadFile(w.Path("wine/drive_c/export.reg"))
	w.Must(err)
	var text strings.Builder
	for i := 0; i+1 < len(content); i += 2 {
		text.WriteRune(rune(content[i]) | rune(content[i+1])<<8)
	}
	return strings.ReplaceAll(text.String(), "\r", "")
}

func (w windows) checkProgram(name string, subsystem uint16) {
	file, err := os.Open(filepath.Join(w.programs, name))
	w.Must(err)
	defer file.Close()
	program, err := pe.NewFile(file)
	w.Must(err)
	resources, err := winres.LoadFromEXE(file)
	w.Must(err)
	_, noIcon := resources.GetIcon(winres.ID(3))
	got := program.OptionalHeader.(*pe.OptionalHeader64).Subsystem
	if got != subsystem || noIcon != nil || resources.Get(winres.RT_VERSION, winres.ID(1), winres.LCIDDefault) == nil {
		w.T().Errorf("%s has subsystem %d, or lacks its icon or version", name, got)
	}
}

// build runs a go command that makes a Windows program.
func (w windows) build(command ...string) string {
	program := w.Path(filepath.Base(command[len(command)-1]) + ".exe")
	inSource(w.Rig, "env", slices.Concat([]string{"GOOS=windows", "CGO_ENABLED=0", "go"}, command[:len(command)-1], []string{"-o", program, command[len(command)-1]})...)
	return program
}

func (w windows) expectSelftest() {
	output := w.pillion("selftest", "--json")
	w.expect(output, `{"ok":true`)
	w.expect(output, "One was handed to the browser")
}

// Wine has no junctions. Nor can it remove a test's folder as Go does, so only the tests' own complaints count.
func TestWineRenamesAndResolves(t *testing.T) {
	w := startWine(t)
	output := w.await(w.build("test", "-c", "./internal/files"), "-test.skip", "Junction", "-test.v")
	w.expect(output, "RUN   TestRename")
	w.expect(output, "RUN   TestResolve")
	if strings.Contains(output, "_test.go:") {
		t.Error(output)
	}
}

func TestWineInstallsServesUpgradesAndUninstalls(t *testing.T) {
	w := startWine(t)
	installer := only(w.Rig, rig.Source("dist", "*-setup.exe"))
	edge := filepath.Join(w.user, "AppData/Local/Microsoft/Edge/User Data")
	w.Must(os.MkdirAll(edge, 0o700))
	w.Must(os.WriteFile(filepath.Join(edge, "Local State"), []byte("{}"), 0o600))
	w.await("reg", "add", `HKCU\Software\Google\Chrome\NativeMessagingHosts\com.other`, "/ve", "/d", "theirs", "/f")

	w.await(installer, "/S")
	w.checkProgram("pillion.exe", pe.IMAGE_SUBSYSTEM_WINDOWS_CUI)
	w.checkProgram("pillion-tray.exe", pe.IMAGE_SUBSYSTEM_WINDOWS_GUI)
	w.checkProgram("pillion-settings.exe", pe.IMAGE_SUBSYSTEM_WINDOWS_GUI)
	only(w.Rig, filepath.Join(w.user, "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Pillion.lnk"))
	w.expect(w.pillion("autostart", "on"), "on")
	w.expect(w.pillion("connect", "claude-desktop"), `AppData\Roaming\Claude\claude_desktop_config.json`)
	registry := w.registry()
	for _, browser := range []string{`Google\Chrome`, `Microsoft\Edge`} {
		w.expect(registry, `[HKEY_CURRENT_USER\Software\`+browser+`\NativeMessagingHosts\app.pillion.host]`+"\n"+`@="C:\\users\\Zoë Smith\\.pillion\\app.pillion.host.json"`)
	}
	w.expect(registry, `"Pillion"="\"C:\\users\\Zoë Smith\\AppData\\Local\\Programs\\Pillion\\pillion-tray.exe\""`)
	w.expect(registry, `"DisplayVersion"="`+wire.Version+`"`)

	// The stub starts the tray and reaches it over the pipe. The tray outlives the client's job.
	program := filepath.Join(w.programs, "pillion.exe")
	shell := w.Spawn(w.Command("wine", w.build("build", "./eval/setup/testdata/shell")))
	w.Until("the desktop has a shell", func() bool { return strings.Contains(shell.Output(), "ready") })
	w.expect(w.await(w.build("build", "./eval/setup/testdata/injob"), program, "call", "tabs"), "No browser has connected yet")
	w.expect(w.pillion("status", "--json"), `"version"`)
	s := w.Connect(w.Command("wine", program, "mcp"), rig.NewProtocol, nil)
	s.Fails("tabs_context_mcp", nil, "No browser has connected yet")

	// This machine's Chromium then starts the Windows host.
	w.MustCLI("install", "--user-data-dir", w.Path("spare"))
	w.Browser = w.Launch(rig.BrowserOptions{Unregistered: true})
	w.Must(os.WriteFile(w.State("host.sh"), []byte("#!/bin/sh\nexec wine '"+program+"' \"$@\"\n"), 0o700))
	w.Must(os.CopyFS(filepath.Join(w.Browser.Dir, "NativeMessagingHosts"), os.DirFS(w.Path("spare", "NativeMessagingHosts"))))
	connected := func() bool { return strings.Contains(w.pillion("status", "--json"), `"state":"active"`) }
	w.Until("the browser is connected", connected)
	tab := s.Open(w.Site.Page(greeting).URL)
	greet(w.Rig, s, tab, "Wine")
	w.expect(w.pillion("doctor", "--json"), `{"ok":true`)
	w.expectSelftest()

	w.await(installer, "/S")
	if aside, _ := filepath.Glob(filepath.Join(w.programs, "*.old")); len(aside) != 2 {
		t.Errorf("the running stub and tray were not renamed aside: %q", aside)
	}
	greet(w.Rig, s, tab, "upgraded")
	idle := w.Connect(w.Command("wine", program, "mcp"), rig.NewProtocol, nil)
	s.Close()
	w.Until("the idle tray has restarted", func() bool {
		log, _ := os.ReadFile(filepath.Join(w.user, ".pillion/logs/tray.log"))
		return strings.Count(string(log), "msg=started") == 2 && connected()
	})
	idle.OK("tabs_context_mcp", nil)

	w.await(filepath.Join(w.programs, "uninstall.exe"), "/S")
	w.Until("the uninstaller has finished", func() bool { return !strings.Contains(w.registry(), `Uninstall\Pillion`) })
	registry = w.registry()
	w.expect(registry, `com.other]`)
	for line := range strings.Lines(registry) {
		if lower := strings.ToLower(line); strings.Contains(lower, "pillion") && !strings.Contains(line, filepath.Base(w.Dir)) || strings.Contains(line, `Microsoft\Edge`) {
			t.Errorf("the registry still has %s", line)
		}
	}
	var left []string
	for _, name := range filesIn(w.Rig, w.user) {
		if lower := strings.ToLower(name); (strings.Contains(lower, "pillion") || strings.Contains(lower, "claude")) && !strings.HasPrefix(name, ".pillion/activity") && !strings.HasPrefix(name, ".pillion/history/") {
			left = append(left, name)
		}
	}
	if got := strings.Join(left, " "); got != ".pillion/quit .pillion/settings.json" {
		t.Errorf("uninstall left %s", got)
	}
}
