package setup

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pillion/bridge/wire"
	"pillion/eval/internal/rig"
)

// selftest returns the checks that did not pass.
func selftest(r *rig.Rig) (faults, skipped []string) {
	r.T().Helper()
	output := r.CLI("selftest", "--json")
	r.T().Logf("%s%s", output.Stdout, output.Stderr)
	var health wire.Health
	r.Must(json.Unmarshal([]byte(output.Stdout), &health))
	for _, check := range health.Checks {
		if check.Status == wire.VerdictSkipped {
			skipped = append(skipped, check.Link)
		} else if check.Status != wire.VerdictOK {
			faults = append(faults, check.Link)
		}
	}
	if health.OK != (faults == nil) || health.OK != (output.Code == 0) || len(health.Checks) == 0 {
		r.T().Fatalf("exit code %d for %s", output.Code, output.Stdout)
	}
	return faults, skipped
}

func expectSelftest(r *rig.Rig, want ...string) {
	r.T().Helper()
	if faults, skipped := selftest(r); !slices.Equal(faults, want) || skipped != nil {
		r.T().Errorf("selftest failed %q and skipped %q; want it to fail %q", faults, skipped, want)
	}
}

// tampering lets a breakage change the commands that the worker gives the debugger.
const tampering = `globalThis.wrap = (owner, name, change) => {
	const real = owner[name];
	owner[name] = (...args) => change(real.bind(owner), ...args);
};
globalThis.onCommand = (method, change) =>
	wrap(chrome.debugger, 'sendCommand', (real, to, name, params) => name == method ? change(params, p => real(to, name, p), to) : real(to, name, params));
globalThis.inPage = (expression) =>
	onCommand('Page.addScriptToEvaluateOnNewDocument', (p, send) => send({...p, source: expression + ';' + p.source}));
`

// breakages each break, in the worker, what one check is about.
var breakages = []struct{ link, js string }{
	{"window", `wrap(chrome.windows, 'create', (real, window) => real({...window, state: 'normal', focused: true}))`},
	{"click", `inPage("addEventListener('click', e => e.target.localName == 'button' && e.stopPropagation(), true)")`},
	{"click_focus", `var raised = false; onCommand('Input.dispatchMouseEvent', async (p, send, {tabId}) => {
		if (!raised) await chrome.windows.update((await chrome.tabs.get(tabId)).windowId, {focused: raised = true});
		return send(p);
	})`},
	{"frames", `inPage("addEventListener('DOMContentLoaded', () => requestAnimationFrame = () => 0)")`},
	{"screenshot", `onCommand('Page.captureScreenshot', async (p, send, to) => {
		await chrome.debugger.sendCommand(to, 'Runtime.evaluate', {expression: 'document.documentElement.style.background = ""'});
		return send(p);
	})`},
	{"keys", `onCommand('Input.dispatchKeyEvent', (p, send) => p.key == '&' ? {} : send(p))`},
	{"chords", `onCommand('Input.dispatchKeyEvent', (p, send) => send(p.key == 'Backspace' ? {...p, modifiers: 0} : p))`},
	{"select", `onCommand('Input.dispatchKeyEvent', (p, send) => p.key == 'ArrowDown' ? {} : send(p))`},
	{"upload", `inPage("Blob.prototype.text = async () => 'cut off'")`},
	{"download", `wrap(chrome.downloads, 'search', async (real, query) => (await real(query)).map(item => ({...item, filename: item.filename + '.gone'})))`},
}

func TestSelftestPassesAndSeesEachBreakage(t *testing.T) {
	r := rig.Start(t)
	before := r.Browser.Tabs()
	t.Run("whole", func(t *testing.T) {
		desktop := r.Use(t).ServeNotifications()
		r.WhileTyping(func() { expectSelftest(r) })
		desktop.Shows("Self-test")
		for _, folder := range []string{filepath.Join(r.Home, "Downloads"), r.State("captures")} {
			if left := filesIn(r, folder); left != nil {
				t.Errorf("it left %q", left)
			}
		}
		r.Until("only the placeholder is left of it", func() bool { return len(r.Browser.Tabs()) == len(before)+1 })
	})

	// The next run must make a window anew.
	r.Browser.Chrome("chrome.tabs.remove(%d)", r.Browser.TabAt("placeholder.html"))
	r.Browser.InWorker(tampering)
	var want []string
	for _, breakage := range breakages {
		r.Browser.InWorker(breakage.js)
		want = append(want, breakage.link)
	}
	expectSelftest(r, append(want, "notification")...)

	r.MustCLI("pause")
	if faults, skipped := selftest(r); !slices.Contains(faults, "page") || len(skipped) != len(breakages) {
		t.Errorf("while paused it failed %q and skipped %q", faults, skipped)
	}

	r.MustCLI("site", "block", "private-bank.test")
	report := r.Path("report.txt")
	r.CLI("doctor", "--report", report)
	content, err := os.ReadFile(report)
	r.Must(err)
	text := string(content)
	for _, wanted := range []string{"lock fault paused", "tool=act", "faults=window,click,", "with 1 rules"} {
		if !strings.Contains(text, wanted) {
			t.Errorf("the report lacks %q:\n%s", wanted, text)
		}
	}
	for _, private := range []string{"private-bank", "127.0.0.1", "Zoë", "test page", r.Dir} {
		if strings.Contains(text, private) {
			t.Errorf("the report holds %q:\n%s", private, text)
		}
	}
}
