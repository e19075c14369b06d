//go:build unix

package installer

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestTheLauncherPassesAnyPathIntact(t *testing.T) {
	a := newAccount(t, "linux").withHome("it's \"$(a)\" `b`\n\\")
	must(t, a.InstallIn(a.inHome("data")))
	found, err := a.manifestAt(a.inHome("data/NativeMessagingHosts/app.pillion.host.json"))
	must(t, err)
	output, err := exec.Command(found.Path, "origin").Output()
	must(t, err)
	if string(output) != string(a.Dir)+"|origin" || exists(a.inHome(".config")) {
		t.Errorf("got %q", output)
	}
}

func TestASymlinkedConfigStaysALink(t *testing.T) {
	for _, dangling := range []bool{false, true} {
		a := newAccount(t, "linux")
		link, target := a.inHome(".cursor/mcp.json"), a.inHome("dotfiles/mcp.json")
		must(t, os.Mkdir(a.inHome(".cursor"), 0o700))
		must(t, os.Symlink("../dotfiles/mcp.json", link))
		mode := os.FileMode(0o600)
		if !dangling {
			a.write(target, "")
			mode = 0o640
			must(t, os.Chmod(target, mode))
		}
		_, err := a.Connect("cursor")
		must(t, err)
		_, err = os.Readlink(link)
		must(t, err)
		if info, _ := os.Stat(target); !strings.Contains(a.read(target), `"pillion"`) || info.Mode() != mode {
			t.Errorf("%v %s", info.Mode(), a.read(target))
		}
	}
}

func TestClaudeCodeEditsItsOwnFile(t *testing.T) {
	a := newAccount(t, "linux")
	claude, file := a.inRoot("/bin/claude"), a.inHome(".claude.json")
	a.write(claude, "#!/bin/sh\nprintf '[%s]' \"$@\" >>\"$HOME/calls\"\n")
	old := `{"mcpServers":{"pillion":{"command":"/gone","args":["mcp","--input","quiet"]}}}`
	a.write(file, old)
	_, err := a.Connect("claude-code")
	must(t, err)
	want := "[mcp][remove][-s][user][pillion][mcp][add][-s][user][pillion][--][" + a.Program + "][mcp][--input][quiet]"
	if got := a.read(a.inHome("calls")); got != want || a.read(file) != old {
		t.Errorf("got %s, want %s", got, want)
	}
	a.write(claude, "#!/bin/sh\necho not signed in; exit 3\n")
	_, err = a.Disconnect("claude-code")
	expectError(t, err, "not signed in")
}
