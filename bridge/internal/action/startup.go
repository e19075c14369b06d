package action

import (
	"context"
	"slices"
	"time"

	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/policy"
	"pillion/bridge/wire"
)

const (
	// An app that is starting has startupLimit in all, requestLimit for each request, and startupGap between two.
	startupLimit = 6 * time.Second
	requestLimit = 1500 * time.Millisecond
	startupGap   = 100 * time.Millisecond
)

// afterStartup waits for an app that fetches its code and data after the load, and says how the page then stands.
// The page's own tracker sees no script being fetched, and follows only a short chain of requests.
func (d *Driver) afterStartup(ctx context.Context, before mark, arrival wire.Arrival, deadline time.Time) (wire.Arrival, error) {
	parts := func() []browser.Request { return startupRequests(d.Tab.RequestsSince(before.requests), arrival.Info) }
	isFetching := func() bool {
		return slices.ContainsFunc(parts(), func(r browser.Request) bool { return !r.Done && time.Since(r.Heard) < requestLimit })
	}
	if !isFetching() && (!arrival.Info.Bare || len(parts()) == 0) {
		return arrival, nil
	}
	if limit := time.Now().Add(startupLimit); limit.Before(deadline) {
		deadline = limit
	}
	goesOn := true
	for goesOn && time.Now().Before(deadline) {
		known := len(parts())
		if _, err := d.await(ctx, min(requestLimit, time.Until(deadline)), func(browser.State) bool { return !isFetching() }); err != nil {
			return arrival, err
		}
		// The page answers once it has run what it got.
		if _, _, err := look(ctx, d, wire.PageFrame, wire.None{}); err != nil {
			return arrival, err
		}
		if _, err := d.await(ctx, startupGap, func(browser.State) bool { goesOn = len(parts()) > known || isFetching(); return goesOn }); err != nil {
			return arrival, err
		}
	}
	arrival, _, err := look(ctx, d, wire.PageArrive, wire.Patience{})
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
