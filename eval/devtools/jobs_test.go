package devtools

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

// Each job takes at most two calls, once the page is open and has been brought to its fault.
var jobs = []struct {
	name string
	do   func(d *desk, url string)
}{
	{"the source line of a crash", func(d *desk, _ string) {
		d.click("Total", `threw an exception: "Uncaught TypeError: [^\n]*amount[^\n]*" at src/cart\.js:6:\d+`)
		d.ok("read_console_messages", args{"onlyErrors": true}, `'amount'\)\\n +at [^\\]*src/cart\.js:6:25`, `\d+ frames in node_modules`)
	}},
	{"a rejected cookie", func(d *desk, _ string) {
		d.signIn()
		list := d.ok("read_network_requests", args{"urlPattern": "login"}, `login\?code=SUMMER10 200 .* cookie "remember" was refused: SameSite=None needs Secure`)
		d.ok("read_network_requests", args{"requestId": list.Capture(`requestId (\d+)`)}, `Set-Cookie: "sid=\[masked\]; Path=/; HttpOnly"\n`,
			`started at src/api\.js:3:\d+, called at src/Account\.jsx:9:`, `"redirect_to":"/account/orders-2024"`)
	}},
	{"a CORS failure", func(d *desk, _ string) {
		d.click("Rates", `rates \(net::ERR_FAILED, CORS blocked .*Access-Control-Allow-Origin is "https://shop.example"`)
		d.ok("read_network_requests", args{"urlPattern": "rates"}, `CORS blocked the 200 response`)
	}},
	{"a bad socket message", func(d *desk, _ string) {
		d.click("Stock", `SyntaxError.* at src/stock\.js:4:`)
		list := d.ok("read_network_requests", args{"urlPattern": "/api/stock"}, `101 \(WebSocket.* 2 messages`)
		d.ok("read_network_requests", args{"requestId": list.Capture(`WebSocket, requestId (\d+)`)}, `sent .*kettle.*\n.*received "\{\\"left\\": NaN\}"`)
	}},
	{"an error just before a redirect", func(d *desk, _ string) {
		d.click("Check out", `signed-out`, `console has an error: "Checkout failed Error: no address" at src/App\.jsx:18:`)
		d.ok("read_console_messages", args{"previous": true, "onlyErrors": true}, `no address.*src/App\.jsx:18:.*Caused by: \{code: \\"E_ADDRESS`)
	}},
	{"a stale cache", func(d *desk, _ string) {
		d.click("Price", `price\\":10`)
		d.click("Price")
		d.ok("read_network_requests", args{"urlPattern": "price"}, `ms, \d+ B\n.*from the disk cache, \d+s old, Cache-Control "max-age=3600"`)
	}},
	{"a phone layout in dark mode", func(d *desk, _ string) {
		d.ok("emulate", args{"device": "phone", "colorScheme": "dark"}, `390x844`)
		picture := d.picture(d.ok("computer", shot(args{}), `Emulating a phone, dark mode`).Images[0])
		if d.shows(picture, -20, 30, 0x102030); picture.Bounds().Dx() != 390 {
			d.Errorf("the picture is %v", picture.Bounds())
		}
		d.r.Browser.Await(d.tab, `getComputedStyle(document.querySelector("nav")).flexDirection == "column"`)
		d.ok("emulate", args{"reset": true}, `emulates nothing`)
	}},
	{"the error state when the API fails", func(d *desk, _ string) {
		d.ok("mock_network", args{"urlPattern": "/api/orders", "status": 500})
		d.act(args{"reload": true}, `orders \(500, mocked\)`, `Mocks: "/api/orders" gets 500`)
		d.ok("get_page_text", args{}, `could not be loaded`)
		d.ok("mock_network", args{"clear": true}, `no mocks`)
	}},
	{"a misaligned element", func(d *desk, _ string) {
		ref := d.ok("find", args{"query": "check out button"}).Ref("Check out")
		d.ok("inspect", args{"what": "styles", "ref": ref}, `\.primary" .*src/shop\.css:18\b.*\n  wins: "margin-top: 14px"`, `src/shop\.css:13\b.*\n.*\n  wins in part: "margin: 0"`, `parent "nav.actions" .*display: flex`)
	}},
	{"a slow load", func(d *desk, url string) {
		d.open(url + "?offer")
		d.r.Browser.Await(d.tab, `new Promise(done => new PerformanceObserver(list => list.getEntries().some(e => e.element?.matches(".offer")) && done(true)).observe({type: "largest-contentful-paint", buffered: true}))`)
		d.ok("inspect", args{"what": "performance"}, `^The likely cause of delay: \S+/api/offer took`, `LCP: .*Half price`, `CLS: 0\.\d[1-9]|CLS: 0\.[1-9]`)
	}},
	{"missing labels", func(d *desk, _ string) {
		ref := d.ok("inspect", args{"what": "accessibility"}).Capture(`\[critical\] label: .*\n  textbox "Email" \[(ref_\d+)\]`)
		d.ok("javascript_tool", with(js(`$0.name`), args{"ref": ref}), `\bemail\b`)
	}},
	{"a full-page picture", func(d *desk, _ string) {
		d.ok("computer", shot(args{"full_page": true, "path": "out/page.png"}), `Saved a picture of \d+x\d{4} to \S+/out/page\.png \(\d+ bytes\)`)
		picture := d.picture([]byte(d.file("out/page.png")))
		d.shows(picture, picture.Bounds().Dx()/2, -10, 0x00aa00)
	}},
	{"a table to CSV", func(d *desk, _ string) {
		d.ok("get_page_text", args{"format": "csv", "path": "orders.csv"}, `Saved 41 rows`)
		if got := d.file("orders.csv"); !strings.HasPrefix(got, "Order,Note,Balance\n1,\"Red, \"\"large\"\"\",-12.5\n2,'=1+1,3\n3,,0\n") {
			d.Errorf("the file holds:\n%s", got)
		}
	}},
	{"no secret leaves", func(d *desk, _ string) {
		d.signIn()
		d.click("Stock")
		d.click("Price")
		d.ok("read_console_messages", args{}, `Signed in \{answer: \{user: \\"Ann.* seen: Map\(1\) \{\\"kettle\\" => \{views: \[1, 2\]`)
		d.ok("inspect", args{"what": "storage"}, `"sid=\[masked\]; Path=/; HttpOnly"`, `"accessToken": "\[masked\]"`, `"theme": "light"`)
		d.ok("read_network_requests", args{"previous": true, "path": "all.har"}, `Saved a HAR file of \d+ requests`)
		d.ok("computer", shot(args{"path": "page.pdf"}), `Saved a PDF of \d pages`, `Grey boxes`)
		archive, printed := d.file("all.har"), d.pdfText("page.pdf")
		if !strings.Contains(archive, `\"user\":\"Ann\"`) || !strings.Contains(archive, "NaN") || !strings.Contains(printed, "Hello, Ann") {
			d.Errorf("the files lack what is no secret:\n%s", printed)
		}
		d.lacks(d.said.String()+archive+printed, password, card, "4242", accessToken, sessionID, rememberMe)
		d.validateHAR("all.har")
	}},
}

