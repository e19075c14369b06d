// Package doctor walks the chain from the tray to a page, names the link that is broken, and fixes what it can.
package doctor

import (
	"context"
	"fmt"
	"slices"
	"time"

	"pillion/bridge/client"
	"pillion/bridge/wire"
	"pillion/installer"
)

// links are in the order that they are shown.
var links = []struct {
	id, title string
	check     func(*checkup, context.Context) result
}{
	{"tray", "Tray app", (*checkup).tray},
	{"socket", "Socket", (*checkup).socket},
	{"manifest", "Host manifest", (*checkup).manifest},
	{"host", "Host program", (*checkup).host},
	{"policy", "Browser policy", (*checkup).policy},
	{"sandbox", "Snap or Flatpak", (*checkup).sandbox},
	{"extension", "Extension", (*checkup).extension},
	{"versions", "Versions", (*checkup).versions},
	{"lock", "Lock and pause", (*checkup).lock},
	{"clients", "MCP clients", (*checkup).clients},
	{"websocket", "WebSocket", (*checkup).websocket},
	{"desktop", "Desktop", (*checkup).desktop},
	{"round_trip", "Round trip", (*checkup).roundTrip},
}

type result struct {
	wire.Finding
	repair func(context.Context) error
}

func ok(format string, args ...any) result {
	return result{Finding: wire.Finding{Status: wire.VerdictOK, Detail: fmt.Sprintf(format, args...)}}
}

func fault(code, cause, fix string) result {
	return result{Finding: wire.Finding{Status: wire.VerdictFault, Code: code, Detail: cause, Fix: fix}}
}

func warning(code, cause, fix string) result {
	return result{Finding: wire.Finding{Status: wire.VerdictWarning, Code: code, Detail: cause, Fix: fix}}
}

func (r result) fixedBy(repair func(context.Context) error) result {
	r.repair, r.Fixable = repair, true
	return r
}

var skipped = result{Finding: wire.Finding{Status: wire.VerdictSkipped, Detail: "Not checked: an earlier link is broken."}}

// checkup is what one pass over the chain knows.
type checkup struct {
	machine  *installer.Machine
	browsers []installer.Browser
	// peer is nil when the tray cannot be reached, and unreachable says why.
	peer        *wire.Peer
	unreachable error
	state       wire.State
	remote      wire.Remote
	broken      map[string]bool
	quick       bool
}

const (
	answerTimeout = 5 * time.Second
	// reconnectTimeout covers the extension's slowest retry.
	reconnectTimeout = 6 * time.Second
)

// Examine checks every link. With Fix, it fixes one fault at a time and looks again, since one often hides another.
func Examine(ctx context.Context, machine *installer.Machine, how wire.Examination) wire.Health {
	health := wire.Health{Fixed: []string{}, Logs: machine.Dir.Path("logs")}
	tried := map[string]error{}
	results := pass(ctx, machine, how.Quick)
	for how.Fix {
		i := slices.IndexFunc(results, func(r result) bool {
			_, done := tried[r.Code]
			return r.repair != nil && !done && (how.Only == "" || r.Code == how.Only)
		})
		if i < 0 {
			break
		}
		code := results[i].Code
		tried[code] = results[i].repair(ctx)
		if results = pass(ctx, machine, how.Quick); !slices.ContainsFunc(results, func(r result) bool { return r.Code == code }) {
			health.Fixed = append(health.Fixed, code)
		}
	}
	for deadline := time.Now().Add(reconnectTimeout); len(health.Fixed) > 0 && awaitsBrowser(results) && time.Now().Before(deadline); results = pass(ctx, machine, how.Quick) {
		time.Sleep(200 * time.Millisecond)
	}
	health.OK = true
	for _, r := range results {
		if err := tried[r.Code]; err != nil {
			r.Detail += fmt.Sprintf(" Fixing it failed: %v.", err)
		}
		health.Checks = append(health.Checks, r.Finding)
		health.OK = health.OK && r.Status != wire.VerdictFault
	}
	return health
}

func awaitsBrowser(results []result) bool {
	return slices.ContainsFunc(results, func(r result) bool { return r.Code == codeNotLoaded || r.Code == codeNotConnected })
}

func pass(ctx context.Context, machine *installer.Machine, quick bool) []result {
	p := &checkup{machine: machine, browsers: machine.Browsers(), broken: map[string]bool{}, quick: quick}
	if p.peer, p.unreachable = client.Control(ctx, machine.Dir, nil); p.unreachable == nil {
		defer p.peer.Close()
		if p.state, p.unreachable = ask(ctx, p, wire.GetState, wire.None{}); p.unreachable != nil {
			p.peer = nil
		} else {
			p.remote, _ = ask(ctx, p, wire.GetRemote, wire.None{}) // Without an answer, the route counts as off.
		}
	}
	var results []result
	for _, link := range links {
		r := link.check(p, ctx)
		r.Link, r.Title = link.id, link.title
		p.broken[link.id] = r.Status == wire.VerdictFault || r.Status == wire.VerdictSkipped
		results = append(results, r)
	}
	return results
}

func ask[P, R any](ctx context.Context, p *checkup, method wire.Method[P, R], params P) (R, error) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	return method.Call(ctx, p.peer, params)
}

// online lists the profiles whose extension is connected.
func (p *checkup) online() []wire.Browser {
	return slices.DeleteFunc(slices.Clone(p.state.Browsers), func(browser wire.Browser) bool { return browser.Build == "" })
}
