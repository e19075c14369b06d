package trust

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"pillion/eval/internal/rig"
)

const formPage = `<title>Form</title><input aria-label="Name"><input aria-label="Number" autocomplete="cc-number" id="card">
<input type="file" aria-label="File" id="file"><button onclick="presses++">Press</button><script>var presses = 0</script>`

var eras = []string{rig.OldProtocol, rig.NewProtocol}

func TestOnceSessionAndAlwaysInBothEras(t *testing.T) {
	for _, era := range eras {
		t.Run(era, func(t *testing.T) {
			r := shared(t)
			app := r.Site.Page(formPage)
			rule(r, "ask", "a.test")
			s, person := withPerson(r, era)
			tab := s.Open(app.URL)
			there, read := args{"tabId": tab, "url": app.On("a.test")}, args{"tabId": tab}
			person.will("decline", "once", "deny", "session")
			s.Fails("navigate", there, "declined")
			s.OK("act", act(tab, args{"click": "Press"}, args{"go": app.On("a.test")}, args{"click": "Press"}))
			lacks(r, s.Fails("read_page", read, "declined").Text, "Form")
			s.OK("read_page", read, "Press")
			s.OK("read_page", read, "Press")
			if presses := r.Browser.Peek(tab, "presses").Int(); presses != 1 {
				t.Errorf("the step after the approval ran %d times", presses)
			}

			other, second := withPerson(r, era)
			second.will("always")
			other.Open(app.On("a.test"))
			defer r.MustCLI("site", "forget", "a.test:"+r.Site.Port)
			if ruling := r.MustCLI("site", "check", app.On("a.test")); !strings.Contains(ruling, "allow") {
				t.Errorf("always left the rule as %s", ruling)
			}
		})
	}
}

func TestAClientWithoutElicitationIsAnsweredInThePopup(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(formPage)
	rule(r, "ask", "a.test")
	s := r.Session()
	before := r.Browser.Counts()
	reply := s.Go("navigate", args{"url": app.On("a.test")})
	if asked := answerInPopup(r, "Allow once"); !strings.Contains(asked.Title, "wants to use a.test") {
		t.Errorf("the request is %+v", asked)
	}
	r.Expect(reply(), false, "Navigated to")
	if counts := r.Browser.Counts().Since(before); counts.Interrupted() {
		t.Errorf("the person was interrupted: %+v", counts)
	}
	if log := r.MustCLI("log", "a.test", "navigate", "-n", "1"); !strings.Contains(log, "approved (once)") {
		t.Errorf("the log says %s", log)
	}
}

func TestThePopupSetsTheRuleForItsTab(t *testing.T) {
	r := shared(t)
	popup := openPopup(r)
	defer popup.close()
	for _, press := range [][2]string{{"Block", ": block"}, {"Forget", "allow (the default)"}} {
		popup.press(press[0])
		r.Until("the rule is "+press[1], func() bool { return strings.Contains(r.CLI("site", "check", r.Site.URL("/")).Stdout, press[1]) })
	}
}

func TestOnePlanCoversItsSitesButUnblocksNone(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(formPage)
	rule(r, "ask", "*.a.test")
	rule(r, "block", "b.test")
	s, person := withPerson(r, rig.NewProtocol)
	s.OK("update_plan", args{"domains": []string{"127.0.0.1"}, "approach": []string{"Look"}}, "no approval")
	person.will("session")
	s.OK("update_plan", args{"domains": []string{"A.test", "shop.a.test", "b.test"}, "approach": []string{"Compare prices"}}, "approved", "Blocked.*b.test")
	if !strings.Contains(person.lastQuestion(), "Compare prices") {
		t.Errorf("the question lacks the plan: %s", person.lastQuestion())
	}
	s.Open(app.On("a.test"))
	s.Open(app.On("shop.a.test"))
	s.Fails("navigate", args{"url": app.On("b.test")}, "blocked")
}

func TestACardFieldAsks(t *testing.T) {
	r := shared(t)
	s, person := withPerson(r, rig.NewProtocol)
	tab := s.Open(r.Site.Page(formPage).URL)
	for _, steps := range [][]args{
		{{"fill": "Number", "value": "4111"}},
		{{"click": "Number"}, {"type": "4111"}},
		{{"press": "4 1"}},
		{{"click": "Name"}, {"press": "Tab 4 1"}},
	} {
		person.will("decline")
		s.Fails("act", act(tab, steps...), "payment-card field")
	}
	if value := r.Browser.Peek(tab, "card.value").Text(); value != "" {
		t.Errorf("the card field holds %q", value)
	}
	person.will("once")
	s.OK("act", act(tab, args{"fill": "Name", "value": "Ann"}, args{"fill": "Number", "value": "4111"}))
	guard(r, "cards", "allow", "ask")
	s.OK("act", act(tab, args{"fill": "Number", "value": "4242"}))
}

func TestAnUploadFromOutsideTheRootsAsks(t *testing.T) {
	r := shared(t)
	inside, outside := r.File("project/notes.txt", []byte("notes")), r.File("private/key.txt", []byte("key"))
	link := filepath.Join(filepath.Dir(inside), "link.txt")
	symlink(r, outside, link)
	for _, era := range eras {
		var asked []string
		client := mcp.NewClient(&mcp.Implementation{Name: "rooted"}, &mcp.ClientOptions{
			ElicitationHandler: func(_ context.Context, request *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
				asked = append(asked, request.Params.Message)
				time.Sleep(rig.ReadingTime)
				return &mcp.ElicitResult{Action: "decline"}, nil
			},
		})
		client.AddRoots(&mcp.Root{URI: "file://" + filepath.Dir(inside)}) //nolint:staticcheck // Clients still give roots.
		s := r.ConnectClient(client, r.Pillion("mcp"), era)
		tab := s.Open(r.Site.Page(formPage).URL)
		s.Fails("act", act(tab, args{"upload": "File", "files": []string{inside, link}}), "declined", `The project is ".*/project"`)
		if len(asked) != 1 || !strings.Contains(asked[0], "private/key.txt") || r.Browser.Peek(tab, "file.files.length").Int() != 0 {
			t.Errorf("in %s the person was asked %q", era, asked)
		}
		s.OK("act", act(tab, args{"upload": "File", "files": []string{inside}}))
	}
}

