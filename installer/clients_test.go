//go:build unix

package installer

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"pillion/installer/internal/configfile"
)

func TestEveryClientIsConnectedAtItsExactLocation(t *testing.T) {
	for system, config := range map[string]string{"linux": ".config", "darwin": "Library/Application Support", "windows": "AppData/Roaming"} {
		a := newAccount(t, system)
		for _, c := range []struct {
			name, file, section string
			format              configfile.Format
		}{
			{"claude-code", ".claude.json", "mcpServers", configfile.JSON},
			{"Claude Desktop", config + "/Claude/claude_desktop_config.json", "mcpServers", configfile.JSON},
			{"cursor", ".cursor/mcp.json", "mcpServers", configfile.JSON},
			{"vs-code", config + "/Code/User/mcp.json", "servers", configfile.JSON},
			{"codex", ".codex/config.toml", "mcp_servers", configfile.TOML},
			{"gemini-cli", ".gemini/settings.json", "mcpServers", configfile.JSON},
		} {
			client, err := a.Connect(c.name)
			must(t, err)
			document, err := configfile.Parse(c.format, []byte(a.read(a.inHome(c.file))))
			must(t, err)
			entry := configfile.Get(document, c.section, "pillion").(map[string]any)
			if client.State != ClientConnected || entry["command"] != a.Program || !reflect.DeepEqual(entry["args"], []any{"mcp"}) || entry["env"] != nil {
				t.Errorf("%s on %s: %+v, %v", c.name, system, client, entry)
			}
			before := a.snapshot()
			_, err = a.Connect(c.name)
			must(t, err)
			a.expectUnchanged(before)
		}
	}
}

func TestUndoingADisconnectBringsTheWholeEntryBack(t *testing.T) {
	a := newAccount(t, "linux")
	file := a.inHome(".cursor/mcp.json")
	a.write(file, `{"mcpServers": {"pillion": {"command": "/gone", "args": ["mcp", "--input", "quiet"], "env": {"MINE": "kept"}, "timeout": 90}}}`)
	_, err := a.Disconnect("cursor")
	must(t, err)
	_, err = a.Connect("cursor")
	must(t, err)
	for _, want := range []string{`"quiet"`, `"MINE"`, `"timeout"`} {
		if !strings.Contains(a.read(file), want) {
			t.Errorf("%s lacks %s", a.read(file), want)
		}
	}
}

func TestConnectFixesAnEntryAndKeepsThePersonsPart(t *testing.T) {
	a := newAccount(t, "linux").withHome("elsewhere")
	file := a.inHome(".cursor/mcp.json")
	old := "{\"mcpServers\": {\"pillion\": {\"command\": \"/gone\", // mine\n\"args\": [\"mcp\", \"--tools\", \"all\"], \"env\": {\"A\": \"b\"}}}}"
	a.write(file, old)
	if got := a.Clients()[2]; got.State != ClientStale || !strings.Contains(got.Problem, "/gone") {
		t.Errorf("%+v", got)
	}
	client, err := a.Connect("cursor")
	must(t, err)
	for _, want := range []string{"// mine", `["mcp", "--tools", "all"]`, `"A": "b"`, "PILLION_HOME"} {
		if client.State != ClientConnected || !strings.Contains(a.read(file), want) {
			t.Errorf("%s lacks %s", a.read(file), want)
		}
	}
	if backups, _ := os.ReadDir(a.Backups()); len(backups) != 1 || a.read(a.Dir.Path("backups", backups[0].Name())) != old {
		t.Errorf("backups: %v", backups)
	}
}

func TestAFileThatCannotBeEditedIsLeftAlone(t *testing.T) {
	a := newAccount(t, "linux")
	file := a.inHome(".cursor/mcp.json")
	a.write(file, `{"mcpServers": {`)
	client, err := a.Connect("cursor")
	expectError(t, err, file+" was left alone: line")
	if client.State != ClientUnreadable || a.read(file) != `{"mcpServers": {` {
		t.Errorf("%+v", client)
	}
	a.write(file, "{}")
	must(t, os.Chmod(file, 0o444))
	_, err = a.Connect("cursor")
	expectError(t, err, "read-only")
	_, err = a.Connect("emacs")
	expectError(t, err, "Choose from claude-code, claude-desktop")
}

func TestDisconnectKeepsACommentAddedLater(t *testing.T) {
	a := newAccount(t, "linux")
	client, err := a.Connect("vscode")
	must(t, err)
	a.write(client.File, strings.Replace(a.read(client.File), `"servers": {`, `"servers": { // mine`, 1))
	client, err = a.Disconnect("vscode")
	must(t, err)
	if client.State != ClientDisconnected || !strings.Contains(a.read(client.File), "// mine") {
		t.Error(a.read(client.File))
	}
}

func TestAnEntryThatIsSwitchedOffIsNotConnected(t *testing.T) {
	a := newAccount(t, "linux")
	client, err := a.Connect("codex")
	must(t, err)
	a.write(client.File, a.read(client.File)+"enabled = false\n")
	if got := a.Clients()[4]; got.State != ClientDisconnected || !strings.Contains(got.Problem, "enabled = false") {
		t.Errorf("%+v", got)
	}
	if client, err = a.Connect("codex"); err != nil || client.State != ClientConnected {
		t.Errorf("%+v, %v", client, err)
	}
}

func TestOpencodeGetsAnEntryOfItsOwnForm(t *testing.T) {
	a := newAccount(t, "darwin").withHome("elsewhere")
	file := a.inHome(".config/opencode/opencode.jsonc")
	a.write(file, `{"mcp": {"pillion": {"type": "local", "command": ["/gone", "mcp", "--input", "quiet"], "environment": {"A": "b"}}}}`)
	client, err := a.Connect("opencode")
	must(t, err)
	document, err := configfile.Parse(configfile.JSON, []byte(a.read(file)))
	must(t, err)
	want := map[string]any{"type": "local", "command": []any{a.Program, "mcp", "--input", "quiet"}, "environment": map[string]any{"A": "b", "PILLION_HOME": string(a.Dir)}}
	if got := configfile.Get(document, "mcp", "pillion"); client.State != ClientConnected || !reflect.DeepEqual(got, want) {
		t.Errorf("%+v: %v", client, got)
	}
}

func TestAnAllowRuleIsAddedOnlyWhenAskedFor(t *testing.T) {
	a := newAccount(t, "linux")
	settings, mine := a.inHome(".claude/settings.json"), `{"permissions": {"allow": ["Bash(ls)"]}}`
	a.write(settings, mine)
	for _, name := range []string{"claude-code", "codex", "gemini"} {
		if client, err := a.Connect(name); err != nil || !client.HasRule || client.Allowed {
			t.Fatalf("connected: %+v, %v", client, err)
		}
		for _, on := range []bool{true, false, true} {
			if client, err := a.Allow(name, on); err != nil || client.Allowed != on || client.State != ClientConnected {
				t.Fatalf("allowed %v: %+v, %v", on, client, err)
			}
		}
	}
	must(t, a.Uninstall(false))
	if left := strings.Join(strings.Fields(a.read(settings)), ""); left != strings.ReplaceAll(mine, " ", "") {
		t.Errorf("it left %s", left)
	}
}
