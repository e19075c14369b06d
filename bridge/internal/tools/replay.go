package tools

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"pillion/bridge/history"
	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/replay"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/session/queue"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// replayer runs a recorded shortcut in a call.
type replayer struct {
	*call
	replay.Run
	command string
	// tabs are the shortcut's, by their numbers. known are those that the session had before it began.
	tabs  map[int]*browser.Tab
	known []*browser.Tab
	// next is the place of the step under way.
	next int
	// stopped says where and why it stopped, in words for the person. mayHaveLanded is as in wire.RowResult.
	stopped       string
	mayHaveLanded bool
}

func (r *replayer) run() error {
	r.tabs = map[int]*browser.Tab{}
	r.note(wire.ResultDone, "Began the shortcut “"+r.command+"”")
	for r.next < len(r.Steps) {
		number := r.Saved[r.next].Tab
		err := r.chooseTab(number)
		if err == nil {
			err = r.drive(func(d *action.Driver) error { return r.runIn(d, number) })
		}
		if err != nil {
			if r.stopped == "" {
				r.stop(replay.ForPerson(err), replay.Cause(err))
			}
			return err
		}
	}
	r.note(wire.ResultDone, "Finished the shortcut “"+r.command+"”")
	return nil
}

func (r *replayer) note(result wire.Result, text string) {
	filter := r.filter()
	r.session.Session.Record(history.Draft{Compose: func(int) wire.HistoryEntry {
		return wire.HistoryEntry{Result: result, Text: typed.Plain(filter.Text(text))}
	}})
}

// chooseTab points the call at one of the shortcut's tabs. The first is the call's own.
func (r *replayer) chooseTab(number int) error {
	switch tab := r.tabs[number]; {
	case len(r.tabs) == 0:
	case tab != nil:
		r.where = inTab(&tab.ID)
	default:
		opened := slices.DeleteFunc(r.session.Tabs(r.used.Browser), func(tab *browser.Tab) bool { return slices.Contains(r.known, tab) || tab.State().Opener == 0 })
		if verb := r.Saved[r.next].Verb; verb == "go" || verb == "hand_over" && len(opened) == 0 {
			r.where = where{kind: queue.New}
		} else if len(opened) == 1 {
			r.where = inTab(&opened[0].ID)
		} else {
			return wire.Errorf(wire.CodeNoTab, "It belongs in the tab that an earlier step opened, but %d have opened.", len(opened))
		}
	}
	return nil
}

// runIn takes the steps that come next in one tab.
func (r *replayer) runIn(d *action.Driver, number int) error {
	if len(r.tabs) == 0 {
		r.known = r.session.Tabs(d.Tab.Browser)
		// A value that only picks a target is typed nowhere, and must stay out of the history all the same.
		for _, value := range r.Values {
			r.memory.Typed.AddIfNew(typed.Value{Text: value})
		}
	}
	r.tabs[number], r.known, d.Traces = d.Tab, append(r.known, d.Tab), true
	for ; r.next < len(r.Steps) && r.Saved[r.next].Tab == number; r.next++ {
		if err := r.step(d); err != nil {
			d.KeepOpen()
			return err
		}
	}
	if r.next == len(r.Steps) {
		r.out.Say("Ran the shortcut %q: all %s, each with the effect that it had when it was recorded.", r.command, reply.Count(len(r.Steps), "step"))
	}
	return nil
}

func (r *replayer) step(d *action.Driver) (err error) {
	saved, step := r.Saved[r.next], r.Steps[r.next]
	if upload, isUpload := step.(action.Upload); isUpload {
		step, err = r.uploadStep(upload.Target, slices.Clone(upload.Paths))
	}
	if step == nil || err != nil {
		return err
	}
	if site, _ := policy.SiteOf(d.Tab.State().URL); saved.Origin != "" && saved.Option != "instead" && site.Origin() != saved.Origin {
		return r.halt("It was not sent: the tab is not on "+saved.Origin+".", "")
	}
	d.WatchAnew()
	result, err := r.take(d, step, action.Options{Last: r.next == len(r.Steps)-1}, r.next+1, len(r.Steps))
	commits := slices.Contains([]string{"click", "press", "dialog", "drag", "upload", "type", "hand_over"}, saved.Verb) || result.Trace.Posted
	r.mayHaveLanded = r.mayHaveLanded || commits && result.Delivery != browser.NotSent
	if failure, isStep := errors.AsType[stepError](err); isStep {
		state := "It was not sent. "
		if failure.IsOpen() {
			state = "It may have reached the page. "
		} else if result.Delivery != browser.NotSent {
			state = ""
		}
		r.stop(state+replay.ForPerson(err), replay.Cause(err))
		return err
	}
	r.addToRecording(d, result, "")
	return r.awaitEffect(d, saved, result)
}

// awaitEffect only looks: a step that has been sent is never sent again.
func (r *replayer) awaitEffect(d *action.Driver, saved wire.SavedStep, result outcome.Outcome) error {
	for began := time.Now(); saved.Effect != nil; {
		now := d.Aftermath(r.ctx, true)
		miss := r.Check(saved, result, now)
		if miss == nil {
			break
		}
		if !r.guard.CanRead(now.After...) {
			miss.Seen = ""
		}
		if time.Since(began) >= miss.Wait {
			return r.halt("It was sent, but "+miss.Why+".", miss.Seen)
		}
		select {
		case <-time.After(100 * time.Millisecond):
		case <-r.ctx.Done():
			return r.halt("It was sent, but its effect was not seen: "+replay.Cause(context.Cause(r.ctx))+".", "")
		}
	}
	return nil
}

// stop words the stop for the person, and puts it into the history with a reason that holds no value.
func (r *replayer) stop(reason, plain string) {
	place := fmt.Sprintf("Stopped at step %d of %d, %s.", r.next+1, len(r.Steps), replay.Describe(r.Saved[r.next]))
	r.stopped = r.memory.Secrets.Text(place + " " + reason)
	r.note(wire.ResultFailed, fmt.Sprintf("The shortcut “%s” stopped at its step %d: %s", r.command, r.next+1, strings.TrimSuffix(strings.ToLower(plain[:1])+plain[1:], ".")))
}

// halt stops the run for a reason of the replay's own. A step that was sent is not called failed.
func (r *replayer) halt(reason, seen string) error {
	r.stop(strings.TrimSpace(reason+" "+seen), reason)
	r.out.Verdict(reply.Inline(r.stopped) + " No later step was run, and the tab is as it was left. Read the page before you repeat anything.")
	return explained{outcome.Failure{Err: wire.Errorf(wire.CodeValue, "%s", r.stopped)}}
}
