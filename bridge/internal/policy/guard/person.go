package guard

import (
	"context"
	"errors"

	"pillion/bridge/internal/config"
	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

// Edit saves a change to the controls and puts it into force. By names who made it, for the log.
func (g *Guard) Edit(edit wire.ControlsEdit, by string) (edited wire.Edited, err error) {
	err = g.hub.Update(func(settings *config.Settings) (err error) {
		settings.Controls, edited.Summary, err = policy.Apply(settings.Controls, edit)
		return err
	})
	if err == nil {
		g.hub.LogActivity(wire.Activity{Client: by, Tool: "controls", Outcome: "ok", Decision: edited.Summary})
		g.hub.Note("", "You changed a rule. "+edited.Summary)
	}
	return edited, err
}

// Confirm holds a command that loosens control until the person agrees, if they have asked for that.
func (g *Guard) Confirm(ctx context.Context, what string) error {
	if !g.Rules().Confirm {
		return nil
	}
	ctx, cancel := context.WithTimeoutCause(ctx, answerWait, errSilence)
	defer cancel()
	what = reply.OneLine(what, 400)
	choice, err := g.hub.Ask(ctx, hub.Question{Request: wire.Request{
		Kind: "confirm", Title: "A command wants to loosen Pillion's control", Detail: what + ". Confirm only if you ran it yourself.",
		Choices: []wire.Choice{{ID: "confirm", Label: "Confirm"}, deny},
	}})
	decision := "confirmed"
	if errors.Is(err, errSilence) {
		decision, err = "unanswered", wire.Errorf(wire.CodeRefused, "That needs confirming in Pillion's tray menu or toolbar popup, and no answer came within %.0f s. Nothing changed.", answerWait.Seconds())
	} else if choice == deny.ID {
		decision, err = "denied", wire.Errorf(wire.CodeRefused, "That was denied in the tray. Nothing changed.")
	} else if err != nil {
		decision = "withdrawn"
	}
	outcome := "ok"
	if err != nil {
		outcome = string(wire.CodeRefused)
	}
	g.hub.LogActivity(wire.Activity{Client: "command line", Tool: "confirm", Outcome: outcome, Decision: what + ": " + decision})
	return err
}
