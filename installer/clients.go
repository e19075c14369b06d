package installer

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"pillion/installer/internal/configfile"
)

// serverName is Pillion's key in every client's list of servers.
const serverName = "pillion"

// mcpClient is one row of the client table.
type mcpClient struct {
	id, name, command, section string
	format                     configfile.Format
	file                       func(*Machine) string
	// kind is the entry's "type", where the client wants one.
	kind string
	// allow is its own rule that lets a server's tools run unasked, if Pillion knows one.
	allow allowRule
}

var mcpClients = []mcpClient{
	{
		id: "claude-code", name: "Claude Code", command: "claude", section: "mcpServers", format: configfile.JSON, kind: "stdio", allow: claudeRule{},
		file: func(m *Machine) string { return m.inFolder("CLAUDE_CONFIG_DIR", "", ".claude.json") },
	},
	{id: "claude-desktop", name: "Claude Desktop", command: "claude-desktop", section: "mcpServers", format: configfile.JSON, file: (*Machine).claudeDesktopFile},
	{
		id: "cursor", name: "Cursor", command: "cursor", section: "mcpServers", format: configfile.JSON,
		file: func(m *Machine) string { return m.inHome(".cursor/mcp.json") },
	},
	{
		id: "vscode", name: "VS Code", command: "code", section: "servers", format: configfile.JSON, kind: "stdio",
		file: func(m *Machine) string { return m.inConfig("Code/User/mcp.json") },
	},
	{
		id: "codex", name: "Codex", command: "codex", section: "mcp_servers", format: configfile.TOML, allow: entryRule{"default_tools_approval_mode", "approve"},
		file: func(m *Machine) string { return m.inFolder("CODEX_HOME", ".codex", "config.toml") },
	},
	{
		id: "gemini", name: "Gemini CLI", command: "gemini", section: "mcpServers", format: configfile.JSON, allow: entryRule{"trust", true},
		file: func(m *Machine) string { return m.inHome(".gemini/settings.json") },
	},
	{id: opencode, name: "opencode", command: "opencode", section: "mcp", format: configfile.JSON, kind: "local", file: (*Machine).opencodeFile},
}

// ClientState says whether a client would start this Pillion.
type ClientState string

const (
	ClientConnected    ClientState = "connected"
	ClientDisconnected ClientState = "disconnected"
	// ClientStale has an entry that starts a missing program or reaches another home. Connect fixes it.
	ClientStale ClientState = "stale"
	// ClientUnreadable has a file that Pillion will not touch.
	ClientUnreadable ClientState = "unreadable"
)

// Client is an MCP client that Pillion can add itself to.
type Client struct {
	ID    string      `json:"id"`
	Name  string      `json:"name"`
	Found bool        `json:"found"`
	State ClientState `json:"state"`
	File  string      `json:"file"`
	// Problem explains why a client that has an entry, or may have, is not connected.
	Problem string `json:"problem,omitempty"`
	// HasRule means that Allow can keep it from asking before each call, and Allowed that it has that rule.
	HasRule bool `json:"hasRule,omitempty"`
	Allowed bool `json:"allowed,omitempty"`
}

// ClientIDs are the names that Connect takes.
func ClientIDs() []string {
	var ids []string
	for _, c := range mcpClients {
		ids = append(ids, c.id)
	}
	return ids
}

// Clients lists every known client, found or not. It runs none of them.
func (m *Machine) Clients() []Client {
	var all []Client
	for _, c := range mcpClients {
		all = append(all, m.describe(c))
	}
	return all
}

func findClient(name string) (mcpClient, error) {
	squeeze := strings.NewReplacer(" ", "", "-", "", "_", "").Replace
	for _, c := range mcpClients {
		if strings.EqualFold(squeeze(name), squeeze(c.id)) || strings.EqualFold(squeeze(name), squeeze(c.name)) {
			return c, nil
		}
	}
	return mcpClient{}, fmt.Errorf("there is no client named %.80q. Choose from %s", name, strings.Join(ClientIDs(), ", "))
}

func (m *Machine) describe(c mcpClient) Client {
	path := c.file(m)
	folder := filepath.Dir(path)
	client := Client{
		ID: c.id, Name: c.name, File: path, State: ClientDisconnected,
		Found: exists(path) || folder != m.UserHome && exists(folder) || m.lookPath(c.command) != "",
	}
	config, err := readConfig(c, path)
	if err != nil {
		client.State, client.Problem = ClientUnreadable, err.Error()
	} else if entry := config.entry(); isSwitchedOff(entry) {
		// It is not stale, which doctor would fix: the person chose this.
		client.Problem = "Its entry for Pillion has enabled = false"
	} else if entry != nil {
		client.State, client.HasRule, client.Allowed = ClientConnected, c.allow != nil, c.allow != nil && c.allow.holds(m, config)
		if client.Problem = m.entryProblem(entry); client.Problem != "" {
			client.State = ClientStale
		}
	}
	return client
}

func isSwitchedOff(entry map[string]any) bool { return entry["enabled"] == false }

