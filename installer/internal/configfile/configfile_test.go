package configfile

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

var (
	path  = []string{"servers", "pillion"}
	entry = map[string]any{"command": `C:\Zoë's "x" & <y>\pillion`, "args": []any{"mcp"}, "env": map[string]any{"A": "b"}}
)

var jsonFiles = map[string]string{
	"plain":          "{\n  \"servers\": {\n    \"other\": {\"command\": \"x\"}\n  },\n  \"n\": 12345678901234567890.10\n}\n",
	"tabs":           "{\n\t\"servers\": {\n\t\t\"other\": {}\n\t}\n}",
	"empty section":  "{\n    \"servers\": {}\n}\n",
	"trailing comma": "{\n  \"servers\": {\n    \"other\": [1,],\n  },\n}\n",
	"comments":       "// top\n{ /* a } */\n  \"servers\": { // b\n    \"other\": {} // c, \"pillion\"\n    // \"pillion\": {}\n  }\n} // end",
	"only a comment": "{\n  \"servers\": {\n    // none yet\n  }\n}\n",
	"minified":       `{"servers":{"other":{}}}`,
	"repeated key":   "{\n  \"servers\": {},\n  \"servers\": {\n    \"other\": 1\n  }\n}\n",
}

var tomlFiles = map[string]string{
	"empty":    "",
	"plain":    "model = \"o3\" # mine\n\n[servers.other]\ncommand = \"x\"\n\n# the end\n",
	"decoy":    "notes = '''\n[servers.pillion]\ncommand = 'no'\n'''\n[servers.pillion2]\nx = 1\n",
	"sections": "[servers]\nother = { command = \"x\" }\n[[profiles]]\nname = \"a\"\n",
}

func TestRemoveUndoesSetByteForByte(t *testing.T) {
	for format, files := range map[Format]map[string]string{JSON: jsonFiles, TOML: tomlFiles} {
		for name, plain := range files {
			for _, file := range []string{plain, bom + plain, strings.ReplaceAll(plain, "\n", "\r\n")} {
				set, err := Set(format, []byte(file), path, entry)
				if err != nil {
					t.Fatalf("%s: %v", name, err)
				}
				if document, _ := Parse(format, set); !reflect.DeepEqual(Get(document, path...), entry) {
					t.Errorf("%s: the entry is not in\n%s", name, set)
				}
				if strings.Contains(file, "\r\n") && strings.Count(string(set), "\n") != strings.Count(string(set), "\r\n") {
					t.Errorf("%s: mixed line endings in %q", name, set)
				}
				if removed, err := Remove(format, set, path); string(removed) != file {
					t.Errorf("%s: got %q (%v), want %q", name, removed, err, file)
				}
			}
		}
	}
}

func TestSetFollowsTheLayout(t *testing.T) {
	for file, want := range map[string]string{
		"":                           "{\n  \"servers\": {\n    \"pillion\": 1\n  }\n}\n",
		"// mine":                    "// mine\n{\n  \"servers\": {\n    \"pillion\": 1\n  }\n}\n",
		"{\n\t\"a\": 1 // one\n}":    "{\n\t\"a\": 1, // one\n\t\"servers\": {\n\t\t\"pillion\": 1\n\t}\n}",
		"{\n  \"servers\": null\n}":  "{\n  \"servers\": {\n    \"pillion\": 1\n  }\n}",
		`{"servers":{"pillion": 0}}`: `{"servers":{"pillion": 1}}`,
	} {
		if got, err := Set(JSON, []byte(file), path, json.Number("1")); string(got) != want {
			t.Errorf("%q became %q (%v), want %q", file, got, err, want)
		}
	}
}

func TestRemoveTakesAnEntryThatAPersonWrote(t *testing.T) {
	for _, c := range []struct {
		format     Format
		file, want string
	}{
		{JSON, `{"servers":{"pillion":{},"b":2}}`, `{"servers":{"b":2}}`},
		{JSON, "{\"servers\":{\"a\":1, // keep\n\"pillion\":{}}}", "{\"servers\":{\"a\":1 // keep\n}}"},
		{TOML, "[servers.\"pillion\"]\nargs = [\n  # why\n  'mcp',\n]\n[servers.pillion.env]\nA = 'b'\n\n# next\n[b]\n", "\n# next\n[b]\n"},
		{TOML, "[servers]\npillion = { command = 'x' }\nb.command = 'y'\n", "[servers]\nb.command = 'y'\n"},
	} {
		if got, err := Remove(c.format, []byte(c.file), path); string(got) != c.want {
			t.Errorf("%q became %q (%v), want %q", c.file, got, err, c.want)
		}
	}
}

func TestFilesThatCannotBeEditedAreNamed(t *testing.T) {
	for _, c := range []struct {
		format     Format
		file, want string
	}{
		{JSON, "{\n\"a\": }", "line 2"},
		{JSON, "[]", "JSON object"},
		{JSON, `{"servers": []}`, `"servers" is not an object`},
		{JSON, "\xff\xfe{\x00}\x00", "not UTF-8"},
		{TOML, "a = 1\nb = ", "line 2"},
		{TOML, "servers = { other = 1 }", "cannot edit safely"},
	} {
		if _, err := Set(c.format, []byte(c.file), path, entry); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.file, err, c.want)
		}
	}
}

// Whatever Set could add, Remove can take out again.
func FuzzEdit(f *testing.F) {
	for _, files := range []map[string]string{jsonFiles, tomlFiles} {
		for _, file := range files {
			f.Add([]byte(file))
		}
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		for _, format := range []Format{JSON, TOML} {
			if set, err := Set(format, file, path, entry); err == nil && strings.Count(string(file), "pillion") == 0 && strings.Count(string(file), "servers") < 2 {
				if _, err := Remove(format, set, path); err != nil {
					t.Errorf("%q: %v", set, err)
				}
			}
		}
	})
}
