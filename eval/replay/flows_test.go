package replay

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"pillion/eval/internal/rig"
)

// signUp answers its form at the form's own address, with thanks or with a refusal, and repeats what was typed.
func signUp(r *rig.Rig, path string) (address string, members *[]string) {
	members = new([]string)
	r.Site.Mux.HandleFunc(path, func(w http.ResponseWriter, request *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		switch name := request.FormValue("name"); {
		case request.Method == http.MethodGet || strings.Contains(name, "Taken"):
			fmt.Fprint(w, `<h1>Join</h1><form method=post><label>Full name <input name=name></label><label>E-mail <input name=mail></label><button>Join</button></form>`)
			if name != "" {
				fmt.Fprint(w, "<p>That name is in use")
			}
		default:
			*members = append(*members, name+"|"+request.FormValue("mail"))
			fmt.Fprintf(w, `<title>%s</title><h1>Welcome, %s</h1><p>You are member %d. <a href="/people/%s">Profile of %[1]s</a>`,
				name, strings.Fields(name)[0], 100+len(*members), strings.ToLower(strings.ReplaceAll(name, " ", "-")))
		}
	})
	return r.Site.URL(path), members
}

func TestEachRowOfAFileIsRunUntilOneFails(t *testing.T) {
	r := shared(t)
	address, members := signUp(r, "/join")
	says(t, record(r, "join", args{"go": address}, args{"fill": "Full name", "value": "Zebedee Quartz"}, args{"click": "E-mail"},
		args{"type": "zq@planted.example"}, args{"press": "Enter"}), "--set full-name=VALUE --set e-mail=VALUE")
	r.MustCLI(actIn("join", args{"click": "Profile of"})...)
	for _, value := range []string{"zebedee", "quartz", "zq@planted"} {
		if strings.Contains(strings.ToLower(stored(r)), value) {
			t.Errorf("%q reached the disk:\n%s", value, r.MustCLI("history", "--json", "--session", "call-join"))
		}
	}

	refused := r.CLI("shortcut", "run", "join", "--csv", r.File("short.csv", []byte("Full name\nAda\n")))
	says(t, refused.Stderr, "no column for: e-mail", "Nothing was run")
	file := r.File("people.csv", []byte("\ufeffNew members\r\n\r\nE-Mail;Full Name\r\nada@x.example;Ada Lovelace\r\n;\r\nt@x.example;Name Taken\r\nj@x.example;\"Åsa; Jr\"\r\n"))
	stopped := r.CLI("shortcut", "run", "join", "--csv", file)
	says(t, stopped.Stdout+stopped.Stderr, "Row 1 of 3: done", "Row 2 of 3 (line 6): Stopped at step 5 of 5", "It was sent, but", "--from-row 3")
	says(t, r.MustCLI("shortcut", "run", "join", "--csv", file, "--from-row", "3"), "Row 3 of 3: done")
	if got := fmt.Sprint((*members)[1:]); got != "[Ada Lovelace|ada@x.example Åsa; Jr|j@x.example]" || stopped.Code == 0 {
		t.Errorf("the site has %s, and the run that stopped gave exit code %d", got, stopped.Code)
	}
}

