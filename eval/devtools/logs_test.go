package devtools

import (
	"context"
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// throws is a built script, and sourceMap says that it all came from line 2 of this source.
const (
	throws = `function boom(){throw new Error("planted")}`
	source = "// The source\nthrow new Error('planted');\n"
)

func sourceMap(name string) string {
	return fmt.Sprintf(`{"version":3,"sources":[%q],"sourcesContent":[%q],"names":[],"mappings":"AACA"}`, name, source)
}

func (d *desk) crash(files map[string]string) {
	d.Helper()
	files["index.html"] = `<script src="app.js"></script><button onclick="boom()">Press</button>`
	d.open(d.r.Site.App(files).URL)
}

func TestStacksGoThroughSourceMaps(t *testing.T) {
	d := newDesk(t)
	d.write("web/src/main.ts", source)
	d.write("other/src/main.ts", "// Another program\nstart();\n")
	named := throws + "\n//# sourceMappingURL=app.js.map"
	inline := "\n//# sourceMappingURL=data:application/json;base64," + base64.StdEncoding.EncodeToString([]byte(sourceMap("webpack://web/./src/main.ts")))

	for name, files := range map[string]map[string]string{
		"served":   {"app.js": named, "app.js.map": sourceMap("../src/main.ts")},
		"inline":   {"app.js": throws + inline},
		"in eval":  {"app.js": fmt.Sprintf("(0, eval)(%q)", throws+inline+"\n//# sourceURL=webpack-internal:///(app)/./src/main.ts")},
		"sections": {"app.js": named, "app.js.map": `{"version":3,"sections":[{"offset":{"line":0,"column":0},"map":` + sourceMap("src/main.ts") + `}]}`},
	} {
		t.Log(name)
		d.crash(files)
		d.click("Press", `planted" at web/src/main\.ts:2:1\n`)
	}

	t.Log("a source that is not in the project keeps the map's name for it")
	d.crash(map[string]string{"app.js": named, "app.js.map": strings.ReplaceAll(sourceMap("/src/main.ts"), "planted", "another")})
	d.click("Press", `planted" at http://\S+/src/main\.ts:2:1`)

	t.Log("a map that is of no use is named, and the stack stays as it was")
	for content, why := range map[string]string{`{"version":3,"mappi`: "it is damaged", strings.Repeat(" ", 25<<20): "over the limit of 24 MB", "<html>": "answers with a page"} {
		d.crash(map[string]string{"app.js": named, "app.js.map": content})
		d.click("Press", `planted" at http://\S+/app\.js:1:\d+`)
		d.ok("read_console_messages", args{}, `The source map of app.js was not used: .*`+why)
	}

	t.Log("a map on disk counts only beside the very build that ran")
	d.write("dist/app.js", throws+"// built since")
	d.write("dist/app.js.map", sourceMap("../web/src/main.ts"))
	d.crash(map[string]string{"app.js": throws})
	d.click("Press", `planted" at http://\S+/app\.js:1:\d+`)
	d.write("dist/app.js", throws)
	d.ok("read_console_messages", args{}, `at boom \(web/src/main\.ts:2:1\)`)
}

func TestAPlaceWhoseMapCameTooLateSaysSo(t *testing.T) {
	d := newDesk(t)
	d.r.Site.Mux.HandleFunc("/late.map", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	d.crash(map[string]string{"app.js": throws + "\n//# sourceMappingURL=/late.map"})
	for range 2 {
		d.click("Press", `planted" at http://\S+/app\.js:1:\d+ \(as built`)
	}
}

func TestOnlyThePlacesOfAnUnreadMapAreSaidToBeAsBuilt(t *testing.T) {
	d := newDesk(t)
	d.open(d.r.Site.App(map[string]string{
		"app.js": throws + "\n//# sourceMappingURL=app.js.map", "app.js.map": "{",
		"plain.js":   `addEventListener("click", () => { throw new Error("unmapped") })`,
		"index.html": `<script src="app.js"></script><script src="plain.js"></script><button onclick="boom()">Press</button>`,
	}).URL)
	for range 2 {
		d.click("Press", `planted" at http://\S+/app\.js:1:\d+ \(as built`, `unmapped" at http://\S+/plain\.js:1:\d+\n`)
	}
}

func TestNothingIsFetchedForAStackThatTheSessionMayNotSee(t *testing.T) {
	d := newDesk(t)
	other := d.r.Site.App(map[string]string{})
	d.r.MustCLI("site", "block", "localhost")
	t.Cleanup(func() { d.r.MustCLI("site", "forget", "localhost") })
	for address, why := range map[string]string{other.On("localhost"): "blocked for this session", other.On("b.test"): "another host"} {
		d.crash(map[string]string{"app.js": throws + "\n//# sourceMappingURL=" + address + "map"})
		d.click("Press")
		d.ok("read_console_messages", args{}, why)
	}
	d.eval(`console.error("at ` + other.URL + `forged.js:1:1")`)
	d.ok("read_console_messages", args{}, `forged`)
	if asked := other.Requests(""); len(asked) > 0 {
		t.Errorf("the server was asked for %v", asked)
	}
}

func TestTheConsoleCanBeRead(t *testing.T) {
	d := newDesk(t)
	d.open(d.r.Site.App(map[string]string{
		"worker.js": `console.error("worker says no"); Promise.reject(new Error("worker rejects")); onmessage = () => { throw new Error("worker throws") }`,
		"index.html": `<button onclick="console.error('only logged')">Log</button><button onclick="worker.postMessage(1)">Work</button><script>
			const worker = new Worker("worker.js")
			const state = {a: {b: {c: [1, new Set([2])]}}, get lazy() { window.ran = true }, password: "hunter22x"}
			state.self = state
			console.log("%s is %o", "state", state)
			state.a.b.c = "changed later"
			console.table([{id: 1, tags: ["x"]}, {id: 2}])
			console.log(Array.from({length: 1e5}, (_, i) => ({i, text: "x".repeat(100)})))
			Promise.reject(Object.assign(new Error("outer", {cause: new TypeError("inner")}), {code: "E_OUTER"}))
		</script>`}).URL)
	d.r.Until("the worker has started", func() bool { return d.ok("read_console_messages", args{}).Matches("worker rejects") })
	d.click("Log", `Nothing changed on the page.\nThe console has an error: "only logged"`)
	d.click("Work", `worker throws`)
	read := d.ok("read_console_messages", args{},
		`state is \{a: \{b: \{c: \[1, Set\(1\) \{2\}\]\}\}, lazy: \(a getter\), password: \\"\[masked\]\\", self: \[circular\]\}`,
		`\[\{id: 1, tags: \[\\"x\\"\]\}, \{id: 2\}\]`, `… 999\d\d more\]`, `Error: outer \{code: \\"E_OUTER\\"\}.*Caused by: TypeError: inner`,
		`worker says no`, `worker rejects`, `worker throws.*worker\.js:1`)
	if d.r.Browser.Peek(d.tab, `!!window.ran`).True() || len(read.Text) > 8000 {
		t.Errorf("a getter was run, or the reply has %d characters", len(read.Text))
	}

	for page := range 4 {
		d.page(fmt.Sprintf(`<script>console.error("page %d")</script>`, page))
	}
	d.lacks(d.ok("read_console_messages", args{}, `page 3`, `previous: true`).Text, "page 2")
	d.lacks(d.ok("read_console_messages", args{"previous": true, "clear": true}, `(?s)page 0.*page 1.*page 2.*On this page:.*page 3`).Text, "outer")
	d.ok("read_console_messages", args{"previous": true}, `^No console messages`)
}

func (d *desk) request(part string, more args, patterns ...string) string {
	d.Helper()
	id := d.ok("read_network_requests", args{"urlPattern": part}).Capture(`requestId (\d+)`)
	return d.ok("read_network_requests", with(args{"requestId": id}, more), patterns...).Text
}

func TestTheNetworkLogCanBeTrusted(t *testing.T) {
	d := newDesk(t)
	base := fmt.Sprintf("/net%d/", time.Now().UnixNano())
	handle := func(name string, serve http.HandlerFunc) { d.r.Site.Mux.HandleFunc(base+name, serve) }
	handle("first", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Add("Set-Cookie", "hop=one; Path="+base)
		w.Header().Add("Set-Cookie", "narrow=one; Path="+base+"elsewhere")
		http.Redirect(w, r, "last", http.StatusFound)
	})
	handle("last", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "the last body") })
	handle("tagged", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", `"1"`)
		w.Header().Set("Cache-Control", "no-cache")
		http.ServeContent(w, r, "", time.Time{}, strings.NewReader("\xff\x00"+strings.Repeat("x", 100_000)))
	})
	handle("events", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		fmt.Fprint(w, "event: price\ndata: {\"token\": \"abc123abc\", \"now\": 3}\n\n")
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	handle("flood", func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, nil)
		for n := 1; err == nil && n <= 5000; n++ {
			err = socket.Write(context.Background(), websocket.MessageText, fmt.Append(nil, "tick ", n))
		}
	})
	d.page(`<link rel="stylesheet" href="answer?status=404"><button onclick="new WebSocket('ws://' + location.host + '/no-socket')">Connect</button>`,
		`A stylesheet failed to load: \S+status=404 \(404\)`)
	d.click("Connect", `A WebSocket failed: ws://\S+/no-socket \(it was refused`)

	d.eval(`for (const name of ["first", "tagged", "tagged"]) await (await fetch("` + base + `" + name)).text()`)
	first := d.request("first", nil, `302 .* to \S+last`, `Set-Cookie: "hop=\[masked\]; Path=`, `Response body: none, since this is a redirect`)
	d.lacks(first, "the last body", `  Cookie: "hop`)
	d.lacks(d.request("last", nil, `Cookie: "[^"]*hop=\[masked\]`, `"narrow=.* was not sent: its Path`, `the last body`, `Time: .* waiting`), "Set-Cookie")
	d.ok("read_network_requests", args{"urlPattern": "tagged"}, `100\.\d kB\n.*after the server said 304`)
	if d.request("tagged", args{"path": "body.bin"}, `100002 bytes`); !strings.HasPrefix(d.file("body.bin"), "\xff\x00xx") {
		t.Error("the saved body differs")
	}

	d.eval(`await new Promise(done => new EventSource("` + base + `events").addEventListener("price", done)); 1`)
	d.request("events", nil, `received the event "price": .*\[masked\].*now`)
	d.eval(`await new Promise(done => new WebSocket("ws://" + location.host + "` + base + `flood").onmessage = e => e.data == "tick 5000" && done())`)
	d.request("flood", nil, `The newest \d+ of 5000 messages`, `"tick 5000"\n`)
	d.eval(`await fetch("answer?a=[1]|{2}&token=abc&b=100%&c=é"); 1`)
	d.ok("read_network_requests", args{"path": "odd.har"})
	d.validateHAR("odd.har")
}
