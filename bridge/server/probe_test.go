package server

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"pillion/bridge/internal/fakebrowser"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tools"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
	"pillion/extension"
)

// Probes are built from the definitions, so a new tool, step or argument is walked with no change here.

// probe is one way to call a tool.
type probe struct {
	name    string
	tool    tools.Tool
	params  []schema.Param
	variant args
	// wrap turns the arguments of a step into those of its tool.
	wrap func(tab int, step args) args
}

func (p probe) with(name string, value any) probe {
	p.name, p.variant = p.name+" "+name, maps.Clone(p.variant)
	if p.variant[name] = value; value != true {
		p.name += "=" + fmt.Sprint(value)
	}
	return p
}

// plainProbes has each step, and each tool with each of its actions.
func plainProbes() (probes []probe) {
	add := func(p probe) {
		at := slices.IndexFunc(p.params, func(param schema.Param) bool { return param.Required && len(param.Enum) > 1 })
		if at < 0 {
			probes = append(probes, p)
			return
		}
		for _, action := range p.params[at].Enum {
			probes = append(probes, p.with(p.params[at].Name, action))
		}
	}
	for _, tool := range tools.Set("all") {
		if tool.Name == "run_script" {
			addScripts(tool, add)
			continue
		} else if tool.Name != "act" {
			add(probe{tool.Name, tool, tool.Params, args{}, func(_ int, a args) args { return a }})
			continue
		}
		for _, row := range steps.OfAct() {
			add(probe{"step " + row.Verb, tool, row.Params, args{}, func(tab int, step args) args { return args{"tab": tab, "actions": []args{step}} }})
		}
	}
	return probes
}

// addScripts has a script take each step, and call each of its other functions.
func addScripts(tool tools.Tool, add func(probe)) {
	for _, row := range steps.OfAct() {
		add(probe{"step " + row.Verb + " in a script", tool, row.Params, args{}, func(tab int, step args) args {
			code := fmt.Sprintf("const {%s: target, value, ...fields} = values; return tab.%[1]s(target, ...value ? [value, fields] : [fields])", row.Verb)
			return args{"tabId": tab, "script": code, "values": step}
		}})
	}
	for _, code := range []string{
		"tab.text()", `tab.text("Field")`, "tab.read()", `tab.all("Field")`, `tab.find("Field")`, "tab.rows()", "tab.url()", `tab.eval("1")`, "tab.screenshot()",
		"tab.close()", `open("` + site + `next")`, `call("eval", {js: "1"})`, `files.read("notes.txt")`, `files.write("saved.csv", [[1]])`,
	} {
		add(probe{"script " + code, tool, nil, args{}, func(tab int, _ args) args { return args{"tabId": tab, "script": "return " + code} }})
	}
}

// allProbes adds to each plain one every choice, every switch and a path.
func allProbes() (probes []probe) {
	for _, plain := range plainProbes() {
		probes = append(probes, plain)
		for _, param := range plain.params {
			switch {
			case param.Required || !plain.takes(param):
			case param.Name == "path":
				probes = append(probes, plain.with("path", plain.path()))
			case param.Type == "boolean":
				probes = append(probes, plain.with(param.Name, true))
			case param.Enum != nil:
				for _, value := range param.Enum {
					probes = append(probes, plain.with(param.Name, value))
				}
			}
		}
	}
	return probes
}

// takes is false for an argument that the probe's action would report as ignored.
func (p probe) takes(param schema.Param) bool {
	return schema.DropUnused(p.params, p.with(param.Name, true).variant) == nil
}

func (p probe) path() string {
	return "saved." + cmp.Or(map[string]string{"computer": "jpg", "screenshot": "jpg", "read_network_requests": "har"}[p.tool.Name], "txt")
}

// scene is a session with a page that holds some work, and a value for each argument that cannot be just any.
type scene struct {
	*session
	folder string
	tab    int
	values args
}