func TestATypedValuePicksItsRowAndFramesAndTabsAreFollowed(t *testing.T) {
	r := shared(t)
	app := r.Site.App(map[string]string{
		"index.html": `<input aria-label="Find"><ul>` + strings.Repeat(`<li><span></span> <a target=_blank>Open</a>`, 3) + `</ul>
			<script>document.querySelectorAll("li").forEach((li, i) => { const name = ["Kale", "Mint", "Sage"][i]; li.firstChild.textContent = name; li.lastElementChild.href = "plant.html?n=" + i })</script>`,
		"plant.html": `<fieldset><legend>Spring</legend><button onclick="fetch('wrong')">Sow</button></fieldset><iframe></iframe>
			<script>document.querySelector("iframe").src = "{{b.test}}bed.html" + location.search</script>`,
		"bed.html": `<h2>Spring</h2><button onclick="fetch('wrong')">Sow</button>
			<h2>Autumn</h2><button onclick="confirm('Sure?') && fetch('sow' + location.search).then(() => this.after('Sown'))">Sow</button>`,
	})
	r.MustCLI(actIn("sow", args{"go": app.URL}, args{"fill": "Find", "value": "Mint"}, args{"click": "Open", "in": "Mint"})...)
	tabs := regexp.MustCompile(`"tabId":(\d+)`).FindAllStringSubmatch(r.MustCLI("call", "--session", "sow", "tabs_context_mcp"), -1)
	tab, _ := strconv.Atoi(tabs[len(tabs)-1][1])
	for _, step := range []args{{"click": "css:h2:nth-of-type(2) + button"}, {"dialog": "accept"}} {
		r.MustCLI("call", "--session", "sow", "act", rig.JSON(args{"tabId": tab, "actions": []args{step}}))
	}
	r.MustCLI("shortcut", "save", "sow", "--session", "call-sow")

	session := r.Session()
	own := session.OK("tabs_create_mcp", nil).Number(`Tab ID: (\d+)`)
	session.OK("shortcuts_list", nil, `"sow".*values: find`)
	session.Fails("shortcuts_execute", args{"tabId": own, "command": "sow"}, "needs a value for: find", "Nothing was done")
	session.OK("shortcuts_execute", args{"tabId": own, "command": "sow", "values": args{"find": "Sage"}}, "Ran the shortcut")
	if got := fmt.Sprint(app.Requests("sow"), app.Requests("wrong")); got != "[{sow map[n:1] map[]} {sow map[n:2] map[]}] []" {
		t.Errorf("the site got %s", got)
	}
}

func TestARefusalThatLooksLikeTheResultIsNoSuccess(t *testing.T) {
	r := shared(t)
	var running sync.WaitGroup
	for name, onSend := range map[string]string{
		"same-frame": `out.innerHTML = '<h2>Result</h2><p>' + (code.value == 'good' ? 'It is booked' : 'Nothing is free') + '</p><a href=/>Back</a>'`,
		"silent":     `this.className = 'used'; code.value == 'good' && fetch('book', {method: 'POST'})`,
	} {
		app := r.Site.Page(`<label>Code <input id=code></label><button onclick="` + onSend + `">Book</button><div id=out></div>`)
		record(r, name, args{"go": app.URL}, args{"fill": "Code", "value": "good"}, args{"click": "Book"})
		r.MustCLI("shortcut", "run", name, "--set", "code=good")
		running.Go(func() {
			says(t, r.CLI("shortcut", "run", name, "--set", "code=other").Stderr, "step 3 of 3", "It was sent, but")
		})
	}
	running.Wait()
}

func TestAStepThatOpensAFieldIsKnownByThatField(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<button onclick="add()">Add a note</button><div id=out></div><aside id=tips></aside><script>
		function add() {
			out.innerHTML = '<input aria-label=Note>';
			out.firstChild.focus();
			if (!localStorage.tipped) localStorage.tipped = tips.innerHTML = '<h2>Tips</h2><p>Keep it short</p>';
		}</script>`)
	record(r, "note", args{"go": app.URL}, args{"click": "Add a note"}, args{"type": "First"})
	r.MustCLI("shortcut", "run", "note", "--set", "note=Second")
}

func TestAChoiceThatLeavesThePageIsReplayed(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<form action=sorted><select name=by aria-label="Sort by" onchange="form.submit()"><option>Name<option>Price<option>Size</select></form>`)
	record(r, "sort", args{"go": app.URL}, args{"fill": "Sort by", "value": "Price"})
	r.MustCLI("shortcut", "run", "sort", "--set", "sort-by=Size")
	if got := fmt.Sprint(app.Requests("sorted")); got != "[{sorted map[by:Price] map[]} {sorted map[by:Size] map[]}]" {
		t.Errorf("the site got %s", got)
	}
}

