package hub

import (
	"context"
	"errors"
	"time"

	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/session/budget"
	"pillion/bridge/wire"
)

const (
	switchWait   = 2 * time.Minute
	cancelChoice = "cancel"
)

// AskForBrowser has the person pick the session's browser, and returns its id.
func (c *Call) AskForBrowser(ctx context.Context) (string, error) {
	if c.Hello.Unattended {
		return "", cause.NobodyThere("to choose a browser")
	}
	h, s, state := c.hub, c.Session, c.hub.State()
	request := wire.Request{Kind: "switch_browser", Session: s.ID, Title: "Choose a browser for " + s.View().Name}
	for _, browser := range state.Browsers {
		if browser.State == wire.BrowserActive || browser.State == wire.BrowserStandby {
			request.Choices = append(request.Choices, wire.Choice{ID: browser.ID, Label: browser.Name})
		}
		if browser.State == wire.BrowserStandby {
			request.Detail = "A profile in standby takes the lock, so other sessions follow it."
		}
	}
	if len(request.Choices) == 0 {
		return "", wire.Errorf(wire.CodeNoBrowser, "No enabled browser is connected, so there is none to choose. Ask the person to open one that has the Pillion extension.")
	}
	request.Choices = append(request.Choices, wire.Choice{ID: cancelChoice, Label: "Cancel"})

	const unchosen = "The person did not choose a browser%s. This session stays where it was; ask them how they want to go on."
	choice, err := h.Ask(ctx, Question{Request: request, Wait: switchWait})
	if errors.Is(err, budget.ErrSpent) {
		return "", wire.Errorf(wire.CodeTimeout, "The person has not chosen a browser yet. The request stays open in Pillion's tray menu and toolbar popup. Tell them, then call switch_browser again to go on waiting.")
	} else if errors.Is(err, ErrSilence) {
		return "", wire.Errorf(wire.CodeTimeout, unchosen, " within 2 minutes")
	} else if err != nil {
		return "", err
	} else if choice == cancelChoice {
		return "", wire.Errorf(wire.CodeRefused, unchosen, ": they pressed Cancel")
	}
	if !h.Settings.Get().Lock.On {
		return choice, nil
	}
	// With no browser, this call is not one of those that the hand-over stops.
	h.mu.Lock()
	c.browser = ""
	h.mu.Unlock()
	return choice, h.Use(choice)
}
