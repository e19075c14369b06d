package apps

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"pillion/eval/internal/rig"
)

// Playwright takes a task's steps through Playwright MCP, in as few calls and bytes as its tools allow.
// It reads a whole snapshot only of a page that it opens. For later steps it makes one search, and only if the
// last one does not serve. It fills all of a form in one call, and spends nothing on seeing what its last step did.
type Playwright struct {
	// known is the latest snapshot or search.
	known     string
	isNewPage bool
	form      []rig.Args
}

var (
	peerLine    = regexp.MustCompile(`- '?(\w+).*\[ref=(\w+)\]`)
	peerControl = regexp.MustCompile(`button|link|box|radio|option|tab$|menuitem`)
)

func (*Playwright) route(task Task) ([]Call, string) {
	if task.Peer != nil {
		return task.Peer, task.PeerCannot
	}
	return task.Calls, ""
}

func (p *Playwright) perform(t *trial, call Call) {
	if call.Open != "" {
		t.call("browser_navigate", rig.Args{"url": t.app.URL + call.Open})
		p.known, p.isNewPage = "", true
		return
	}
	if call.Anew {
		p.known = ""
	}
	p.form = nil
	for i, step := range call.Act {
		p.take(t, step, func(field string) (role, ref string) { return p.find(t, call.Act[i:], field) })
	}
	p.fillForm(t)
}

func (p *Playwright) take(t *trial, step rig.Args, find func(field string) (role, ref string)) {
	ref := func(field string) string { _, ref := find(field); return ref }
	if step["fill"] != nil {
		role, ref := find("fill")
		kind := map[string]string{"checkbox": "checkbox", "radio": "radio", "combobox": "combobox"}[role]
		p.form = append(p.form, rig.Args{"name": role, "target": ref, "type": cmp.Or(kind, "textbox"), "value": fmt.Sprint(step["value"])})
		return
	}
	p.fillForm(t)
	switch {
	case step["click"] != nil:
		t.call("browser_click", rig.Args{"target": ref("click"), "doubleClick": step["count"] == 2, "button": cmp.Or(step["button"], "left")})
	case step["hover"] != nil:
		t.call("browser_hover", rig.Args{"target": ref("hover")})
	case step["drag"] != nil:
		t.call("browser_drag", rig.Args{"startTarget": ref("drag"), "endTarget": ref("to")})
	case step["upload"] != nil:
		t.call("browser_click", rig.Args{"target": ref("upload")})
		t.call("browser_file_upload", rig.Args{"paths": []string{filepath.Join(t.rig.Home, step["files"].([]any)[0].(string))}})
	case step["type"] != nil:
		t.call("browser_type", rig.Args{"target": ref("into"), "text": step["type"], "submit": step["submit"] == true})
	case step["press"] != nil:
		t.call("browser_press_key", rig.Args{"key": strings.NewReplacer("ctrl", "Control", "shift", "Shift").Replace(step["press"].(string))})
	case step["wait"] != nil:
		t.call("browser_wait_for", rig.Args{"text": step["wait"], "time": 20})
	default:
		t.Fatalf("Playwright MCP has no tool for %v", step)
	}
}

func (p *Playwright) fillForm(t *trial) {
	if fields := p.form; fields != nil {
		p.form = nil
		t.call("browser_fill_form", rig.Args{"fields": fields})
	}
}

// patternOf is how a snapshot gives a name. A target ref:PATTERN gives that itself.
func patternOf(target string) string {
	if pattern, isRef := strings.CutPrefix(target, "ref:"); isRef {
		return pattern
	}
	return `"` + regexp.QuoteMeta(target) + `(?:"|:"| \*")|\]: ` + regexp.QuoteMeta(target) + `$`
}

// find gives a target of the first step. If it must search, it does so for the later steps' targets too.
func (p *Playwright) find(t *trial, steps []rig.Args, field string) (role, ref string) {
	wanted := regexp.MustCompile("(?m)" + patternOf(fmt.Sprint(steps[0][field])))
	lineOf := func() (best []string) {
		for _, span := range wanted.FindAllStringIndex(p.known, -1) {
			line, _, _ := strings.Cut(p.known[strings.LastIndex(p.known[:span[1]], "\n")+1:], "\n")
			if match := peerLine.FindStringSubmatch(line); match != nil && peerControl.MatchString(match[1]) {
				return match
			} else if best == nil {
				best = match
			}
		}
		return best
	}
	if p.isNewPage {
		p.known, p.isNewPage = t.call("browser_snapshot", rig.Args{}).Text, false
	}
	if lineOf() == nil {
		var patterns []string
		for _, step := range steps {
			for _, field := range append([]string{"into"}, targetFields...) {
				if target, isGiven := step[field].(string); isGiven {
					// A search goes line by line, so a pattern over several lines is looked for by its first.
					first, _, _ := strings.Cut(patternOf(target), `\n`)
					patterns = append(patterns, first)
				}
			}
		}
		p.fillForm(t)
		p.known = t.call("browser_find", rig.Args{"regex": strings.Join(patterns, "|")}).Text
	}
	match := lineOf()
	if match == nil {
		t.Fatalf("its snapshot has no ref for /%s/", wanted)
	}
	return match[1], match[2]
}
