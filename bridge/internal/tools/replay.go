package tools

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/recording/scrub"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/session/queue"
	"pillion/bridge/internal/shortcuts"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// replayer runs a recorded shortcut in a call.
type replayer struct {
	*call
	shortcuts.Run
	command string
	// tabs are the shortcut's, by their numbers. known are those that the session had before it began.
	tabs  map[int]*browser.Tab
	known []*browser.Tab
	// next is the place of the step under way.
	next int
}

func (r *replayer) play() error {
	r.tabs = map[int]*browser.Tab{}
	for r.next < len(r.Steps) {
		number := r.Saved[r.next].Tab
		err := r.chooseTab(number)
		if err == nil {
			err = r.drive(func(d *action.Driver) error { return r.runIn(d, number) })
		}
		if err != nil {
			if r.run.stopped == "" {
				r.stop("It was not sent: "+cause.ForPerson(err)+".", cause.Reason(err))
			}
			return err
		}
	}
	r.record.Note(wire.ResultDone, "Finished the shortcut “"+r.command+"”")
	return nil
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
	r.tabs[number], r.known, d.Describes = d.Tab, append(r.known, d.Tab), true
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

func (r *replayer) step(d *action.Driver) error {
	saved, step := r.Saved[r.next], r.Steps[r.next]
	if step == nil {
		return nil
	}
	if recorded, end, maySignIn := r.SignInAt(r.next); maySignIn && d.CanReplace(r.ctx, recorded) {
		step, saved = action.SignIn{User: recorded.User, OrHandOver: true}, wire.SavedStep{}
		defer func() { r.next = end }()
	}
	if site, _ := policy.SiteOf(d.Tab.State().URL); saved.Origin != "" && saved.Option != steps.Instead && site.Origin() != saved.Origin {
		return r.halt("It was not sent: the tab is not on "+saved.Origin+".", "")
	}
	d.WatchAnew()
	how := manner{number: r.next + 1, count: len(r.Steps)}
	if later := slices.IndexFunc(r.Steps[r.next+1:], func(step action.Step) bool { return step != nil }); later >= 0 {
		how.next = r.Steps[r.next+1+later]
	}
	result, err := r.take(d, step, how)
	if err != nil {
		r.stop(whyStopped(result), cause.Reason(err))
		return err
	}
	return r.awaitEffect(d, saved, result)
}

// awaitEffect only looks: a step that has been sent is never sent again.
func (r *replayer) awaitEffect(d *action.Driver, saved wire.SavedStep, result outcome.Outcome) error {
	for began := time.Now(); saved.Effect != nil; {
		now := d.Aftermath(r.ctx, true)
		miss := r.Check(r.next, result, now)
		if miss == nil {
			break
		}
		if now.BlockedAfter {
			miss.Seen = ""
		}
		if time.Since(began) >= miss.Wait {
			return r.halt("It was sent, but "+miss.Why+".", miss.Seen)
		}
		select {
		case <-time.After(100 * time.Millisecond):
		case <-r.ctx.Done():
			return r.halt("It was sent, but its effect was not seen: "+cause.Reason(context.Cause(r.ctx))+".", "")
		}
	}
	return nil
}

// stop words the stop for the person, and puts it into the history with a reason that holds no value.
func (r *replayer) stop(reason, plain string) {
	place := fmt.Sprintf("Stopped at step %d of %d, %s.", r.next+1, len(r.Steps), steps.Describe(r.Saved[r.next]).Ordered())
	r.run.stopped = r.memory.Secrets.Text(place + " " + reason)
	plain = strings.TrimSuffix(strings.ToLower(plain[:1])+plain[1:], ".")
	r.run.plainly = typed.Plain((&scrub.Filter{Typed: &r.memory.Typed, Secrets: &r.memory.Secrets}).Text(fmt.Sprintf("Stopped at step %d: %s.", r.next+1, plain)))
	r.record.Note(wire.ResultFailed, fmt.Sprintf("The shortcut “%s” stopped at its step %d: %s", r.command, r.next+1, plain))
}

// halt stops the run for a reason of the replay's own. A step that was sent is not called failed.
func (r *replayer) halt(reason, seen string) error {
	r.stop(strings.TrimSpace(reason+" "+seen), reason)
	r.out.Verdict(reply.Inline(r.run.stopped) + " No later step was run, and the tab is as it was left. Read the page before you repeat anything.")
	return explained{steps.Failure{Err: wire.Errorf(wire.CodeValue, "%s", r.run.stopped)}}
}

// whyStopped tells the person how far a step came, and why no further.
func whyStopped(step outcome.Outcome) string {
	state := "It was not sent: "
	if step.IsOpen() {
		state = "It may have reached the page, but "
	} else if step.Delivery != browser.NotSent {
		state = "It was sent, but "
	}
	return state + cause.ForPerson(step.Err) + "."
}
