package rig

import (
	"fmt"
	"strings"
)

// Chrome evaluates a formatted expression in the observer, an extension that has chrome.tabs and chrome.windows.
// It is how a test plays the person.
func (b *Browser) Chrome(format string, args ...any) Value {
	b.rig.T().Helper()
	value, err := b.CDP.Evaluate(b.observer, fmt.Sprintf(format, args...))
	b.rig.Must(err)
	return value
}

// TryPeek evaluates js in a tab's page world, with no debugger and no help from Pillion. The page's CSP must allow eval.
func (b *Browser) TryPeek(tab int, js string) (Value, error) {
	return b.CDP.Evaluate(b.observer, fmt.Sprintf("peek(%d, %s)", tab, JSON(js)))
}

// Peek is TryPeek for a page that must answer.
func (b *Browser) Peek(tab int, js string) Value {
	b.rig.T().Helper()
	value, err := b.TryPeek(tab, js)
	b.rig.Must(err)
	return value
}

// Await waits until js is true in a tab.
func (b *Browser) Await(tab int, js string) {
	b.rig.T().Helper()
	b.rig.Until(js, func() bool { value, _ := b.TryPeek(tab, js); return value.True() })
}

// Tab is a tab as the browser sees it. Attached means that a debugger is attached.
type Tab struct {
	ID, WindowID, GroupID int
	URL, Title            string
	Active, Attached      bool
}

// Tabs lists every tab of the profile.
func (b *Browser) Tabs() (tabs []Tab) {
	b.rig.T().Helper()
	b.rig.Must(b.Chrome("listTabs()").Into(&tabs))
	return tabs
}

// TabAt is the id of the newest tab whose URL contains part, or 0.
func (b *Browser) TabAt(part string) (id int) {
	for _, tab := range b.Tabs() {
		if strings.Contains(tab.URL, part) {
			id = max(id, tab.ID)
		}
	}
	return id
}

// CloseTabs closes the web pages other than the person's, even those that hang or object.
func (b *Browser) CloseTabs() {
	b.rig.T().Helper()
	b.rig.Until("the working tabs are closed", func() bool {
		targets, err := b.CDP.Targets()
		b.rig.Must(err)
		closed := true
		for _, target := range targets {
			if target.Type == "page" && target.URL != b.rig.Site.URL("/person") && (strings.HasPrefix(target.URL, "http") || target.URL == "about:blank") {
				closed = false
				_ = b.CDP.Send("", "Target.closeTarget", Args{"targetId": target.TargetID}, nil) // It may be closing already.
			}
		}
		return closed
	})
}

// Crash ends the renderer of the page at url.
func (b *Browser) Crash(url string) {
	r := b.rig
	r.T().Helper()
	targets, err := b.CDP.Targets()
	r.Must(err)
	for _, target := range targets {
		if target.Type == "page" && target.URL == url {
			session, err := b.CDP.Attach(target.TargetID)
			r.Must(err)
			go func() { _ = b.CDP.Send(session, "Page.crash", nil, nil) }() // A crashed page sends no answer.
			r.Until("the page has crashed", func() bool { _, crashed := b.crashed.Load(target.TargetID); return crashed })
			r.Must(b.CDP.Send("", "Target.detachFromTarget", Args{"sessionId": session}, nil))
			return
		}
	}
	r.T().Fatalf("no page is at %s", url)
}

// Attached counts the tabs that have a debugger attached.
func (b *Browser) Attached() int {
	return b.Chrome("listTabs().then(tabs => tabs.filter(tab => tab.attached).length)").Int()
}

// PersonLooksAt raises a tab's window and shows the tab.
func (b *Browser) PersonLooksAt(tab int) {
	b.rig.T().Helper()
	b.rig.Until("the tab is in front", func() bool { return b.Chrome("look(%d)", tab).True() })
}

// PersonPressesDone ends a hand-over, once its button can be pressed.
func (b *Browser) PersonPressesDone() {
	b.rig.T().Helper()
	b.rig.Until("the person has pressed Done", func() bool {
		return b.InPage("placeholder.html", `(done => (done?.click(), !!done))(document.querySelector("[data-key$=' done']:enabled"))`).True()
	})
}

// PersonReturns puts the person back in their own window, and waits until the counters have seen it.
func (b *Browser) PersonReturns() {
	b.rig.T().Helper()
	// Most window managers let only the person raise a window.
	if b.rig.Manager != "" && b.rig.Foreground() != b.window {
		b.rig.desktop.activate(b.window)
	}
	b.PersonLooksAt(b.PersonTab)
	b.rig.Until("the person's window has the keyboard", b.PersonHasFocus)
}

// PersonHasFocus reports whether the browser and the window manager agree that the person's tab is in front.
func (b *Browser) PersonHasFocus() bool {
	front := b.rig.Foreground()
	return front != 0 && front == b.window && front == b.rig.desktop.seen.Load() &&
		b.Chrome("chrome.windows.get(personWindow).then(w => w.focused)").True() && b.Peek(b.PersonTab, "document.hasFocus()").True()
}

// Typed is what has arrived in the person's text box.
func (b *Browser) Typed() string {
	return b.Peek(b.PersonTab, "document.querySelector('textarea').value").Text()
}

// Counts are the four interruption counters.
type Counts struct {
	// Foreground counts changes of the desktop's active window, and Focus changes of the browser's focused window.
	Foreground, Focus int
	// Switches counts changes of the active tab in the person's window, and Attaches debugger attachments to tabs.
	Switches, Attaches int
}

// Counts reads the counters, which only ever rise.
func (b *Browser) Counts() (counts Counts) {
	b.rig.T().Helper()
	b.rig.Must(b.Chrome("readCounts()").Into(&counts))
	counts.Foreground, counts.Attaches = int(b.rig.desktop.changes.Load()), int(b.attaches.Load())
	return counts
}

// Since subtracts an earlier reading.
func (c Counts) Since(earlier Counts) Counts {
	return Counts{c.Foreground - earlier.Foreground, c.Focus - earlier.Focus, c.Switches - earlier.Switches, c.Attaches - earlier.Attaches}
}

// Interrupted reports whether the person lost their place. An attach only shows the debugging bar.
func (c Counts) Interrupted() bool { return c.Foreground+c.Focus+c.Switches > 0 }
