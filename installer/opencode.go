package installer

import (
	"cmp"
	"maps"
)

const opencode = "opencode"

// opencodeFile is in the same place on every system. Of its two spellings, opencode lets .jsonc win.
func (m *Machine) opencodeFile() string {
	path := m.inFolder("XDG_CONFIG_HOME", ".config", "opencode/opencode.json")
	return cmp.Or(firstExisting(path+"c"), path)
}

// fromOpencode gives an entry as the other clients have it. In opencode's, the command holds its arguments.
func fromOpencode(stored map[string]any) map[string]any {
	entry := renamed(stored, "environment", "env")
	if line, _ := stored["command"].([]any); len(line) > 0 {
		entry["command"], entry["args"] = line[0], line[1:]
	}
	return entry
}

// toOpencode is the reverse.
func toOpencode(entry map[string]any) map[string]any {
	stored := renamed(entry, "env", "environment")
	args, _ := entry["args"].([]any)
	stored["command"] = append([]any{entry["command"]}, args...)
	delete(stored, "args")
	return stored
}

func renamed(entry map[string]any, from, to string) map[string]any {
	entry = maps.Clone(entry)
	if value, has := entry[from]; has {
		entry[to] = value
		delete(entry, from)
	}
	return entry
}
