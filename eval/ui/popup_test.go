package ui

import (
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

func attachTo(r *rig.Rig, b *rig.Browser, file string) *page {
	r.T().Helper()
	var id string
	r.Until(file+" is open", func() bool {
		targets, err := b.CDP.Targets()
		r.Must(err)
		for _, target := range targets {
			if strings.HasSuffix(target.URL, "/"+file) {
				id = target.TargetID
			}
		}
		return id != ""
	})
	return attach(r, b.CDP, id)
}

// openPopup opens the real toolbar popup over the window that has the focus.
func openPopup(r *rig.Rig, b *rig.Browser) *page {
	r.T().Helper()
	// A worker is listed a moment before the browser gives it the extension APIs.
	r.Until("the worker has its APIs", func() bool { return b.InWorker("Number(!!globalThis.chrome?.action)").Int() == 1 })
	b.InWorker("chrome.action.openPopup()")
	return attachTo(r, b, "popup.html")
}

func (p *page) close() {
	p.rig.T().Helper()
	p.eval("void setTimeout(close)")
	// A page that is closing may never answer, so the browser is asked.
	p.rig.Until("the popup has closed", func() bool {
		targets, err := p.cdp.Targets()
		p.rig.Must(err)
		for _, target := range targets {
			if strings.HasSuffix(target.URL, "/popup.html") {
				return false
			}
		}
		return true
	})
}

func TestThePopupSaysWhyItIsNotConnected(t *testing.T) {
	r := rig.New(t)
	r.Desktop()
	r.StartTray("--headless")
	browser := r.Launch(rig.BrowserOptions{Unregistered: true})
	popup := openPopup(r, browser)
	popup.shows("Not connected", "not registered with this browser", "pillion install")
	popup.audit("popup-disconnected")
	r.MustCLI("install", "--user-data-dir", browser.Dir)
	popup.shows("Ready", "This profile holds the lock")
	r.MustCLI("quit")
	popup.shows("Not connected", "not running")
}

func TestSharingATab(t *testing.T) {
	r := rig.Shared(t)
	r.MustCLI("guard", "own-tabs", "block") // Else each try at a tab that is not shared would wait for an answer.
	defer r.MustCLI("guard", "own-tabs", "ask")
	b := r.Browser
	t.Cleanup(b.PersonReturns)
	session, other := sessionIn(r, "billing"), sessionIn(r, "website")
	session.OK("tabs_context_mcp", rig.Args{})
	other.OK("tabs_context_mcp", rig.Args{})
	site := r.Site.Page(invoicesPage)
	tab := b.Chrome("chrome.tabs.create({windowId: %d, url: %q}).then(tab => tab.id)", b.PersonWindow, site.URL).Int()
	t.Cleanup(func() { b.Chrome("chrome.tabs.remove(%d)", tab) })
	b.Await(tab, "!!document.querySelector('table')")
	b.PersonLooksAt(tab)
	read := rig.Args{"tabId": tab}
	session.Fails("get_page_text", read, "not one of this session's tabs")

	popup := openPopup(r, b)
	popup.shows("pillion-eval in website")
	popup.audit("popup")
	popup.click("Share with pillion-eval in billing")
	popup.shows("Shared with pillion-eval in billing")
	popup.audit("popup-shared")
	popup.close()
	other.Fails("get_page_text", read, "not one of this session's tabs")

	t.Log("the shared tab is the front tab of a window that is not in front, which real input would raise")
	elsewhere := b.Chrome("chrome.windows.create({url: 'about:blank'}).then(window => window.tabs[0].id)").Int()
	b.PersonLooksAt(elsewhere)
	r.Until("the person's window has lost the keyboard", func() bool { return b.Peek(tab, "!document.hasFocus()").True() })
	front, before := r.Foreground(), b.Counts()
	session.OK("act", rig.Args{"tabId": tab, "actions": []rig.Args{{"fill": "Search", "value": "hosting"}, {"click": "Export"}}}, "DOM events")
	if !b.Peek(tab, "document.querySelector('input').value == 'hosting' && !!document.body.style.background").True() {
		t.Error("the page was not driven")
	}
	if moved := b.Counts().Since(before); moved.Focus+moved.Switches > 0 || r.Foreground() != front {
		t.Errorf("the person was interrupted: %+v", moved)
	}
	b.Chrome("chrome.tabs.remove(%d)", elsewhere)

	b.PersonLooksAt(tab)
	popup = openPopup(r, b)
	popup.click("Stop sharing Invoices · Example Books")
	popup.drops("Shared with")
	session.Fails("get_page_text", read, "not one of this session's tabs")
	r.MustCLI("guard", "own-tabs", "allow")
	session.Fails("get_page_text", read, "stopped sharing")
	if said := r.MustCLI("history", "your", "tab"); !strings.Contains(said, "You shared your tab") || !strings.Contains(said, "You stopped sharing") {
		t.Errorf("the history has:\n%s", said)
	}

	t.Log("a session's end also ends the sharing, and leaves the tab open")
	popup.click("Share with pillion-eval in website")
	popup.shows("Shared with pillion-eval in website")
	other.Close()
	popup.drops("website")
	popup.close()
	if b.TabAt(site.URL) != tab {
		t.Error("the person's tab was closed")
	}
}

func TestANameOutlastsThePopup(t *testing.T) {
	r := rig.Start(t)
	popup := openPopup(r, r.Browser)
	r.Until("the popup has its field", func() bool { return popup.eval("!!document.querySelector('#name')").True() })
	popup.eval("(field => (field.value = 'Studio', field.dispatchEvent(new Event('input'))))(document.querySelector('#name'))")
	popup.close()
	r.Until("the name is saved", func() bool { return r.Status().Browsers[0].Name == "Studio" })
}

func TestPauseStaysInViewAboveSeveralRequests(t *testing.T) {
	r := rig.Shared(t)
	t.Cleanup(r.Browser.PersonReturns)
	var answers []func() rig.Reply
	for _, name := range []string{"first", "second"} {
		answers = append(answers, r.Session().Go("shortcuts_save", rig.Args{"command": name, "description": "Adds up", "script": strings.Repeat("// A long script\n", 40) + "return 1"}))
	}
	popup := openPopup(r, r.Browser)
	defer popup.close()
	popup.shows("/first", "/second", "A long script")
	popup.await(control("Pause") + ".getBoundingClientRect().bottom < innerHeight && scrollY == 0")
	popup.audit("popup-scripts")
	r.MustCLI("pause")
	defer r.MustCLI("resume")
	for _, answer := range answers {
		r.Expect(answer(), true, "paused")
	}
}
