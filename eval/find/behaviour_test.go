package find

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pillion/eval/internal/rig"
)

type page struct {
	*rig.Session
	t   testing.TB
	tab int
}

func open(t testing.TB, files map[string]string) page {
	r := rig.Shared(t)
	t.Cleanup(r.Browser.CloseTabs)
	s := r.Session()
	s.Silent = true
	tab := s.Open(r.Site.Page("").URL)
	// Laying out a long table can outlast navigate's patience, so the page itself says when it is ready.
	s.Call("navigate", rig.Args{"tabId": tab, "url": r.Site.App(files).URL})
	r.Browser.Await(tab, `document.readyState == "complete" && document.body.offsetHeight > 0`)
	return page{s, t, tab}
}

func (p page) first(query, pattern string) rig.Reply {
	p.t.Helper()
	return p.OK("find", rig.Args{"tabId": p.tab, "query": query}, `(?m)\A(?:[^-].*\n)*- ref_\d+: `+pattern)
}

func (p page) none(query string) rig.Reply {
	p.t.Helper()
	return p.Fails("find", rig.Args{"tabId": p.tab, "query": query}, "not found")
}

func TestFramesRootsAndSecrets(t *testing.T) {
	p := open(t, map[string]string{
		"index.html": `<button>Pay later</button><iframe src="{{a.test}}pay.html"></iframe><div id="host"></div>
			<input aria-label="Code" autocomplete="one-time-code" value="walrus"><input aria-label="Pet" value="ferret">
			<a href="#a">Last updated</a> <a href="#b">Updated today</a> <button hidden>Launch</button>
			<script>host.attachShadow({mode: "closed"}).innerHTML = "<button>Redeem voucher</button>"</script>`,
		"pay.html": `<button>Pay now</button>`,
	})
	p.first("pay now button", `button "Pay now"`)
	p.first("pay later button", `button "Pay later"`)
	p.first("redeem coupon", `button "Redeem voucher"`)
	p.first("ferret", `textbox "Pet"`)
	p.first("last updated link", `link "Last updated"`)
	p.first(`the "Pay later" button`, `button "Pay later"`)
	for _, query := range []string{"walrus", "launch button", "((*[", "constructor __proto__"} {
		p.none(query)
	}
}

func table(rows int) map[string]string {
	return map[string]string{"index.html": fmt.Sprintf(`<input type="search"><table style="table-layout: fixed; width: 900px"><tbody id="list"></table><script>
		list.innerHTML = Array.from({length: %d}, (_, i) => '<tr><td><input type="checkbox"><td>Order ' + (i + 1) + '<td>' + i %% 90 +
			'<td>' + (i == 400 ? 'Zanzibar' : i %% 50 == 7 ? 'Refunded' : 'Paid') +
			'<td><button>Edit</button><button aria-label="Call ' + (i == 600 ? 'Quimby' : 'buyer') + '">☎</button>').join('')</script>`, rows)}
}

func TestLongLists(t *testing.T) {
	p := open(t, table(1000))
	for query, row := range map[string]string{
		"edit button for order 47":            "47",
		"edit button for order 1000":          "1000",
		"last edit button":                    "1000",
		"second to last edit button":          "999",
		"300th edit button":                   "300",
		"edit button of third refunded order": "108",
		"edit button of last refunded order":  "958",
		"edit button for Quimby":              "601",
		"edit button for Zanzibra":            "401",
	} {
		p.first(query, `button "Edit".* in "Order `+row+` `)
	}
	p.first("call button for order 500", `button "Call buyer".* in "Order 500 `)
	p.first("last row", `row "\[checkbox\] \| Order 1000 `)
	p.first("search bar", `searchbox`)
	p.none("unicorn")
	if got := strings.Count(p.first("edit buttons", `button "Edit"`).Text, "- ref_"); got != 20 {
		t.Errorf("equal matches should fill the list of 20, but there are %d", got)
	}
}

func TestALongListOfShadowRoots(t *testing.T) {
	p := open(t, map[string]string{"index.html": `<ul id="list"></ul><script>
		list.innerHTML = "<li><span></span></li>".repeat(250);
		list.querySelectorAll("span").forEach((host, i) => host.attachShadow({mode: "closed"}).innerHTML = "<button>Track " + i + "</button>");
		</script>`})
	p.first("track 150 button", `button "Track 150"`)
}

// BenchmarkTable reports the median of whole calls, as a client sees them.
func BenchmarkTable(b *testing.B) {
	for _, rows := range []int{5000, 50_000} {
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			p := open(b, table(rows))
			var took []time.Duration
			for b.Loop() {
				took = append(took, p.first(fmt.Sprint("edit button for order ", rows), `button "Edit"`).Took)
			}
			slices.Sort(took)
			b.ReportMetric(float64(took[len(took)/2].Milliseconds()), "median-ms")
			b.ReportMetric(float64(p.none("unicorn").Took.Milliseconds()), "miss-ms")
		})
	}
}