func (m *Machine) entryProblem(entry map[string]any) string {
	command, _ := entry["command"].(string)
	if !filepath.IsAbs(command) {
		command = m.lookPath(command)
	}
	switch {
	case !exists(command):
		return fmt.Sprintf("It starts %q, which does not exist", fmt.Sprint(entry["command"]))
	case !startsStub(entry):
		return `Its arguments do not include "mcp"`
	case m.entryHome(entry) != string(m.Dir):
		return "It uses another Pillion home, " + m.entryHome(entry)
	}
	return ""
}

func startsStub(entry map[string]any) bool {
	args, _ := entry["args"].([]any)
	return slices.ContainsFunc(args, func(arg any) bool { return arg == "mcp" })
}

func (m *Machine) entryHome(entry map[string]any) string {
	if dir, _ := configfile.Get(entry, "env", "PILLION_HOME").(string); dir != "" {
		return filepath.Clean(dir)
	}
	return m.inHome(".pillion")
}

// wantedEntry keeps the flags, variables and other keys that the person put in the old entry.
func (m *Machine) wantedEntry(c mcpClient, old map[string]any) map[string]any {
	entry := map[string]any{}
	maps.Copy(entry, old)
	entry["command"] = m.Program
	if args, _ := old["args"].([]any); len(args) == 0 || args[0] != "mcp" {
		entry["args"] = []any{"mcp"}
	}
	if isSwitchedOff(old) {
		entry["enabled"] = true
	}
	if c.kind != "" {
		entry["type"] = c.kind
	}
	if m.entryHome(old) != string(m.Dir) {
		env := map[string]any{}
		oldEnv, _ := old["env"].(map[string]any)
		maps.Copy(env, oldEnv)
		env["PILLION_HOME"] = string(m.Dir)
		entry["env"] = env
	}
	return entry
}

// Connect adds Pillion to a client's own configuration, or fixes the entry that is there.
func (m *Machine) Connect(name string) (Client, error) {
	c, err := findClient(name)
	if err != nil {
		return Client{}, err
	}
	err = m.change(func(r *record) error {
		if err := m.checkProgram(); err != nil {
			return err
		}
		config, err := readConfig(c, c.file(m))
		if err != nil {
			return err
		}
		added, known := r.Clients[c.id]
		if !known || added.Path != config.path {
			added = addedEntry{Path: config.path, NewFile: !exists(config.path), NewSection: config.document[c.section] == nil}
		}
		old := config.entry()
		if old == nil {
			old = m.removed[c.id]
		}
		if entry := m.wantedEntry(c, old); !reflect.DeepEqual(entry, config.entry()) {
			if err := m.putEntry(r, config, entry); err != nil {
				return err
			}
		}
		r.Clients[c.id] = added
		return nil
	})
	return m.describe(c), err
}

// Disconnect removes Pillion's entry from a client's configuration.
func (m *Machine) Disconnect(name string) (Client, error) {
	c, err := findClient(name)
	if err != nil {
		return Client{}, err
	}
	err = m.change(func(r *record) error {
		config, err := readConfig(c, c.file(m))
		if err != nil {
			return err
		}
		return m.disconnect(r, config)
	})
	return m.describe(c), err
}

func (m *Machine) disconnect(r *record, config *clientConfig) error {
	if config.entry() != nil {
		if err := m.removeEntry(r, config); err != nil {
			return err
		}
		if rule, isApart := config.client.allow.(claudeRule); isApart && rule.holds(m, config) {
			if err := rule.set(m, r, config, false); err != nil {
				return err
			}
		}
		if m.removed == nil {
			m.removed = map[string]map[string]any{}
		}
		m.removed[config.client.id] = config.entry()
	}
	delete(r.Clients, config.client.id)
	return nil
}

func (m *Machine) putEntry(r *record, config *clientConfig, entry map[string]any) error {
	if claude := m.claudeCommand(config); claude != nil && claudeCanAdd(entry) {
		return m.claudeAdd(claude, r, config, entry)
	}
	return m.writeEntry(r, config, entry)
}

func (m *Machine) writeEntry(r *record, config *clientConfig, entry map[string]any) error {
	content, err := config.with(entry)
	if err != nil {
		return leftAlone(config.path, err)
	}
	return m.save(r, config, content)
}

func (m *Machine) removeEntry(r *record, config *clientConfig) error {
	if claude := m.claudeCommand(config); claude != nil {
		return m.claudeRemove(claude, config)
	}
	c, added := config.client, r.Clients[config.client.id]
	path := []string{c.section, serverName}
	servers, _ := config.document[c.section].(map[string]any)
	if added.Path == config.path && added.NewSection && len(servers) == 1 && !config.hasCommentsBeside(path) {
		path = path[:1]
	}
	content, err := configfile.Remove(c.format, config.content, path)
	if err != nil {
		return leftAlone(config.path, err)
	}
	if rest := strings.TrimSpace(string(content)); added.Path == config.path && added.NewFile && (rest == "" || rest == "{}") {
		return os.Remove(config.target())
	}
	return m.save(r, config, content)
}