func TestASecretBecomesAHandOverAndIsKeptNowhere(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<form action=in><label>User <input name=u></label><label>Password <input name=p type=password></label><button>Sign in</button></form>`)
	said := record(r, "signin", args{"go": app.URL + "?lang=en"}, args{"fill": "User", "value": "rosalind"}, args{"fill": "Password", "value": "hunter2-planted"}, args{"click": "Sign in"})
	says(t, said, "Step 3 is handed over to you", "--set user=VALUE")
	if all := stored(r); strings.Contains(all, "hunter2") || strings.Contains(all, "rosalind") || strings.Contains(said, "password=") {
		t.Errorf("a value was kept:\n%s", r.MustCLI("history", "--json", "--session", "call-signin"))
	}
	run := r.Spawn(r.Pillion("shortcut", "run", "signin", "--set", "user=rosa"))
	r.Until("it asks the person", func() bool { return strings.Contains(r.CLI("status", "--json").Stdout, "Fill in “Password”") })
	if len(app.Requests("in")) != 1 {
		t.Error("the form was sent without the person")
	}
	r.Browser.Peek(r.Browser.Chrome("chrome.tabs.query({url: %q}).then(tabs => tabs[0].id)", app.URL+"?lang=en").Int(), `document.forms[0].p.value = "their own"`)
	r.Browser.PersonPressesDone()
	r.Until("it ends", func() bool { return !run.Running() })
	if got := fmt.Sprint(app.Requests("in")[1:]); got != "[{in map[p:their own u:rosa] map[]}]" || !strings.Contains(run.Output(), "Done.") {
		t.Errorf("the site got %s, and the command said %s", got, run.Output())
	}
}

func TestTheHistoryIsInPlainSentencesAndItsExportIsText(t *testing.T) {
	r := shared(t)
	const hostile = `<img src=x onerror=alert(1)>`
	app := r.Site.App(map[string]string{"index.html": `<form action=thanks method=post><input aria-label=Email required><button>Place order</button></form>
		<button>&lt;img src=x onerror=alert(1)&gt;</button><a href="{{b.test}}secret-path">Bank</a>`})
	r.MustCLI("site", "block", "b.test")
	defer r.MustCLI("site", "forget", "b.test")
	r.MustCLI(actIn("plain", args{"go": app.URL}, args{"click": hostile}, args{"click": "Place order"}, args{"fill": "Email", "value": "a@b.example"}, args{"click": "Place order"})...)
	r.MustCLI("call", "--session", "plain", "read")
	r.CLI(actIn("plain", args{"go": app.On("b.test") + "secret-path"})...)
	path := strings.TrimPrefix(app.URL, r.Site.URL(""))
	want := []string{
		"done: Opened 127.0.0.1:" + r.Site.Port + strings.TrimSuffix(path, "/"), "done: Clicked “" + hostile + "”", "failed: Clicked “Place order”, but the form was not sent",
		"done: Filled “Email”", "done: Clicked “Place order”, which led to " + path + "thanks", "done: Read 127.0.0.1:" + r.Site.Port + path + "thanks",
		"refused: Blocked from b.test:" + r.Site.Port,
	}
	if got := sentences(r, "call-plain"); !slices.Equal(got, want) {
		t.Errorf("the history says:\n%s\nIt should say:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	file := r.File("project/run.html", nil)
	r.MustCLI("history", "--session", "call-plain", "--export", file)
	exported, err := os.ReadFile(file)
	r.Must(err)
	if says(t, string(exported), "&lt;img src=x"); strings.Contains(string(exported), "<img") || strings.Contains(stored(r), "secret-path") {
		t.Errorf("a page's words are markup, or a blocked page was kept:\n%s", exported)
	}
}

func TestAStepDuringWhichTheTrayIsKilledIsInTheHistory(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<button onclick="fetch('order').then(() => fetch('never'))">Order</button>`)
	call := r.Spawn(r.Pillion(actIn("killed", args{"go": app.URL}, args{"click": "Order"})...))
	r.Until("the site has the order", func() bool { return len(app.Requests("order")) == 1 })
	r.Kill(rig.Tray)
	r.Until("the call has ended", func() bool { return !call.Running() })
	r.AwaitBrowsers("active")
	if entries := r.History("call-killed"); len(entries) != 2 || entries[1].Result != "unknown" || !strings.Contains(entries[1].Whole, "/app/") {
		t.Errorf("the history has %+v", entries)
	}
}
