package server

import (
	"testing"
	"time"

	"pillion/bridge/wire"
)

func TestTheLockNoticeNamesTheProfileThatTheNextCallUses(t *testing.T) {
	onStage(t, func(s *stage) {
		brave, edge, agent := s.addBrowser("Brave"), s.addBrowser("Edge"), s.session("a")
		agent.open(site)
		do(s, wire.UseBrowser, wire.BrowserChoice{Browser: "Brave"})
		do(s, wire.UseBrowser, wire.BrowserChoice{Browser: "Edge"})
		agent.start("open", args{"url": site}).fails(`from "Chrome" to "Edge"`, `Your next call will use "Edge"`, "Nothing was done.")
		agent.start("open", args{"url": site}).ok()
		s.equal([]int{len(brave.Inputs()), len(edge.Inputs())}, "[0 1]")
	})
}

func TestALockThatCameBackNeedsNoNotice(t *testing.T) {
	onStage(t, func(s *stage) {
		s.addBrowser("Brave")
		agent := s.session("a")
		tab := agent.open(site)
		do(s, wire.UseBrowser, wire.BrowserChoice{Browser: "Brave"})
		do(s, wire.UseBrowser, wire.BrowserChoice{Browser: "Chrome"})
		agent.act(tab, args{"click": "Order"}).ok()
	})
}

func TestAnAgentCannotTakeTheLock(t *testing.T) {
	onStage(t, func(s *stage) {
		brave := s.addBrowser("Brave")
		s.session("a").start("open", args{"url": site, "browser": "Brave"}).fails("standby")
		s.session("b").start("select_browser", args{"deviceId": "brave"}).fails("standby")
		s.sessionWith(wire.SessionHello{ID: "c", Browser: "Brave"}).start("open", args{"url": site}).fails("standby")
		s.equal(brave.Inputs(), "[]")
	})
}

func TestABrowserArgumentIsForOneCall(t *testing.T) {
	onStage(t, func(s *stage) {
		brave, agent := s.addBrowser("Brave"), s.session("a")
		do(s, wire.SetLock, wire.Switch{On: false})
		agent.start("open", args{"url": site + "1"}).ok()
		agent.start("open", args{"url": site + "2", "browser": "Brave"}).ok()
		agent.start("open", args{"url": site + "3"}).ok()
		s.equal(landed(s.chrome, 0), []string{"load " + site + "1", "load " + site + "3"})
		s.equal(landed(brave, 0), []string{"load " + site + "2"})
	})
}

func TestACallWaitsForItsOwnBrowserAndTakesNoOther(t *testing.T) {
	onStage(t, func(s *stage) {
		brave, agent := s.addBrowser("Brave"), s.session("a")
		do(s, wire.SetLock, wire.Switch{On: false})
		tab := agent.open(site)
		time.Sleep(time.Minute)

		s.chrome.Disconnect()
		time.Sleep(time.Second)
		call := agent.act(tab, args{"click": "Order"})
		time.Sleep(time.Second)
		s.must(s.chrome.Connect(s.Context(), s.dial()))
		call.ok()

		s.chrome.Disconnect()
		time.Sleep(time.Second)
		agent.start("open", args{"url": site}).fails(`"Chrome"`, "Nothing was done.")
		s.equal(brave.Inputs(), "[]")
	})
}
