package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pillion/eval/internal/rig"
)

// page is the settings frontend or the popup in Chromium, used as a person would: by names, with real input.
type page struct {
	rig             *rig.Rig
	cdp             *rig.CDP
	target, session string
}

func attach(r *rig.Rig, cdp *rig.CDP, target string) *page {
	session, err := cdp.Attach(target)
	r.Must(err)
	r.T().Cleanup(func() {
		_ = cdp.Send("", "Target.closeTarget", rig.Args{"targetId": target}, nil) // A popup closes by itself.
	})
	return &page{r, cdp, target, session}
}

func (p *page) send(method string, params rig.Args) {
	p.rig.T().Helper()
	p.rig.Must(p.cdp.Send(p.session, method, params, nil))
}

func (p *page) eval(js string) rig.Value {
	p.rig.T().Helper()
	value, err := p.cdp.Evaluate(p.session, js)
	p.rig.Must(err)
	return value
}

func (p *page) text() string {
	value, _ := p.cdp.Evaluate(p.session, "document.body.innerText") // A page that is loading has none.
	return value.Text()
}

func (p *page) until(state string, holds func() bool) {
	p.rig.T().Helper()
	if !rig.Poll(rig.Timeout, holds) {
		p.rig.T().Fatalf("waited in vain until %s. The page says:\n%s", state, p.text())
	}
}

func (p *page) await(js string) {
	p.rig.T().Helper()
	p.until(js, func() bool { value, _ := p.cdp.Evaluate(p.session, js); return value.True() })
}

// reload waits for the new document, since a click that was aimed in the old one can be lost.
func (p *page) reload() {
	p.rig.T().Helper()
	p.eval("window.isOld = true; location.reload()")
	p.await("!window.isOld")
}

func (p *page) shows(texts ...string) {
	p.rig.T().Helper()
	for _, text := range texts {
		p.until(fmt.Sprintf("it shows %q", text), func() bool { return strings.Contains(p.text(), text) })
	}
}

func (p *page) drops(text string) {
	p.rig.T().Helper()
	p.until(fmt.Sprintf("it no longer shows %q", text), func() bool { return !strings.Contains(p.text(), text) })
}

// control is an expression for the control with this name, in the open dialog if there is one.
func control(name string) string {
	return fmt.Sprintf(`[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("a, button, input, select, textarea")]
		.find(c => !c.disabled && (c.ariaLabel ?? (c.labels?.[0] ?? c).innerText.split("\n").find(line => !/^\d*$/.test(line))) == %s)`, rig.JSON(name))
}

func (p *page) click(name string) {
	p.rig.T().Helper()
	p.clickAt(name, func() {})
}

// doubleClick presses again at the same place, once whatever the first press does has been seen.
func (p *page) doubleClick(name string, between func()) {
	p.rig.T().Helper()
	p.clickAt(name, between, func() {})
}

func (p *page) clickAt(name string, afterEach ...func()) {
	p.rig.T().Helper()
	var at struct{ X, Y float64 }
	p.until(fmt.Sprintf("%q is still and can be clicked", name), func() bool {
		value, err := p.cdp.Evaluate(p.session, `(async () => {
			const target = `+control(name)+`;
			target.scrollIntoView({block: "center"});
			const before = target.getBoundingClientRect();
			await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
			const box = target.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
			if (box.y != before.y || target.ariaBusy == "true" || !target.contains(document.elementFromPoint(x, y))) throw new Error("not yet");
			return {x, y};
		})()`)
		return err == nil && value.Into(&at) == nil
	})
	for i, after := range afterEach {
		for _, kind := range []string{"mousePressed", "mouseReleased"} {
			p.send("Input.dispatchMouseEvent", rig.Args{"type": kind, "x": at.X, "y": at.Y, "button": "left", "clickCount": i + 1})
		}
		after()
	}
}

