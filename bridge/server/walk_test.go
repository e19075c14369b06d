package server

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pillion/bridge/internal/fakebrowser"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

// effectOf says what each kind of input is, whatever a tool claims.
var effectOf = map[string]policy.Effect{
	"click": policy.Write, "key": policy.Write, "fill": policy.Write, "upload": policy.Write, "script": policy.Write, "dialog": policy.Write,
	"mock": policy.Write, "emulate": policy.View, "unmock": policy.Manage, "file": policy.Save, "reload": policy.Destroy,
	"hover": policy.View, "scroll": policy.View, "resize": policy.View, "load": policy.Navigate,
	"close": policy.Manage, "show": policy.Manage, "hand_over": policy.Manage, "dismiss": policy.Manage,
}

func (t trial) effects() (all policy.Effect) {
	for _, kind := range t.kinds {
		all |= effectOf[kind]
	}
	return all
}

func TestEveryToolAndStepKeepsToThePersonsRules(t *testing.T) {
	for i, p := range allProbes() {
		input := []wire.InputMode{wire.InputTrusted, wire.InputQuiet}[i%2]
		t.Run(p.name, func(t *testing.T) {
			r := try(t, p, input, func(*stage) {})
			if !p.tool.Effects.Covers(r.effects()) || p.tool.ReadOnly() && r.kinds != nil || strings.Contains(r.text, "has a bug") {
				t.Errorf("it gave %v, which it does not declare:\n%s", r.kinds, r.text)
			}
			// A call that cannot work would pass every check below.
			if r.failed && r.kinds == nil && !slices.Contains(failsAnyway, p.name) {
				t.Errorf("it did not get to work, so give its arguments a value in newScene:\n%s", r.text)
			}

			r = try(t, p, input, func(s *stage) { do(s, wire.EditControls, wire.ControlsEdit{Actions: wire.AccessBlock}) })
			if discards := p.variant["force"] == true && r.kinds != nil; r.effects().Has(policy.Changes) || discards {
				t.Errorf("in read-only mode it gave %v:\n%s", r.kinds, r.text)
			}

			r = try(t, p, input, func(s *stage) { s.setSite("shop.example", wire.AccessBlock) })
			if r.effects().Has(policy.Write|policy.View) || slices.Contains(r.kinds, "load") && !leaves(p) || r.images > 0 || strings.Contains(r.text, fakebrowser.PageText) ||
				p.variant["path"] != nil && slices.Contains(r.kinds, "file") {
				t.Errorf("on a blocked site it gave %v, or read the page:\n%s", r.kinds, r.text)
			}

			if r = try(t, p, input, func(s *stage) { do(s, wire.Pause, wire.PauseRequest{}) }); r.kinds != nil || !r.failed {
				t.Errorf("while paused it gave %v:\n%s", r.kinds, r.text)
			}
		})
	}
}

// leaves is true of a move in the history, which in quiet mode cannot know where it leads. It is how one gets out.
func leaves(p probe) bool {
	return strings.HasPrefix(p.name, "step back") || strings.HasPrefix(p.name, "step forward")
}

// failsAnyway are the calls that the scene has nothing for.
var failsAnyway = []string{"switch_browser", "shortcuts_save", "computer action=zoom full_page"}

// varying matches what differs between two runs of one call: counters, random ids and temporary folders.
var varying = regexp.MustCompile(`^\{"id":\d+|\d{12,}|(ss_|sc_|untrusted-)\w+|` + regexp.QuoteMeta(os.TempDir()) + `\S*\d`)

// String sorts the requests, since a screenshot makes two at once.
func (t trial) String() string {
	var requests []string
	for _, request := range t.requests {
		requests = append(requests, varying.ReplaceAllString(request, ""))
	}
	slices.Sort(requests)
	return varying.ReplaceAllString(fmt.Sprint(t.text, t.kinds, requests, t.files), "")
}

// unusual gives a value for an argument that is not its default.
func unusual(p probe, param schema.Param) any {
	value, isKnown := args{
		"path": p.path(), "modifiers": "shift", "locale": "de-DE", "timezone": "Asia/Tokyo", "method": "PUT", "headers": args{"a": "b"},
		"ref_id": "ref_1", "after": "ref_1", "options": args{"showWatermark": false}, "button": "right", "format": "csv", "values": args{"a": "b"}, "scale": 0.5,
	}[param.Name]
	switch {
	case isKnown:
		return value
	case param.Enum != nil:
		return param.Enum[0]
	case param.Type == "boolean":
		return true
	case param.Type == "array":
		return []int{3, 3}
	case param.Type == "integer" || param.Type == "number":
		return param.Min + 4
	}
	return "Other"
}

// An argument must change what is asked of the browser, or else the reply, if only to say that it was ignored.
func TestNoArgumentIsDroppedInSilence(t *testing.T) {
	run := func(p probe) string { return try(t, p, wire.InputQuiet, func(*stage) {}).String() }
	for _, p := range plainProbes() {
		plain := run(p)
		if again := run(p); again != plain {
			t.Errorf("%s differs from run to run:\n%q\n%q", p.name, plain, again)
		}
		for _, param := range p.params {
			if param.Required || cannotShow.MatchString(p.name+" "+param.Name) {
				continue
			}
			if run(p.with(param.Name, unusual(p, param))) == plain && run(p.with(param.Name, nil)) == plain {
				t.Errorf("%s drops %s", p.name, param.Name)
			}
		}
	}
}

// cannotShow matches the arguments whose use would not show in this scene, which has no logs, no emulation and a tab
// already. A summary only labels a GIF, and the others ask for what happens in any case.
var cannotShow = regexp.MustCompile(`^read_(console|network)\w+ (pattern|urlPattern|onlyErrors|limit|clear|previous)$|^emulate reset$| createIfEmpty$` +
	`| action_summary$|=(scroll|scroll_to|screenshot|zoom) trusted$|^shortcuts_list tabId$`)
