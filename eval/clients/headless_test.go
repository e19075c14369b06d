//go:build clients

package clients

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pillion/eval/internal/rig"
)

const form = `<form action="sent" method="post"><label>Name <input name="name"></label>
	<label><input type="checkbox" name="agreed"> Agreed</label><button>Send</button></form>`

func fill(name string) []rig.Args {
	return []rig.Args{{"fill": "Name", "value": name}, {"fill": "Agreed", "value": true}, {"wait": 200}, {"click": "Send"}}
}

// got fails unless a form was sent with just these names.
func (w *world) got(app *rig.App, names ...string) {
	w.T().Helper()
	var got []string
	for _, request := range app.Requests("sent") {
		got = append(got, request.Form["name"])
	}
	if fmt.Sprint(got) != fmt.Sprint(names) {
		w.T().Fatalf("%s got %q, and should have got %q", app.URL, got, names)
	}
}

func (a *agent) open(url string) (tab int) {
	a.T().Helper()
	return a.call("navigate", rig.Args{"url": url}, "Navigated").Number(`Executed on tabId: (\d+)`)
}

func connect(w *world) string {
	w.MustCLI("connect", w.id, "--allow=false")
	defer w.MustCLI("connect", w.id, "--allow")
	a, _ := w.converse(w.headless)
	reply := a.call("shortcuts_execute", rig.Args{"command": "none"})
	if reply.Matches("There is no shortcut") == w.asksFirst {
		w.T().Fatalf("whether it asks first should be %v: %s", w.asksFirst, reply)
	}
	return map[bool]string{true: "can do nothing", false: "works"}[w.asksFirst]
}

func task(w *world) string {
	a, end := w.converse(w.headless)
	defer end()
	app := w.Site.Page(form)
	tab := a.open(app.URL)
	if reply := a.call("act", rig.Args{"actions": fill("Ada")}, "ok click"); reply.Matches("Ignored") {
		w.T().Errorf("Pillion complained: %s", reply)
	}
	w.got(app, "Ada")
	if reply := a.call("computer", rig.Args{"tabId": tab, "action": "screenshot"}); len(reply.Images) != 1 {
		w.T().Errorf("the model got no picture: %s", reply)
	}
	return "yes"
}

func findTools(w *world) string {
	a, end := w.converse(w.headless)
	defer end()
	switch w.client {
	case claudeCode:
		a.call("shortcuts_list", rig.Args{})
		for _, query := range []string{"browser", "open a web page"} {
			found := a.use(toolCall{"ToolSearch", object{"query": query}})
			for _, name := range []string{"mcp__pillion__navigate", "mcp__pillion__act"} {
				if !found.Matches(name+`\b`) && !slices.Contains(a.await().tools, name) {
					w.T().Errorf("after a search for %q, the model lacks %s", query, name)
				}
			}
		}
		return "`navigate` and `act` need no search"
	case codex:
		a.call("shortcuts_list", rig.Args{})
		list := a.use(exec("text(ALL_TOOLS.filter(t => t.name.includes('pillion')))"))
		if w.Expect(list, false, "Work cheaply"); list.Matches("tokens truncated") {
			w.T().Errorf("the list is cut: %s", list)
		}
		return fmt.Sprintf("listed whole, in %d KB", len(list.Text)/1000)
	}
	if count := strings.Count(fmt.Sprint(a.await().tools), "pillion_"); count < 30 {
		w.T().Errorf("it offers only %v", a.await().tools)
	}
	return "all are offered"
}

func longPage(w *world) string {
	a, end := w.converse(w.headless)
	defer end()
	most := 0
	for _, line := range []struct {
		count int
		text  string
	}{{4000, "#%d;"}, {900, `#%d; "Größe" and "Maß" of a line that is long enough to fill a reply by its bytes`}} {
		var page, got strings.Builder
		for i := range line.count {
			fmt.Fprintf(&page, "<div>"+line.text+"</div>", i)
		}
		tab := a.open(w.Site.Page(page.String()).URL)
		for offset := 0; got.Len() == 0 || offset > 0; {
			reply := a.call("get_page_text", rig.Args{"tabId": tab, "offset": offset}, `</untrusted-\w+>`)
			got.WriteString(reply.Text)
			offset, most = reply.Number(`repeat with offset: (\d+)`), max(most, len(reply.Text))
		}
		if count := len(regexp.MustCompile(`#\d+;`).FindAllString(got.String(), -1)); count != line.count {
			w.T().Errorf("the model got %d of %d lines", count, line.count)
		}
	}
	return fmt.Sprintf("in parts of %d KB", most/1000)
}

func callFromShell(w *world) string {
	mine, theirs := w.Site.Page(form), w.Site.Page(form)
	a, end := w.converse(w.headless)
	defer end()
	command := func(tool string, args rig.Args) toolCall {
		return w.shell(w.Path("path", "pillion") + " call " + tool + " '" + rig.JSON(args) + "'")
	}
	w.Expect(a.use(command("open", rig.Args{"url": theirs.URL})), false, "Navigated")
	w.MustCLI("call", "open", rig.JSON(rig.Args{"url": mine.URL}))
	w.Expect(a.use(command("act", rig.Args{"actions": fill("Ada")})), false, "ok click")
	w.got(theirs, "Ada")
	w.got(mine)
	return "apart from yours"
}

// crossOver has two agents each open a form, and then fill it without naming a tab. It says whether that was refused.
func (w *world) crossOver(agents ...*agent) (isRefused bool) {
	apps, tabs := []*rig.App{w.Site.Page(form), w.Site.Page(form)}, make([]int, len(agents))
	for i, a := range agents {
		tabs[i] = a.open(apps[i].URL)
	}
	for i, a := range agents {
		if isRefused = a.call("act", rig.Args{"actions": fill(a.name)}).Matches("Name your tab"); isRefused {
			a.call("act", rig.Args{"tabId": tabs[i], "actions": fill(a.name)}, "ok click")
		}
	}
	for i, a := range agents {
		w.got(apps[i], a.name)
	}
	return isRefused
}

func twoSubagents(w *world) string {
	parent, _ := w.converse(w.headless)
	parent.call("shortcuts_list", rig.Args{})
	first, second := w.newAgent(), w.newAgent()
	parent.send(w.subagent(first), w.subagent(second))
	if w.crossOver(first, second) {
		return "one session; each must name its tab"
	}
	return "a session each"
}

func resume(w *world) string {
	args := w.resumable
	if args == nil {
		args = w.headless
	}
	app := w.Site.Page(form)
	a, end := w.converse(args)
	tab := a.open(app.URL)
	end()
	a, end = w.converse(w.resumed)
	defer end()
	if !w.keepsID {
		a.call("tabs_context_mcp", rig.Args{"adopt": tab}, fmt.Sprint(`"tabId":`, tab))
	}
	a.call("act", rig.Args{"actions": fill("Ada")}, "ok click")
	w.got(app, "Ada")
	return map[bool]string{true: "are its own again", false: "can be adopted"}[w.keepsID]
}
