package action

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

const newTabPatience = 3 * time.Second

func (d *Driver) reportHappenings() {
	e := &d.effects
	for _, happening := range slices.Compact(e.happenings) {
		text := reply.Quote(reply.Cut(happening.Text, 300))
		switch happening.Deed {
		case wire.DeedPicker:
			e.say("That would open a file picker, which Pillion held back. Upload to the same element instead.")
		case wire.DeedList:
			e.say("That would open the browser's own list or picker, which Pillion held back. Fill the field with a value instead.")
		case wire.DeedExternal:
			e.say("The link %s is for another program, and was not opened.", text)
		case wire.DeedTakeover:
			e.say("The page called %s, which would have taken the person's screen. Pillion held it back.", text)
		case wire.DeedObjected:
			e.say("The page objects to leaving for %s: it reports unsaved work, so it stayed. Accepting discards the work and leaves. %s", reply.URL(happening.Text), howToAnswer)
		case wire.DeedAlert:
			e.say("An alert was dismissed: %s", text)
		case wire.DeedConfirm:
			e.say("The page asked %s, and quiet mode had to cancel it. To answer it, repeat the action with trusted: true.", text)
		case wire.DeedInvalid:
			e.say("The form was not submitted: %s", text)
		case wire.DeedThrew:
			e.say("The page threw an exception: %s", text)
		}
	}
	e.happenings = nil
}

func (d *Driver) reportEvents(ctx context.Context) {
	e := &d.effects
	faults := 0
	for _, event := range append(e.events, d.Tab.Drain()...) {
		if !d.seesEvent(event) {
			continue
		}
		if event.Kind == browser.EventException || event.Kind == browser.EventFailedRequest {
			if faults++; faults > 3 || !e.acted && !e.asked {
				continue
			}
		}
		switch event.Kind {
		case browser.EventAlert:
			e.say("An alert was dismissed: %s", reply.Quote(reply.Cut(event.Text, 500)))
		case browser.EventNewTab:
			d.reportNewTab(ctx, event.Tab)
		case browser.EventDownload:
			if file := event.Download; file.Error != "" {
				e.say("The download of %s failed: %s.", reply.URL(file.URL), file.Error)
			} else {
				e.say("Downloaded to %s", reply.Quote(file.Path))
			}
		case browser.EventException:
			first, _, _ := strings.Cut(event.Text, "\n")
			e.say("The page threw an exception: %s", reply.Quote(reply.Cut(first, 200)))
		case browser.EventFailedRequest:
			e.say("A request failed: %s %s (%s)", reply.URL(event.Request.Method), reply.URL(reply.Cut(event.Request.URL, 150)), Outcome(event.Request))
		}
	}
	e.events = nil
}

func (d *Driver) reportNewTab(ctx context.Context, tab *browser.Tab) {
	state, _ := awaitTab(ctx, tab, newTabPatience, func(s browser.State) bool { // A tab that closes or lags is reported as it stands.
		return s.URL != blankURL && !s.Load.Pending && s.Load.Parsed || s.Load.Failures > 0
	})
	if state.Gone {
		d.effects.say("A new tab opened, and closed again.")
		return
	}
	note, address := d.guard.Veil("", state.URL)
	d.effects.say("Opened a new tab, tabId %d: %s", tab.ID, strings.TrimSpace(reply.URL(address)+" "+note))
}

// Outcome is a request's status, its error, or that it has neither yet.
func Outcome(request wire.Exchange) string {
	switch {
	case request.Status != 0:
		return fmt.Sprint(request.Status)
	case request.Error != "":
		return request.Error
	}
	return "pending"
}
