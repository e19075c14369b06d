package replay

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"pillion/eval/internal/rig"
)

// changing serves a page whose text between guillemets, as in «before|after», changes when told to.
func changing(r *rig.Rig, page string) (app *rig.App, change func()) {
	app = r.Site.Page("")
	var isChanged atomic.Bool
	r.Site.Mux.HandleFunc(strings.TrimPrefix(app.URL, r.Site.URL(""))+"page", func(w http.ResponseWriter, _ *http.Request) {
		start, rest, _ := strings.Cut(page, "«")
		both, end, _ := strings.Cut(rest, "»")
		before, after, _ := strings.Cut(both, "|")
		w.Header().Set("Content-Type", "text/html")
		fmt.Fprint(w, start, map[bool]string{false: before, true: after}[isChanged.Load()], end)
	})
	return app, func() { isChanged.Store(true) }
}

func TestARunStopsBeforeItSendsWhatWasNotAskedFor(t *testing.T) {
	r := shared(t)
	days := ""
	for day := 1; day <= 14; day++ {
		days += fmt.Sprintf(`<button onclick="fetch('sent')">%d</button>`, day)
	}
	var running sync.WaitGroup
	for name, c := range map[string]struct{ page, press, stop string }{
		"month":  {`<div><p>«March|April» 2031</p><div>` + days + `</div></div>`, "text:9", "March 2031.*missing"},
		"ticked": {`<form action=sent>«|<label><input type=checkbox name=fast checked> Express handling</label>»<button>Order</button></form>`, "Order", "new field.*Express handling"},
		"preset": {`<form action=sent><input name=a aria-label=A>«|<select name=b aria-label=Insurance><option>Full</select>»<button>Order</button></form>`, "Order", "new field.*Insurance"},
	} {
		app, change := changing(r, c.page)
		record(r, name, args{"go": app.URL + "page"}, args{"click": c.press})
		r.MustCLI("shortcut", "run", name)
		change()
		running.Go(func() {
			if output := r.CLI("shortcut", "run", name); !(rig.Reply{Text: output.Stderr}).Matches(c.stop) || len(app.Requests("sent")) != 2 {
				t.Errorf("%s: the site got %v, and the run said: %s", name, app.Requests("sent"), output.Stderr)
			}
		})
	}
	running.Wait()
}

func TestBoxesAndRadioButtonsAreParameters(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<form action=sent><label>Day <input type=date name=day></label><label>Sum <input type=number step=any name=sum></label><label>Note <input name=note></label>
		<label><input type=checkbox name=paid> Paid</label><fieldset><legend>Post</legend><label><input type=radio name=by value=a> Air</label><label><input type=radio name=by value=s> Sea</label></fieldset><button>Send</button></form>`)
	r.MustCLI(actIn("kinds", args{"go": app.URL}, args{"fill": "Day", "value": "2031-01-02"}, args{"fill": "Sum", "value": "400"}, args{"fill": "Note", "value": "First try"},
		args{"click": "Paid"}, args{"click": "Air"}, args{"click": "Send"})...)
	r.MustCLI("shortcut", "save", "kinds", "--session", "call-kinds", "--name", "sum=amount", "--set", "note=Monthly")
	says(t, r.MustCLI("shortcut", "show", "kinds"), "amount: number", `paid: switch, by default "true"`, `post: choice (Air, Sea), by default "Air"`)
	file := r.File("kinds.csv", []byte("Day;Amount;Paid;Post;Clerk\n;EUR;;;\n04.03.2031;1.250,50;x;Sea;Kim\n25.03.2031;7,5;;;Lou\n;1.258,00;;;Summe\n"))
	says(t, r.MustCLI("shortcut", "run", "kinds", "--csv", file, "--dry-run"), "not used: Clerk", "Line 2 holds units", "Line 5 holds totals", "amount → “Sum”", "2031-03-04  ", "Nothing was sent")
	tabs := len(r.Browser.Tabs())
	r.MustCLI("shortcut", "run", "kinds", "--csv", file)
	const want = "[{sent map[by:s day:2031-03-04 note:Monthly paid:on sum:1250.50] map[]} {sent map[by:a day:2031-03-25 note:Monthly sum:7.5] map[]}]"
	if got := fmt.Sprint(app.Requests("sent")[1:]); got != want || len(r.Browser.Tabs()) != tabs {
		t.Errorf("the site got %s, and %d tabs were left", got, len(r.Browser.Tabs())-tabs)
	}
	says(t, r.MustCLI("shortcut", "run", "kinds", "--csv", file), "2 of 2 rows were done before")
	r.MustCLI("shortcut", "run", "kinds", "--csv", file, "--again")
	if len(app.Requests("sent")) != 5 || strings.Contains(stored(r), "1250.5") {
		t.Errorf("the site got %v, or a cell's value was kept", app.Requests("sent"))
	}
}

func TestARangeNeverOpensAnEarlierRecord(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<a href="?depot=south">South</a><label>Limit <input></label><button onclick="fetch('sent' + location.search)">Store</button>`)
	r.MustCLI(actIn("range", args{"go": app.URL + "?depot=north"}, args{"click": "South"}, args{"fill": "Limit", "value": "500"}, args{"click": "Store"})...)
	says(t, r.MustCLI("shortcut", "save", "range", "--session", "call-range", "--steps", "3-4"), "handed over to you")
}

