package action

import (
	"context"
	"encoding/json"
	"net"
	"net/url"
	"regexp"
	"strings"
	"time"

	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

const (
	loadLimit = 10 * time.Second
	blankURL  = browser.BlankURL
	aborted   = "net::ERR_ABORTED"
	// emptyError is what the browser calls an HTTP error that has no body.
	emptyError = "net::ERR_HTTP_RESPONSE_CODE_FAILURE"
	maxURL     = 32 << 10
)

// A word and a colon begin a scheme, unless a port number follows.
var hasScheme = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+.-]*:($|[^0-9]|[0-9]+[^0-9/?#])`)

// Address completes what a model wrote into a URL that may be loaded.
func Address(text string) (string, error) {
	text = strings.TrimSpace(text)
	if text == "" || len(text) > maxURL {
		return "", wire.Errorf(wire.CodeBadRequest, "Give a URL of 1 to %d characters.", maxURL)
	}
	if !hasScheme.MatchString(text) {
		text = strings.TrimPrefix(text, "//")
		scheme := "https://"
		if bare, err := url.Parse(scheme + text[:strings.IndexAny(text+"/", "/?#")]); err == nil {
			if host := strings.ToLower(bare.Hostname()); host == "localhost" || strings.HasSuffix(host, ".localhost") || net.ParseIP(host) != nil {
				scheme = "http://"
			}
		}
		text = scheme + text
	}
	scheme, rest, _ := strings.Cut(text, ":")
	scheme = strings.ToLower(scheme)
	text = scheme + ":" + rest
	switch scheme {
	case "http", "https":
		// Only the host is checked: browsers take paths that Go does not.
		if end := strings.IndexAny(strings.TrimPrefix(rest, "//"), "/?#"); end >= 0 && strings.HasPrefix(rest, "//") {
			rest = rest[:end+2]
		}
		if parsed, err := url.Parse(scheme + ":" + rest); err != nil || parsed.Hostname() == "" {
			return "", wire.Errorf(wire.CodeBadRequest, "%.200q is not a valid URL. Write one such as https://example.com/page.", text)
		}
	case "file":
	default:
		if text != blankURL {
			return "", wire.Errorf(wire.CodeRefused, "%.30s: addresses are refused: Pillion opens web pages only. Use an http or https URL.", scheme)
		}
	}
	return text, nil
}

// Go loads an address.
func (d *Driver) Go(ctx context.Context, address string, force bool) error {
	if address == blankURL && d.Tab.State().URL == blankURL {
		return nil
	}
	if err := d.permitTravel(ctx, address); err != nil {
		return err
	}
	base, _, hasFragment := strings.Cut(address, "#")
	here, _, _ := strings.Cut(d.Tab.State().URL, "#")
	within := hasFragment && base == here && !d.Tab.State().Load.ErrorPage
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var next int
	err := d.travel(ctx, wire.LeaveRequest{Force: force}, within, func() error {
		state := d.Tab.State()
		next = state.Load.Commits + 1
		if !state.Armed || state.Crashed || d.start.Shared {
			return d.load(ctx, address)
		}
		// The debugger loads it as if it were typed. Its answer comes only with the server's, so events are followed meanwhile.
		go func() {
			_, err := d.sendUnchecked(ctx, time.Minute, command("Page.navigate", fields{"url": address}))
			if err != nil && wire.CodeOf(err) != wire.CodeNavigated {
				fail(err)
			}
		}()
		return nil
	})
	if err == nil && d.Tab.State().Load.Commits == next {
		d.memo.unusedAt = next
	}
	return err
}

// load needs no debugger. With no address, it reloads.
func (d *Driver) load(ctx context.Context, address string) error {
	_, err := browser.Call(ctx, d.Tab.Browser, wire.LoadTab, wire.TabURL{Tab: d.Tab.ID, URL: address})
	return err
}

// Reload loads the page again.
func (d *Driver) Reload(ctx context.Context, force bool) error {
	address := d.Tab.State().URL
	if err := d.permitTravel(ctx, address); err != nil {
		return err
	}
	return d.travel(ctx, wire.LeaveRequest{Force: force}, false, func() error {
		if d.Tab.State().URL != blankURL {
			address = ""
		}
		return d.load(ctx, address)
	})
}

// History goes back or forward by one page.
func (d *Driver) History(ctx context.Context, by int, force bool) error {
	direction := map[int]string{-1: "earlier", 1: "later"}[by]
	none := wire.Errorf(wire.CodeBadRequest, "Tab %d has no %s page in its history, so it stayed where it was.", d.Tab.ID, direction)
	if state := d.Tab.State(); (d.quiet || d.start.Shared) && !state.Armed && !state.Load.ErrorPage && state.URL != blankURL {
		if err := d.guard.Act(ctx, state.URL, "go to the "+direction+" page", ""); err != nil {
			return err
		}
		before := d.mark()
		if err := d.MayLeave(ctx, wire.LeaveRequest{Force: force, History: by}); err != nil {
			return err
		}
		if state, err := d.await(ctx, eventPatience, before.departed); err != nil {
			return err
		} else if !before.departed(state) {
			return none
		}
		return d.land(ctx, before)
	}
	results, err := d.sendUnchecked(ctx, answerLimit, command("Page.getNavigationHistory", nil))
	if err != nil {
		return needsDebugger(err, "Moving in this tab's history")
	}
	var history struct {
		CurrentIndex int
		Entries      []struct {
			ID  int
			URL string
		}
	}
	if err := json.Unmarshal(results[0], &history); err != nil {
		return err
	}
	at := history.CurrentIndex + by
	if at < 0 || at >= len(history.Entries) {
		return none
	}
	if err := d.permitTravel(ctx, history.Entries[at].URL); err != nil {
		return err
	}
	return d.travel(ctx, wire.LeaveRequest{Force: force}, false, func() error {
		_, err := d.sendUnchecked(ctx, answerLimit, command("Page.navigateToHistoryEntry", fields{"entryId": history.Entries[at].ID}))
		return err
	})
}

func (m mark) departed(s browser.State) bool {
	return s.Load.Starts != m.Load.Starts || s.Load.Commits != m.Load.Commits || s.Load.Moves != m.Load.Moves
}

func (d *Driver) travel(ctx context.Context, leave wire.LeaveRequest, withinPage bool, set func() error) error {
	if state := d.Tab.State(); !d.quiet && !state.Shared && d.obstruction(state) == nil {
		if err := d.arm(ctx); isFatal(ctx, err) && wire.CodeOf(err) != wire.CodeDebugger {
			return err
		}
	}
	if !withinPage {
		if err := d.MayLeave(ctx, leave); err != nil {
			return err
		}
	}
	if d.stuck.Load() {
		if err := d.abandonPage(ctx); err != nil {
			return err
		}
	}
	before := d.mark()
	if err := set(); err != nil {
		return err
	}
	state, err := awaitTab(ctx, d.Tab, answerLimit, func(s browser.State) bool {
		return before.departed(s) && !s.Crashed || s.Dialog != nil
	})
	if err != nil {
		return err
	}
	if !before.departed(state) && state.Dialog == nil && !withinPage {
		return wire.Errorf(wire.CodeTimeout, "The browser did not begin to navigate tab %d. Check the URL; if the page is stuck, close the tab and open another.", d.Tab.ID)
	}
	if err = d.land(ctx, before); !leave.Force || !isPrompting(d.Tab.State()) {
		return err
	}
	if err := d.answerNative(ctx, true, ""); err != nil {
		return err
	}
	if _, err := d.await(ctx, eventPatience, before.departed); err != nil {
		return err
	}
	return d.land(ctx, before)
}

// land waits for a navigation that the caller asked for, so one that leads nowhere is an error.
func (d *Driver) land(ctx context.Context, before mark) error {
	d.effects.asked = true
	err := d.arrive(ctx, before, time.Now().Add(loadLimit))
	// A redirect, or the history, may have led to a closed page.
	if load := d.Tab.State().Load; !load.Pending && load.Error != aborted {
		if err := d.Admit(ctx); err != nil {
			return err
		}
	}
	if state := d.Tab.State(); isPrompting(state) {
		return d.obstruction(state)
	}
	if err != nil {
		return d.unlessResult(err)
	}
	if err := d.awaitDownloads(ctx, nil, before, wire.Settled{}); err != nil {
		return err
	}
	state := d.Tab.State()
	if load := state.Load; load.Failures != before.Load.Failures && load.Error != "" && load.Error != emptyError && state.Downloads == before.Downloads {
		d.effects.arrival = nil
		return wire.Errorf(wire.CodeNoAccess, "Could not load %s: %s. %s", reply.URL(load.Target), load.Error, adviceFor(load.Error))
	}
	return nil
}

func adviceFor(netError string) string {
	switch {
	case netError == aborted:
		return "The server sent no page, or the load was stopped; the tab stayed where it was."
	case strings.Contains(netError, "NAME_NOT_RESOLVED"):
		return "Check the host's spelling."
	case strings.Contains(netError, "CONNECTION_REFUSED"):
		return "Nothing listens there: check the port, and that the server is running."
	case strings.Contains(netError, "CERT"), strings.Contains(netError, "SSL"):
		return "The site's certificate or TLS is at fault. If it has none, write http:// before the address."
	}
	return "Check the address and the network, then try again."
}

// arrive follows a navigation, and any redirect that the new page makes as it loads.
func (d *Driver) arrive(ctx context.Context, before mark, deadline time.Time) error {
	for {
		state, err := d.await(ctx, time.Until(deadline), func(s browser.State) bool { return !s.Load.Pending })
		if err != nil {
			return err
		}
		if err := d.obstruction(state); err != nil {
			return err
		}
		if state.Load.Pending || state.Load.Error != "" || state.URL == blankURL {
			return nil
		}
		if state.Load.Commits != before.Load.Commits {
			d.memo.frames = nil // They went with their page.
		}
		patience := max(time.Until(deadline), 0)
		arrival, err := request(ctx, d, patience+readyPatience, wire.AwaitArrival, wire.TabPatience{Tab: d.Tab.ID, Patience: milliseconds(patience)})
		if isFatal(ctx, err) {
			return err
		}
		if wire.CodeOf(err) == wire.CodeTimeout {
			d.effects.arrival = &wire.PageInfo{Loading: true} // It is too busy loading to say so.
			return nil
		}
		if err == nil {
			d.Tab.Retitle(arrival.Info.Title)
			d.effects.arrival, d.effects.busy = &arrival.Info, arrival.Busy
		} else if isReplaced(err) {
			if _, err := d.await(ctx, 100*time.Millisecond, mark{State: state}.departed); err != nil {
				return err
			}
		}
		if now := d.Tab.State().Load; time.Now().After(deadline) || now.Starts == state.Load.Starts && !isReplaced(err) {
			return nil
		}
	}
}
