package rig

import (
	"os"
	"testing"
)

func TestABrowserThatTheRigDidNotSpawnEndsWithIt(t *testing.T) {
	var pid int
	t.Run("rig", func(t *testing.T) {
		r := New(t)
		program, err := Chromium()
		r.Must(err)
		browser := r.Command(program, "--headless", "--no-sandbox", "--remote-debugging-port=0", "--host-resolver-rules=MAP * ~NOTFOUND", "--user-data-dir="+r.Path("stray"))
		r.Must(browser.Start())
		go func() { _ = browser.Wait() }()
		pid = browser.Process.Pid
		r.Until("the browser is up", func() bool { _, err := os.Stat(r.Path("stray", "DevToolsActivePort")); return err == nil })
	})
	if !Poll(Timeout, func() bool { return ProcStatus(pid, "VmRSS") == 0 }) {
		kill(pid)
		t.Error("the browser outlived its rig")
	}
}

// The eval's zeros mean something only if each counter can rise.
func TestCountersDetectASteal(t *testing.T) {
	r := New(t)
	b := r.Launch(BrowserOptions{Bare: true})
	page := r.Site.Page("<title>Thief</title><script>var secret = 42</script>").URL
	rises := func(what string, steal func(), rose func(Counts) bool) {
		t.Helper()
		before := b.Counts()
		steal()
		r.Until("the counters see "+what, func() bool { return rose(b.Counts().Since(before)) })
		b.PersonReturns()
	}

	before := b.Counts()
	tab := b.Chrome("chrome.tabs.create({url: %q, active: false}).then(tab => tab.id)", page).Int()
	b.Await(tab, "window.secret == 42 && document.hidden")
	r.Xdotool("type", "real keys")
	r.Until("the keys arrive", func() bool { return b.Typed() == "real keys" })
	if counts := b.Counts().Since(before); counts != (Counts{}) {
		t.Fatalf("peeking at a background tab counted %+v", counts)
	}

	rises("a new window", func() { b.Chrome("chrome.windows.create({url: %q})", page) },
		func(c Counts) bool { return c.Foreground > 0 && c.Focus > 0 && c.Interrupted() })
	rises("a tab switch", func() { b.Chrome("chrome.tabs.update(%d, {active: true})", tab) },
		func(c Counts) bool { return c.Switches == 1 && c.Interrupted() })
	rises("a debugger", func() { b.Chrome("chrome.debugger.attach({tabId: %d}, '1.3')", tab) },
		func(c Counts) bool { return c.Attaches == 1 && b.Attached() == 1 })
}
