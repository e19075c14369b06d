package server

import (
	"strings"
	"testing"
	"time"

	"pillion/bridge/wire"
)

// slow has one part of each request take some time.
func slow(s *stage, part string, delay time.Duration) {
	s.chrome.SetDelay(func(name string) time.Duration {
		if name == part {
			return delay
		}
		return 0
	})
}

func TestAClickThatWasInterruptedIsNotCalledFailed(t *testing.T) {
	for name, interrupt := range interruptions {
		t.Run(name, func(t *testing.T) {
			onStage(t, func(s *stage) {
				s.addBrowser("Brave")
				agent := s.session("a")
				tab := agent.open(site)
				slow(s, "page.settle", 2*time.Second)
				call := agent.act(tab, args{"fill": "Amount", "value": "2"}, args{"click": "Order"}, args{"click": "Done"})
				time.Sleep(time.Second)
				interrupt(s, call, tab)
				call.fails("ok fill", `sent click textbox "Order"`, "(step 2 of 3)", "Do not repeat it")
				s.equal(landed(s.chrome, 1), "[fill Amount click Order]")
			})
		})
	}
}

func TestTheNextReplySaysWhatACancelledCallSent(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		tab := agent.open(site)
		call := agent.act(tab, args{"click": "Order"}, args{"wait": 5000}, args{"click": "Done"})
		time.Sleep(time.Second)
		call.cancel()
		agent.start("read", args{"tab": tab}).ok(`An earlier call was cancelled, but had already sent: click textbox "Order"`)
	})
}

func TestNoKeyLandsOnceAPauseHasReturned(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		tab := agent.open(site)
		slow(s, "Input.dispatchKeyEvent", 50*time.Millisecond)
		call := agent.act(tab, args{"type": strings.Repeat("x", 290)})
		time.Sleep(time.Second)
		do(s, wire.Pause, wire.PauseRequest{})
		typed := len(landed(s.chrome, 1))
		time.Sleep(time.Minute)
		s.equal(len(landed(s.chrome, 1)), typed)
		s.equal(s.number(call.fails(), `The first (\d+) of 290 characters were sent:`), typed)
	})
}

func TestACancelledFillDoesNotLandInTheNextCall(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		tab := agent.open(site)
		slow(s, "page.fill", 4*time.Second)
		call := agent.act(tab, args{"fill": "Amount", "value": "2"})
		time.Sleep(time.Second)
		call.cancel()
		agent.act(tab, args{"wait": 9000}, args{"click": "Order"}).ok()
		s.equal(landed(s.chrome, 1), "[click Order]")
	})
}

func TestATimedPauseEndsByItself(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		tab := agent.open(site)
		do(s, wire.Pause, wire.PauseRequest{Minutes: 15})
		time.Sleep(14 * time.Minute)
		agent.act(tab, args{"click": "Order"}).fails("paused", "Nothing was done.")
		time.Sleep(2 * time.Minute)
		agent.act(tab, args{"click": "Order"}).ok()
	})
}

func TestPausingOneSessionLeavesTheOthers(t *testing.T) {
	onStage(t, func(s *stage) {
		one, other := s.session("a"), s.session("b")
		first, second := one.act(one.open(site), args{"wait": 5000}), other.act(other.open(site), args{"wait": 5000})
		time.Sleep(time.Second)
		do(s, wire.Pause, wire.PauseRequest{Session: "a"})
		first.fails("This session is paused")
		second.ok()
	})
}
