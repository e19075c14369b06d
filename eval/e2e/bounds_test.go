package e2e

import (
	"encoding/base64"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pillion/eval/internal/rig"
)

// saysCut fits the ways that a reply can own up to leaving something out.
const saysCut = `\bcut\b|more|older|earlier|dropped|left out|newest`

func bounded(t *testing.T, reply rig.Reply) {
	t.Helper()
	if length := utf8.RuneCountInString(reply.Text); length > 50_000 {
		t.Errorf("a reply has %d characters:\n%s", length, reply)
	}
}

func TestAFloodOfLogLines(t *testing.T) {
	r := shared(t)
	s := r.Session()
	tab := s.Open(r.Site.Page(`<button onclick="flood()">Flood</button><script>
		function flood() {
			for (let i = 1; i <= 100000; i++) console.log("line " + i);
			console.log("x".repeat(5e6));
			document.title = "flooded";
		}</script>`).On("flood.test"))
	bounded(t, s.OK("act", act(tab, args{"click": "Flood"})))
	r.Until("the last line arrives", func() bool {
		return s.OK("read_console_messages", args{"tabId": tab, "limit": 2}).Matches(`line 100000\b`)
	})
	bounded(t, s.OK("read_console_messages", args{"tabId": tab, "limit": 1_000_000}, `line 100000\b`, `dropped 98\d\d\d console lines`))
}

func TestAFloodOfRequests(t *testing.T) {
	r := shared(t)
	s := r.Session()
	tab := s.Open(r.Site.Page(`<script>
		(async () => {
			for (let i = 1; i <= 1100; i++) await fetch("data:,request-" + i + "-" + "x".repeat(100));
			await fetch("last");
			window.finished = true;
		})()</script>`).URL)
	r.Browser.Await(tab, "window.finished === true")
	bounded(t, s.OK("read_network_requests", args{"tabId": tab, "limit": 5000}, "/last"))
}

func TestPagesJoinUpToTheWholeListing(t *testing.T) {
	r := shared(t)
	s := r.Session()
	tab := s.Open(r.Site.Page(`<h1>Stock</h1><table id="stock"></table><div id="host"><b slot="s">Slotted</b></div>
		<details><summary>Closed</summary>Unseen</details><p>Last <a href="#end">link</a> and words</p><script>
		stock.innerHTML = Array.from({length: 30}, (_, i) => "<tr><td><a href=#>Order " + i + "</a><td>Kettle " + i + "<td><button>Ship</button>").join("");
		host.attachShadow({mode: "closed"}).innerHTML = "<button>Before</button><slot name=s></slot><button>After</button>".repeat(8);
		</script>`).URL)
	lines := func(reply rig.Reply) []string {
		return regexp.MustCompile(`(?m)^.*\[ref_\d+\].*$`).FindAllString(reply.Text, -1)
	}
	whole := lines(s.OK("read_page", args{"tabId": tab}, "Kettle 29", "Slotted"))
	// Pages of different sizes end at different places in a row.
	for _, size := range []int{500, 530, 560} {
		page := s.OK("read_page", args{"tabId": tab, "max_chars": size}, "after")
		joined := lines(page)
		for after := page.Capture(`after\W+(ref_\d+)`); after != ""; after = page.Capture(`after\W+(ref_\d+)`) {
			page = s.OK("read_page", args{"tabId": tab, "max_chars": size, "after": after})
			joined = append(joined, lines(page)...)
		}
		if !slices.Equal(joined, whole) {
			t.Fatalf("pages of %d characters give:\n%s\nand one read:\n%s", size, strings.Join(joined, "\n"), strings.Join(whole, "\n"))
		}
	}
}

func TestScreenshotsAreBounded(t *testing.T) {
	r := shared(t)
	s := r.Session()
	tab := s.Open(r.Site.Page(`<input type="file" aria-label="Picture"><canvas id="c" width="2400" height="1400"></canvas><script>
		const noise = new ImageData(2400, 1400);
		noise.data.forEach((_, i) => noise.data[i] = i % 4 == 3 ? 255 : Math.random() * 256);
		c.getContext("2d").putImageData(noise, 0, 0);
		</script>`).URL)
	s.OK("resize_window", args{"tabId": tab, "width": 2400, "height": 1400})
	noisy := s.OK("computer", screenshot(tab))
	if size := jpegSize(t, noisy); size.X > 1568 || base64.StdEncoding.EncodedLen(len(noisy.Images[0])) > 500<<10 {
		t.Errorf("the screenshot is %v, in %d bytes", size, len(noisy.Images[0]))
	}

	s.OK("resize_window", args{"tabId": tab, "width": 200, "height": 200})
	for range 20 {
		s.OK("computer", screenshot(tab))
	}
	oldest := noisy.Capture(`ID: (ss_\w+)`)
	s.Fails("upload_image", args{"tabId": tab, "imageId": oldest, "ref": s.Ref(tab, `"Picture"`)}, oldest, "20")
}
