package installer

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"pillion/installer/internal/configfile"
)

// allowRule keeps a client from asking before each of Pillion's calls. Pillion's own rules still hold.
type allowRule interface {
	holds(m *Machine, config *clientConfig) bool
	set(m *Machine, r *record, config *clientConfig, on bool) error
}

// Allow adds a connected client's rule, or takes it out. Only the person's request may lead here.
func (m *Machine) Allow(name string, on bool) (Client, error) {
	c, err := findClient(name)
	if err != nil {
		return Client{}, err
	} else if c.allow == nil {
		return m.describe(c), fmt.Errorf("Pillion knows no such rule for %s. If it asks before each call, allow Pillion's tools in its own settings", c.name)
	}
	err = m.change(func(r *record) error {
		config, err := readConfig(c, c.file(m))
		switch {
		case err != nil:
			return err
		case config.entry() == nil:
			return fmt.Errorf("Pillion is not in %s. Connect it first", c.name)
		case c.allow.holds(m, config) == on:
			return nil
		}
		return c.allow.set(m, r, config, on)
	})
	return m.describe(c), err
}

// entryRule is a key of Pillion's own entry.
type entryRule struct {
	key   string
	value any
}

func (e entryRule) holds(_ *Machine, config *clientConfig) bool {
	return config.entry()[e.key] == e.value
}

func (e entryRule) set(m *Machine, r *record, config *clientConfig, on bool) error {
	entry := maps.Clone(config.entry())
	if entry[e.key] = e.value; !on {
		delete(entry, e.key)
	}
	return m.writeEntry(r, config, entry)
}

// claudeRule is an item of a list in another file of Claude Code's.
type claudeRule struct{}

const claudeTools = "mcp__" + serverName

var claudeAllowed = []string{"permissions", "allow"}

func (claudeRule) read(m *Machine) (*clientConfig, []any, error) {
	settings, err := readConfig(mcpClient{id: "claude-code-settings", format: configfile.JSON}, m.inFolder("CLAUDE_CONFIG_DIR", ".claude", "settings.json"))
	if err != nil {
		return nil, nil, err
	}
	allowed, _ := configfile.Get(settings.document, claudeAllowed...).([]any)
	return settings, allowed, nil
}

func (c claudeRule) holds(m *Machine, _ *clientConfig) bool {
	_, allowed, _ := c.read(m) // A file that cannot be read allows nothing.
	return slices.Contains(allowed, any(claudeTools))
}

func (c claudeRule) set(m *Machine, r *record, _ *clientConfig, on bool) error {
	settings, allowed, err := c.read(m)
	if err != nil {
		return err
	}
	if allowed = slices.DeleteFunc(allowed, func(rule any) bool { return rule == claudeTools }); on {
		allowed = append(allowed, claudeTools)
	}
	var content []byte
	switch permissions, _ := settings.document[claudeAllowed[0]].(map[string]any); {
	case len(allowed) > 0:
		content, err = configfile.Set(configfile.JSON, settings.content, claudeAllowed, allowed)
	case len(permissions) > 1:
		content, err = configfile.Remove(configfile.JSON, settings.content, claudeAllowed)
	default:
		content, err = configfile.Remove(configfile.JSON, settings.content, claudeAllowed[:1])
	}
	if err != nil {
		return leftAlone(settings.path, err)
	} else if strings.TrimSpace(string(content)) == "{}" && settings.target() == settings.path {
		return os.Remove(settings.path)
	}
	return m.save(r, settings, content)
}
