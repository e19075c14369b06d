//go:build long

package e2e

import (
	"maps"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

// recorderPage writes down the input that it gets.
const recorderPage = `<title>Recorder</title><input id="box" type="checkbox" aria-label="Agree"><input id="amount" aria-label="Amount">
<div style="height:3000px"></div><script>
var seen = [];
for (const type of ["click", "keydown"]) addEventListener(type, (e) => seen.push([type, e.key ?? [e.x, e.y], e.shiftKey, e.ctrlKey, e.metaKey]));
console.log("plain line"); console.error("bad line");
</script>`

func TestLongOddArgumentFormsMeanTheSame(t *testing.T) {
	r := shared(t)
	s, app := r.Session(), r.Site.Page(recorderPage)
	key := func(text string) args { return args{"action": "key", "text": text} }
	click := args{"action": "left_click", "coordinate": []int{300, 200}}
	scroll := args{"action": "scroll", "coordinate": []int{300, 200}, "scroll_direction": "down", "scroll_amount": 2}
	tab := s.Open(app.URL)
	for _, form := range []struct {
		tool, target string
		clean        args
		// Each of odd replaces those arguments of clean.
		odd []args
	}{
		{"read_page", "", args{"filter": "interactive"}, []args{
			{"tabId": strconv.Itoa(tab)}, {"filter": "INTERACTIVE"}, {"depth": "15"}, {"ref_id": nil, "depth": nil, "max_chars": nil},
		}},
		{"read_console_messages", "", args{"onlyErrors": true}, []args{{"onlyErrors": "true"}, {"onlyErrors": "True"}, {"onlyErrors": "1"}}},
		{"form_input", `"Agree"`, args{"value": true}, []args{{"value": "true"}, {"value": "True"}, {"value": "1"}}},
		{"form_input", `"Amount"`, args{"value": "123"}, []args{{"value": 123}}},
		{"computer", "", click, []args{
			{"coordinate": "[300, 200]"}, {"coordinate": []string{"300", "200"}}, {"coordinate": []float64{300.2, 200.3}},
			{"action": "Left_Click"}, {"ref": nil, "modifiers": nil},
		}},
		{"computer", "", key("Enter"), []args{key("Return"), key("ENTER"), key("enter")}},
		{"computer", "", key("meta+shift+ArrowLeft"), []args{key("cmd+shift+ArrowLeft"), key("CMD+Shift+arrowleft")}},
		{"computer", "", args{"action": "key", "text": "x", "repeat": 3}, []args{{"repeat": "3"}}},
		{"computer", "", scroll, []args{{"scroll_direction": "DOWN", "scroll_amount": "2"}}},
		{"navigate", "", args{"url": app.URL + "?next"}, []args{{"url": "  " + app.URL + "?next "}, {"url": strings.TrimPrefix(app.URL, "http://") + "?next"}}},
		{"act", "", args{"actions": []args{{"press": "a"}}}, []args{{"actions": `[{"press":"a"}]`}}},
	} {
		// outcome is the reply, without ids and times, and what the page got.
		outcome := func(odd args) string {
			r.Browser.Peek(tab, "seen = []; box.checked = false; amount.value = ''; document.activeElement.blur(); scrollTo(0, 0)")
			input := args{"tabId": tab}
			if form.target != "" {
				input["ref"] = s.Ref(tab, form.target)
			}
			maps.Copy(input, form.clean)
			maps.Copy(input, odd)
			reply, _, _ := strings.Cut(s.OK(form.tool, input).Text, "Tab Context:")
			return regexp.MustCompile(`ref_\d+|ss_\w+|\d\d:\d\d:\d\d\S*|(\d\d0)\.\d+`).ReplaceAllString(strings.TrimSpace(reply), "$1") +
				string(r.Browser.Peek(tab, "[seen, box.checked, amount.value, scrollY, location.href]"))
		}
		want := outcome(nil)
		for _, odd := range form.odd {
			if got := outcome(odd); got != want {
				t.Errorf("%s with %s gives\n%s\nbut with %s\n%s", form.tool, rig.JSON(odd), got, rig.JSON(form.clean), want)
			}
		}
	}
}
