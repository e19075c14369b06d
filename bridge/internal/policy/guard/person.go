package guard

import (
	"cmp"
	"context"
	"errors"
	"time"

	"pillion/bridge/internal/config"
	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/session/budget"
	"pillion/bridge/internal/session/progress"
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

// Confirm holds a command until the person agrees. Command is its connection, and what says what it would do.
func (g *Guard) Confirm(ctx context.Context, command *wire.Peer, what string) error {
	ctx, cancel := context.WithTimeoutCause(ctx, answerWait, hub.ErrSilence)
	defer cancel()
	what = reply.OneLine(what, 1500)
	choice, err := g.askToConfirm(ctx, command, what)
	decision := "confirmed"
	if errors.Is(err, hub.ErrSilence) {
		decision, err = "unanswered", wire.Errorf(wire.CodeRefused, "That needs the person's confirmation, and no answer came within %.0f s. Nothing changed.", answerWait.Seconds())
	} else if choice == deny.ID {
		decision, err = "denied", wire.Errorf(wire.CodeRefused, "That was denied. Nothing changed.")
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

func (g *Guard) askToConfirm(ctx context.Context, command *wire.Peer, what string) (choice string, _ error) {
	confirm := wire.Choice{ID: "confirm", Label: "Confirm"}
	if g.Rules().Confirm != wire.ConfirmOn {
		agreed, err := wire.ConfirmAtTerminal.Call(ctx, command, wire.Words{Text: what})
		if wire.CodeOf(err) != wire.CodeUnknownMethod {
			return map[bool]string{true: confirm.ID, false: deny.ID}[agreed], cmp.Or(context.Cause(ctx), err)
		}
	}
	_ = wire.Confirming.Notify(command, wire.None{}) // A command that has gone withdraws its request.
	return g.hub.Ask(ctx, hub.Question{Wait: answerWait, Request: wire.Request{
		Kind: "confirm", Title: "A command wants to loosen Pillion's control", Detail: what + ". Confirm only if you ran it yourself.",
		Choices: []wire.Choice{confirm, deny},
	}})
}

// restWait is how long a press that opens a popup waits for a person who is typing.
const restWait = 30 * time.Second

// AwaitRest waits for the person to stop typing. If they do not, the popup is held back again.
func (c *Call) AwaitRest(ctx context.Context) {
	defer progress.Doing(ctx, "Waiting for the person to stop typing")()
	ctx, cancel := budget.Bound(ctx)
	defer cancel()
	c.hub.AwaitRest(ctx, restWait)
}

// CheckAttended must pass before a step waits for the person, or shows them something.
func (c *Call) CheckAttended(what string) error {
	if !c.call.Hello.Unattended {
		return nil
	}
	c.memory.MissPerson()
	return cause.NobodyThere(what)
}