func TestARunDoesNotStopForWhatItsStepDidNotBringAbout(t *testing.T) {
	r := shared(t)
	menu := strings.Repeat(`<a href=#>Shelf</a> `, 70)
	app, change := changing(r, `<p role=status>«No contacts found.|3 contacts»</p><button onclick="out.innerHTML = '`+menu+`<p role=alert>All is listed.</p>'">List</button><div id=out>`+menu+`</div>`)
	record(r, "list", args{"go": app.URL + "page"}, args{"click": "List"})
	change()
	r.MustCLI("shortcut", "run", "list")
}

func TestStepsThatWereTurnedDownAreNotDone(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<form><input required><button>Send</button></form><button onclick="fetch('answer?status=500', {method: 'POST'})">Post</button>`)
	for press, why := range map[string]string{"Send": "invalid", "Post": "HTTP 500"} {
		r.MustCLI("shortcut", "add", press, "--steps", rig.JSON([]args{{"go": app.URL}, {"click": press}}))
		says(t, r.CLI("shortcut", "run", press).Stderr, "step 2 of 2", why)
	}
}

func TestARowIsKnownByTheLabelOfItsBox(t *testing.T) {
	r := shared(t)
	row := func(name, kind string) string {
		return fmt.Sprintf(`<tr><td><input type=checkbox id=%[1]s><th><label for=%[1]s>%[1]s</label><td>%[2]s<td>text<td><a href="sent?name=%[1]s">Drop</a>`, name, kind)
	}
	app, change := changing(r, `<table>«`+row("phone", "short")+row("city", "long")+`|`+row("phone", "long")+row("city", "short")+`»</table>`)
	record(r, "labelled", args{"go": app.URL + "page"}, args{"click": "Drop", "in": "phone"})
	change()
	if r.MustCLI("shortcut", "run", "labelled"); app.Requests("sent")[1].Form["name"] != "phone" {
		t.Errorf("the site got %v", app.Requests("sent"))
	}
}

func TestAListThatALinkOpensInPlaceMayHoldOtherData(t *testing.T) {
	r := shared(t)
	app, change := changing(r, `<a href=# onclick="history.replaceState(0, '', '?group=1'); list.innerHTML = '«<p role=alert>No contacts found.|Ada Lovelace»'; return false">Suppliers</a>
		<div id=list></div><a href=sent>Create</a>`)
	record(r, "group", args{"go": app.URL + "page"}, args{"click": "Suppliers"}, args{"click": "Create"})
	r.MustCLI("shortcut", "run", "group")
	change()
	if r.MustCLI("shortcut", "run", "group"); len(app.Requests("sent")) != 3 {
		t.Errorf("the site got %v", app.Requests("sent"))
	}
}
