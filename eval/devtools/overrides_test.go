package devtools

import (
	"fmt"
	"image"
	"testing"

	"pillion/eval/internal/rig"
)

const facts = `JSON.stringify([innerWidth, devicePixelRatio, navigator.maxTouchPoints, /Android.*Mobile/.test(navigator.userAgent), navigator.language,
	(1234.5).toLocaleString(), Intl.DateTimeFormat().resolvedOptions().timeZone, navigator.onLine,
	...["(prefers-color-scheme: dark)", "print", "(prefers-reduced-motion)"].map(query => matchMedia(query).matches)])`

const phonePage = `<meta name="viewport" content="width=device-width, initial-scale=1">`

func (d *desk) facts(tab int) string { return d.r.Browser.Peek(tab, facts).Text() }

func TestEmulationBelongsToOneTabAndLasts(t *testing.T) {
	for _, mode := range []string{"trusted", "quiet"} {
		d := newDesk(t, "--input", mode)
		app := d.page(phonePage + `<button onclick="navigator.geolocation.getCurrentPosition(at => out.append('At ' + at.coords.latitude))">Locate</button><p id="out">`)
		other := d.s.Open(app.URL)
		usual := d.facts(other)
		d.fails("emulate", args{"device": "phone", "timezone": "Mars/Olympus"}, `no such time zone`, `Nothing was done`)
		d.fails("emulate", args{"locale": "not a locale"}, `no such locale`)
		d.ok("emulate", args{"device": "phone", "colorScheme": "dark", "locale": "de_de", "timezone": "asia/tokyo", "geolocation": []float64{52.5, 13.4}}, `locale de-DE, the time zone Asia/Tokyo`)
		d.ok("emulate", args{"media": "print", "reducedMotion": "reduce", "cpu": 2}, `a phone, dark mode, print styles, reduced motion`)
		holds := func(after string) {
			t.Helper()
			d.act(args{"reload": true}, `Emulating a phone`)
			d.click("Locate", `At 52.5`)
			if got := d.facts(d.tab); got != `[390,3,5,true,"de-DE","1.234,5","Asia/Tokyo",true,true,true,true]` || d.facts(other) != usual {
				t.Errorf("after %s, the tab has %s and its neighbour %s", after, got, d.facts(other))
			}
		}
		holds("emulate")
		d.r.MustCLI("pause")
		d.r.MustCLI("resume")
		holds("the debugger was away")
		d.ok("resize_window", args{"width": 320, "height": 600}, `320x600`)
		d.eval(`devicePixelRatio`, `^3`)
		d.ok("emulate", args{"reset": true, "network": "offline"}, `emulates being offline\.`)
		d.eval(`await fetch("answer").then(() => "reached", () => "no network")`, `no network`)
		d.lacks(d.ok("emulate", args{"network": "online"}, `emulates nothing`).Text, "Emulating")
		if d.act(args{"reload": true}); d.facts(d.tab)[6:] != usual[6:] {
			t.Errorf("after a reset, the tab has %s, not %s", d.facts(d.tab), usual)
		}
	}
}

// middleOf finds a colour in a picture.
func middleOf(picture image.Image, isColour func(r, g, b uint32) bool) []int {
	var sumX, sumY, count int
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if r, g, b, _ := picture.At(x, y).RGBA(); isColour(r>>8, g>>8, b>>8) {
				sumX, sumY, count = sumX+x, sumY+y, count+1
			}
		}
	}
	return []int{sumX / max(count, 1), sumY / max(count, 1)}
}

func TestAPhoneIsTapped(t *testing.T) {
	d := newDesk(t)
	d.ok("emulate", args{"device": "phone"})
	const button = `<button style="position:absolute;left:%dpx;top:1500px;background:#f00;border:0;width:90px;height:50px"
		ontouchstart="window.touched = true" onclick="out.append('Tap ' + ++taps + (window.touched ? ' by touch' : ''))">Far</button>
		<p id="out"></p><input aria-label="Name"><input aria-label="PIN" value="4711" style="position:absolute;left:%[1]dpx;top:1560px;width:90px;height:50px"><script>taps = 0</script>`
	for name, page := range map[string]string{
		"made for phones": phonePage + fmt.Sprintf(button, 200), "too wide": phonePage + fmt.Sprintf(button, 900), "not made for phones": fmt.Sprintf(button, 800),
	} {
		t.Log(name)
		d.page(page)
		d.click("Far", `Tap 1 by touch`)
		picture := d.picture(d.ok("computer", shot(args{}), `Grey boxes`).Images[0])
		at := middleOf(picture, func(r, g, b uint32) bool { return r > 230 && g < 40 && b < 40 })
		d.shows(picture, at[0], at[1]+45, 0x606060)
		d.ok("computer", args{"action": "left_click", "coordinate": at}, `Tap 2`)
		d.ok("computer", shot(args{"ref": d.ref(`button "Far"`), "path": "far.png"}), `picture of 270x150`)
		d.shows(d.picture([]byte(d.file("far.png"))), 12, 12, 0xff0000)
		d.ok("act", args{"actions": []args{{"click": "Name"}, {"type": "Ann"}}})
		d.r.Browser.Await(d.tab, `document.querySelector("input").value == "Ann" && taps == 2`)
	}
}

const asks = `await Promise.all(%s.map(url => fetch(url, {method: "POST", headers: {"X-Own": "1"}}).then(async r => r.status + " " + await r.text(), () => "failed")))`

