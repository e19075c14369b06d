// Package e2e tests the built programs from outside, against a real browser.
package e2e

import (
	"testing"

	"pillion/eval/internal/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

type args = rig.Args

// counterPage tells the server of each press, so that a repeated action shows even after the browser has died.
const counterPage = `<title>Counter</title><input aria-label="Note">
<button onclick="fetch('press', {method: 'POST'}); out.textContent = 'Pressed ' + ++presses">Press</button>
<p id="out"></p><script>var presses = 0</script>`

// shared lends the package's rig, and tidies it afterwards.
func shared(t *testing.T) *rig.Rig {
	t.Helper()
	r := rig.Shared(t)
	t.Cleanup(r.Browser.PersonReturns)
	t.Cleanup(r.Browser.CloseTabs)
	return r
}

func act(tab int, steps ...args) args { return args{"tabId": tab, "actions": steps} }

func press(tab int) args { return act(tab, args{"click": "Press"}) }

// pressAndLinger presses at once, and then keeps the call open.
func pressAndLinger(tab int) args {
	return act(tab, args{"click": "Press"}, args{"wait": "Never shown", "timeout": 25000})
}

func script(tab int, js string) args {
	return args{"tabId": tab, "action": "javascript_exec", "text": js}
}

func screenshot(tab int) args { return args{"tabId": tab, "action": "screenshot"} }

func awaitPresses(r *rig.Rig, app *rig.App, want int) {
	r.T().Helper()
	r.Until("the server has the press", func() bool { return len(app.Requests("press")) >= want })
	if got := len(app.Requests("press")); got != want {
		r.T().Fatalf("the server got %d presses, not %d", got, want)
	}
}

// undisturbed fails the test if the person is interrupted while work runs.
func undisturbed(r *rig.Rig, work func()) {
	r.T().Helper()
	before := r.Browser.Counts()
	work()
	if counts := r.Browser.Counts().Since(before); counts.Interrupted() {
		r.T().Errorf("the person was interrupted: %+v", counts)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