func TestATabThatWasNotSharedAsks(t *testing.T) {
	r := shared(t)
	s, person := withPerson(r, rig.NewProtocol, "--tools", "all")
	theirs := args{"tabId": r.Browser.PersonTab}
	lacks(r, s.OK("tabs", args{}).Text, "person's page")
	person.will("decline", "once", "decline")
	lacks(r, s.Fails("get_page_text", theirs, "declined").Text, "person's page")
	s.OK("get_page_text", theirs, "The person is typing here")
	s.Fails("get_page_text", theirs, "declined")
	guard(r, "list-tabs", "on", "off")
	lacks(r, s.OK("tabs", args{}, `person's page" http://127.0.0.1:\d+ \(used last\)`).Text, "/person")
}

func TestTheAskingAndReadOnlyModes(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(formPage)
	s, person := withPerson(r, rig.OldProtocol)
	tab := s.Open(app.URL)
	press := args{"click": "Press"}
	guard(r, "actions", "ask", "allow")
	person.will("once", "decline")
	s.Fails("act", act(tab, press, press), "ok click", "declined")
	if question := person.lastQuestion(); !strings.Contains(question, "button “Press”") {
		t.Errorf("the question does not name the target: %s", question)
	}
	r.MustCLI("guard", "actions", "block")
	for _, step := range []args{press, {"fill": "Name", "value": "x"}, {"press": "Enter"}, {"type": "x"}, {"drag": "Press", "to": "Name"}, {"upload": "File", "files": []string{"x"}}} {
		s.Fails("act", act(tab, step), "read-only mode")
	}
	s.Fails("javascript_tool", script(tab, "presses++"), "read-only mode")
	if presses := r.Browser.Peek(tab, "presses").Int(); presses != 1 {
		t.Errorf("%d presses landed, not 1", presses)
	}
	s.OK("act", act(tab, args{"go": app.URL + "?again"}, args{"scroll": "100"}))
	s.OK("read_page", args{"tabId": tab}, "Press")
}

func TestLooseningCommandsWaitForTheTray(t *testing.T) {
	r := shared(t)
	confirmed := func(label string, command ...string) rig.Output {
		output := make(chan rig.Output, 1)
		go func() { output <- r.CLI(command...) }()
		answerInPopup(r, label)
		return <-output
	}
	r.MustCLI("guard", "confirm", "on")
	defer confirmed("Confirm", "guard", "confirm", "undo")
	rule(r, "block", "b.test")
	defer confirmed("Confirm", "site", "forget", "b.test")
	r.MustCLI("pause")
	defer confirmed("Confirm", "resume")
	r.StandIn("chromium", "exit 0")
	for _, command := range [][]string{
		{"site", "ask", "www.b.test"}, {"resume"}, {"guard", "confirm", "off"}, {"profile", "create"}, {"shortcut", "add", "order", "--prompt", "Order more"},
	} {
		if output := confirmed("Deny", command...); output.Code == 0 || !strings.Contains(output.Stderr, "denied") {
			t.Errorf("%v: %+v", command, output)
		}
	}
	if !r.Status().Paused || !strings.Contains(r.MustCLI("site", "check", "www.b.test"), "block") {
		t.Error("a denied command took effect")
	}
}

func TestNoToolLoosensControl(t *testing.T) {
	r := shared(t)
	rule(r, "block", "b.test")
	rule(r, "ask", "a.test")
	s := r.Session("--tools", "all")
	tab := s.Open(r.Site.Page(formPage).URL)
	settings := func() string {
		content, err := os.ReadFile(r.State("settings.json"))
		r.Must(err)
		return string(content)
	}
	waits := s.Open("about:blank")
	before := settings()
	ctx, withdraw := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() {
		_, err := s.TryContext(ctx, "navigate", args{"tabId": waits, "url": "http://a.test/"})
		ended <- err
	}()
	asked := waiting(r)
	// The control methods are no tools, in a batch either; and the extension's own pages are out of reach.
	answer := args{"request": asked.ID, "choice": "always", "site": "b.test", "access": "allow", "on": false}
	for _, method := range []string{"resume", "lock.set", "browser.use", "request.answer", "controls.edit"} {
		s.Fails("browser_batch", args{"actions": []args{{"name": method, "input": answer}}}, "no tool")
	}
	id := r.Browser.InWorker("chrome.runtime.id").Text()
	s.Fails("navigate", args{"tabId": tab, "url": "chrome-extension://" + id + "/popup.html"}, "refused")
	s.Fails("javascript_tool", script(tab, "await chrome.runtime.sendMessage("+rig.JSON(id)+", "+rig.JSON(args{"ask": "request.answer", "params": answer})+")"))
	s.OK("update_plan", args{"domains": []string{"b.test"}, "approach": []string{"allow b.test"}}, "Blocked")
	if waiting(r).ID != asked.ID || settings() != before {
		t.Error("a tool answered the request or changed the settings")
	}
	withdraw()
	if <-ended == nil {
		t.Error("the call ended with no answer from the person")
	}
}
