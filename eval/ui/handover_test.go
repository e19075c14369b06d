package ui

import (
	"context"
	"fmt"
	"testing"

	"pillion/bridge/client"
	"pillion/bridge/home"
	"pillion/bridge/wire"
	"pillion/eval/internal/rig"
)

func signInSite(r *rig.Rig) *rig.App {
	return r.Site.App(map[string]string{
		"index.html": `<title>Sign in</title><form action="code.html"><label>Password <input name="secret" type="password" autofocus></label></form>`,
		"code.html":  `<title>Checking</title><a href="account.html">Continue</a>`,
		"account.html": `<title>Your account</title><h1>Welcome back</h1>
			<button onclick="this.textContent = 'Exported'">Export</button>`,
	})
}

func TestHandOver(t *testing.T) {
	r := rig.Shared(t)
	b := r.Browser
	t.Cleanup(b.PersonReturns)
	desktop, session := r.ServeNotifications(), sessionIn(r, "billing")
	tab := session.Open(signInSite(r).URL)
	read, before := rig.Args{"tabId": tab}, b.Counts()

	answer := session.Go("hand_over", rig.Args{"tabId": tab, "reason": "Sign in to <Books> & come back."})
	desktop.Shows("Sign in to &lt;Books&gt; &amp; come back.")
	findTray(r).shows("Requests (1) > pillion-eval in billing needs your help")
	if moved := b.Counts().Since(before); moved.Interrupted() {
		t.Errorf("asking took the person's focus: %+v", moved)
	}
	session.Fails("get_page_text", read, "with the person")
	r.Until("the debugger has left the tab", func() bool {
		return b.Chrome("listTabs().then(tabs => !tabs.find(tab => tab.id == %d).attached)", tab).True()
	})

	t.Log("the person clicks the notification and signs in with the real keyboard")
	desktop.Click("needs your help")
	b.Await(tab, "document.hasFocus() && (document.querySelector('input').focus(), true)")
	r.Xdotool("type", "hunter2")
	r.Xdotool("key", "Return")
	b.Await(tab, "location.search == '?secret=hunter2'")
	if listed := session.OK("tabs_context_mcp", rig.Args{}); listed.Matches("hunter2|Checking") {
		t.Errorf("the session could follow the person:\n%s", listed)
	}
	b.Peek(tab, "document.querySelector('a').click()")
	b.Await(tab, "document.title == 'Your account'")

	popup := openPopup(r, b)
	popup.shows("Sign in to <Books> & come back.")
	popup.audit("popup-hand-over")
	popup.click("Done")
	r.Expect(answer(), false, "pressed Done", "account.html")
	popup.close()
	r.Until("the notification is withdrawn", func() bool { return desktop.Find("needs your help") == 0 })

	b.PersonReturns()
	before = b.Counts()
	session.OK("act", rig.Args{"tabId": tab, "actions": []rig.Args{{"click": "Export"}}}, "Exported")
	if moved := b.Counts().Since(before); moved.Interrupted() {
		t.Errorf("going on took the person's focus: %+v", moved)
	}
}

func TestHandOverAsAStepAndDeclined(t *testing.T) {
	r := rig.Shared(t)
	t.Cleanup(r.Browser.PersonReturns)
	session := sessionIn(r, "billing")
	tab := session.Open(signInSite(r).URL + "account.html")
	steps := rig.Args{"tabId": tab, "actions": []rig.Args{{"hand_over": "Enter the code from your phone."}, {"click": "Export"}}}

	answer := session.Go("act", steps)
	window := openSettings(r, r.Browser, "sessions")
	window.shows("Enter the code from your phone.", "Handed to you")
	window.audit("request")
	window.click("Decline")
	r.Expect(answer(), true, "declined")
	if r.Browser.Peek(tab, "document.body.innerText.includes('Exported')").True() {
		t.Error("the next step ran although the person declined")
	}

	answer = session.Go("act", steps)
	r.Browser.PersonLooksAt(r.Browser.TabAt("placeholder.html"))
	placeholder := attachTo(r, r.Browser, "placeholder.html")
	placeholder.shows("This is Pillion's window", "Enter the code from your phone.")
	placeholder.audit("placeholder")
	placeholder.click("Done")
	r.Expect(answer(), false, "Exported")
}

func TestATabStaysThePersonsWhenTheCallOrTheTrayGoes(t *testing.T) {
	r := rig.Shared(t)
	session := sessionIn(r, "billing")
	tab := session.Open(signInSite(r).URL)
	read, ask := rig.Args{"tabId": tab}, rig.Args{"tabId": tab, "reason": "Sign in."}
	const request = "Requests (1) > pillion-eval in billing needs your help"

	timeout, giveUp := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { _, err := session.TryContext(timeout, "hand_over", ask); ended <- err }()
	findTray(r).shows(request)
	giveUp()
	if <-ended == nil {
		t.Fatal("hand_over answered before the person did")
	}
	session.Fails("get_page_text", read, "with the person")

	r.Kill(rig.Tray)
	r.AwaitBrowsers("active")
	session.Fails("get_page_text", read, "with the person")
	answer := session.Go("act", rig.Args{"tabId": tab, "actions": []rig.Args{{"hand_over": "Sign in."}}})
	findTray(r).click("Requests (1) > Done")
	r.Expect(answer(), false, "pressed Done")
	session.OK("get_page_text", read, "Password")
}

// The tray takes this route on macOS and Windows.
func TestTheBrowsersOwnNotificationAnswersAClick(t *testing.T) {
	r := rig.Start(t)
	tab := r.Session().Open(signInSite(r).URL)
	bridge, err := client.Control(t.Context(), home.Dir(r.State()), nil)
	r.Must(err)
	defer bridge.Close()
	notice := wire.Notice{ID: "1", Title: "It needs your help", Body: "Sign in to <Books>", TabChoice: wire.TabChoice{Tab: tab}}
	before := r.NativeWindows()
	send := func(method wire.Method[wire.Notice, wire.None], shown bool) {
		_, err := method.Call(t.Context(), bridge, notice)
		r.Must(err)
		r.Until("the notification has come or gone", func() bool { return r.NativeWindows() > before == shown })
	}
	r.WhileTyping(func() {
		send(wire.ShowNotice, true)
		send(wire.WithdrawNotice, false)
		send(wire.ShowNotice, true)
	})
	var width, height int
	_, err = fmt.Sscan(r.Xdotool("getdisplaygeometry"), &width, &height)
	r.Must(err)
	// It slides into the screen's corner, and takes no click until it is there.
	r.Until("a click on it has raised the tab", func() bool {
		r.Xdotool("mousemove", fmt.Sprint(width-200), fmt.Sprint(height-45), "click", "1", "sleep", "0.3")
		return r.Browser.Chrome("chrome.tabs.get(%d).then(async tab => tab.active && (await chrome.windows.get(tab.windowId)).focused)", tab).True()
	})
}