func newScene(s *stage, input wire.InputMode) scene {
	folder := s.TempDir()
	file := filepath.Join(folder, "notes.txt")
	s.must(os.WriteFile(file, []byte("notes"), 0o600))
	agent := s.sessionWith(wire.SessionHello{ID: "a", Folder: folder, Input: input})
	tab := agent.open(site)
	agent.start("gif_creator", args{"tabId": tab, "action": "start_recording"}).ok()
	agent.act(tab, args{"click": "Field"}).ok()
	shot := agent.start("computer", args{"tabId": tab, "action": "screenshot"}).ok()
	_, image, _ := strings.Cut(shot, "ID: ")
	do(s, wire.SaveShortcut, wire.Shortcut{Command: "order", Steps: json.RawMessage(`[{"click":"Order"}]`)})
	return scene{agent, folder, tab, args{
		"tab": tab, "tabId": tab, "ref": "ref_1", "url": site + "next", "go": site + "next", "text": "a", "press": "a", "command": "order",
		"start_coordinate": []int{1, 1}, "region": []int{0, 0, 9, 9}, "paths": []string{file}, "files": []string{file},
		"imageId": strings.Fields(image)[0], "deviceId": "chrome", "urlPattern": "/api", "delay": 1, "wait": "10", "domains": []string{}, "approach": []string{},
		"actions": []args{{"name": "eval", "input": args{"js": "1"}}},
	}}
}

func (sc scene) arguments(p probe) args {
	given := args{}
	for _, param := range p.params {
		switch value, isKnown := sc.values[param.Name]; {
		case isKnown && param.Type != "boolean":
			given[param.Name] = value
		case !param.Required:
		case param.Enum != nil:
			given[param.Name] = param.Enum[0]
		case param.Type == "boolean":
			given[param.Name] = true
		case param.Type == "integer" || param.Type == "number":
			given[param.Name] = param.Min
		default:
			given[param.Name] = "Field"
		}
	}
	if p.variant["full_page"] != nil && (p.variant["action"] == nil || p.variant["action"] == "screenshot") {
		delete(given, "ref")
	}
	if p.variant["clear"] != nil {
		delete(given, "delay")
	}
	if p.variant["gone"] != nil {
		given["wait"] = "url:/elsewhere"
	}
	maps.Copy(given, p.variant)
	return given
}

// files lists what is in the places that a tool can save to, with a digest of each.
func (sc scene) files() (found []string) {
	for i, folder := range []string{sc.folder, sc.dir.Path("captures"), os.Getenv("HOME")} {
		_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				found = append(found, fmt.Sprintf("%d %x", i, sha256.Sum256(sc.read(path))))
			}
			return nil
		})
	}
	return found
}

// trial is what came of a probe's call.
type trial struct {
	reply
	// kinds are those of the input that it gave, and "file" or "reload" if it saved one or reloaded the extension.
	kinds []string
	// requests are all that it asked of the browser, and files those that there are afterwards.
	requests, files []string
}

// try makes a probe's call after the person has done something.
func try(t *testing.T, p probe, input wire.InputMode, person func(*stage)) (result trial) {
	t.Helper()
	t.Setenv("HOME", t.TempDir())
	onStage(t, func(s *stage) {
		sc := newScene(s, input)
		given := sc.arguments(p)
		if given["accept"] != nil || given["dialog"] != nil {
			s.chrome.Change(sc.tab, func(tab *wire.Tab) {
				tab.Dialog = &wire.Dialog{Type: "confirm", Message: fakebrowser.PageText, URL: site}
			})
		}
		synctest.Wait()
		person(s)
		synctest.Wait()
		before, settings, files, reloads := len(s.chrome.Inputs()), s.read(s.settingsPath()), sc.files(), s.reloadsAs(extension.Build())
		s.chrome.TakeRequests()
		result.reply = sc.start(p.tool.Name, p.wrap(sc.tab, given)).wait()
		synctest.Wait()
		result.requests = s.chrome.TakeRequests()
		if !bytes.Equal(s.read(s.settingsPath()), settings) {
			t.Error("it changed the settings")
		}
		for _, input := range s.chrome.Inputs()[before:] {
			if input.Kind == "dialog" && given["dialog"] == "dismiss" {
				input.Kind = "dismiss"
			}
			result.kinds = append(result.kinds, input.Kind)
		}
		if result.files = sc.files(); !slices.Equal(result.files, files) {
			result.kinds = append(result.kinds, "file")
		}
		if reloads.Load() > 0 {
			result.kinds = append(result.kinds, "reload")
		}
	})
	return result
}
