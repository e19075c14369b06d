package replay

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"pillion/eval/internal/rig"
)

// change is a script that alters the page after it was recorded. With no stop, the replay must still do its work.
type change struct{ name, script, stop string }

var changes = []change{
	{"nothing", ``, ""},
	{"new ids and classes", `document.querySelectorAll("main *, dialog p *").forEach((e, i) => { e.className = "x" + e.tagName; if (!e.id) e.id = "n" + i })`, ""},
	{"rows reordered", `people.reverse().push(people.splice(1, 1)[0]); draw()`, ""},
	{"rows added", `for (let i = 0; i < 500; i++) people.unshift(["Member " + i, "New York"]); draw()`, ""},
	{"a similar row", `people.unshift(["Grace Hopper Jr", "New York"]); draw()`, ""},
	{"the only row left", `people = [people[1]]; draw()`, ""},
	{"content added", `list.insertAdjacentHTML("beforebegin", "<h2>News</h2><p>Grace Hopper has joined</p><button>Edit the news</button>");
		document.querySelectorAll(".one").forEach(row => row.firstElementChild.insertAdjacentHTML("afterend", row.cells ? "<td>New" : "<i>New</i>"))`, ""},
	{"buttons swapped", `document.querySelectorAll(".one button:first-child").forEach(b => b.parentNode.append(b))`, ""},
	{"a late list", `list.innerHTML = "Loading"; setTimeout(draw, 1500)`, ""},
	{"fields reordered and added", `form.prepend(form.children[1]); form.insertAdjacentHTML("afterbegin", "<label>Former job title <input></label>")`, ""},
	{"buttons shown on hover", `document.head.insertAdjacentHTML("beforeend", "<style>.one:not(:hover) button { visibility: hidden }</style>")`, ""},
	{"another Save behind the dialog", `list.insertAdjacentHTML("afterend", "<button onclick=\"send('remove', {})\">Save</button>")`, ""},
	{"the box ticked already", `form.elements.lead.checked = true`, ""},
	{"a second form like it", `editor.insertAdjacentHTML("afterbegin", otherForm)`, ""},

	{"the row gone", `people.splice(1, 1); draw()`, "step 2 of 6.*missing"},
	{"one other row left", `people = [people[0]]; draw()`, "step 2 of 6.*missing"},
	{"only a similar row", `people[1][0] += " Jr"; draw()`, "step 2 of 6.*missing"},
	{"only another row can be edited", `people.pop(); draw(); rowOf("Grace").querySelector("button").remove()`, "step 2 of 6.*missing"},
	{"the row twice", `people.push(people[1]); draw()`, "step 2 of 6.*ambiguous"},
	{"the button renamed", `rowOf("Grace").querySelector("button").textContent = "Edit and remove"`, "step 2 of 6.*missing"},
	{"the button disabled", `rowOf("Grace").querySelector("button").disabled = true`, "step 2 of 6.*not sent.*disabled"},
	{"another dialog", `edit = () => { editor.ariaLabel = "Replace member"; editor.showModal() }`, "step 2 of 6.*Replace member"},
	{"the field twice", `form.prepend(form.children[0].cloneNode(true))`, "step 3 of 6.*ambiguous"},
	{"the option gone", `form.elements.team.lastChild.remove()`, "step 4 of 6.*no such option"},
	{"only another form's button", `document.getElementById("save").remove(); editor.insertAdjacentHTML("beforeend", otherForm)`, "step 6 of 6.*missing"},
	{"a new required field", `form.insertAdjacentHTML("afterbegin", "<label>Badge <input required></label>")`, "step 6 of 6.*invalid"},
	{"a dead button", `save = () => {}`, "step 6 of 6.*was sent, but.*did not show"},
	{"a refusal in the form", `save = () => { fault.textContent = "That title is taken" }`, "step 6 of 6.*was sent, but.*That title is taken"},
	{"a refusal in the notice", `save = () => { editor.close(); said.textContent = "Change 7: Grace Hopper is not now " + form.elements.title.value }`, "step 6 of 6.*did not show"},
	{"a failure that the page hides", `save = () => send("answer?status=500", {}).then(saved)`, "step 6 of 6.*HTTP 500"},
	{"a failure that comes late", `save = () => { send("answer?status=500&ms=3500", {}); saved() }`, "step 6 of 6.*HTTP 500"},
	{"a new question", `save = () => confirm("Tell the whole team?")`, "step 6 of 6.*asks a question"},
	{"signed out", `save = () => { location = "login" }`, "step 6 of 6.*led to another page"},
}

func TestAChangedPageGivesTheRightResultOrAClearStop(t *testing.T) { tryChanges(t, 5) }

// tryChanges tries every nth change.
func tryChanges(t *testing.T, n int) {
	r := shared(t)
	var running sync.WaitGroup
	// A stop waits five seconds for what is missing, so several run at once.
	turns := make(chan struct{}, 8)
	for i, c := range changes {
		for _, layout := range []string{"table", "cards"} {
			// Each change is tried in one layout, and those about rows in both.
			if i%n != 0 || !strings.Contains(c.name, "row") && (layout == "table") != (i%2 == 0) {
				continue
			}
			running.Go(func() {
				turns <- struct{}{}
				defer func() { <-turns }()
				if fault := tryChange(r, fmt.Sprint(layout, i, "-", n), layout, c); fault != "" {
					t.Errorf("%s, in %s: %s", c.name, layout, fault)
				}
			})
		}
	}
	running.Wait()
}

func tryChange(r *rig.Rig, name, layout string, c change) (fault string) {
	app := r.Site.Page(membersPage)
	var isChanged atomic.Bool
	r.Site.Mux.HandleFunc(strings.TrimPrefix(app.URL, r.Site.URL(""))+"change.js", func(w http.ResponseWriter, _ *http.Request) {
		if w.Header().Set("Cache-Control", "no-store"); isChanged.Load() {
			fmt.Fprint(w, c.script)
		}
	})
	for _, command := range [][]string{
		actIn(name, args{"go": app.URL + "?layout=" + layout}, args{"click": "Edit", "in": "New York"}, args{"fill": "Job title", "value": "Rear admiral"},
			args{"fill": "Team", "value": "Sales"}, args{"click": "Team lead"}, args{"click": "Save"}),
		{"shortcut", "save", name, "--session", "call-" + name},
	} {
		if output := r.CLI(command...); output.Code != 0 {
			return output.Stderr
		}
	}
	isChanged.Store(true)
	output := r.CLI("shortcut", "run", name, "--set", "job-title=Compiler author", "--set", "team=Support")
	var got []string
	for _, request := range app.Requests("")[1:] {
		if request.Path == "save" || request.Path == "remove" {
			got = append(got, fmt.Sprint(request.Path, request.Form))
		}
	}
	want, code := "[savemap[lead:on name:Grace Hopper team:Support title:Compiler author]]", 0
	if c.stop != "" {
		want, code = "[]", 1
	}
	if fmt.Sprint(got) != want || output.Code != code || !regexp.MustCompile(c.stop).MatchString(output.Stderr) {
		return fmt.Sprintf("the server got %v, and the command said (exit %d):\n%s%s", got, output.Code, output.Stdout, output.Stderr)
	}
	return ""
}
