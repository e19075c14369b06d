package action

import (
	"context"
	"strings"
	"time"

	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

func (m mark) departed(s browser.State) bool {
	return s.Load.Starts != m.Load.Starts || s.Load.Commits != m.Load.Commits || s.Load.Moves != m.Load.Moves
}

// follow waits for a navigation that the step has asked for. Going to the fragment that a page is at starts none.
func (r *run) follow(ctx context.Context, before mark, force bool, address string) error {
	r.out.Partial = false
	state, err := tab.AwaitState(ctx, r.Tab, tab.AnswerTimeout, func(s browser.State) bool {
		return before.departed(s) && !s.Crashed || s.Dialog != nil
	})
	if err != nil {
		return err
	}
	if !before.departed(state) && state.Dialog == nil && (address != state.URL || !strings.Contains(address, "#")) {
		return cause.NotNavigating(r.Tab.ID)
	}
	if err = r.land(ctx, before); !force || !isPrompting(r.Tab.State()) {
		return err
	}
	r.out.Verdict = false
	if err := r.answerNative(ctx, true, ""); err != nil {
		return err
	}
	if _, err := r.Await(ctx, eventTimeout, before.departed); err != nil {
		return err
	}
	return r.land(ctx, before)
}

// land waits for the end of a navigation that was asked for, so one that leads nowhere is an error.
func (r *run) land(ctx context.Context, before mark) error {
	r.seen.navigated, r.seen.owesLook = true, true
	err := r.arrive(ctx, before, time.Now().Add(loadLimit))
	// A redirect, or the history, may have led to a blocked page.
	if load := r.Tab.State().Load; !load.Pending && load.Error != browser.Aborted {
		if err := r.CheckRead(ctx); guard.IsBlocked(err) {
			return r.verdict(cause.LedToBlockedSite(err))
		} else if err != nil {
			return err
		}
	}
	if state := r.Tab.State(); isPrompting(state) {
		return r.verdict(r.Unusable(state))
	}
	if err == nil {
		err = r.awaitDownloads(ctx, nil, before, wire.Settled{})
	}
	if err := r.unlessResult(err); err != nil {
		return err
	}
	state := r.Tab.State()
	if load := state.Load; load.Failures != before.Load.Failures && load.Error != "" && load.Error != browser.EmptyResponse && state.Downloads == before.Downloads {
		r.seen.arrival = nil
		return r.verdict(cause.LoadFailed(reply.URL(load.Target), load.Error, browser.Advice(load.Error)))
	}
	r.out.Arrival = r.arrived()
	return nil
}

// arrive follows a navigation, and any redirect that the new page makes as it loads.
func (d *Driver) arrive(ctx context.Context, before mark, deadline time.Time) error {
	for {
		state, err := d.Await(ctx, time.Until(deadline), func(s browser.State) bool { return !s.Load.Pending })
		if d.seen.awaitedLoad = state.Load.Starts; err != nil {
			return err
		}
		if err := d.Unusable(state); err != nil {
			return err
		}
		if state.Load.Pending || state.Load.Error != "" || state.URL == browser.BlankURL {
			return nil
		}
		if state.Load.Commits != before.Load.Commits {
			d.Notes.UsedFrames = nil // They went with their page.
		}
		timeout := max(time.Until(deadline), 0)
		arrival, _, err := tab.CallPageWithin(ctx, d.View, nil, timeout+tab.ReadyTimeout, wire.PageArrive, wire.Timeout{Timeout: tab.Milliseconds(timeout)})
		if err == nil {
			arrival, err = d.afterStartup(ctx, before, arrival, deadline)
		}
		if tab.IsFatal(ctx, err) {
			return err
		}
		if wire.CodeOf(err) == wire.CodeTimeout {
			d.seen.arrival = &wire.PageInfo{Loading: true} // It is too busy loading to say so.
			return nil
		}
		if err == nil {
			d.Tab.Retitle(arrival.Info.Title)
			d.seen.arrival, d.seen.busy = &arrival.Info, arrival.Busy
		} else if tab.IsReplaced(err) {
			if _, err := d.Await(ctx, 100*time.Millisecond, mark{State: state}.departed); err != nil {
				return err
			}
		}
		if now := d.Tab.State().Load; time.Now().After(deadline) || now.Starts == state.Load.Starts && !tab.IsReplaced(err) {
			return nil
		}
	}
}

// arrived says where a navigation ended. It is then not reported again.
func (d *Driver) arrived() outcome.Arrival {
	state := d.Tab.State()
	d.start.Load, d.start.URL, d.start.Origin, d.seen.watched = state.Load, state.URL, state.Origin, nil
	arrival := outcome.Arrival{Load: state.Load, URL: state.URL, Info: d.seen.arrival, Waited: loadLimit}
	if state.Load.Error == browser.EmptyResponse {
		for _, request := range d.Tab.RequestsSince(0) {
			if request.Type == "Document" && request.Status != 0 {
				arrival.Status = request.Status
			}
		}
	}
	return arrival
}