// fitsTheSmallestWindow fails if anything reaches past the side of a window of 760 by 480.
func (p *page) fitsTheSmallestWindow(name string) {
	p.rig.T().Helper()
	resize := func(width, height int) {
		p.send("Emulation.setDeviceMetricsOverride", rig.Args{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false})
	}
	resize(760, 480)
	defer resize(980, 700)
	if over := p.eval(`[...document.querySelectorAll("html, main, .side, .requests, .card, .notice, .dialog-body")]
		.filter(e => e.scrollWidth > e.clientWidth + 1 || e.matches("html, .side") && e.scrollHeight > innerHeight || e.matches("dialog, .toast") && e.getBoundingClientRect().top < 0)
		.map(e => e.outerHTML.slice(0, 200)).join("\n")`).Text(); over != "" {
		p.rig.T().Errorf("%s overflows in a small window:\n%s", name, over)
	}
	p.picture(name + "-small")
}

func (p *page) picture(name string) {
	if folder := os.Getenv("PILLION_SCREENSHOTS"); folder != "" {
		var shot struct{ Data []byte }
		p.send("Input.dispatchMouseEvent", rig.Args{"type": "mouseMoved", "x": 0, "y": 0})
		p.eval(`document.querySelector("main").scrollTo(0, 0)`)
		p.rig.Must(p.cdp.Send(p.session, "Page.captureScreenshot", nil, &shot))
		p.rig.Must(os.WriteFile(filepath.Join(folder, name+".png"), shot.Data, 0o644))
	}
}

func (p *page) fill(name, text string) {
	p.rig.T().Helper()
	p.click(name)
	p.eval("document.activeElement.select()")
	p.send("Input.insertText", rig.Args{"text": text})
}

func (p *page) press(key string) {
	p.rig.T().Helper()
	event := rig.Args{"type": "keyDown", "key": key, "windowsVirtualKeyCode": map[string]int{"Tab": 9, "Enter": 13, "Escape": 27, "ArrowDown": 40}[key]}
	if key == "Enter" {
		event["text"] = "\r"
	}
	p.send("Input.dispatchKeyEvent", event)
	event["type"] = "keyUp"
	p.send("Input.dispatchKeyEvent", event)
}

// tabTo reaches a control with the Tab key alone.
func (p *page) tabTo(name string) {
	p.rig.T().Helper()
	p.until(fmt.Sprintf("Tab reaches %q", name), func() bool {
		p.press("Tab")
		return p.eval("document.activeElement == " + control(name)).True()
	})
}

func (p *page) awaitSwitch(name string, on bool) {
	p.rig.T().Helper()
	p.await(fmt.Sprintf("%s.ariaChecked == '%v'", control(name), on))
}

// audit runs axe-core in both themes. With $PILLION_SCREENSHOTS set, it also saves a picture of each there.
func (p *page) audit(name string) {
	p.rig.T().Helper()
	if !p.eval("!!window.axe").True() {
		axe, err := os.ReadFile(rig.Source("frontend", "node_modules", "axe-core", "axe.min.js"))
		p.rig.Must(err)
		p.eval(string(axe) + ";0")
	}
	for _, theme := range []string{"dark", "light"} {
		p.send("Emulation.setEmulatedMedia", rig.Args{"features": []rig.Args{{"name": "prefers-color-scheme", "value": theme}}})
		// The themes differ only in colour, so the other rules run once.
		rules := map[string]string{"dark": `runOnly: ["color-contrast"]`}[theme]
		faults := p.eval(`axe.run({resultTypes: ["violations"], preload: false, ` + rules + `}).then(({violations}) => violations
			.filter(v => ["serious", "critical"].includes(v.impact))
			.flatMap(v => v.nodes.map(node => v.id + ": " + node.html + "\n" + node.failureSummary)).join("\n"))`).Text()
		if faults != "" {
			p.rig.T().Errorf("axe-core finds serious faults in %s, %s:\n%s", name, theme, faults)
		}
		p.picture(name + "-" + theme)
	}
}
