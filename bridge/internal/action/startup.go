package action

import (
	"context"
	"slices"
	"time"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

const (
	// An app that is starting has startupLimit in all, and requestLimit for each request. Between two it has
	// startupGap, or a share of the time so far: a heavy app and a slow machine both pause longer.
	startupLimit = 6 * time.Second
	requestLimit = 1500 * time.Millisecond
	startupGap   = 100 * time.Millisecond
	gapShare     = 6
)

// afterStartup waits for an app that fetches its code and data after the load, and says how the page then stands.
// The page's own tracker sees no script being fetched, and follows only a short chain of requests.
func (d *Driver) afterStartup(ctx context.Context, before mark, arrival wire.Arrival, deadline time.Time) (wire.Arrival, error) {
	parts := func() []browser.Request { return startupRequests(d.Tab.RequestsSince(before.requests), arrival.Info) }
	isFetching := func() bool {
		return slices.ContainsFunc(parts(), func(r browser.Request) bool { return !r.Done && time.Since(r.Heard) < requestLimit })
	}
	mayLeadOn := func(r browser.Request) bool { return r.Type != "Script" || arrival.Info.Bare }
	if !isFetching() && !slices.ContainsFunc(parts(), mayLeadOn) {
		return arrival, nil
	}
	began := time.Now()
	if limit := began.Add(startupLimit); limit.Before(deadline) {
		deadline = limit
	}
	goesOn := true
	for goesOn && time.Now().Before(deadline) {
		known := len(parts())
		if _, err := d.Await(ctx, min(requestLimit, time.Until(deadline)), func(browser.State) bool { return !isFetching() }); err != nil {
			return arrival, err
		}
		isShown, _, err := tab.CallTop(ctx, d.View, wire.PageAwaitSplash, wire.Timeout{Timeout: tab.Milliseconds(time.Until(deadline))})
		if err != nil {
			return arrival, err
		} else if !isShown {
			break
		}
		gap := max(startupGap, time.Since(began)/gapShare)
		if _, err := d.Await(ctx, gap, func(browser.State) bool { goesOn = len(parts()) > known || isFetching(); return goesOn }); err != nil {
			return arrival, err
		}
	}
	arrival, _, err := tab.CallTop(ctx, d.View, wire.PageArrive, wire.Timeout{})
	arrival.Info.Loading = arrival.Info.Loading || goesOn
	return arrival, err
}

// startupRequests leaves out what a page asks for again, as it does in polling, and other sites' extras.
// A page with no controls yet may have its code on another site.
func startupRequests(all []browser.Request, info wire.PageInfo) []browser.Request {
	own, _ := policy.SiteOf(info.URL)
	asked := map[string]bool{}
	return slices.DeleteFunc(all, func(r browser.Request) bool {
		site, _ := policy.SiteOf(r.URL)
		isRepeat := asked[r.URL]
		asked[r.URL] = true
		isWanted := site == own && (r.Type == "XHR" || r.Type == "Fetch") || r.Type == "Script" && (site == own || info.Bare)
		return isRepeat || !isWanted
	})
}
