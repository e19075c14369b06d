package replay

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"pillion/eval/internal/rig"
)

type order struct{ id, name, crates string }

var (
	lookAlikeIDs   = []string{"7", "17", "71", "107", "1001", "1003", "10035", "3"}
	lookAlikeNames = []string{"Ann Lee", "Ann Leeds", "Joann Lee", "Lee Ann", "Bo Hart", "Bo Harte", "Cy Bo Hart", "Di Hart"}

	orderLayouts = []struct{ start, row string }{
		{`<table><tr><th>Order<th>Buyer<th>Crates<th>`, `<tr><td>ID<td>NAME<td>CRATES<td>ACT`},
		{`<table>`, `<tr><td>ACT<td><a href="#">Open</a><td>NAME<td>CRATES<td>ID`},
		{`<div>`, `<div class="card"><h3>NAME</h3><p class="number">Order #ID</p><p class="load">CRATES</p>ACT</div>`},
		{`<ul>`, `<li><span class="number">ID</span> <div>NAME</div> <div>CRATES</div> ACT`},
	}
	// Each has what stands in a row, what follows the list, and the name of a last press.
	orderActions = []struct{ inRow, below, then string }{
		{`<button data-id="KEY" onclick="refund('KEY')">Refund</button>`, "", ""},
		{`<input data-id="KEY" type="checkbox" name="pick[AT]">`, `<button onclick="document.querySelectorAll(':checked').forEach(box => refund(box.dataset.id))">Refund ticked</button>`, "Refund ticked"},
		{`<a data-id="KEY" href="?show=KEY">Details</a>`, "", "Refund"},
	}
)

// orders is a site whose search gives whatever holds the words, and whose look-alikes a replay must tell apart.
type orders struct {
	mu             sync.Mutex
	all            []order
	layout, action int
	refunds        []string
}

func (o *orders) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if r.Method == http.MethodPost {
		o.refunds = append(o.refunds, r.FormValue("id")+" "+r.FormValue("why"))
		return
	}
	w.Header().Set("Content-Type", "text/html")
	fmt.Fprint(w, `<form><input name="q" aria-label="Look for"></form><p><label>Reason <input id="why"></label><p role="status" id="said"></p>
		<script>refund = id => fetch("", {method: "POST", body: new URLSearchParams({id, why: why.value})}).then(() => said.textContent = "Refunded")</script>`)
	if id := r.FormValue("show"); id != "" {
		fmt.Fprintf(w, `<h1>Order %s</h1><button onclick="refund('%[1]s')">Refund</button>`, id)
		return
	}
	page := "<h1>Orders</h1>" + orderLayouts[o.layout].start
	for at, one := range o.all {
		if strings.Contains(strings.ToLower(one.id+" "+one.name), strings.ToLower(r.FormValue("q"))) {
			act := strings.NewReplacer("KEY", one.id, "AT", fmt.Sprint(at)).Replace(orderActions[o.action].inRow)
			page += strings.NewReplacer("ID", one.id, "NAME", one.name, "CRATES", one.crates, "ACT", act).Replace(orderLayouts[o.layout].row)
		}
	}
	fmt.Fprint(w, page, "</table></ul></div>", orderActions[o.action].below)
}

func (o *orders) change(edit func()) (refunds []string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	edit()
	refunds, o.refunds = o.refunds, nil
	return refunds
}

func TestAReplayActsOnItsRecordOrStops(t *testing.T) { tryRecords(t, 12) }

// tryRecords covers each layout with each action in 12 seeds.
func tryRecords(t *testing.T, seeds int) {
	r := shared(t)
	var running sync.WaitGroup
	turns := make(chan struct{}, 6)
	for seed := range seeds {
		running.Go(func() {
			turns <- struct{}{}
			defer func() { <-turns }()
			if fault := tryRecord(r, fmt.Sprint("refund-", seeds, "-", seed), seed); fault != "" {
				t.Errorf("seed %d: %s", seed, fault)
			}
		})
	}
	running.Wait()
}

func tryRecord(r *rig.Rig, name string, seed int) (fault string) {
	random := rand.New(rand.NewPCG(uint64(seed), 28))
	site := &orders{layout: seed % len(orderLayouts), action: seed % len(orderActions)}
	names := random.Perm(len(lookAlikeNames))
	for i, at := range random.Perm(len(lookAlikeIDs)) {
		// Its crates are another order's number. Were they its own, no recording could tell which column was meant.
		crates := lookAlikeIDs[(at+1+random.IntN(3))%len(lookAlikeIDs)]
		site.all = append(site.all, order{lookAlikeIDs[at], lookAlikeNames[names[i]], crates})
	}
	r.Site.Mux.Handle("/"+name, site)
	// The task finds its order by number, by name, or by looking.
	keyOf := []func(order) string{func(o order) string { return o.id }, func(o order) string { return o.name }, nil}[(seed+seed/3+seed/12)%3]
	recorded, wanted := site.all[random.IntN(len(site.all))], site.all[random.IntN(len(site.all))]
	steps, run := []args{{"go": r.Site.URL("/" + name)}}, []string{"shortcut", "run", name, "--set", "reason=Came late"}
	if keyOf == nil {
		wanted = recorded
	} else {
		steps, run = append(steps, args{"fill": "Look for", "value": keyOf(recorded)}, args{"press": "Enter"}), append(run, "--set", "look-for="+keyOf(wanted))
	}
	press, reason := args{"click": fmt.Sprintf("css:[data-id='%s']", recorded.id)}, args{"fill": "Reason", "value": "Broken glass"}
	if then := orderActions[site.action].then; then == "" {
		steps = append(steps, reason, press)
	} else {
		steps = append(steps, press, reason, args{"click": then})
	}
	for _, command := range [][]string{actIn(name, steps...), {"shortcut", "save", name, "--session", "call-" + name}} {
		if output := r.CLI(command...); output.Code != 0 {
			return output.Stderr
		}
	}
	for _, trial := range []struct {
		what, want string
		edit       func()
	}{
		{"unchanged", wanted.id + " Came late", func() {}},
		{"in another order", wanted.id + " Came late", func() { slices.Reverse(site.all) }},
		{"without it", "", func() { site.all = slices.DeleteFunc(site.all, func(o order) bool { return o == wanted }) }},
	} {
		site.change(trial.edit)
		output := r.CLI(run...)
		if got := strings.Join(site.change(func() {}), ", "); got != trial.want || (output.Code == 0) != (got != "") {
			return fmt.Sprintf("recorded with %v and run with %v, %s, the site got %q:\n%s%s%s", recorded, wanted, trial.what, got, output.Stdout, output.Stderr, r.CLI("shortcut", "show", name).Stdout)
		}
	}
	return ""
}
