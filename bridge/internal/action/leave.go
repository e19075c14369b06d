package action

import (
	"context"
	"slices"
	"time"

	"pillion/bridge/internal/browser"
	"pillion/bridge/wire"
)

// probeLimit is how long a page that has failed to answer before may take to say whether it objects.
const probeLimit = 2 * time.Second

// MayLeave asks the page, and the frames that were used, whether they hold unsaved work.
func (d *Driver) MayLeave(ctx context.Context, leave wire.LeaveRequest) error {
	state := d.Tab.State()
	if state.Dialog != nil {
		if !leave.Force {
			return wire.Errorf(wire.CodeDialog, "%v Or repeat this with force, which cancels it.", d.obstruction(state))
		}
		if err := d.answerNative(ctx, false, ""); err != nil {
			return err
		}
	}
	if state.URL == blankURL || state.Load.ErrorPage || state.Crashed || state.Discarded {
		return nil
	}
	if d.isUnused(state) && leave.History == 0 && !d.memo.stuck {
		return nil
	}
	limit := answerLimit
	if d.memo.stuck {
		limit = probeLimit
	}
	for _, doc := range append(slices.Clone(d.memo.frames), nil) {
		request := wire.LeaveRequest{Force: leave.Force}
		if doc == nil {
			request = leave
		}
		objection, _, err := askWithin(ctx, d, doc, limit, wire.PageLeave, request)
		if objection.Objects {
			return wire.Errorf(wire.CodeRefused, "The page objects to being left: it reports unsaved work, so the tab stayed. Save the work first, or repeat this with force: true to discard it.")
		}
		if isFatal(ctx, err) {
			return err
		}
	}
	d.memo.stuck = false
	return nil
}

// isUnused reports whether nobody can have used the tab's page. Such a page cannot object, and needs no asking.
func (d *Driver) isUnused(state browser.State) bool {
	if state.Visited || d.effects.acted {
		return false
	}
	return !state.Keep || d.memo.unusedAt != 0 && d.memo.unusedAt == state.Load.Commits
}

// isPrompting reports whether the browser's own "Leave site?" prompt is open, as for a frame that was not asked.
func isPrompting(state browser.State) bool {
	return state.Dialog != nil && state.Dialog.Type == "beforeunload"
}

// abandonPage gets a tab out of a stuck page. While the debugger is attached the browser would wait for the page
// for ever, and a page of the same site would get the same stuck process.
func (d *Driver) abandonPage(ctx context.Context) error {
	if _, err := browser.Call(ctx, d.Tab.Browser, wire.DisarmTab, wire.TabID{Tab: d.Tab.ID}); err != nil {
		return err
	}
	if err := d.load(ctx, blankURL); err != nil {
		return err
	}
	state, err := awaitTab(ctx, d.Tab, answerLimit, func(s browser.State) bool { return s.URL == blankURL && s.Load.Loaded && !s.Load.Pending })
	if err != nil {
		return err
	}
	if state.URL != blankURL {
		return wire.Errorf(wire.CodeTimeout, "The page in tab %d does not respond, and cannot be left. Close the tab, and open another.", d.Tab.ID)
	}
	d.stuck.Store(false)
	// The old process is ended once its unload has timed out.
	if err := sleep(ctx, time.Second); err != nil || d.quiet || d.start.Shared {
		return err
	}
	return d.arm(ctx)
}
