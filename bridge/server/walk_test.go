package server

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pillion/bridge/internal/fakebrowser"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/tools"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

// These tests build their calls from the definitions, so a new tool, step or route is walked with no change here.

// probe is one way to call a tool.
type probe struct {
	name    string
	tool    tools.Tool
	params  []schema.Param
	variant args
	// wrap turns the arguments of a step into those of its tool.
	wrap func(tab int, step args) args
}

func allProbes() (probes []probe) {
	for _, tool := range tools.Set("all") {
		if tool.Name != "act" {
			probes = append(probes, probesOf(tool.Name, tool, tool.Params, func(_ int, a args) args { return a })...)
			continue
		}
		for _, form := range tools.StepForms {
			probes = append(probes, probesOf("step "+form.Verb(), tool, form.Params, func(tab int, step args) args {
				return args{"tab": tab, "actions": []args{step}}
			})...)
		}
	}
	return probes
}

// probesOf gives the plain call, one for each value of an enum, and one with each switch on.
func probesOf(name string, tool tools.Tool, params []schema.Param, wrap func(int, args) args) []probe {
	probes := []probe{{name, tool, params, nil, wrap}}
	for _, param := range params {
		for _, value := range param.Enum[min(1, len(param.Enum)):] {
			probes = append(probes, probe{name + " " + value, tool, params, args{param.Name: value}, wrap})
		}
		if param.Type == "boolean" && !param.Required {
			probes = append(probes, probe{name + " " + param.Name, tool, params, args{param.Name: true}, wrap})
		}
	}
	return probes
}

// scene is a session with a page that holds some work, and a value for each argument that cannot be just any.
type scene struct {
	*session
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
	return scene{agent, tab, args{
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
	maps.Copy(given, p.variant)
	if given["action"] == "left_click_drag" {
		given["coordinate"] = []int{2, 2}
	}
	if given["full_page"] != nil {
		maps.Copy(given, args{"action": "screenshot", "ref": nil, "region": nil})
	}
	if given["gone"] != nil {
		given["wait"] = "url:/elsewhere"
	}
	return given
}

// try makes a probe's call after the person has done something, and returns the kinds of input that it gave.
func try(t *testing.T, p probe, input wire.InputMode, person func(*stage)) (kinds []string, r reply) {
	t.Helper()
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
		before, settings := len(s.chrome.Inputs()), s.read(s.settingsPath())
		r = sc.start(p.tool.Name, p.wrap(sc.tab, given)).wait()
		if !bytes.Equal(s.read(s.settingsPath()), settings) {
			t.Error("it changed the settings")
		}
		for _, input := range s.chrome.Inputs()[before:] {
			if input.Kind == "dialog" && given["dialog"] == "dismiss" {
				input.Kind = "dismiss"
			}
			kinds = append(kinds, input.Kind)
		}
	})
	return kinds, r
}

// effectOf says what each kind of input is, whatever a tool claims.
var effectOf = map[string]policy.Effect{
	"click": policy.Write, "key": policy.Write, "fill": policy.Write, "upload": policy.Write, "script": policy.Write, "dialog": policy.Write,
	"mock": policy.Write, "emulate": policy.View, "unmock": policy.Manage,
	"hover": policy.View, "scroll": policy.View, "resize": policy.View, "load": policy.Navigate,
	"close": policy.Manage, "show": policy.Manage, "hand_over": policy.Manage, "dismiss": policy.Manage,
}

func effects(kinds []string) (all policy.Effect) {
	for _, kind := range kinds {
		all |= effectOf[kind]
	}
	return all
}

func TestEveryToolAndStepKeepsToThePersonsRules(t *testing.T) {
	for i, p := range allProbes() {
		input := []wire.InputMode{wire.InputTrusted, wire.InputQuiet}[i%2]
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			kinds, r := try(t, p, input, func(*stage) {})
			if !p.tool.Effects.Covers(effects(kinds)) || strings.Contains(r.text, "has a bug") {
				t.Errorf("it gave %v, which it does not declare:\n%s", kinds, r.text)
			}
			// A call that cannot work would pass every check below.
			if r.failed && kinds == nil && !slices.Contains(failsAnyway, p.name) {
				t.Errorf("it did not get to work, so give its arguments a value in newScene:\n%s", r.text)
			}

			kinds, r = try(t, p, input, func(s *stage) { do(s, wire.EditControls, wire.ControlsEdit{Actions: wire.AccessBlock}) })
			if discards := p.variant["force"] == true && kinds != nil; effects(kinds).Has(policy.Write) || discards {
				t.Errorf("in read-only mode it gave %v:\n%s", kinds, r.text)
			}

			kinds, r = try(t, p, input, func(s *stage) { s.setSite("shop.example", wire.AccessBlock) })
			if effects(kinds).Has(policy.Write|policy.View) || slices.Contains(kinds, "load") && !leaves(p) || r.images > 0 || strings.Contains(r.text, fakebrowser.PageText) {
				t.Errorf("on a blocked site it gave %v, or read the page:\n%s", kinds, r.text)
			}

			if kinds, r = try(t, p, input, func(s *stage) { do(s, wire.Pause, wire.PauseRequest{}) }); kinds != nil || !r.failed {
				t.Errorf("while paused it gave %v:\n%s", kinds, r.text)
			}
		})
	}
}

// leaves is true of a move in the history, which in quiet mode cannot know where it leads. It is how one gets out.
func leaves(p probe) bool {
	return strings.HasPrefix(p.name, "step back") || strings.HasPrefix(p.name, "step forward")
}

// failsAnyway are the calls that the scene has nothing for.
var failsAnyway = []string{"browsers reload", "switch_browser", "gif_creator start_recording"}

func TestEveryControlRouteSaysWhetherItLoosensControl(t *testing.T) {
	onStage(t, func(s *stage) {
		s.addBrowser("Brave")
		s.setSite("shop.example", wire.AccessBlock)
		do(s, wire.EditControls, wire.ControlsEdit{Actions: wire.AccessBlock, Confirm: new(true)})
		do(s, wire.Pause, wire.PauseRequest{})
		command := s.greet(wire.Hello{Role: wire.RoleControl, Command: true})
		// Each route takes what it knows of these, and any of them would loosen something.
		params := args{
			"browser": "Brave", "enabled": true, "minutes": 1, "site": "shop.example", "access": "allow", "actions": "allow", "confirm": false,
			"command": "order", "prompt": "Order more", "name": "laptop", "role": "control", "request": "1", "choice": "always",
		}
		controls := func() []any {
			return []any{*s.bridge.hub.Settings.Get(), do(s, wire.ListShortcuts, wire.None{}), do(s, wire.GetRemote, wire.None{})}
		}
		for method := range s.bridge.commandRoutes(command) {
			if loosenings[method] == nil {
				t.Errorf("%s is not in loosenings", method)
			}
			if method == string(wire.Quit) {
				continue
			}
			before := controls()
			ctx, giveUp := context.WithTimeout(s.Context(), 10*time.Second)
			_, _ = wire.Method[args, json.RawMessage](method).Call(ctx, command, params)
			giveUp()
			if after := controls(); !reflect.DeepEqual(before, after) {
				t.Errorf("%s needed no confirmation to change\n%+v\nto\n%+v", method, before, after)
			}
		}
	})
}
