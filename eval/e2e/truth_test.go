package e2e

import (
	"context"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"pillion/eval/internal/rig"
)

// The bridge's own tests try many more interruptions. These show that the real extension keeps its side.

func TestAnOrderThatWasPlacedIsNotCalledFailed(t *testing.T) {
	for name, interrupt := range map[string]func(r *rig.Rig, tab int){
		"pause":  func(r *rig.Rig, _ int) { r.MustCLI("pause") },
		"closed": func(r *rig.Rig, tab int) { r.Browser.Chrome("chrome.tabs.remove(%d)", tab) },
	} {
		for _, input := range []string{"trusted", "quiet"} {
			t.Run(name+"/"+input, func(t *testing.T) {
				r := shared(t)
				t.Cleanup(func() { r.MustCLI("resume") })
				s, app := r.Session("--input", input), r.Site.Page(`<button onclick="fetch('never', {method: 'POST'})">Order</button>`)
				tab := s.Open(app.URL)
				order := s.Go("act", act(tab, args{"click": "Order"}, args{"wait": "Thank you"}))
				r.Until("the server has the order", func() bool { return len(app.Requests("never")) > 0 })
				interrupt(r, tab)
				r.Expect(order(), true, `(?m)^(sent|ok) click button "Order"`, "(?i)do not repeat")
			})
		}
	}
}

func TestCallsThatAreSentBackToBackKeepTheirOrder(t *testing.T) {
	const rounds = 30
	r := shared(t)
	app := r.Site.Page(`<input id="note" aria-label="Note"><button onclick="sent.push(note.value)">Send</button><script>var sent = []</script>`)
	in, out := converse(r, r.Pillion("mcp", "--tools", "all"))
	id := 0
	request := func(method string, params args) string {
		id++
		return rig.JSON(args{"jsonrpc": "2.0", "id": id, "method": method, "params": params}) + "\n"
	}
	call := func(tool string, arguments args) string {
		return request("tools/call", args{"name": tool, "arguments": arguments})
	}
	send := func(requests ...string) (last rig.Reply) {
		must(io.WriteString(in, strings.Join(requests, "")))
		for range requests {
			last.Text = must(out.ReadString('\n'))
		}
		return last
	}
	send(request("initialize", args{"protocolVersion": rig.OldProtocol, "capabilities": args{}, "clientInfo": args{"name": "raw", "version": "1"}}))
	send(call("open", args{"url": app.URL}))
	tab, calls, want := r.Browser.TabAt(app.URL), []string{}, []string{}
	for i := range rounds {
		want = append(want, fmt.Sprint(i))
		calls = append(calls, call("act", act(tab, args{"fill": "Note", "value": want[i]})), call("act", act(tab, args{"click": "Send"})))
	}
	send(calls...)
	if got := r.Browser.Peek(tab, "sent.join()").Text(); got != strings.Join(want, ",") {
		t.Errorf("the clicks sent %s", got)
	}
}

func TestPauseStopsTypingAndSaysHowFarItGot(t *testing.T) {
	r := shared(t)
	t.Cleanup(func() { r.MustCLI("resume") })
	s, app := r.Session(), r.Site.Page(`<input id="note" aria-label="Note" oninput="fetch('key'); for (const end = Date.now() + 15; Date.now() < end;);">`)
	tab := s.Open(app.URL)
	typing := s.Go("act", act(tab, args{"click": "Note"}, args{"type": strings.Repeat("x", 300)}))
	r.Until("the first keys have landed", func() bool { return len(app.Requests("key")) > 0 })
	r.MustCLI("pause")
	atPause := r.Browser.Peek(tab, "note.value.length").Int()
	said := r.Expect(typing(), true, "paused").Number(`The first (\d+) of 300 characters were sent`)
	time.Sleep(300 * time.Millisecond) // Nothing announces that no key follows.
	if later := r.Browser.Peek(tab, "note.value.length").Int(); later != atPause || said != atPause {
		t.Errorf("%d keys had landed at the pause, and %d later; the reply says %d", atPause, later, said)
	}
}

func TestACancelledFillDoesNotLandLater(t *testing.T) {
	r := shared(t)
	s := r.Session()
	tab := s.Open(r.Site.Page(`<input id="note" aria-label="Note" disabled>`).URL)
	// The fill waits for its field, and is cancelled meanwhile.
	ctx, cancel := context.WithTimeout(t.Context(), 400*time.Millisecond)
	defer cancel()
	_, _ = s.TryContext(ctx, "act", act(tab, args{"fill": "Note", "value": "late"}))
	s.OK("javascript_tool", script(tab, "note.disabled = false; await new Promise(r => setTimeout(r, 400)); `holds [${note.value}]`"), `holds \[\]`)
}

func TestPauseStopsAFormAndSaysWhichFieldsWereFilled(t *testing.T) {
	const fields = 40
	r := shared(t)
	t.Cleanup(func() { r.MustCLI("resume") })
	s := r.Session()
	app := r.Site.Page(`<script>var filled = 0</script><form oninput="filled = [...elements].filter(field => field.value).length; for (const end = Date.now() + 50; Date.now() < end;);">` +
		strings.Repeat(`<input aria-label="Field">`, fields))
	tab := s.Open(app.URL)
	s.OK("read_page", args{"tabId": tab, "filter": "interactive"})
	var steps []args
	for n := range fields {
		steps = append(steps, args{"fill": fmt.Sprint("ref_", n+1), "value": "x"})
	}
	filling := s.Go("act", act(tab, steps...))
	r.Browser.Await(tab, "filled > 0")
	r.MustCLI("pause")
	atPause := r.Browser.Peek(tab, "filled").Int()
	text := r.Expect(filling(), true, "paused").Text
	time.Sleep(300 * time.Millisecond) // Nothing announces that no fill follows.
	said := strings.Count(text, "ok fill") + strings.Count(text, "sent fill")
	if later := r.Browser.Peek(tab, "filled").Int(); later != atPause || said != atPause {
		t.Errorf("%d fields were filled at the pause, and %d later; the reply says:\n%s", atPause, later, text)
	}
}
