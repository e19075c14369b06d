package shape

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pillion/eval/internal/rig"
)

// call turns a step into a tool call. The tool is "" for a step that makes none.
func (t *trial) call(step Step) (tool string, args rig.Args) {
	switch {
	case step.ClickColor != "":
		x, y, err := Locate(t.picture, step.ClickColor)
		t.rig.Must(err)
		return "computer", rig.Args{"action": "left_click", "coordinate": []float64{x, y}}
	case step.Act != nil:
		return "act", rig.Args{"actions": t.expand(step.Act)}
	case step.Tool != "":
		return step.Tool, t.expand(step.With).(rig.Args)
	}
	step.Value = t.expand(step.Value)
	return step.Call(t.ref)
}

// Call is the tool call of a short step, or "". ref finds a target's ref.
func (step Step) Call(ref func(target string) string) (tool string, args rig.Args) {
	computer := func(action, key string, value any) (string, rig.Args) {
		return "computer", rig.Args{"action": action, key: value}
	}
	act := func(action rig.Args) (string, rig.Args) { return "act", rig.Args{"actions": []any{action}} }
	switch {
	case step.Click != "" && step.Trusted:
		return act(rig.Args{"click": ref(step.Click), "trusted": true})
	case step.Click != "":
		return computer("left_click", "ref", ref(step.Click))
	case step.Hover != "":
		return computer("hover", "ref", ref(step.Hover))
	case step.ScrollTo != "":
		return computer("scroll_to", "ref", ref(step.ScrollTo))
	case step.Type != "":
		return computer("type", "text", step.Type)
	case step.Key != "":
		return computer("key", "text", step.Key)
	case step.Fill != "":
		return "form_input", rig.Args{"ref": ref(step.Fill), "value": step.Value}
	case step.Eval != "":
		return "javascript_tool", rig.Args{"action": "javascript_exec", "text": step.Eval}
	case step.Find != "":
		return "find", rig.Args{"query": step.Find}
	case step.Read == "text":
		return "get_page_text", rig.Args{}
	case step.Read != "":
		return "read_page", rig.Args{"filter": step.Read}
	case step.Wait != "":
		return act(rig.Args{"wait": step.Wait})
	}
	return "", nil
}

// ref looks where a model would: in the replies so far, newest first, and then in a fresh read.
func (t *trial) ref(target string) string {
	for _, reply := range slices.Backward(t.replies[t.tab]) {
		if ref := reply.Ref(target); ref != "" {
			return ref
		}
	}
	for _, filter := range []string{"interactive", "all"} {
		if ref := t.rig.Expect(t.send("read_page", rig.Args{"filter": filter}), false).Ref(target); ref != "" {
			return ref
		}
	}
	t.Fatalf("no reply gives a ref for %s", target)
	return ""
}

var placeholder = regexp.MustCompile(`\$\{(\w+) ?([^}]*)\}`)

// expand fills in ${ref TARGET}, ${file NAME}, ${digest NAME}, ${lines COUNT}, ${url}, ${untrusted} and ${tab}, in every string of a value.
func (t *trial) expand(value any) any {
	switch value := value.(type) {
	case string:
		return t.expandText(value)
	case []any:
		expanded := make([]any, len(value))
		for i, item := range value {
			expanded[i] = t.expand(item)
		}
		return expanded
	case rig.Args:
		expanded := rig.Args{}
		for key, item := range value {
			expanded[key] = t.expand(item)
		}
		return expanded
	}
	return value
}

func (t *trial) expandText(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(whole string) string {
		switch match := placeholder.FindStringSubmatch(whole); match[1] {
		case "ref":
			return t.ref(match[2])
		case "file":
			return t.rig.File("project/uploads/"+match[2], noise(t.Uploads[match[2]]))
		case "digest":
			return rig.Digest(noise(t.Uploads[match[2]]))
		case "lines":
			count, err := strconv.Atoi(match[2])
			t.rig.Must(err)
			lines := make([]string, count)
			for i := range lines {
				lines[i] = "line " + strconv.Itoa(i+1)
			}
			return strings.Join(lines, "\n")
		case "url":
			return t.url
		case "untrusted":
			return t.rig.Site.Untrusted
		case "tab":
			return strconv.Itoa(t.tab)
		}
		return whole
	})
}