func (d *desk) signIn() {
	d.Helper()
	d.r.Browser.Peek(d.tab, `document.forms[0].card.value = "`+card+`"`)
	d.ok("act", args{"actions": []args{{"fill": "Password", "value": password}, {"click": "Sign in"}}}, `Hello, Ann`)
}

func (d *desk) validateHAR(name string) {
	d.Helper()
	const check = `require("har-validator").har(JSON.parse(require("fs").readFileSync(process.argv[1]))).catch(e => { console.log(e.errors); process.exit(1) })`
	command := exec.Command("node", "--input-type=commonjs", "-e", check, filepath.Join(d.project, name))
	command.Dir = rig.Source("eval", "widgets")
	if output, err := command.CombinedOutput(); err != nil {
		d.Errorf("har-validator: %v\n%s", err, output)
	}
}

func TestADevelopersJobs(t *testing.T) { doJobs(t, false) }

func doJobs(t *testing.T, built bool) {
	project, url := startShop(t, built)
	d := deskAt(t, project)
	for _, job := range jobs {
		t.Run(job.name, func(t *testing.T) {
			d.T = t
			d.r.Use(t)
			d.open(url)
			d.r.Browser.Await(d.tab, `document.querySelectorAll("tr").length == 41`)
			job.do(d, url)
		})
	}
}
