package server

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pillion/bridge/wire"
)

func TestATabThatWasLentOnceGoesBack(t *testing.T) {
	onStage(t, func(s *stage) {
		theirs, agent := s.chrome.OpenOwnTab("https://mail.example"), s.session("a")
		first, second := agent.start("read", args{"tab": theirs}), agent.start("read", args{"tab": theirs})
		s.answer("once")
		first.ok()
		s.answer("deny")
		second.fails("declined")
	})
}

// lent has a session read a tab of the person's, which the worker will take a second to give back.
func lent(agent *session) int {
	theirs := agent.chrome.OpenOwnTab("https://mail.example")
	call := agent.start("read", args{"tab": theirs})
	agent.answer("session")
	call.ok()
	agent.chrome.SetDelay(func(part string) time.Duration {
		if part == string(wire.LeaveTab) {
			return time.Second
		}
		return 0
	})
	return theirs
}

func TestALoanForOneCallDoesNotOutlastABrokenLink(t *testing.T) {
	onStage(t, func(s *stage) {
		theirs, agent := s.chrome.OpenOwnTab("https://mail.example"), s.session("a")
		first := agent.act(theirs, args{"wait": 5000})
		s.answer("once")
		synctest.Wait()
		s.chrome.Disconnect()
		first.wait()
		s.must(s.chrome.Connect(s.Context(), s.dial()))

		second := agent.start("read", args{"tab": theirs})
		s.answer("deny")
		second.fails("declined")
	})
}

func TestACallWaitsForATabThatIsOnItsWayBack(t *testing.T) {
	onStage(t, func(s *stage) {
		hello := wire.SessionHello{ID: "script", Named: true}
		agent := s.sessionWith(hello)
		theirs := lent(agent)
		s.must(agent.peer.Close())
		synctest.Wait()

		s.sessionWith(hello).act(theirs, args{"wait": 2000}, args{"click": "Send"}).ok()
		s.equal(landed(s.chrome, 0), []string{"click Send"})
	})
}

func TestATabThatIsOnItsWayBackCannotBeAdopted(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		theirs := lent(agent)
		s.must(agent.peer.Close())
		synctest.Wait()

		if text := s.session("b").start("tabs", args{"adopt": theirs}).fails(); strings.Contains(text, "mail.example") {
			s.Errorf("another session saw the person's tab:\n%s", text)
		}
	})
}

func TestATabThatWasTakenBackIsNotSaidToBeClosed(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		theirs := lent(agent)
		call := agent.act(theirs, args{"click": "Send"}, args{"wait": 5000}, args{"click": "Delete"})
		time.Sleep(time.Second)
		do(s, wire.UnshareTab, wire.TabChoice{Browser: "chrome", Tab: theirs})

		if text := call.fails("no longer shared"); strings.Contains(text, "closed") {
			s.Errorf("the tab is still open:\n%s", text)
		}
		s.equal(landed(s.chrome, 0), []string{"click Send"})
	})
}
