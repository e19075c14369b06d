package action

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/guard"
	"pillion/bridge/wire"
)

// Admit returns nil if the session may read or touch the page that the tab shows now.
func (d *Driver) Admit(ctx context.Context) error { return d.guard.Visit(ctx, d.Tab.State().URL) }

// isBlind reports whether a request to the worker tells nothing of a page, so that even a closed one can be left.
func isBlind(method string, params any) bool {
	page, _ := params.(wire.PageRequest)
	return method == string(wire.ArmTab) || page.Method == string(wire.PageLeave)
}

// admitFrame refuses a document that is closed, or that lies in one. Only aiming at it asks the person:
// reading a page would otherwise ask about each of its adverts.
func (d *Driver) admitFrame(ctx context.Context, doc *document, method string) error {
	for ; doc != nil && doc.parent != nil; doc = doc.parent {
		if d.guard.Sees(doc.url) {
			continue
		}
		if method != string(wire.PageAim) {
			state, origin := d.guard.Veil("", doc.url)
			return wire.Errorf(wire.CodeRefused, "That frame is from %s %s, so it was neither read nor touched.", origin, state)
		}
		if err := d.guard.Visit(ctx, doc.url); err != nil {
			return err
		}
	}
	return nil
}

var errUnknownFrame = wire.Errorf(wire.CodeRefused, "That is in a frame that is blocked, not loaded or does not answer, so nothing was done. Read the page to see what can be used.")

// veiled is a dialog as the session may know it.
func (d *Driver) veiled(dialog *wire.Dialog) *wire.Dialog {
	if d.guard.Sees(d.Tab.State().URL) && d.guard.Sees(dialog.URL) {
		return dialog
	}
	return &wire.Dialog{Type: dialog.Type, Message: "(withheld by the person's site rules)"}
}

// seesEvent reports whether an event came from a page that the session may see.
func (d *Driver) seesEvent(event browser.Event) bool {
	if event.Kind == browser.EventNewTab {
		return true
	}
	if event.Kind == browser.EventException && !d.guard.HearsFrom(event.Origins) {
		return false
	}
	return d.guard.Sees(d.start.URL) && !slices.ContainsFunc([]string{event.Source, event.Request.Document, event.Request.URL, event.Download.URL},
		func(source string) bool { return !d.guard.Hears(source) })
}

// reportClosed stands in for the report on a tab that has come to a closed page.
func (d *Driver) reportClosed(state browser.State, failed bool) (lines []string) {
	if note, origin := d.guard.Veil("", state.URL); d.effects.acted && !failed {
		lines = append(lines, "The page went to "+origin+" "+note+", where nothing is read or touched without the person's leave. Go back, or navigate elsewhere.")
	}
	d.Tab.Drain()
	d.start, d.effects = state, effects{watch: watchNumbers.Add(1)}
	return lines
}

// NextStep ends the person's leave for one action, with the clicks that were part of it.
func (d *Driver) NextStep() { d.permitted = false }

// permit holds an action to the read-only mode, and to the mode that asks first.
func (d *Driver) permit(ctx context.Context, deed string, target Target, detail string) error {
	if err := d.Admit(ctx); err != nil || d.permitted || d.guard.ActsFreely(d.Tab.State().URL) {
		return err
	}
	if err := d.guard.ReadOnly(); err != nil {
		return err
	}
	if target.Element.doc != nil || target.Point != nil {
		// The action itself reports a target that cannot be used.
		if at, err := d.aim(ctx, target, wire.IntentView); err == nil {
			detail = strings.TrimSpace("Target: " + at.Role + " “" + at.Name + "”. " + detail)
		} else if guard.IsClosed(err) {
			return err
		}
	}
	err := d.guard.Act(ctx, d.Tab.State().URL, deed, detail)
	d.permitted = err == nil
	return err
}

func (d *Driver) permitAccepting(ctx context.Context) error {
	dialog := cmp.Or(d.Tab.State().Dialog, &wire.Dialog{})
	if err := d.guard.Visit(ctx, dialog.URL); err != nil {
		return err
	}
	return d.permit(ctx, "accept a dialog", Target{}, dialog.Message)
}

// permitTravel must pass before the tab is sent to an address.
func (d *Driver) permitTravel(ctx context.Context, address string) error {
	if err := d.guard.Visit(ctx, address); err != nil {
		return err
	}
	return d.guard.Act(ctx, address, "open a page", address)
}

// permitKeys must pass before keys go to the focus. A Tab among them takes the rest to a field that was not aimed at.
func (d *Driver) permitKeys(ctx context.Context, at aimed, presses []wire.Key) error {
	writes := func(key wire.Key) bool {
		return key.Text != "" && key.Key != "Enter" && key.Key != "Tab" || key.Modifiers != 0 && (strings.EqualFold(key.Key, "v") || key.Key == "Insert")
	}
	card := at.Card && slices.ContainsFunc(presses, writes)
	if tab := slices.IndexFunc(presses, func(key wire.Key) bool { return key.Key == "Tab" }); tab >= 0 && tab < len(presses)-1 {
		digits := slices.ContainsFunc(presses[tab:], func(key wire.Key) bool { return strings.ContainsAny(key.Text, "0123456789") })
		if digits && d.guard.Rules().Cards != wire.AccessAllow || !d.guard.Rules().Open() {
			exposed, err := d.exposure(ctx)
			if err != nil {
				return err
			} else if exposed.closedFrames {
				return wire.Errorf(wire.CodeRefused, "Tab could move into a frame that is closed to Pillion, so no key was sent. Send Tab as the last key of a step.")
			}
			card = card || digits && exposed.cards
		}
	}
	if !card {
		return nil
	}
	return d.guard.TypeCard(ctx, d.Tab.State().URL)
}
