package action

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// History goes back one page, or forward.
type History struct{ Forward, Force bool }

func (h History) direction() (verb string, by int, word string) {
	if h.Forward {
		return "forward", 1, "later"
	}
	return "back", -1, "earlier"
}

func (h History) declare(d *Driver) declaration {
	verb, _, word := h.direction()
	return declaration{verb: verb, effect: d.navigationEffect(h.Force), action: "go to the " + word + " page"}
}

func (h History) take(ctx context.Context, r *run, _ spot) error {
	_, by, word := h.direction()
	none := cause.NoHistory(r.Tab.ID, word)
	posted, _, err := tab.SendToWorker(ctx, r.View, ignoreDialog, wire.ListPosted, wire.TabID{Tab: r.Tab.ID})
	if err != nil {
		return err
	}
	state := r.Tab.State()
	here, _, _ := strings.Cut(state.URL, "#")
	// Only the debugger can see whether the next entry is a form's answer.
	mayMeetAnswer := !h.Force && slices.ContainsFunc(posted, func(address string) bool { return address != here || !state.Posted })
	if (r.Quiet || r.Shared) && !state.Attached && !state.Load.ErrorPage && !isEmpty(state) && !mayMeetAnswer {
		return h.moveInPage(ctx, r, by, none)
	}
	readHistory := r.Commands(tab.ReadCommand("Page.getNavigationHistory", nil))
	results, _, err := tab.SendToWorker(ctx, r.View, ignoreDialog, wire.SendCommands, readHistory)
	if wire.CodeOf(err) == wire.CodeDebugger && state.Load.ErrorPage && !h.Forward {
		if err := r.leaveWarning(ctx); err != nil {
			return err
		}
		by--
		results, _, err = tab.SendToWorker(ctx, r.View, ignoreDialog, wire.SendCommands, readHistory)
	}
	if err != nil {
		return tab.NeedsDebugger(err, "Moving in this tab's history")
	}
	var history struct {
		CurrentIndex int
		Entries      []historyEntry
	}
	if err := json.Unmarshal(results[0], &history); err != nil {
		return err
	}
	at := history.CurrentIndex + by
	if at < 0 || at >= len(history.Entries) {
		return none
	}
	if err := r.Guard.CheckRead(ctx, history.Entries[at].URL); err != nil {
		return err
	}
	if !h.Force && history.Entries[at].answersForm(posted) {
		return cause.HistoryWouldResend(word)
	}
	if err := r.prepareNavigation(ctx, h.Force, false); err != nil {
		return err
	}
	before := r.mark()
	if err := r.sendIgnoringDialog(ctx, tab.Command("Page.navigateToHistoryEntry", tab.Fields{"entryId": history.Entries[at].ID})); err != nil {
		return err
	}
	return r.follow(ctx, before, h.Force, "")
}

// moveInPage needs no debugger, but cannot tell beforehand whether there is a page to move to.
func (h History) moveInPage(ctx context.Context, r *run, by int, none error) error {
	before := r.mark()
	if err := r.prepareUnload(ctx, wire.LeaveRequest{Force: h.Force, History: by}); err != nil {
		return err
	}
	r.out.Partial = false
	if state, err := r.Await(ctx, eventTimeout, before.departed); err != nil {
		return err
	} else if !before.departed(state) {
		r.out.Verdict = true
		return none
	}
	r.record(browser.Sent)
	return r.land(ctx, before)
}

// leaveWarning gets the tab to an empty page, since on a warning neither a script nor the debugger sees the history.
func (r *run) leaveWarning(ctx context.Context) error {
	r.out.Partial = true
	if err := r.load(ctx, wire.TabURL{URL: browser.BlankURL}); err != nil {
		return err
	}
	_, err := tab.AwaitState(ctx, r.Tab, tab.AnswerTimeout, func(s browser.State) bool { return s.URL == browser.BlankURL && !s.Load.Pending })
	return err
}

type historyEntry struct {
	ID                  int
	URL, TransitionType string
}

// answersForm tells a form's answer from the form itself, which often has the same address.
func (e historyEntry) answersForm(posted []string) bool {
	address, _, _ := strings.Cut(e.URL, "#")
	return (e.TransitionType == "form_submit" || e.TransitionType == "reload") && slices.Contains(posted, address)
}
