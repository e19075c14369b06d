package action

import (
	"context"
	"slices"
	"time"

	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// probeLimit is how long a page that has failed to answer before may take to say whether it objects.
const probeLimit = 2 * time.Second

// prepareUnload asks the page, and the frames that were used, whether they hold unsaved work.
// A request that moves in the history is carried out too.
func (r *run) prepareUnload(ctx context.Context, unload wire.LeaveRequest) error {
	state := r.Tab.State()
	if state.Dialog != nil {
		if !unload.Force {
			return cause.DialogInTheWay(r.Unusable(state))
		}
		r.out.Partial = true
		if err := r.cancelDialogs(ctx); err != nil {
			return err
		}
	}
	if isEmpty(state) || state.Load.ErrorPage || state.Crashed || state.Discarded || r.isUnused(state) && unload.History == 0 && !r.Notes.Stuck {
		return nil
	}
	how := tab.Options{Timeout: tab.AnswerTimeout, Grace: browser.StopGrace, SkipPolicy: true}
	if r.Notes.Stuck {
		how.Timeout = probeLimit
	}
	for _, doc := range append(slices.Clone(r.Notes.UsedFrames), nil) {
		var objection wire.Objection
		var err error
		if doc == nil && unload.History != 0 {
			objection, err = sendPageInput(ctx, r, nil, how, wire.PageLeave, unload, func(o wire.Objection) bool { return !o.Objects })
		} else {
			objection, _, _, err = tab.SendToPage(ctx, r.View, doc, how, wire.PageLeave, wire.LeaveRequest{Force: unload.Force})
		}
		if objection.Objects {
			return cause.UnsavedWork
		}
		// A frozen page cannot say whether it holds work.
		if tab.IsFatal(ctx, err) || wire.CodeOf(err) == wire.CodeTimeout && r.Tab.State().Frozen && !unload.Force {
			return err
		}
	}
	r.Notes.Stuck = false
	return nil
}

// maxDialogs is more than the tracker lets a script show in a row.
const maxDialogs = 40

// cancelDialogs cancels the open dialog, and those that its script opens next.
func (r *run) cancelDialogs(ctx context.Context) error {
	for range maxDialogs {
		if err := r.answerNative(ctx, false, ""); err != nil {
			return err
		}
		_, _, err := tab.CallPageWithin(ctx, r.View, nil, probeLimit, wire.PageDescribe, wire.None{})
		if tab.IsFatal(ctx, err) && wire.CodeOf(err) != wire.CodeDialog {
			return err
		} else if r.Tab.State().Dialog == nil {
			return nil
		}
	}
	return nil
}

// isEmpty tells an empty tab from a popup that its opener has written into.
func isEmpty(state browser.State) bool { return state.URL == browser.BlankURL && state.Origin == "" }

// isUnused reports whether nobody can have used the tab's page. Such a page cannot object, and needs no asking.
func (d *Driver) isUnused(state browser.State) bool {
	if state.Visited || d.seen.acted {
		return false
	}
	return !state.Keep || d.Notes.UnusedAt != 0 && d.Notes.UnusedAt == state.Load.Commits
}

// isPrompting reports whether the browser's own "Leave site?" prompt is open, as for a frame that was not asked.
func isPrompting(state browser.State) bool {
	return state.Dialog != nil && state.Dialog.Type == "beforeunload"
}

// abandonPage gets a tab out of a stuck page. While the debugger is attached the browser would wait for the page
// for ever, and a page of the same site would get the same stuck process.
func (r *run) abandonPage(ctx context.Context) error {
	if _, _, err := tab.SendToWorker(ctx, r.View, ignoreDialog, wire.DetachTab, wire.TabID{Tab: r.Tab.ID}); err != nil {
		return err
	}
	r.out.Partial = true
	if err := r.load(ctx, wire.TabURL{URL: browser.BlankURL}); err != nil {
		return err
	}
	state, err := tab.AwaitState(ctx, r.Tab, tab.AnswerTimeout, func(s browser.State) bool { return s.URL == browser.BlankURL && s.Load.Loaded && !s.Load.Pending })
	if err != nil {
		return err
	}
	if state.URL != browser.BlankURL {
		return cause.CannotLeave(r.Tab.ID)
	}
	r.Stuck.Store(false)
	// The old process is ended once its unload has timed out.
	if err := tab.Sleep(ctx, time.Second); err != nil || r.Quiet {
		return err
	}
	return r.AttachIfAble(ctx)
}