func TestMocks(t *testing.T) {
	d := newDesk(t)
	app := d.r.Site.App(map[string]string{"index.html": `<script src="config.js"></script><title>Real</title>`, "config.js": `document.write("real config")`})
	ask := func(urls ...string) string { return fmt.Sprintf(asks, rig.JSON(urls)) }
	d.ok("mock_network", args{"urlPattern": "config.js", "body": `document.write("mocked config")`})
	d.open(app.URL)
	d.ok("get_page_text", args{}, `mocked config`)
	d.ok("mock_network", args{"urlPattern": "/order?id=1", "method": "post", "status": 418, "body": args{"tea": true}})
	d.ok("mock_network", args{"urlPattern": "/order?id=2", "abort": true})
	d.ok("mock_network", args{"urlPattern": "/order?id=3", "method": "GET", "status": 500})
	d.ok("mock_network", args{"urlPattern": "slow", "delay": 400, "status": 204}, `"slow" gets 204 after 400 ms`)
	const answers = `\["418 \{\\"tea\\":true\}","418 [^,]*","failed","200 .*"204 "\]`
	all := ask("order?id=1", app.On("b.test")+"order?id=1", "order?id=2", "order?id=3", "slow")
	d.eval(all, answers)
	d.ok("read_network_requests", args{"urlPattern": "slow"}, `204 .* ([4-9]\d\d ms|\d s), mocked`)

	t.Log("they outlast the worker")
	d.ok("mock_network", args{"urlPattern": "late", "delay": 1500, "body": "at last"})
	d.eval(`fetch("late").then(r => r.text()).then(text => window.late = text); 1`)
	d.r.Until("the request is held", func() bool {
		return d.r.Browser.InWorker(`chrome.storage.session.get().then(all => Object.keys(all).some(key => key.startsWith("delayed")))`).True()
	})
	d.r.Browser.KillWorker()
	d.r.Browser.WakeWorker()
	d.eval(all, answers)
	d.r.Browser.Await(d.tab, `window.late == "at last"`)
	if reached := app.Requests("order"); len(reached) != 2 || reached[0].Form["id"] != "3" {
		t.Errorf("the server got %v", reached)
	}

	t.Log("a blocked site gets no mock")
	d.r.MustCLI("site", "block", "b.test")
	t.Cleanup(func() { d.r.MustCLI("site", "forget", "b.test") })
	d.fails("mock_network", args{"urlPattern": "http://b.test/x", "status": 200}, `blocked`)
	d.eval(ask(app.On("b.test")+"order?id=1"), `failed`)

	d.fails("mock_network", args{"urlPattern": "other", "clear": true}, `no such mock`)
	d.ok("mock_network", args{"urlPattern": "/order?id=2", "clear": true})
	d.eval(ask("order?id=1", "order?id=2"), `"418 .*"200 `)
}

func TestOverridesEndWhenTheTabIsNoLongerTheAgents(t *testing.T) {
	d := newDesk(t)
	d.page(phonePage)
	usual := d.facts(d.tab)[6:]
	override := func() {
		d.ok("emulate", args{"device": "phone", "timezone": "Asia/Tokyo"})
		d.ok("mock_network", args{"urlPattern": "answer", "status": 500})
	}
	ended := func() {
		t.Helper()
		d.r.Until("the page is as usual", func() bool { return d.facts(d.tab)[6:] == usual })
		d.r.Browser.Await(d.tab, `fetch("answer").then(r => r.ok)`)
	}
	override()
	answer := d.s.Go("hand_over", args{"tabId": d.tab, "reason": "Sign in"})
	ended()
	d.r.Browser.PersonPressesDone()
	d.lacks(d.r.Expect(answer(), false, `ended with the hand-over`).Text, "Emulating")

	override()
	d.s.Close()
	ended()
	d.s = d.r.Session()
	d.lacks(d.s.OK("tabs_context_mcp", args{"adopt": d.tab}).Text, "overrides")
	d.eval(`(await fetch("answer")).status`, `^200`)
}

func TestAnIdleTabKeepsItsOverrides(t *testing.T) {
	d := newDesk(t)
	app := d.r.Site.App(map[string]string{
		"index.html": `<script>navigator.serviceWorker.register("offline.js")</script>`,
		"offline.js": `onactivate = () => clients.claim(); onfetch = e => e.request.url.endsWith("order") && e.respondWith(new Response("kept"))`,
	})
	d.open(app.URL)
	d.r.Browser.Await(d.tab, `fetch("order").then(r => r.text()).then(text => text == "kept")`)
	mocked := d.tab
	d.ok("mock_network", args{"urlPattern": "order", "body": "mocked"})
	d.tab = d.s.Open(d.r.Site.Page(phonePage).URL)
	d.ok("emulate", args{"colorScheme": "dark"})

	// A new worker reads that both were last used long ago.
	d.r.Browser.InWorker(`chrome.storage.session.get("saved").then(({saved}) => {
		for (const tab of Object.values(saved.tabs)) tab.usedAt = 0
		return chrome.storage.session.set({saved})
	})`)
	d.r.Browser.KillWorker()
	d.r.Browser.WakeWorker()
	d.r.Browser.InWorker(`chrome.alarms.create("now", {when: Date.now()})`)
	d.r.Browser.Await(d.tab, `!matchMedia("(prefers-color-scheme: dark)").matches`)
	d.r.Browser.Await(mocked, `fetch("order").then(r => r.text()).then(text => text == "mocked")`)
	d.eval(`matchMedia("(prefers-color-scheme: dark)").matches`, `^true`, `Emulating dark mode\.`)
}
